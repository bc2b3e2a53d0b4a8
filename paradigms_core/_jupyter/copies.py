"""Keeps a student's folder of notebooks supplied, and never loses one of theirs."""

import hashlib
import json
import shutil
from itertools import count
from pathlib import Path

from paradigms_core import _course

_LEDGER = ".course-notebooks"  # a folder with an empty file for each version that was handed out


def bring_notebooks(folder: Path, *, update: bool) -> str:
    """Copies those that are missing. To update one, the student's is first given a new name."""
    (folder / _LEDGER).mkdir(parents=True, exist_ok=True)
    copied, newer, renamed = 0, [], []
    for ours, name in _shipped().items():
        theirs, content = folder / name, ours.read_bytes()
        receipt = folder / _LEDGER / hashlib.sha256(content).hexdigest()[:20]
        if theirs.exists() and not (receipt.exists() or theirs.read_bytes() == content):
            if not update and not _is_cut_short(theirs):
                newer.append(theirs.name)
                continue
            renamed.append(theirs.rename(_spare_name(theirs)).name)
        if not theirs.exists():
            theirs.parent.mkdir(parents=True, exist_ok=True)
            # The rename is all or nothing, so an interrupted copy leaves no half notebook.
            Path(shutil.copyfile(ours, folder / _LEDGER / "copying")).replace(theirs)
            copied += 1
        receipt.touch()
    lines = [f"{folder}: copied {copied} of the course's files, and left the rest as they were."]
    if renamed:
        lines.append(f"Your own versions are kept as {', '.join(renamed)}.")
    if newer:
        lines += [
            f"There are newer versions of {', '.join(newer)}. To get them and keep yours too, run:",
            f'python -m paradigms_core "{folder}" --update',
        ]
    return "\n".join(lines)


def _shipped() -> dict[Path, Path]:
    """Each file, and its name in a student's folder. An instructor's notebook may need data."""
    home, settings = _course.SHIPPED / "notebooks", _course.SHIPPED / _course.FILE
    further = _course.read(settings).notebooks if settings.exists() else ()
    names = {file: Path(file.name) for file in further}
    names |= {file: file.relative_to(home) for file in sorted(home.rglob("*")) if file.is_file()}
    return {
        file: name
        for file, name in names.items()
        if not any(part.startswith((".", "__")) for part in name.parts)
    }


def _is_cut_short(notebook: Path) -> bool:
    try:
        return not json.loads(notebook.read_bytes())
    except ValueError:
        return notebook.read_bytes()[:1] in (b"{", b"")


def _spare_name(notebook: Path) -> Path:
    names = (notebook.with_stem(f"{notebook.stem}-mine{n if n > 1 else ''}") for n in count(1))
    return next(name for name in names if not name.exists())
