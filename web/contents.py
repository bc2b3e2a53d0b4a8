"""Which files become pages of the site, and at which addresses. It follows course.toml."""

from functools import cache
from pathlib import Path

from paradigms_core import _course
from paradigms_core._inputs.errors import InputError
from paradigms_core._topics import TOPICS

from .cache import ROOT

NOTEBOOKS = ROOT / "notebooks"
START = NOTEBOOKS / "00_start_here.ipynb"
REVIEW = NOTEBOOKS / "10_review.ipynb"
RECITATIONS = [
    NOTEBOOKS / "recitations" / f"{name}.ipynb"
    for name in ("theory_and_ensembles", "learning_paradigms")
]


def lessons() -> dict[str, Path]:
    """The notebook of each topic that is taught, in order."""
    taught = _course.current().lessons
    return {
        name: NOTEBOOKS / f"{TOPICS[name].notebook}.ipynb"
        for name in taught
        if TOPICS[name].notebook
    }


def further() -> list[Path]:
    """The instructor's own notebooks and decks."""
    ours = (START, REVIEW, *lessons().values())
    return [path for path in _course.current().notebooks if path not in ours]


@cache
def addresses() -> dict[Path, str]:
    """From each file that becomes a page, to that page."""
    has_every_lesson = set(_course.current().lessons) == set(TOPICS)
    recitations = RECITATIONS if has_every_lesson else []  # between them they cover every lesson
    notebooks = list(dict.fromkeys([START, *lessons().values(), REVIEW, *recitations, *further()]))
    names = [path.stem.lower() for path in notebooks]
    if repeated := [path for path in notebooks if names.count(path.stem.lower()) > 1]:
        raise InputError(f"{repeated[-1]} has the name of another of the site's pages. Rename it.")
    docs = sorted(ROOT.glob("docs/**/*.md"))
    return (
        {path: _address_of(path) for path in notebooks}
        | {path: path.relative_to(ROOT).with_suffix(".html").as_posix() for path in docs}
        | {ROOT / "paradigms_core/datasets/CREDITS.md": "credits.html"}
    )


def way_up(address: str) -> str:
    """From a page to the site's root."""
    return "../" * address.count("/")


def _address_of(notebook: Path) -> str:
    if notebook == START:
        return "index.html"
    if notebook in RECITATIONS:
        return f"recitations/{notebook.stem}.html"
    return f"more/{notebook.stem}.html" if notebook in further() else f"{notebook.stem}.html"
