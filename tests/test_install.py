"""The wheel, and course.py's private environment."""

import importlib.util
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

ROOT = Path(__file__).parents[1]


def test_a_notebook_runs_from_the_wheel_and_a_students_work_is_kept(tmp_path, monkeypatch):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
        assert any(
            n.endswith("jupyter_server_config.d/paradigms_core.json") for n in wheel.namelist()
        )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"))
    folder = tmp_path / "my course"
    folder.mkdir()
    (folder / "07_pca.ipynb").write_text("my work")

    copy = [sys.executable, "-m", "paradigms_core", folder, "--copy-only"]
    subprocess.run(copy, cwd=tmp_path, check=True)
    assert len(list(folder.glob("*.ipynb"))) == 10
    assert (folder / "07_pca.ipynb").read_text() == "my work"

    notebook = nbformat.read(folder / "06_kmeans.ipynb", as_version=4)
    notebook.cells.append(nbformat.v4.new_code_cell("print(kmeans.__file__)"))
    NotebookClient(notebook, resources={"metadata": {"path": folder}}).execute()
    assert notebook.cells[-1].outputs[0].text.startswith(str(tmp_path / "site"))


def test_jupyterlab_starts_without_complaint():
    # It runs a script from .venv with Node, which a "type" in our package.json would break.
    command = [sys.executable, "-m", "jupyterlab", "--version"]
    assert "Error" not in subprocess.run(command, capture_output=True, text=True, check=True).stderr


@pytest.fixture
def course(tmp_path, monkeypatch):
    """A copy of course.py whose venv and pip only leave traces."""
    for name in ("course.py", "requirements.txt", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    spec = importlib.util.spec_from_file_location("copied_course", tmp_path / "course.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.events = []

    def create(*_, **__):
        module.events.append("venv")
        module.PYTHON.parent.mkdir()
        module.PYTHON.touch()

    monkeypatch.setattr(module.venv, "create", create)
    monkeypatch.setattr(subprocess, "call", lambda *_, **__: module.events.append("pip") or 0)
    return module


def test_a_second_run_installs_nothing_until_the_requirements_change(course):
    course.install("requirements.txt")
    course.install("requirements.txt")
    assert course.events == ["venv", "pip"]
    (course.ROOT / "requirements.txt").write_text("numpy" + os.linesep)
    course.install("requirements.txt")
    assert course.events == ["venv", "pip", "pip"]


def test_an_interrupted_install_starts_afresh(course, monkeypatch):
    def interrupted(*_, **__):
        (course.ENVIRONMENT / "half a package").touch()
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(subprocess, "call", interrupted)
        course.install("requirements.txt")
    course.install("requirements.txt")
    assert course.events == ["venv", "venv", "pip"]
    assert not (course.ENVIRONMENT / "half a package").exists()
