import html
import re
import subprocess
import sys
import zipfile
from collections import Counter
from pathlib import Path
from xml.etree.ElementTree import fromstring

import pytest

from paradigms_core import practice, worksheet
from paradigms_core.practice.catalog import KIND_BY_NAME
from paradigms_core.practice.printing import sheet_page

KIND = "kmeans_objective"


def test_the_sheet_asks_and_the_key_answers(tmp_path):
    sheet, key = (path.read_text("utf-8") for path in worksheet.write(tmp_path / "a.html", seed=3))
    for kind in practice.KINDS:
        problem = practice.problem(kind, 3)
        labels = [f"{part.label} = " for part in getattr(problem._draft.form, "parts", [])]
        parts = zip(labels or [""], problem.answer.split(" | "), strict=True)
        answer = html.escape("Answer: " + "; ".join(label + value for label, value in parts))
        assert f"{kind}, seed 3" in sheet
        assert answer in key
        assert answer not in sheet
    assert "<math" in sheet
    assert 'src="data:image/svg+xml' in sheet
    for page in (sheet, key):
        assert 'src="http' not in page
        assert "<script" not in page


@pytest.mark.parametrize("taken", ["a.html", "a-key.html"])
def test_no_file_is_overwritten_unasked(tmp_path, taken):
    (tmp_path / taken).write_text("mine")
    with pytest.raises(ValueError, match="exists"):
        worksheet.write(tmp_path / "a.html", ["kmeans"])
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [(taken, "mine")]
    worksheet.write(tmp_path / "a.html", ["kmeans"], overwrite=True)
    assert "k-means" in (tmp_path / taken).read_text("utf-8")


def test_a_title_stays_text(tmp_path):
    for page in worksheet.write(tmp_path / "a.html", "kmeans", title='<b>$x$</b> "\\'):
        assert "&lt;b&gt;$x$&lt;/b&gt; &quot;\\" in page.read_text("utf-8")


def test_the_command(tmp_path):
    def run(*arguments):
        command = [sys.executable, "-m", "paradigms_core.worksheet", *arguments]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    assert "must be one of" in run("clustering").stderr
    assert run("kmeans", "--seed", "4", "--each", "2").returncode == 0
    assert "kmeans_objective, seed 5" in (tmp_path / "worksheet-4-key.html").read_text("utf-8")


def test_no_problem_is_printed_twice_and_a_kind_can_be_named(tmp_path):
    sheet, _ = worksheet.write(tmp_path / "a.html", ["pac", KIND], each=4)
    printed = re.findall(r"<small>(\w+), seed (\d+)</small>", sheet.read_text("utf-8"))
    assert [kind for kind, _ in printed[::4]] == [*practice.kinds("pac"), KIND]
    assert len({practice.problem(kind, int(seed)).question for kind, seed in printed}) == len(
        printed
    )
    assert "counter(page)" in sheet.read_text("utf-8")


def test_versions_differ_and_give_nothing_away(tmp_path):
    *papers, key = worksheet.write_versions(tmp_path / "a.html", "kmeans", versions=3)
    again = worksheet.write_versions(tmp_path / "b.html", "kmeans", versions=3)[0]
    texts = [path.read_text("utf-8") for path in [*papers, again]]
    assert len({text.split("<section>", 1)[1] for text in texts}) == 4
    assert key.read_text("utf-8").count("answer key</h1>") == 3
    for text in [*texts, key.read_text("utf-8")]:
        assert not re.search(r"kmeans_|seed \d", text)


def test_every_page_of_a_paper_is_headed_with_its_version(tmp_path):
    *papers, _ = worksheet.write_versions(tmp_path / "a.html", "kmeans", versions=2)
    for paper in papers:
        text = paper.read_text("utf-8")
        codes = re.search(r'@top-right { content: "(.*?)"', text)[1].split("\\")[1:]
        assert f"<h1>{''.join(chr(int(code, 16)) for code in codes)}</h1>" in text


def test_a_released_seed_keeps_its_sheet_and_its_generated_papers(tmp_path):
    """The answers are those that release aae510c prints."""
    _, sheet_key = worksheet.write(tmp_path / "a.html", ["vc_concepts", KIND], seed=7, each=2)
    *_, key = worksheet.write_versions(
        tmp_path / "b.html", ["vc_concepts", KIND], seed=7, versions=2
    )
    assert re.findall(r"<b>Answer: (.*?)</b>", sheet_key.read_text("utf-8")) == [
        "A",
        "A, D",
        "19.0",
        "25.0",
    ]
    assert re.findall(r"<b>Answer: (.*?)</b>", key.read_text("utf-8"))[1::2] == ["39.0", "32.0"]


def test_thirty_papers_share_the_questions_evenly_and_come_as_one_file(tmp_path):
    n_questions = len(KIND_BY_NAME["pca_concepts"].questions)
    with pytest.warns(UserWarning, match=f"pca_concepts, which has {n_questions} questions for 60"):
        *papers, _ = worksheet.write_versions(
            tmp_path / "a.html", "pca_concepts", versions=30, each=2
        )
    stack = (tmp_path / "a-all.html").read_text("utf-8")
    times = Counter()
    for paper, article in zip(papers, stack.split("<article")[1:], strict=True):
        assert re.search("(?s)<main>(.*)</main>", paper.read_text("utf-8"))[1] in article
        sections = re.findall("(?s)</h2>(.*?)</section>", article)
        first, second = (frozenset(re.sub(r">[A-H]\. ", ">", s).split("<p")) for s in sections)
        assert first != second
        times.update([first, second])
    assert len(times) == n_questions
    assert max(times.values()) - min(times.values()) <= 1


def canvas_files(path):
    with zipfile.ZipFile(path) as package:
        trees = [fromstring(package.read(n)) for n in package.namelist() if n.endswith(".xml")]
    return {tree.tag.rpartition("}")[2]: tree for tree in trees}


@pytest.mark.slow
def test_a_canvas_package_reads_back_with_our_answers(tmp_path):
    left_out = worksheet.write_canvas(tmp_path / "quiz.zip", versions=2, seed=5)
    assert "kmeans_iteration" in left_out
    files = canvas_files(tmp_path / "quiz.zip")
    groups = files["questestinterop"].findall(".//{*}section/{*}section")
    seeds = worksheet._secret_seeds(practice.KINDS, 5)
    asked = [kind for kind in practice.KINDS if kind not in left_out]
    assert float(files["quiz"].findtext("{*}points_possible")) == len(asked)
    for kind, group in zip(asked, groups, strict=True):
        assert group.findtext(".//{*}selection_number") == "1"
        problems = worksheet._spread(kind, seeds[kind], 2)
        for problem, item in zip(problems, group.findall("{*}item"), strict=True):
            assert group.get("title") == problem.title == item.get("title").split(" ", 1)[1]
            assert not any("$" in each.text for each in item.findall(".//{*}mattext"))
            feedback = html.unescape(html.unescape(item.findtext("{*}itemfeedback//{*}mattext")))
            assert ("✓" if problem.id else f"Answer: {problem.answer}") in feedback
            if (low := item.findtext(".//{*}vargte")) is not None:
                answer = float(problem.answer.replace("−", "-").replace(",", "").rstrip("%"))
                high, unit = item.findtext(".//{*}varlte"), "%" if "%" in problem.answer else ""
                assert float(low) <= answer <= float(high)
                assert problem.check(low + unit).correct
                assert problem.check(high + unit).correct
            else:
                options = [each.get("ident") for each in item.findall(".//{*}response_label")]
                wrong = {each.text for each in item.findall(".//{*}not/{*}varequal")}
                right = {each.text for each in item.findall(".//{*}varequal")} - wrong
                form = problem._draft.form
                names = list(getattr(form, "lettered", form.options))
                assert problem.check(", ".join(names[options.index(r)] for r in right)).correct


def test_a_file_is_asked_whole_and_canvas_accepts_what_practice_does(own_course):
    answers = ["0", "0.0", "0.30952\ndecimals = 3", "-0.125", "0.000012\ndecimals = 6"]
    questions = (
        f'[[question]]\nid = "q{n}"\nask = "% <b>How</b>\\n\\n1. much?"\n'
        f'why = "So."\nanswer = {a}\n'
        for n, a in enumerate(answers)
    )
    Path("week9.toml").write_text('title = "A & B"\n' + "".join(questions))
    sheet = worksheet.write("a.html", ["week9.toml"])[0].read_text("utf-8")
    assert re.findall(r"week9, seed 0, id (\w+)", sheet) == ["q0", "q1", "q2", "q3", "q4"]
    assert "&lt;b&gt;How" in sheet

    assert worksheet.write_canvas("a.zip", ["week9.toml"], title=" ") == ["week9 (q4)"]
    items = canvas_files("a.zip")["questestinterop"].findall(".//{*}item")
    ranges = [[float(i.findtext(f".//{{*}}var{end}")) for end in ("gte", "lte")] for i in items]
    assert ranges == [[0, 0], [-0.005, 0.005], [0.3091, 0.31], [-0.13, -0.12]]
    asked = items[0].findtext(".//{*}mattext")
    assert "<b>" not in asked
    assert "<p>% <b>How</b></p>\n<p>1. much?</p>" in html.unescape(asked)


def test_a_released_seed_keeps_its_versions(tmp_path):
    """Release aae510c gave these four papers the seeds from this one on."""
    *papers, _ = worksheet.write_versions(tmp_path / "a.html", "pca_concepts", versions=4, seed=5)
    for seed, paper in enumerate(papers, start=3712420728229738858):
        problem = practice.problem("pca_concepts", seed)
        then = sheet_page("", [problem], with_seeds=False).partition("<section>")[2]
        assert then and paper.read_text("utf-8").endswith(then)
