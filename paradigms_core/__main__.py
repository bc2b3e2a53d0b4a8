"""Copies the course's notebooks into a folder, and opens JupyterLab there."""

import argparse
import shutil
import sys
from pathlib import Path

__all__: list[str] = []

_PACKAGE = Path(__file__).parent


def _copy_notebooks(folder: Path) -> None:
    """A notebook that is already there is the student's, and is left alone."""
    # A wheel carries the notebooks inside the package; a checkout has them beside it.
    shipped = _PACKAGE / "notebooks"
    notebooks = sorted(
        (shipped if shipped.is_dir() else _PACKAGE.parent / "notebooks").glob("*.ipynb")
    )
    folder.mkdir(parents=True, exist_ok=True)
    missing = [notebook for notebook in notebooks if not (folder / notebook.name).exists()]
    for notebook in missing:
        shutil.copyfile(notebook, folder / notebook.name)
    kept = len(notebooks) - len(missing)
    print(f"{folder}: copied {len(missing)} notebooks, and kept {kept} that were already there.")


def _main(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(
        prog="python -m paradigms_core",
        description=__doc__,
        epilog="Any other option goes to JupyterLab. Name the folder first.",
        allow_abbrev=False,
    )
    parser.add_argument("folder", nargs="?", type=Path, help="default: learning-paradigms")
    parser.add_argument("--copy-only", action="store_true", help="do not start JupyterLab")
    # Without this, the 9000 of "--port 9000" would be taken for the folder.
    first = next((word for word in arguments if word != "--copy-only"), "-")
    if first.startswith("-"):
        arguments = ["learning-paradigms", *arguments]
    options, for_jupyter = parser.parse_known_args(arguments)
    try:
        _copy_notebooks(options.folder)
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
