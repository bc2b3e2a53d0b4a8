"""An IPython extension for the kernels that run the notebooks for the site."""

import os
import sys
from importlib.util import source_from_cache
from pathlib import Path
from typing import Any

from paradigms_core._jupyter.host import Hosted
from paradigms_core._jupyter.save_hook import MARK
from paradigms_core.drawing import picture

from . import stills


def load_ipython_extension(shell: Any) -> None:
    folder = Path(os.environ["PARADIGMS_RUN"])
    picture.place_on_site = lambda still: stills.place(still, folder / "frames")
    shell.display_formatter.mimebundle_formatter.for_type(Hosted, _as_setup)
    _list_files_read(folder / "read.txt")


def _as_setup(widget: Hosted) -> tuple[dict[str, str], dict[str, Any]]:
    """A notebook also gets a PNG of each widget, which is slow to paint and of no use here."""
    setup = widget._for_the_site()
    shown = "" if setup else picture.on_page(widget.picture())
    return {"text/plain": repr(widget), "text/html": shown}, {MARK: setup}


def _list_files_read(listing: Path) -> None:
    """So that a change to an instructor's own data, or module, runs their notebook again."""
    file = listing.open("a", encoding="utf-8", buffering=1)

    def note(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open" and isinstance(arguments[0], str | Path):
            name = str(arguments[0])
            if "__pycache__" in name and name.endswith(".pyc"):
                name = source_from_cache(name)
            print(Path(name).absolute(), file=file)

    sys.addaudithook(note)
