"""The class's page, spreadsheet and deck, from downloads whose counts are known."""

import csv
import html
import json
import re
import shutil
from pathlib import Path

import nbformat
import pytest

from paradigms_core import practice
from paradigms_core.reteach.__main__ import report
from tests.courses import TEN_QUESTIONS, download, wrong_letter

ALPHA = "adaboost_alpha"
RELEASED = Path(__file__).parent / "released" / "aae510c" / "work.json"


def right(problem):
    return problem.answer


def doubled(problem):
    return f"{2 * problem._draft.answer:.3f}"


@pytest.fixture
def folder(own_course):
    Path("week9.toml").write_text(TEN_QUESTIONS)
    own_course('questions = ["week9.toml"]')
    files = {
        "ana.json": download(
            *[(ALPHA, seed, None, doubled) for seed in (1, 2, 3)],
            ("week9", 0, "stops", wrong_letter),
            ("week9", 0, "stops", right),
        ),
        "=1+1.json": download((ALPHA, 2, None, None), ("week9", 5, "stops", wrong_letter)),
        "late/Zoë.json": download(
            (ALPHA, 1, None, right), ("week9", 5, "stops", None), ("week9", 6, "mean1", "1")
        ),
        "<i>essay.pdf": "%PDF",
        ".DS_Store": "",
    }
    Path("in/late").mkdir(parents=True)
    for name, text in files.items():
        Path("in", name).write_text(text)
    return Path("in")


def table_rows(page):
    rows = re.findall(r"<tr>(<td>.*?)</tr>", Path(page).read_text("utf-8"))
    return [[html.unescape(re.sub("<.*?>", "", c)) for c in row.split("<td>")[1:]] for row in rows]


def test_the_page_counts_students_and_leads_to_the_lessons(folder, own_saved_work):
    said = report(folder, Path("out"), "https://example.org/ml")
    stops, alpha, slip, option, *kinds = table_rows("out.html")
    assert stops[:2] == ["3 of 3", "Week 9. Why does Lloyd's algorithm stop?"]
    assert alpha[:2] == ["2 of 3", "A learner's vote weight."]
    assert slip[0] == "1 of 3"
    assert slip[1].endswith("You left out the ½ in front of the logarithm.")
    assert option[0] == "2 of 3"
    assert re.search("stop.*<b>always</b>A number can fall", option[1])
    assert [row[:2] for row in kinds] == [["3", "1"], ["3", "1"]]
    page = Path("out.html").read_text("utf-8")
    assert 'href="https://example.org/ml/06_kmeans.html#where-it-breaks"' in page
    assert "&lt;i&gt;essay.pdf: It is damaged" in page
    assert "<i>essay.pdf" in said
    assert "unfit for grades" in page
    assert not list(own_saved_work.iterdir())


def test_a_zip_gives_a_row_for_each_file_and_names_stay_text(folder):
    report(Path(shutil.make_archive("all", "zip", folder)), Path("out"))
    _, *rows = csv.reader(Path("out.csv").read_text("utf-8-sig").splitlines())
    assert [row[0] for row in rows] == ["'<i>essay.pdf", "'=1+1.json", "ana.json", "late/Zoë.json"]
    assert rows[2][2:] == ["4", "0", "2", "0", "shaky", "shaky"]
    assert rows[3][2:] == ["3", "2", "2", "2", "known", "known"]


def test_the_deck_outlasts_an_edit_of_the_questions(folder):
    head, first, *others = TEN_QUESTIONS.split("[[question]]")
    Path("week9.toml").write_text("[[question]]".join([head, *others, first]))
    practice.load("week9.toml")
    report(folder, Path("out"))
    code = nbformat.read("out.ipynb", as_version=4).cells[-1].source
    assert re.findall(r"Missed by (.*)\n.*Practice\((.*?)\)", code) == [
        ("3 of 3", 'kind="week9", seed=5, id="stops"'),
        ("2 of 3", f'kind="{ALPHA}", seed=2'),
    ]


def test_old_and_odd_files_do_not_stop_it(folder):
    shutil.copy(RELEASED, folder)
    (folder / "cut.zip").write_bytes(b"PK")
    value = {"result": "wrong", "slip": "<s>", "question": "gone", "chose": [None]}
    keys = ["attempt/week8/1/a", "attempt/week9/1/a", f"attempt/{ALPHA}/{'9' * 90}/a"]
    records = {key: {"at": 1, "value": value} for key in keys} | {"attempt/x": 3}
    odd = {"format": "paradigms-work", "version": 2, "records": records}
    (folder / "odd.json").write_text(json.dumps(odd))
    said = report(folder, Path("out"))
    assert all(
        each in said for each in ("cut.zip", "1 damaged record", "week8", "Read 5 downloads")
    )
    assert "<s>" not in Path("out.html").read_text("utf-8")


def test_nothing_is_overwritten_unasked(folder):
    Path("in/out.ipynb").write_text("mine")
    with pytest.raises(ValueError, match="exists"):
        report(folder, Path("in/out"))
    assert [file.read_text() for file in folder.glob("out.*")] == ["mine"]
    assert "out.ipynb:" not in report(folder, Path("in/out.html"), overwrite=True)
