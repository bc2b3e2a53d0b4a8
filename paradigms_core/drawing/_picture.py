"""A scene as a notebook's output, or as a file."""

import base64
import html
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .._errors import InputError
from ._layout import SHEET_SIZE
from ._scene import Scene
from ._text import plain


@dataclass(frozen=True, repr=False)
class Picture:
    """A still picture. It shows itself in a notebook, and `save` writes it to a file."""

    _scene: Scene
    _size: tuple[float, float] = (SHEET_SIZE[0], 280.0)
    _title: str = ""
    _note: str = ""

    def save(self, path: str | Path, *, overwrite: bool = False) -> None:
        """Writes a .png or .svg file."""
        path = Path(path)
        if path.suffix.lower() not in (".png", ".svg"):
            raise InputError(f"path must end in .png or .svg, but it is {path.name!r}.")
        if path.exists() and not overwrite:
            raise InputError(f"{path} exists. Choose another name, or pass overwrite=True.")
        path.write_bytes(self._file(path.suffix.lower()[1:]))

    def __repr__(self) -> str:
        titles = [self._title, *(plain(panel.title) for panel in self._scene.panels())]
        return " ".join([*(f"{t.rstrip('.')}." for t in titles if t), plain(self._scene.caption)])

    def _file(self, file_format: str, zoom: float = 2.0) -> bytes:
        from . import _still  # matplotlib takes a moment to load, so only when it is needed

        scene, size = self._scene, self._size
        return _still.paint(scene, size, file_format, title=self._title, note=self._note, zoom=zoom)

    def _repr_mimebundle_(self, **_: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        from . import _still

        copies = _still.compact(self._file("png", zoom=1.5))
        png, webp = (base64.b64encode(copy).decode() for copy in copies)
        width = round(self._size[0] + 2 * _still.MARGIN)
        # JupyterLab gives an image/png output no alternative text, so it gets an HTML twin.
        source = f"data:image/webp;base64,{webp}"
        twin = f'<img alt="{html.escape(repr(self))}" width="{width}" src="{source}">'
        data = {"text/plain": repr(self), "text/html": twin, "image/png": png}
        return data, {"image/png": {"width": width}}
