"""Runs the course from a private environment, which it makes in .venv on first use.

python course.py [JupyterLab's arguments]    open the start page
python course.py worksheet [lessons]         write a printable sheet and its answer key
python course.py test [pytest's arguments]   run all the tests
python course.py refresh [notebooks]         re-execute the notebooks for committing
"""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
UNFINISHED = ENVIRONMENT / "course-install-unfinished"
START_PAGE = "/lab/tree/notebooks/00_start_here.ipynb"
BROWSER_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")


def install(requirements: str) -> None:
    """Installs a requirements file and the course, unless exactly that was done before."""
    stamp = ENVIRONMENT / f"course-{requirements}"
    files = [
        (ROOT / name).read_bytes() for name in ("pyproject.toml", "requirements.txt", requirements)
    ]
    wanted = hashlib.sha256(b"".join([bytes(ROOT), *files])).hexdigest()
    # An interrupted pip can leave half a package that it later takes for a whole one.
    is_sound = PYTHON.exists() and not UNFINISHED.exists()
    if is_sound and stamp.exists() and stamp.read_text() == wanted:
        return
    if not is_sound:
        print(f"Making a private Python environment in {ENVIRONMENT}", flush=True)
        shutil.rmtree(ENVIRONMENT, ignore_errors=True)
        ENVIRONMENT.mkdir(exist_ok=True)
    UNFINISHED.touch()
    if not is_sound:
        venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    print(f"Installing {requirements}. This takes a few minutes, once.", flush=True)
    pip = [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check"]
    if subprocess.call([*pip, "-r", requirements, "-e", "."], cwd=ROOT) != 0:
        sys.exit("The install failed: see pip's message above. Run this again to start afresh.")
    stamp.write_text(wanted)
    UNFINISHED.unlink()


def run(*arguments: str, folder: Path = ROOT) -> int:
    # As activating would, so that a terminal in JupyterLab finds this environment's pip.
    path = f"{PYTHON.parent}{os.pathsep}{os.environ.get('PATH', '')}"
    child = subprocess.Popen([PYTHON, *arguments], cwd=folder, env=os.environ | {"PATH": path})
    # Ctrl-C reaches the child by itself, and JupyterLab asks before it stops.
    signal.signal(signal.SIGINT, lambda *_: None)
    signal.signal(signal.SIGTERM, lambda *_: child.terminate())
    return child.wait()


def test(arguments: list[str]) -> int:
    install("requirements-test.txt")
    if not any(map(shutil.which, BROWSER_NAMES)):
        print("No Chromium or Chrome is on PATH, so Playwright will fetch one.", flush=True)
        run("-m", "playwright", "install", "chromium")  # if this fails, the browser tests say so
    # A notebook's cells must stay on one worker, in order.
    return run("-m", "pytest", "--numprocesses=2", "--dist=loadfile", *arguments)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this file is run before anything is installed)
        sys.exit(f"The course needs Python 3.11 or later. This is {sys.version.split()[0]}.")
    if arguments[:1] in (["-h"], ["--help"]):
        print(__doc__)
        return 0
    if arguments[:1] == ["test"]:
        return test(arguments[1:])
    install("requirements.txt")
    if arguments[:1] == ["worksheet"]:
        return run("-m", "paradigms_core.worksheet", *arguments[1:], folder=Path.cwd())
    if arguments[:1] == ["refresh"]:
        return run(str(ROOT / "tools" / "refresh_notebooks.py"), *arguments[1:], folder=Path.cwd())
    return run("-m", "jupyterlab", f"--LabApp.default_url={START_PAGE}", *arguments)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit("\nInterrupted. Run this again to finish the install.")
