"""Runs a notebook for the site, unless nothing that it depends on has changed."""

import json
import os
import shutil
import sys
import tempfile
import tomllib
from pathlib import Path
from typing import Any

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError

from paradigms_core import _course
from paradigms_core._inputs.errors import InputError
from paradigms_core._topics import TOPICS

from . import cache, frames
from .cache import ROOT

_RUN_BY = [Path(__file__).with_stem(name) for name in ("runs", "kernel", "stills", "outlines")]
_NOT_THE_AUTHORS = (Path(sys.prefix), Path(sys.base_prefix), ROOT / "paradigms_core", ROOT / "web")


def run_notebook(path: Path, folder: Path) -> Any:
    """The notebook with fresh outputs. The frames of its still pictures go in the folder."""
    notebook = nbformat.read(path, as_version=4)
    cells = [cell for cell in notebook.cells if cell.cell_type == "code"]
    code = [cell.source for cell in cells]
    questions = _questions_in(path, "\n".join(code))
    key = cache.digest(*code, path.name, cache.package(), str(frames.WIDTHS), *_RUN_BY, *questions)

    def is_fresh(run: Path) -> bool:
        read = json.loads((run / "read.json").read_text("utf-8"))
        return read == _digests(path.parent, list(read))

    run = cache.kept(f"run-{key}", lambda to: _run(path, code, to), is_fresh)
    shutil.copytree(run / "frames", folder, dirs_exist_ok=True)
    outputs = json.loads((run / "outputs.json").read_text("utf-8"))
    for cell, its_outputs in zip(cells, outputs, strict=True):
        cell.outputs = its_outputs
    return notebook


def _questions_in(path: Path, code: str) -> list[str | Path]:
    """A lesson asks only the questions that belong to it, or that its code names."""
    lesson = next((name for name, topic in TOPICS.items() if topic.notebook == path.stem), None)
    if lesson is None:
        return frames.questions_behind(code)
    return [
        part
        for file in _course.current().questions
        if file.stem in code or tomllib.loads(file.read_text("utf-8-sig")).get("lesson") == lesson
        for part in (file.name, file)
    ]


def _run(path: Path, code: list[str], folder: Path) -> None:
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, code)))
    options = ["--ext=web.kernel", "--HistoryManager.enabled=False", "--log-level=ERROR"]
    client = NotebookClient(
        notebook, kernel_name="python3", extra_arguments=options, store_widget_state=False
    )
    course = _course.current()
    (folder / "frames").mkdir()
    with tempfile.TemporaryDirectory() as home:  # so that nobody's saved work is published
        ours = {
            "PARADIGMS_HOME": home,
            "PARADIGMS_RUN": str(folder),
            "PARADIGMS_COURSE": str(course.file or ""),
            "PYTHONPATH": str(ROOT),
            "TQDM_DISABLE": "1",
            "OMP_NUM_THREADS": "1",  # every core has a kernel of its own
        }
        try:
            client.execute(cwd=path.parent, env=os.environ | ours)
        except CellExecutionError as error:
            raise InputError(f"{path.name} does not run. {error}") from None

    # Only what lies in the course's folder counts. Its settings and questions are in the key.
    within = (course.file or ROOT / _course.FILE).parent
    opened = {
        Path(line).resolve() for line in (folder / "read.txt").read_text("utf-8").splitlines()
    }
    theirs = [
        os.path.relpath(file, path.parent)
        for file in sorted(opened - {course.file, *course.questions})
        if file.is_relative_to(within) or file.is_relative_to(path.parent)
        if not any(map(file.is_relative_to, (*_NOT_THE_AUTHORS, cache.home().resolve())))
    ]
    (folder / "read.json").write_text(json.dumps(_digests(path.parent, theirs)), encoding="utf-8")
    outputs = [cell.outputs for cell in notebook.cells]
    (folder / "outputs.json").write_text(json.dumps(outputs), encoding="utf-8")


def _digests(folder: Path, names: list[str]) -> dict[str, str]:
    return {name: cache.digest(folder / name) for name in names if (folder / name).is_file()}
