"""Where saved work lives: a folder in the user's data folder, or memory that a host keeps."""

import os
import uuid
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from paradigms_core import _course
from paradigms_core._inputs.errors import InputError

from .records import Records, merged, order, parsed, written

_MOST_SMALL_FILES = 30
_SMALL_BYTES = 2**18


class MemoryStore:
    """The site's page fills it from the browser, and carries `unsaved` back."""

    where_to_look = "Each browser keeps its own. Download it there, and load it here."

    def __init__(self) -> None:
        # By the first part of their keys. A section is replaced when it changes, and never edited.
        self.sections: dict[str, Records] = {}
        self.highest = 0.0  # of the records' orders
        self.unsaved: Records = {}
        self.trouble = ""  # why work is not being saved, or some of it cannot be read
        self.told = ""  # the trouble that a widget has shown
        self.advice = ""  # what a student should know about this place

    def take(self, records: Records) -> None:
        parts: dict[str, Records] = defaultdict(dict)
        for key, record in records.items():
            parts[key.partition("/")[0]][key] = record
        for name, part in parts.items():
            self.sections[name] = merged(self.sections.get(name, {}), part)
        self.highest = max(self.highest, max(map(order, records.values()), default=0))

    def refresh(self) -> None:
        """Takes in what others have saved."""

    def add(self, records: Records) -> None:
        self.take(records)
        self.unsaved |= records

    def scrub(self) -> str:
        """Leaves no copy of what has been replaced. Returns a note on any that must stay."""
        return ""


class _File(NamedTuple):
    modified: int
    size: int
    records: Records
    fault: str


class FileStore(MemoryStore):
    """Each save is a new file, which is never edited. So no writer waits for another, or spoils it.

    Small files are merged from time to time. The one file of version 1 is only ever read.
    """

    where_to_look = "A saved picture cannot show it. Choose Run ▸ Run All Cells."

    def __init__(self) -> None:
        super().__init__()
        self._files: dict[str, _File] = {}  # by path
        self._failure = ""

    @property
    def folder(self) -> Path:
        from platformdirs import user_data_path  # not needed in a browser

        home = os.environ.get("PARADIGMS_HOME") or user_data_path("learning-paradigms", False)
        course = _course.current().id
        return Path(home).expanduser() / (f"work-{course}" if course else "work")

    @property
    def _version_1(self) -> str:
        return str(self.folder.with_name("work.json"))

    def refresh(self) -> None:
        before, files = self._files, None
        while files is None:
            with suppress(FileNotFoundError):  # another kernel has just merged it into a new one
                files = {path: self._read(path) for path in self._paths()}
        self._files = files
        if any(files.get(path) is not file for path, file in before.items()):
            before, self.sections = {}, {}
            self.take(self.unsaved)
        for path in files.keys() - before.keys():
            self.take(files[path].records)
        self.trouble = self._failure or next((f.fault for f in files.values() if f.fault), "")

    def add(self, records: Records) -> None:
        super().add(records)
        try:
            self._write(self.unsaved)
        except OSError as error:
            self._failure = (
                f"Your work is not being saved. Writing to {self.folder} failed: "
                f"{error.strerror or error}. To keep it, use Download in Progress."
            )
        else:
            self._failure, self.unsaved = "", {}
            small = [path for path in self._mergeable() if self._files[path].size < _SMALL_BYTES]
            if len(small) > _MOST_SMALL_FILES:
                with suppress(OSError):  # the next save tries again
                    self._merge(small)
        self.refresh()

    def scrub(self) -> str:
        try:
            self._merge(self._mergeable())
        except OSError as error:
            raise InputError(f"The files in {self.folder} could not be deleted: {error}") from None
        self.refresh()
        if self._version_1 not in self._files:
            return ""
        return f"What an earlier version saved is still in {self._version_1}, for you to delete."

    def _paths(self) -> list[str]:
        found = [self._version_1] if Path(self._version_1).is_file() else []
        with suppress(OSError), os.scandir(self.folder) as entries:
            found += [
                each.path for each in entries if each.name.endswith(".json") and each.is_file()
            ]
        return found

    def _read(self, path: str) -> _File:
        status, known = Path(path).stat(), self._files.get(path)
        stamp = status.st_mtime_ns, status.st_size
        if known and (known.modified, known.size) == stamp:
            return known
        try:
            records, damaged = parsed(Path(path).read_bytes(), path)
        except FileNotFoundError:
            raise
        except (OSError, InputError) as error:
            cure = (
                "It is skipped, and new work is still saved. If you have a download, load it in "
                "Progress. To end this notice, move that file to another folder."
            )
            return _File(*stamp, {}, f"{str(error).rstrip('.')}. {cure}")
        fault = (
            f"Part of {path} is damaged, and is skipped. To end this notice, press Download in "
            "Progress, move that file to another folder, and load the download."
        )
        return _File(*stamp, records, fault if damaged else "")

    def _write(self, records: Records, *, to_disk: bool = False) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        draft = self.folder / f"{uuid.uuid4().hex}.new"
        with draft.open("w", encoding="utf-8") as file:
            file.write(written(records))
            file.flush()
            if to_disk:
                os.fsync(file.fileno())
        status, path = draft.stat(), draft.with_suffix(".json")
        draft.replace(path)  # all or nothing
        self._files[str(path)] = _File(status.st_mtime_ns, status.st_size, records, "")

    def _mergeable(self) -> list[str]:
        old = self._version_1
        return [path for path, file in self._files.items() if path != old and not file.fault]

    def _merge(self, paths: list[str]) -> None:
        """Two kernels may do this at once: each deletes only files that it has copied."""
        records: Records = {}
        for path in paths:
            records = merged(records, self._files[path].records)
        others = [file.records for path, file in self._files.items() if path not in paths]
        needed = {
            key: record
            for key, record in records.items()
            if record["value"] is not None or any(key in other for other in others)
        }
        self._write(needed, to_disk=True)
        for path in paths:
            Path(path).unlink(missing_ok=True)
            del self._files[path]
