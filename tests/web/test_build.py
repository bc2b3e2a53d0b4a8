"""The site's build, short of a whole site: what it follows, what it refuses, and what it keeps."""

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from tests.courses import TEN_QUESTIONS
from web import build, cache, contents, pages, runs
from web.prose import Prose

QUESTIONS = """title = "Week 9"
lesson = "kmeans"
[[question]]
id = "center"
ask = "Where is the center of 0, 1 and 8?"
answer = 3
why = "It is their mean."
"""


@pytest.fixture
def course(own_course, tmp_path, monkeypatch):
    """course(settings, name=[cells]) makes the current course, with notebooks of its own."""

    def forget():
        contents.addresses.cache_clear()
        cache.package.cache_clear()

    def make(settings, **notebooks):
        for name, cells in notebooks.items():
            nbformat.write(new_notebook(cells=cells), tmp_path / f"{name}.ipynb")
        own_course(settings)
        forget()

    monkeypatch.setenv("PARADIGMS_CACHE", str(tmp_path / "cache"))
    yield make
    forget()


def test_the_pages_follow_the_course(course):
    course('lessons = ["pca", "pac"]\nnotebooks = ["week9.ipynb"]', week9=[])
    notebooks = [to for path, to in contents.addresses().items() if path.suffix == ".ipynb"]
    assert notebooks == [
        "index.html",
        "07_pca.html",
        "01_pac_learning.html",
        "10_review.html",
        "more/week9.html",
    ]
    assert all(list(pages.read(source)) for source in contents.addresses())


def test_a_link_to_a_dropped_lesson_is_plain_text(course):
    course('lessons = ["pca"]')
    text = "[**k**-means](06_kmeans.ipynb#The-code) and [PCA](07_pca.ipynb#Variance-kept)"
    assert Prose(contents.REVIEW, "10_review.html").render(text) == (
        '<p><strong>k</strong>-means and <a href="07_pca.html#variance-kept">PCA</a></p>\n'
    )


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ('lessons = ["kmaens"]', "course.toml.*kmeans"),
        ('questions = ["week9.toml"]', "week9.toml"),
        ('questions = ["typo.toml"]', "typo.toml: section .*Did you mean .Lloyd's algorithm"),
        ('notebooks = ["mine.ipynb"]', "mine.ipynb links to notes.pdf"),
        ('notebooks = ["07_pca.ipynb"]', "07_pca.ipynb has the name of another"),
        ('notebooks = ["Exam.ipynb"]', "Exam.ipynb has the name of one"),
    ],
)
def test_a_mistake_is_named_before_anything_runs(course, tmp_path, settings, message):
    (tmp_path / "week9.toml").write_text(QUESTIONS.replace("answer", "anwser"))
    (tmp_path / "typo.toml").write_text(TEN_QUESTIONS.replace("Where it breaks", "Lloyds algoritm"))
    course(settings, mine=[new_markdown_cell("[Notes](notes.pdf)")], Exam=[], **{"07_pca": []})
    with pytest.raises(ValueError, match=message):
        build.build(tmp_path / "site")
    assert not (tmp_path / "cache").exists()


def test_a_file_of_questions_reruns_only_its_own_lesson(course, tmp_path):
    (tmp_path / "week9.toml").write_text(QUESTIONS)
    course('questions = ["week9.toml"]')
    asking = [name for name, path in contents.lessons().items() if runs._questions_in(path, "")]
    assert asking == ["kmeans"]


@pytest.mark.slow
def test_a_notebook_runs_again_only_when_its_code_or_data_changes(course, tmp_path):
    code = new_code_cell("import time\nprint(1 / int(open('n.txt').read()), time.time())")

    def printed(words, n):
        course("", mine=[new_markdown_cell(words), code])
        (tmp_path / "n.txt").write_text(n)
        notebook = runs.run_notebook(tmp_path / "mine.ipynb", tmp_path / "frames")
        assert notebook.cells[0].source == words
        return notebook.cells[1].outputs[0]["text"]

    first = printed("Before", "4")
    assert first.startswith("0.25 ")
    assert printed("After", "4") == first
    with pytest.raises(ValueError, match=r"(?s)mine.ipynb does not run.*ZeroDivisionError"):
        printed("After", "0")
