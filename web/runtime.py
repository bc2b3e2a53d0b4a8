"""Gathers what runs in the browser: Pyodide, numpy, our package and the page's scripts."""

import hashlib
import json
import re
import shutil
import subprocess
import sys
import zipfile
from importlib.util import find_spec
from pathlib import Path

from .frames import WIDTHS
from .pages import ROOT

NUMPY = "numpy==2.6.0rc1"  # the first with a wheel for this Pyodide, which package.json pins
_WHEEL_FOR = ["--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14"]
MODULES = ROOT / "node_modules"
_CACHE = MODULES / ".cache" / "paradigms"
_NEVER_IMPORTED = {
    *("tests", "testing", "f2py", "distutils", "_pyinstaller", "include", "_examples"),  # numpy's
    *("_jupyter", "still", "explanations", "notebooks", "files", "__pycache__"),
}


# Of the standard library: servers, consoles, debuggers and old code pages.
_UNUSED = re.compile(
    r"(xmlrpc|wsgiref|multiprocessing|unittest|sqlite3|dbm|_pyrepl|pydoc_data|zoneinfo"
    r"|xml/dom)/|encodings/(cp(?!437)|iso8859|mac_|koi8)|(_pydecimal|_pydatetime|_pyio|pdb"
    r"|doctest|mailbox|imaplib|smtplib|ftplib|poplib|optparse|pickletools|tarfile|pydoc)\.py"
)


def node(*arguments: str | Path) -> None:
    subprocess.run(["node", *arguments], cwd=ROOT, check=True)


def install_node_modules() -> None:
    lock, stamp = (ROOT / "package-lock.json").read_bytes(), _CACHE / "package-lock.json"
    if not (npm := shutil.which("npm")):
        sys.exit(
            "Building the site needs Node.js 20 or later, with npm. Install it, and try again."
        )
    if not stamp.exists() or stamp.read_bytes() != lock:
        subprocess.run([npm, "ci", "--no-audit", "--no-fund"], cwd=ROOT, check=True)
        _CACHE.mkdir(parents=True, exist_ok=True)
        stamp.write_bytes(lock)


def numpy_wheel() -> Path:
    folder = _CACHE / NUMPY.replace("==", "-")
    if not any(folder.glob("*.whl")):
        pip = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"]
        subprocess.run([*pip, "--no-deps", *_WHEEL_FOR, "-d", folder, NUMPY], check=True)
    return next(folder.glob("*.whl"))


def write_python(live: Path, scratch: Path) -> None:
    """As bytecode, since a browser would otherwise compile every import on every visit."""
    live.mkdir(parents=True, exist_ok=True)
    for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json"):
        shutil.copy(MODULES / "pyodide" / name, live)
    shutil.copytree(ROOT / "paradigms_core" / "datasets" / "files", live / "data")

    with zipfile.ZipFile(numpy_wheel()) as wheel:
        numpy = {name: wheel.read(name) for name in wheel.namelist() if _is_needed(Path(name))}
    ours = {"web/__init__.py": b"", "web/host.py": (ROOT / "web" / "host.py").read_bytes()}
    for package in ("paradigms_core", "latex2mathml", "png"):
        spec = find_spec(package)
        assert spec and spec.origin
        origin = Path(spec.origin)
        home, files = origin.parent, [origin]
        if spec.submodule_search_locations:
            home, files = origin.parents[1], sorted(filter(Path.is_file, origin.parent.rglob("*")))
        named = {file.relative_to(home): file for file in files}
        ours |= {
            name.as_posix(): file.read_bytes() for name, file in named.items() if _is_needed(name)
        }

    ours["latex2mathml/__init__.py"] = b""  # it only asks pip for its version number
    with zipfile.ZipFile(MODULES / "pyodide" / "python_stdlib.zip") as whole:
        stdlib = {name: whole.read(name) for name in whole.namelist() if not _UNUSED.match(name)}

    for name, contents in {
        "python_stdlib.zip": stdlib,
        "numpy.zip": numpy,
        "course.zip": ours,
    }.items():
        with zipfile.ZipFile(archive_path := scratch / name, "w") as archive:
            for path, content in contents.items():
                archive.writestr(zipfile.ZipInfo(path), content)
        key = archive_path.read_bytes() + (ROOT / "web" / "tools" / "compile.mjs").read_bytes()
        compiled = _CACHE / f"{hashlib.sha256(key).hexdigest()[:16]}-{name}"
        if not compiled.exists():
            for old in _CACHE.glob(f"*-{name}"):
                old.unlink()
            node("web/tools/compile.mjs", archive_path, scratch / "compiled.zip")
            shutil.move(scratch / "compiled.zip", compiled)
        shutil.copy(compiled, live / name)


def write_scripts(live: Path, scratch: Path) -> None:
    from paradigms_core.drawing.live.assets import styles

    (live / "widgets.css").write_text(styles(), encoding="utf-8")
    large = [*live.glob("*.zip"), *live.glob("*.wasm")]
    settings = {"widths": WIDTHS, "bytes": sum(file.stat().st_size for file in large)}
    (scratch / "settings.json").write_text(json.dumps(settings), encoding="utf-8")
    node("web/tools/bundle.mjs", live, scratch / "settings.json")
    names = sorted(file.relative_to(live).as_posix() for file in live.rglob("*") if file.is_file())
    (live / "contents.json").write_text(json.dumps(names), encoding="utf-8")


def _is_needed(path: Path) -> bool:
    is_code = path.suffix in (".py", ".so", ".toml") or path.name == "unimathsymbols.txt"
    return is_code and not _NEVER_IMPORTED & set(path.parts) and "_tests" not in path.name
