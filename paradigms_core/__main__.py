"""Copies the course's notebooks into a folder, and opens JupyterLab there."""

import argparse
import importlib.metadata
import json
import subprocess
import sys
from pathlib import Path

from ._inputs.errors import InputError
from ._jupyter.copies import bring_notebooks

__all__: list[str] = []

_OWN_FLAGS = ("--copy-only", "--update", "-h", "--help")


def _folder_first(arguments: list[str]) -> list[str]:
    """Wherever the folder stands. The 9000 of "--port 9000" is not one."""
    for at, (before, word) in enumerate(zip(["", *arguments], arguments, strict=False)):
        if not word.startswith("-") and not _takes_a_value(before):
            return [word, *arguments[:at], *arguments[at + 1 :]]
    return ["learning-paradigms", *arguments]


def _takes_a_value(option: str) -> bool:
    if not option.startswith("-") or "=" in option or option in _OWN_FLAGS:
        return False
    from jupyterlab.labapp import LabApp

    return option.lstrip("-") not in LabApp.flags


def _upgrade_package() -> None:
    """Only one that came from a git URL knows where a newer one is."""
    about = importlib.metadata.distribution("paradigms-core").read_text("direct_url.json")
    origin = json.loads(about or "{}")
    if vcs := origin.get("vcs_info"):
        url = "@".join(filter(None, [f"git+{origin['url']}", vcs.get("requested_revision")]))
        pip = [sys.executable, "-m", "pip", "install", "--quiet"]
        # The first brings the new code even at the same version number, and the second its needs.
        if subprocess.call([*pip, "--force-reinstall", "--no-deps", url]) == 0:
            subprocess.call([*pip, url])


def _main(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(
        prog="python -m paradigms_core",
        description=__doc__,
        epilog="Any other option goes to JupyterLab.",
        allow_abbrev=False,
    )
    parser.add_argument("folder", nargs="?", type=Path, help="default: learning-paradigms")
    parser.add_argument("--copy-only", action="store_true", help="do not start JupyterLab")
    parser.add_argument("--update", action="store_true", help="bring newer notebooks; keep yours")
    options, for_jupyter = parser.parse_known_args(_folder_first(arguments))
    if options.update:
        _upgrade_package()
    try:
        print(bring_notebooks(options.folder, update=options.update))
    except InputError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"Cannot copy the notebooks into {options.folder}: {error.strerror}.")
    if not options.copy_only:
        from jupyterlab.labapp import LabApp

        start = "--LabApp.default_url=/lab/tree/00_start_here.ipynb"
        LabApp.launch_instance(
            [f"--ServerApp.root_dir={options.folder.resolve()}", start, *for_jupyter]
        )


if __name__ == "__main__":
    _main(sys.argv[1:])
