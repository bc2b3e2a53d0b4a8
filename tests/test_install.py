"""The wheel, and course.py's private environment."""

import importlib.util
import os
import shutil
import subprocess
import sys
import threading
import zipfile
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

from paradigms_core._jupyter.copies import bring_notebooks
from tests.courses import TEN_QUESTIONS

ROOT = Path(__file__).parents[1]


@pytest.mark.slow
def test_a_notebook_runs_from_the_wheel_and_a_students_work_is_kept(tmp_path, monkeypatch):
    fork = tmp_path / "fork"
    for name in ("paradigms_core", "notebooks"):
        shutil.copytree(
            ROOT / name, fork / name, ignore=shutil.ignore_patterns(".*", "__pycache__")
        )
    for name in ("pyproject.toml", "hatch_build.py", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, fork)
    (fork / "course.toml").write_text('questions = ["week9.toml"]\nnotebooks = ["deck.ipynb"]')
    (fork / "week9.toml").write_text(TEN_QUESTIONS)
    (fork / "deck.ipynb").write_text("{}")
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=fork, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
        assert any(
            n.endswith("jupyter_server_config.d/paradigms_core.json") for n in wheel.namelist()
        )
        about = wheel.read(next(n for n in wheel.namelist() if n.endswith("METADATA"))).decode()
        assert "LicenseRef-MovieLens" in about
        assert any(n.endswith("LICENSE-MovieLens.txt") for n in wheel.namelist())
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"))
    monkeypatch.delenv("PARADIGMS_COURSE", raising=False)
    folder = tmp_path / "my course"
    folder.mkdir()
    (folder / "07_pca.ipynb").write_text("my work")

    copy = [sys.executable, "-m", "paradigms_core", "--copy-only", "--no-browser", folder]
    subprocess.run(copy, cwd=tmp_path, check=True)
    assert len(list(folder.rglob("*.ipynb"))) == len(list(fork.rglob("*.ipynb")))
    assert (folder / "07_pca.ipynb").read_text() == "my work"

    notebook = nbformat.read(folder / "06_kmeans.ipynb", as_version=4)
    notebook.cells.append(
        nbformat.v4.new_code_cell("print(kmeans.__file__, practice.kinds('kmeans'))")
    )
    NotebookClient(notebook, resources={"metadata": {"path": folder}}).execute()
    assert notebook.cells[-1].outputs[0].text.startswith(str(tmp_path / "site"))
    assert "'week9'" in notebook.cells[-1].outputs[0].text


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


def test_a_second_command_waits_for_an_install_under_way(course, monkeypatch):
    second = threading.Thread(target=course.install, args=["requirements.txt"])

    def slow_pip(*_, **__):
        course.events.append("pip")
        second.start()
        second.join(0.5)
        return 0

    monkeypatch.setattr(subprocess, "call", slow_pip)
    course.install("requirements.txt")
    second.join()
    assert course.events == ["venv", "pip"]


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


def test_newer_notebooks_are_mentioned_and_an_update_keeps_the_students(tmp_path):
    (tmp_path / "07_pca.ipynb").write_text('{"cells": ["my work"]}')
    (tmp_path / "06_kmeans.ipynb").write_text('{"cells": [{"cut sh')
    assert "newer versions of 07_pca.ipynb." in bring_notebooks(tmp_path, update=False)
    assert "my work" in (tmp_path / "07_pca.ipynb").read_text()
    (tmp_path / "01_pac_learning.ipynb").write_text('{"cells": ["of this version"]}')
    assert "kept as 07_pca-mine.ipynb" in bring_notebooks(tmp_path, update=True)
    assert "my work" in (tmp_path / "07_pca-mine.ipynb").read_text()
    assert "of this version" in (tmp_path / "01_pac_learning.ipynb").read_text()
    for name in ("06_kmeans.ipynb", "07_pca.ipynb"):
        assert (tmp_path / name).read_bytes() == (ROOT / "notebooks" / name).read_bytes()


def test_updating_a_clone_keeps_every_change(tmp_path):
    def git(folder, *arguments):
        who = ["-c", "user.name=A", "-c", "user.email=a@example.org"]
        subprocess.run(["git", *who, *arguments], cwd=folder, check=True, capture_output=True)

    def publish(**files):
        for name, text in files.items():
            (origin / f"{name}.ipynb").write_text(text)
        git(origin, "add", ".")
        git(origin, "commit", "-m", "Notebooks")

    origin, clone = tmp_path / "origin", tmp_path / "my clone"
    git(tmp_path, "init", origin)
    shutil.copy(ROOT / "course.py", origin)
    publish(both="old", theirs="old", mine="old")
    git(tmp_path, "clone", origin, clone)
    publish(both="new", theirs="new", added="new")
    for name in ("both", "mine", "added"):
        (clone / f"{name}.ipynb").write_text("my work")
    (clone / "course.toml").write_text("my course")
    subprocess.run([sys.executable, clone / "course.py", "update"], check=True)
    assert (clone / "course.toml").read_text() == "my course"
    assert {path.stem: path.read_text() for path in clone.glob("*.ipynb")} == (
        dict.fromkeys(["both", "theirs", "added"], "new")
        | dict.fromkeys(["mine", "both-mine", "added-mine"], "my work")
    )


def test_the_start_page_is_served_from_the_course_whatever_the_settings(course, monkeypatch):
    monkeypatch.setattr(course, "run", lambda *arguments: course.events.append(arguments))
    course.main([])
    course.main(["--notebook-dir=elsewhere"])
    assert f"--ServerApp.root_dir={course.ROOT}" in course.events[-2]
    assert course.events[-1] == ("-m", "jupyterlab", "--notebook-dir=elsewhere")
