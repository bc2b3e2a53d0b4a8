"""Scenes, and the two painters that draw them. Internal: see docs/adding-a-widget.md.

A scene (`_scene`, `_marks`, `_text`) is plain data in the data's own units. `_layout` places it on
a sheet of pixels, once, for both painters: `_live` (SVG, in the browser) and `_still` (matplotlib).
"""
