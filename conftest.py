"""Makes nbval strict about everything but the bytes of pictures, which differ between machines."""

from pathlib import Path

from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_configure(config):
    config.option.nbval_sanitize_with = str(Path(__file__).parent / "tests" / "nbval.cfg")
