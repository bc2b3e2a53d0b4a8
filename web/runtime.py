"""Gathers what runs in the browser: Pyodide, numpy, our package and the page's scripts."""

import json
import re
import shutil
import subprocess
import sys
import zipfile
from importlib.util import find_spec
from pathlib import Path

from paradigms_core import _course
from paradigms_core.drawing.live.assets import styles
from paradigms_core.drawing.palette import DARK, LIGHT, as_text

from . import cache
from .cache import ROOT
from .frames import WIDTHS

_NUMPY = ROOT / "web" / "numpy.txt"
_WHEEL_FOR = ["--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14"]
MODULES = ROOT / "node_modules"
PYTHON_LIBRARIES = {"latex2mathml": "latex2mathml", "png": "pypng"}  # as imported, as installed
_NEVER_IMPORTED = {
    *("tests", "testing", "f2py", "distutils", "_pyinstaller", "include", "_examples"),  # numpy's
    *("conftest.py", "mrecords.py", "recfunctions.py", "testutils.py"),
    *("_jupyter", "still", "reteach", "notebooks", "files", "__pycache__"),
}


# Of the standard library: servers, consoles, debuggers, settings files and old code pages.
_UNUSED = re.compile(
    r"(xmlrpc|wsgiref|multiprocessing|unittest|sqlite3|dbm|_pyrepl|pydoc_data|zoneinfo"
    r"|xml/dom)/|encodings/(cp(?!437)|iso8859|mac_|koi8)|(_pydecimal|_pydatetime|_pyio|pdb"
    r"|doctest|mailbox|imaplib|smtplib|ftplib|poplib|optparse|pickletools|tarfile|pydoc"
    r"|argparse|configparser|http/(cookiejar|cookies|server)|logging/(config|handlers)"
    r"|bdb|trace|profile|cProfile|pstats|modulefinder|plistlib|concurrent/futures/process"
    r"|asyncio/(windows|proactor)_\w+)\.py"
)


def node(*arguments: str | Path) -> None:
    subprocess.run(["node", *arguments], cwd=ROOT, check=True)


def install_node_modules() -> None:
    lock, stamp = (ROOT / "package-lock.json").read_bytes(), MODULES / ".installed-from.json"
    if not (npm := shutil.which("npm")):
        sys.exit(
            "Building the site needs Node.js 20 or later, with npm. Install it, and try again."
        )
    if not stamp.exists() or stamp.read_bytes() != lock:
        subprocess.run([npm, "ci", "--no-audit", "--no-fund"], cwd=ROOT, check=True)
        stamp.write_bytes(lock)


def numpy_wheel() -> Path:
    def download(folder: Path) -> None:
        pip = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"]
        subprocess.run([*pip, "--no-deps", *_WHEEL_FOR, "-d", folder, "-r", _NUMPY], check=True)

    return next(cache.kept(f"numpy-{cache.digest(_NUMPY)}", download).glob("*.whl"))


def write_python(live: Path) -> None:
    """As bytecode, since a browser would otherwise compile every import on every visit."""
    live.mkdir(parents=True, exist_ok=True)
    for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json"):
        # Stock nginx sends .mjs as a type that browsers refuse to run.
        shutil.copy(MODULES / "pyodide" / name, live / name.replace(".mjs", ".js"))
    shutil.copytree(ROOT / "paradigms_core" / "datasets" / "files", live / "data")

    with zipfile.ZipFile(numpy_wheel()) as wheel:
        numpy = {name: wheel.read(name) for name in wheel.namelist() if _is_needed(Path(name))}
    ours = {"web/__init__.py": b"", "web/host.py": (ROOT / "web" / "host.py").read_bytes()}
    for package in ("paradigms_core", *PYTHON_LIBRARIES):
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

    for name, files_by_path in {"python_stdlib": stdlib, "numpy": numpy, "course": ours}.items():
        shutil.copy(_compiled(files_by_path), live / f"{name}.zip")
    _add_to_archive(live / "course.zip", _instructors_files())


def _compiled(files: dict[str, bytes]) -> Path:
    script = ROOT / "web" / "tools" / "compile.mjs"

    def compile_into(folder: Path) -> None:
        _add_to_archive(folder / "sources.zip", files)
        node(script, folder / "sources.zip", folder / "compiled.zip")
        (folder / "sources.zip").unlink()

    key = cache.digest(*files, *files.values(), script, MODULES / "pyodide" / "package.json")
    return cache.kept(f"python-{key}", compile_into) / "compiled.zip"


def _add_to_archive(path: Path, files: dict[str, bytes]) -> None:
    with zipfile.ZipFile(path, "a") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content)  # with no date, so that builds repeat


def _instructors_files() -> dict[str, bytes]:
    """Python in the browser starts in their folder. Their notebooks need only be there."""
    course = _course.current()
    if course.file is None:
        return {}
    files = dict.fromkeys(course.notebooks, b"") | {
        each: each.read_bytes() for each in course.questions
    }
    named = {path.relative_to(course.file.parent).as_posix(): each for path, each in files.items()}
    named[_course.FILE] = course.file.read_bytes()
    return {f"instructor/{name}": content for name, content in named.items()}


def write_scripts(live: Path, scratch: Path) -> set[str]:
    """Gives the names of the npm packages that went into them."""
    (live / "widgets.css").write_text(styles(), encoding="utf-8")
    shutil.copy(ROOT / "web" / "page" / "icon.svg", live)
    large = [*live.glob("*.zip"), *live.glob("*.wasm")]
    settings = {"widths": WIDTHS, "bytes": sum(file.stat().st_size for file in large)}
    (scratch / "settings.json").write_text(json.dumps(settings), encoding="utf-8")
    node("web/tools/bundle.mjs", live, scratch / "settings.json", scratch / "inputs.txt")
    with (live / "site.css").open("a", encoding="utf-8") as sheet:
        sheet.write(_palette())
    names = [file.relative_to(live).as_posix() for file in cache.files_in(live)]
    (live / "contents.json").write_text(json.dumps(names), encoding="utf-8")
    inputs = (scratch / "inputs.txt").read_text("utf-8")
    return set(re.findall(r"node_modules/((?:@[^/]+/)?[^/]+)/", inputs))


def _palette() -> str:
    """The widgets' colors, for the whole page."""
    light, dark = (
        "".join(f"--{name}:{theme[name]};--{name}-text:{as_text(name, theme)};" for name in theme)
        for theme in (LIGHT, DARK)
    )
    dark = f"{{{dark}color-scheme:dark}}"
    return (
        f":root{{{light}color-scheme:light}}:root[data-theme=dark]{dark}"
        f"@media (prefers-color-scheme:dark){{:root:not([data-theme=light]){dark}}}"
    )


def _is_needed(path: Path) -> bool:
    is_code = path.suffix in (".py", ".so", ".toml") or path.name == "unimathsymbols.txt"
    return is_code and not _NEVER_IMPORTED & set(path.parts) and "_tests" not in path.name
