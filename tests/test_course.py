"""course.toml: what follows it, and what it refuses."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from paradigms_core import _course, practice, worksheet
from tests.courses import TEN_QUESTIONS


def test_a_worksheet_follows_the_course_from_any_of_its_folders(own_course, monkeypatch):
    Path("week9.toml").write_text(TEN_QUESTIONS)  # of a lesson that is dropped
    own_course('title = "CS <9>"\nlessons = ["pca", "vc"]\nquestions = ["week9.toml"]')
    Path("notebooks").mkdir()
    monkeypatch.chdir("notebooks")
    sheet = worksheet.write("a.html")[0].read_text("utf-8")
    kinds = re.findall(r"<small>(\w+),", sheet)
    assert kinds == [*practice.kinds("pca"), *practice.kinds("vc"), "week9"]
    assert "CS &lt;9&gt;" in sheet
    assert practice.load("week9.toml") == "week9"
    assert _course.current().id == "cs-9"


@pytest.mark.parametrize(
    ("text", "cure"),
    [
        ('titel = "A"', "Did you mean 'title'"),
        ("title = A course", "line 1 .* in quotes"),
        ("title = 101", "title must be text in quotes"),
        ('id = ""', "id needs a word"),
        ('lessons = "pca"', "lessons must be a list"),
        ("lessons = []", "List at least one"),
        ('lessons = ["pca", "pca"]', "'pca' twice"),
        ('questions = ["gone.toml"]', "'gone.toml', but that is no .toml file"),
    ],
)
def test_a_mistake_names_the_file_and_the_cure(own_course, text, cure):
    own_course(text)
    with pytest.raises(ValueError, match=f"course.toml: .*{cure}"):
        _course.current()


@pytest.mark.parametrize("command", [["worksheet"], ["reteach", "."]])
def test_a_command_gives_the_message_without_a_traceback(own_course, command):
    own_course('lessons = ["kmaens"]')
    name, *arguments = command
    call = [sys.executable, "-m", f"paradigms_core.{name}", *arguments]
    (line,) = subprocess.run(call, capture_output=True, text=True).stderr.splitlines()
    assert line.endswith("Did you mean 'kmeans'?")
