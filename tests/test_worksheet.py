import html
import subprocess
import sys

import pytest

from paradigms_core import practice, worksheet


def test_the_sheet_asks_and_the_key_answers(tmp_path):
    sheet, key = (path.read_text("utf-8") for path in worksheet.write(tmp_path / "a.html", seed=3))
    for kind in practice.KINDS:
        answer = f"Answer: {html.escape(practice.problem(kind, 3).answer)}"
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
