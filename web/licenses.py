"""The licenses of all that the site redistributes, gathered from the packages themselves."""

import json
import re
import zipfile
from collections.abc import Iterable, Iterator
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple

from .cache import ROOT, files_in
from .runtime import MODULES, PYTHON_LIBRARIES, numpy_wheel

_IS_LICENSE = re.compile(r"licen[cs]e|copying", re.IGNORECASE)


class License(NamedTuple):
    name: str
    text: str


def gather(bundled: Iterable[str]) -> list[License]:
    """`bundled` names the npm packages that went into the page's scripts and styles."""
    return [
        License("This course", (ROOT / "LICENSE").read_text("utf-8")),
        *_pyodide(),
        _numpy(),
        *map(_from_pip, PYTHON_LIBRARIES.values()),
        *map(_from_npm, sorted({*bundled, "pagefind"})),
    ]


def _pyodide() -> Iterator[License]:
    """Its package names its license, but holds no copy of that or of Python's."""
    about = _json(MODULES / "pyodide" / "package.json")
    source = f"Its source, and that of the libraries built into it, is at {about['homepage']}"
    yield License(f"Pyodide {about['version']}", f"{source}\n\n{_standard(about['license'])}")
    lock = json.loads((MODULES / "pyodide" / "pyodide-lock.json").read_text("utf-8"))
    changes = "The standard library is served as bytecode, without its servers and consoles."
    yield License(f"CPython {lock['info']['python']}", f"{changes}\n\n{_standard('Python-2.0.1')}")


def _numpy() -> License:
    with zipfile.ZipFile(numpy_wheel()) as wheel:
        names = [name for name in wheel.namelist() if ".dist-info/licenses/" in name]
        texts = [wheel.read(name).decode() for name in names]
    return License(" ".join(numpy_wheel().name.split("-")[:2]), "\n\n".join(texts))


def _from_pip(name: str) -> License:
    package = distribution(name)
    files = [file for file in package.files or [] if _IS_LICENSE.search(file.name)]
    texts = [file.read_text("utf-8") for file in files]
    if not texts:  # latex2mathml only names its license
        about = package.metadata
        texts = [_standard(about["License"]).replace("<year> <copyright holders>", about["Author"])]
    return License(f"{name} {package.version}", "\n\n".join(texts))


def _from_npm(name: str) -> License:
    folder = MODULES / name
    found = [path for path in sorted(folder.iterdir()) if _IS_LICENSE.search(path.name)]
    files = [file for path in found for file in (files_in(path) if path.is_dir() else [path])]
    texts = [file.read_text("utf-8") for file in files]
    return License(f"{name} {_json(folder / 'package.json')['version']}", "\n\n".join(texts))


def _standard(identifier: str) -> str:
    return _json(MODULES / "spdx-license-list" / "licenses" / f"{identifier}.json")["licenseText"]


def _json(path: Path) -> dict[str, str]:
    return json.loads(path.read_text("utf-8"))
