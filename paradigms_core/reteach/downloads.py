"""Reads the files that a class handed in. Nothing here touches the reader's own saved work."""

import zipfile
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from paradigms_core._inputs.errors import InputError
from paradigms_core._work import LONGEST_FILE
from paradigms_core._work.records import parsed
from paradigms_core.practice.attempts import Attempt, attempts

# A zip's member may be cut short, locked by a password, or packed in a way that Python lacks.
_UNREADABLE = (OSError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error)


@dataclass(frozen=True)
class Download:
    name: str
    attempts: list[Attempt] = field(default_factory=list)
    damaged: int = 0  # records that were skipped
    trouble: str = ""  # why the file could not be read


def read_all(place: Path, *, but: Sequence[Path] = ()) -> list[Download]:
    """Every file in a folder or a zip, and in the folders and zips inside a folder."""
    if not place.exists():
        raise InputError(f"There is no folder or zip called {place}.")
    files = sorted(filter(Path.is_file, place.rglob("*"))) if place.is_dir() else [place]
    found: list[Download] = []
    skipped = {each.resolve() for each in but}
    for file in files:
        name = file.relative_to(place).as_posix() if place.is_dir() else file.name
        if _is_hidden(name) or file.resolve() in skipped:
            continue
        if file.suffix.lower() == ".zip":
            found += _unzipped(file, f"{name}/" if place.is_dir() else "")
        else:
            found.append(_read(file, name))
    return found


def _unzipped(file: Path, prefix: str) -> Iterator[Download]:
    try:
        with zipfile.ZipFile(file) as archive:
            for name in sorted(set(archive.namelist())):
                if not name.endswith("/") and not _is_hidden(name):
                    yield _read(zipfile.Path(archive, name), prefix + name)
    except _UNREADABLE:
        yield Download(prefix.rstrip("/") or file.name, trouble="It is damaged, or is not a zip.")


def _read(file: Path | zipfile.Path, name: str) -> Download:
    try:
        with file.open("rb") as opened:
            content = opened.read(LONGEST_FILE + 1)
    except _UNREADABLE:
        return Download(name, trouble="It cannot be opened.")
    if len(content) > LONGEST_FILE:
        return Download(name, trouble="It is too large to be a file of saved work.")
    try:
        records, damaged = parsed(content, "It")
    except InputError as error:
        return Download(name, trouble=str(error))
    return Download(name, attempts(records), damaged)


def _is_hidden(name: str) -> bool:
    """Such as the files that macOS adds to a folder or a zip."""
    return any(part.startswith((".", "__MACOSX")) for part in name.split("/"))
