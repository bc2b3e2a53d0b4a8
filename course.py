"""Runs the course from a private environment, which it makes in .venv on first use.

python3 course.py [JupyterLab's arguments]    open the start page
python3 course.py update                      get the newest course, and keep what you changed
python3 course.py worksheet [lessons]         write a printable sheet and its answer key
python3 course.py class FOLDER                find what to reteach, from students' downloads
python3 course.py site [--output FOLDER]      build the course as a web site
python3 course.py test [--quick]              run the tests; other arguments go to pytest
python3 course.py refresh [notebooks]         re-execute the notebooks for committing
"""

from __future__ import annotations  # so that an old Python gets as far as our message

import hashlib
import os
import shutil
import signal
import subprocess
import sys
import venv
from contextlib import suppress
from itertools import count
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
UNFINISHED = ENVIRONMENT / "course-install-unfinished"
START_PAGE = "/lab/tree/notebooks/00_start_here.ipynb"
ROOT_OPTIONS = ("--notebook-dir", "--ServerApp.root_dir")
# The first is the quickest, since it draws no window around each page.
BROWSER_NAMES = (
    *("chromium-headless-shell", "chromium", "chromium-browser"),
    *("google-chrome", "google-chrome-stable", "chrome"),
)


def install(requirements: str) -> None:
    """Installs a requirements file and the course, unless exactly that was done before."""
    # A second command waits here, or it would take an install under way for an interrupted one.
    with Path(__file__).open("rb") as lock:
        with suppress(ImportError, OSError):  # Windows, or a file system without locks
            import fcntl

            fcntl.flock(lock, fcntl.LOCK_EX)
        _install(requirements)


def _install(requirements: str) -> None:
    stamp = ENVIRONMENT / f"course-{requirements}"
    pins = [ROOT / "pyproject.toml", *sorted(ROOT.glob("requirements*.txt"))]
    files = [file.read_bytes() for file in pins]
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
    if subprocess.call([*pip, "-r", requirements, "."], cwd=ROOT) != 0:
        sys.exit("The install failed: see pip's message above. Run this again to start afresh.")
    stamp.write_text(wanted)
    UNFINISHED.unlink()


def run(*arguments: str, folder: Path = ROOT) -> int:
    # As activating would, so that a terminal in JupyterLab finds this environment's pip.
    path = f"{PYTHON.parent}{os.pathsep}{os.environ.get('PATH', '')}"
    # This folder comes before the installed copy. An editable install would do that by a .pth file,
    # which Python skips in iCloud folders, and misreads under a non-ASCII path on Windows.
    ours = os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))
    environment = os.environ | {"PATH": path, "PYTHONPATH": ours}
    child = subprocess.Popen([PYTHON, *arguments], cwd=folder, env=environment)
    # Ctrl-C reaches the child by itself, and JupyterLab asks before it stops.
    signal.signal(signal.SIGINT, lambda *_: None)
    signal.signal(signal.SIGTERM, lambda *_: child.terminate())
    return child.wait()


def test(arguments: list[str]) -> int:
    install("requirements-test.txt")
    if not any(map(shutil.which, BROWSER_NAMES)):
        print("No Chromium or Chrome is on PATH, so Playwright will fetch one.", flush=True)
        run("-m", "playwright", "install", "chromium")  # if this fails, the browser tests say so
    # Every core has a worker, so numpy's own threads would only wait for each other.
    os.environ.setdefault("OMP_NUM_THREADS", "1")
    run("-m", "compileall", "-q", "paradigms_core")  # once, even where Python is told to keep none
    # A notebook's cells must stay on one worker, in order. Taken in the order of their names, the
    # slow browser tests come early, and the short files keep every core busy to the end.
    workers = ["--numprocesses=logical", "--maxprocesses=8", "--dist=loadfile"]
    return run("-m", "pytest", *workers, "--no-loadscope-reorder", *arguments)


def git(*arguments: str) -> str:
    done = subprocess.run(["git", *arguments], cwd=ROOT, capture_output=True, encoding="utf-8")
    if done.returncode != 0:
        sys.exit(f"The update stopped at git {arguments[0]}, which said:\n{done.stderr.strip()}")
    return done.stdout


def update() -> int:
    """Merging two notebooks line by line can spoil both, so yours is kept whole, beside ours."""
    if not (ROOT / ".git").exists() or not shutil.which("git"):
        sys.exit("Updating needs git, and a clone. Download the course again, into a new folder.")
    git("fetch")
    if git("rev-list", "@{upstream}..HEAD"):
        sys.exit("You have commits of your own. Merge the course's with: git pull --no-rebase")
    coming = set(
        git("diff", "--name-only", "--no-renames", "-z", "HEAD", "@{upstream}").split("\0")
    )
    changed = set(git("diff", "--name-only", "--no-renames", "-z", "HEAD").split("\0"))
    untracked = set(git("ls-files", "--others", "-z").split("\0"))
    for name in sorted(coming & (changed | untracked) - {""}):
        yours = ROOT / name
        if yours.exists():
            spares = (yours.with_stem(f"{yours.stem}-mine{n if n > 1 else ''}") for n in count(1))
            kept = yours.rename(next(spare for spare in spares if not spare.exists()))
            print(f"Your {name} is kept as {kept.name}.")
        git("reset", "--quiet", "--", name)
    git("merge", "--ff-only", "@{upstream}")
    if coming != {""}:
        (ENVIRONMENT / "course-requirements.txt").unlink(missing_ok=True)
    print("The course is up to date. If JupyterLab is open, stop it and start it again.")
    return 0


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this file is run before anything is installed)
        sys.exit(f"The course needs Python 3.11 or later. This is {sys.version.split()[0]}.")
    if arguments[:1] in (["-h"], ["--help"]):
        print(__doc__)
        return 0
    if arguments[:1] == ["test"]:
        return test(arguments[1:])
    if arguments == ["update"]:
        return update()
    if arguments[:1] == ["site"]:
        install("requirements-site.txt")
        return run("-m", "web.build", *arguments[1:], folder=Path.cwd())
    install("requirements.txt")
    if arguments[:1] == ["worksheet"]:
        return run("-m", "paradigms_core.worksheet", *arguments[1:], folder=Path.cwd())
    if arguments[:1] == ["class"]:
        return run("-m", "paradigms_core.reteach", *arguments[1:], folder=Path.cwd())
    if arguments[:1] == ["refresh"]:
        return run(str(ROOT / "tools" / "refresh_notebooks.py"), *arguments[1:], folder=Path.cwd())
    # A root_dir in the user's Jupyter settings would hide the start page.
    names_a_root = any(word.startswith(ROOT_OPTIONS) for word in arguments)
    start = [f"--ServerApp.root_dir={ROOT}", f"--LabApp.default_url={START_PAGE}"]
    return run("-m", "jupyterlab", *([] if names_a_root else start), *arguments)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit("\nInterrupted. Run this again to finish the install.")
