"""Keeps the build's slow results, each under a name made from all that it depends on."""

import hashlib
import os
import shutil
import sys
import sysconfig
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path

from filelock import FileLock

from paradigms_core import _course

ROOT = Path(__file__).parents[1]
_KEPT_DAYS = 7


def home() -> Path:
    return Path(os.environ.get("PARADIGMS_CACHE") or ROOT / "node_modules/.cache/paradigms-site")


def digest(*parts: str | bytes | Path) -> str:
    """A path stands for the bytes of its file."""
    whole = hashlib.sha256()
    for part in parts:
        content = part.read_bytes() if isinstance(part, Path) else part
        whole.update(
            hashlib.sha256(content.encode() if isinstance(content, str) else content).digest()
        )
    return whole.hexdigest()[:12]


def files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


@cache
def package() -> str:
    """Changes with anything that could change what the package computes or draws."""
    ours = [
        path
        for path in files_in(ROOT / "paradigms_core")
        if path.suffix not in (".pyc", ".js", ".css", ".md")
    ]
    installed = Path(sysconfig.get_path("purelib")).glob("*.dist-info")
    course = _course.current()
    return digest(
        *ours,
        sys.version,
        *sorted(path.name for path in installed),
        repr((course.title, course.id, course.lessons)),
    )


def kept(
    name: str, make: Callable[[Path], object], is_fresh: Callable[[Path], bool] = Path.exists
) -> Path:
    """The folder that `make` filled, now or in an earlier build."""
    folder, unfinished = home() / name, home() / f"{name}.unfinished"
    home().mkdir(parents=True, exist_ok=True)
    with FileLock(home() / f"{name}.lock"):
        if not (folder.exists() and is_fresh(folder)):
            shutil.rmtree(unfinished, ignore_errors=True)
            unfinished.mkdir()
            make(unfinished)
            shutil.rmtree(folder, ignore_errors=True)
            unfinished.rename(folder)
        os.utime(folder)
    return folder


def drop_unused() -> None:
    for path in home().iterdir():
        if time.time() - path.stat().st_mtime > _KEPT_DAYS * 86_400:
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink()
