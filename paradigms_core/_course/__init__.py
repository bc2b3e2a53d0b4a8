"""An instructor's own course, from an optional course.toml. docs/formats.md gives the format."""

import os
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.settings import one_of, short_text
from paradigms_core._topics import TOPICS

from .toml_files import read_toml

FILE = "course.toml"
_KEYS = ("title", "id", "lessons", "notebooks", "questions")
_LONGEST_TITLE = 100

# A wheel carries the notebooks and any course.toml inside the package; a clone has them beside it.
_PACKAGE = Path(__file__).resolve().parents[1]
IS_INSTALLED = (_PACKAGE / "notebooks").is_dir()
SHIPPED = _PACKAGE if IS_INSTALLED else _PACKAGE.parent


@dataclass(frozen=True)
class Course:
    title: str = "Learning Paradigms"
    id: str = ""  # names its saved work; the course without a file has none
    lessons: tuple[str, ...] = tuple(TOPICS)  # in the order in which they are taught
    notebooks: tuple[Path, ...] = ()  # further ones, decks among them
    questions: tuple[Path, ...] = ()
    file: Path | None = None


@cache
def current() -> Course:
    """The one that PARADIGMS_COURSE names, the nearest in or above this folder, or the shipped."""
    if (named := os.environ.get("PARADIGMS_COURSE")) is not None:
        return read(Path(named)) if named else Course()
    nearby = (folder / FILE for folder in (Path.cwd(), *Path.cwd().parents, SHIPPED))
    file = next(filter(Path.is_file, nearby), None)
    return read(file) if file else Course()


def read(file: Path) -> Course:
    try:
        return _checked(read_toml(file), file.resolve())
    except InputError as error:
        raise InputError(f"{file}: {error}") from None


def _checked(settings: dict[str, Any], file: Path) -> Course:
    for key in settings:
        one_of(key, "A setting", _KEYS)
    title = _words(settings, "title", Course.title)
    lessons = [one_of(each, "A lesson", TOPICS) for each in _names(settings, "lessons")]
    if "lessons" in settings and not lessons:
        raise InputError("lessons is empty. List at least one, or remove the line to keep all.")
    questions = _files(settings, "questions", ".toml", file.parent)
    _refuse_repeats([each.name for each in questions], "questions")
    return Course(
        title,
        "-".join(re.findall(r"\w+", _words(settings, "id", title).lower())),
        tuple(lessons or TOPICS),
        _files(settings, "notebooks", ".ipynb", file.parent),
        questions,
        file,
    )


def _words(settings: dict[str, Any], key: str, default: str) -> str:
    words = short_text(settings.get(key, default), key, most=_LONGEST_TITLE)
    if not re.search(r"\w", words):
        raise InputError(f'{key} needs a word or more, as in {key} = "Machine Learning".')
    return words.strip()


def _names(settings: dict[str, Any], key: str) -> list[str]:
    names = settings.get(key, [])
    if not isinstance(names, list) or not all(isinstance(each, str) for each in names):
        raise InputError(f'{key} must be a list of names in quotes, as in {key} = ["a", "b"].')
    _refuse_repeats(names, key)
    return names


def _refuse_repeats(names: list[str], key: str) -> None:
    if repeated := [each for each in names if names.count(each) > 1]:
        raise InputError(f"{key} lists {repeated[0]!r} twice. Remove or rename one.")


def _files(settings: dict[str, Any], key: str, suffix: str, folder: Path) -> tuple[Path, ...]:
    names = _names(settings, key)
    for name in names:
        path = (folder / name).resolve()
        is_within = path.is_relative_to(folder) and not Path(name).is_absolute()
        if path.suffix != suffix or not path.is_file() or not is_within:
            raise InputError(
                f"{key} lists {name!r}, but that is no {suffix} file in {folder} or below it. "
                "Give its path from that folder."
            )
    return tuple((folder / name).resolve() for name in names)
