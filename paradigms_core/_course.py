"""An instructor's own course, from an optional course.toml. docs/formats.md gives the format."""

import os
import re
import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from ._inputs.errors import InputError
from ._inputs.settings import one_of
from ._topics import TOPICS

FILE = "course.toml"
_KEYS = ("title", "id", "lessons", "notebooks", "questions")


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
    """From the file that PARADIGMS_COURSE names, or else the nearest in or above this folder."""
    if named := os.environ.get("PARADIGMS_COURSE"):
        return read(Path(named))
    nearby = (folder / FILE for folder in (Path.cwd(), *Path.cwd().parents))
    file = next(filter(Path.is_file, nearby), None)
    return read(file) if file else Course()


def read(file: Path) -> Course:
    try:
        return _checked(tomllib.loads(file.read_text("utf-8-sig")), file.resolve())
    except (OSError, ValueError) as error:
        raise InputError(f"{file}: {error}") from None


def _checked(settings: dict[str, Any], file: Path) -> Course:
    for key in settings:
        one_of(key, "A setting", _KEYS)
    title = settings.get("title", Course.title)
    name = settings.get("id", title)
    if not all(isinstance(each, str) and re.search(r"\w", each) for each in (title, name)):
        raise InputError('title and id are words in quotes, as in title = "Machine Learning".')
    lessons = [one_of(each, "A lesson", TOPICS) for each in _names(settings, "lessons")]
    return Course(
        title.strip(),
        "-".join(re.findall(r"\w+", name.lower())),
        tuple(lessons or TOPICS),
        _files(settings, "notebooks", ".ipynb", file.parent),
        _files(settings, "questions", ".toml", file.parent),
        file,
    )


def _names(settings: dict[str, Any], key: str) -> list[str]:
    names = settings.get(key, [])
    if not isinstance(names, list) or not all(isinstance(each, str) for each in names):
        raise InputError(f'{key} must be a list of names in quotes, as in {key} = ["a", "b"].')
    if repeated := [each for each in names if names.count(each) > 1]:
        raise InputError(f"{key} lists {repeated[0]!r} twice. Remove one.")
    return names


def _files(settings: dict[str, Any], key: str, suffix: str, folder: Path) -> tuple[Path, ...]:
    names = _names(settings, key)
    for name in names:
        path = (folder / name).resolve()
        if path.suffix != suffix or not path.is_file() or not path.is_relative_to(folder):
            raise InputError(
                f"{key} lists {name!r}, but there is no such {suffix} file in {folder} or below "
                "it. Give its path from that folder."
            )
    return tuple((folder / name).resolve() for name in names)
