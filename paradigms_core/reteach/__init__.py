"""What to reteach, from the downloads that a class hands in. It is a command: see __main__.py."""
