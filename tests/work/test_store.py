"""Saved work: two writers, a killed one, a wrong clock, damage, removal, and each version."""

import json
import subprocess
import sys
import time
from pathlib import Path

import pytest

from paradigms_core import _course, _work, kmeans, practice, widgets
from paradigms_core._work.records import written
from tests.driver import Driver, file_message

SAMPLES = {n: Path(__file__).parent / f"version-{n}.json" for n in (1, 2)}
WRITER = """
import sys
from paradigms_core import _work
for n in range(int(sys.argv[2])):
    assert _work.keep({f"note/{sys.argv[1]}{n}": "x" * 2000}) == ""
    print(n, flush=True)
"""


def writer(name, how_many):
    command = [sys.executable, "-c", WRITER, name, str(how_many)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)


@pytest.mark.slow
def test_two_writers_at_once_and_a_killed_one_lose_nothing():
    first, second, doomed = writer("a", 60), writer("b", 60), writer("c", 10_000)
    saved = [doomed.stdout.readline().strip() for _ in range(15)]
    doomed.kill()
    doomed.communicate()
    assert [each.communicate()[0].count("\n") for each in (first, second)] == [60, 60]
    expected = {f"{name}{n}" for name in "ab" for n in range(60)} | {f"c{n}" for n in saved}
    assert expected <= set(_work.values("note/"))
    assert _work.keep({"note/after": 1}) == ""


def restart():
    _work.store = _work.FileStore()


def saved(driver):
    driver.session.save_work()
    return driver


def on_disk(home):
    return "".join(file.read_text() for file in home.rglob("*") if file.is_file())


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"format": "paradigms-work", "vers', "is damaged"),
        ('{"format": "paradigms-work", "version": 1, "records": {"a": 1}}', "is damaged"),
        ('{"format": "paradigms-work", "version": 3}', "newer version"),
    ],
)
@pytest.mark.parametrize("name", ["work.json", "work/1.json"])
def test_a_damaged_or_newer_file_is_named_and_left_intact(own_saved_work, name, content, cause):
    file = own_saved_work / name
    file.parent.mkdir(exist_ok=True)
    file.write_text(content)
    notice = saved(Driver(widgets.KMeansStepper()).step()).notice
    assert str(file) in notice and cause in notice and "move that file" in notice
    restart()
    assert Driver(widgets.KMeansStepper()).frame["canResume"]
    Driver(widgets.Progress()).press("erase").press("removed").press("delete").press("delete_now")
    assert file.read_text() == content
    file.rename(own_saved_work / "moved")
    assert "trouble" not in [panel["key"] for panel in Driver(widgets.Progress()).frame["panels"]]


def test_a_bad_record_spoils_nothing_else():
    saved(Driver(widgets.Exam("pca")).press("next"))
    ((key, setup),) = _work.values("widget/").items()
    bad = {"film/999999999": 4, "film/x": 4, "film/1": "five", "attempt/pca_error/x/1": 3}
    _work.keep(bad | {"film/356": 4, "exam/1/marks": {"pca": [3, 0]}, "removed/1": 5})
    for arguments in ({"answers": 5}, {"questions": [["nothing", 1]]}, {"minutes": {"dict": [1]}}):
        _work.keep({f"widget/{key}": setup | {"arguments": arguments}})
        assert "could not be brought back" in Driver(widgets.Exam("pca")).notice
    assert Driver(widgets.MovieRecommender()).state.mine == {356: 4}
    assert repr(widgets.Progress()).startswith("Progress(0 of ")


def test_what_is_done_now_stands_over_work_saved_by_a_fast_clock(monkeypatch):
    with monkeypatch.context() as clock:
        later = time.time() + 3600
        clock.setattr(time, "time", lambda: later)
        _work.keep({"film/1": 2})
    restart()
    _work.keep({"film/1": 5})
    restart()
    assert _work.values("film/") == {"1": 5}


def test_downloads_keep_their_own_order_and_one_from_a_fast_clock_blocks_nothing():
    for at, stars in ((100, 1), (300, 3), (200, 2)):
        _work.load(written({"film/1": {"at": at, "value": stars}}).encode())
    assert _work.values("film/") == {"1": 3}
    _work.load(written({"code/a/1": {"at": time.time() + 3600, "value": "old"}}).encode())
    _work.keep({"code/a/2": "new"})
    assert list(_work.values("code/a/").values()) == ["old", "new"]


def test_small_files_are_merged_and_an_unchanged_store_is_not_read_again(own_saved_work):
    other = _work.FileStore()
    for n in range(100):
        _work.keep({f"note/{n % 40}": n})
        other.refresh()
    assert len(list((own_saved_work / "work").iterdir())) <= 31
    _work.store = other
    assert list(_work.values("note/").values()) == list(range(60, 100))
    assert _work.section("note") is _work.section("note")


def test_two_courses_keep_their_work_apart_and_both_find_that_of_version_1(
    own_saved_work, monkeypatch
):
    (own_saved_work / "work.json").write_bytes(SAMPLES[1].read_bytes())
    for name, stars in (("a", 1), ("b", 2)):
        monkeypatch.setattr(_course, "current", lambda name=name: _course.Course(id=name))
        restart()
        _work.keep({f"film/{stars}": stars})
        assert _work.values("film/") == {"356": 4, str(stars): stars}
    _work.erase()
    assert "work.json" in _work.delete_for_good(_work.removals())
    restart()
    assert _work.is_empty()
    monkeypatch.setattr(_course, "current", lambda: _course.Course(id="a"))
    assert _work.values("film/") == {"356": 4, "1": 1}


def test_with_nowhere_to_write_it_says_so_once_and_the_work_can_be_downloaded(
    monkeypatch, tmp_path
):
    (tmp_path / "file").touch()
    monkeypatch.setenv("PARADIGMS_HOME", str(tmp_path / "file" / "folder"))
    assert "not being saved" in _work.keep({"note/1": 1})
    assert _work.keep({"note/2": 2}) == ""
    assert "not being saved" in Driver(widgets.Progress()).lines("trouble")[0]
    assert set(json.loads(_work.exported())["records"]) == {"note/1", "note/2"}


def test_a_download_merges_and_what_it_replaces_can_be_brought_back():
    _work.keep({"film/1": 2, "film/2": 3})
    download = _work.exported()
    driver = Driver(widgets.Progress()).press("erase")
    assert not _work.records() and "film" not in _work.exported()
    _work.keep({"film/2": 5, "film/3": 4})
    driver.open_file("load", "\ufeff" + download)
    assert _work.values("film/") == {"1": 2, "2": 5, "3": 4}
    assert "not a file of saved work" in driver.open_file("load", "[]").notice
    driver.open_file("load", written({"film/3": {"at": time.time() + 60, "value": 1}, "a": 1}))
    assert driver.caption.startswith("1 record loaded, and 1 skipped as damaged.")
    assert _work.values("film/")["3"] == 1
    driver.press("removed").click_cell("removed", 0, 2)
    assert _work.values("film/")["3"] == 4


def test_erased_work_comes_back_after_a_restart_until_it_is_deleted_for_good(own_saved_work):
    _work.keep({"code/a/b": "my secret", "film/2": 3})
    before = _work.values("code/"), _work.values("film/")
    Driver(widgets.Progress()).press("erase").send("press", name="erase")
    restart()
    progress = Driver(widgets.Progress())
    assert "Removed work" in progress.lines("welcome")[1]
    assert progress.press("removed").rows("removed")[0][0] == "All your work (2 records)"
    progress.click_cell("removed", 0, 2)
    assert (_work.values("code/"), _work.values("film/")) == before
    progress.press("erase").press("removed").press("delete").send("press", name="delete")
    assert "my secret" in on_disk(own_saved_work)
    progress.press("delete_now")
    assert "my secret" not in on_disk(own_saved_work)
    assert not progress.control("removed")["enabled"]


def test_a_changed_widget_opens_as_written_and_offers_resume():
    used = Driver(widgets.KMeansStepper()).step(2).drag("point", 0, -1, -2)
    used.session.save_work()
    assert not Driver(widgets.KMeansStepper(k=2)).frame["canResume"]
    theirs = widgets.KMeansStepper(assign=lambda X, centers: kmeans.assign(X, centers))
    assert not Driver(theirs).frame["canResume"]
    again = Driver(widgets.KMeansStepper())
    assert (again.frame["step"], again.frame["canResume"]) == (0, True)
    assert again.send("resume").rows("clusters") == used.rows("clusters")
    again.session.save_work()
    saved(again.send("reset"))
    assert Driver(widgets.KMeansStepper()).send("resume").rows("clusters") == used.rows("clusters")


def test_a_press_before_resume_overwrites_nothing():
    made = saved(Driver(widgets.KMeansStepper()).drag("point", 0, -1, -2)).widget.code()
    saved(Driver(widgets.KMeansStepper()).step())
    assert Driver(widgets.KMeansStepper()).send("resume").widget.code() == made
    later = saved(Driver(widgets.KMeansStepper()).drag("point", 1, 3, 3)).widget.code()
    again = Driver(widgets.KMeansStepper())
    assert [again.send("resume").widget.code() for _ in range(2)] == [later, made]
    assert not again.frame["canResume"]


def test_an_example_and_a_deck_leave_the_students_ratings_alone():
    _work.keep({"film/356": 4})
    example = Driver(widgets.MovieRecommender({"The Matrix": 1}))
    saved(saved(example.click_cell("found", 0, 5)).press("clear"))
    saved(example.rebuilt().click_cell("found", 0, 2))
    deck = Driver(widgets.Deck([widgets.MovieRecommender(), widgets.Progress()]))
    assert "Forrest Gump" not in deck.widget.code()
    saved(deck.click_cell("found", 0, 5))
    assert deck.go(1).lines("welcome")
    assert _work.values("film/") == {"356": 4}


def test_a_download_of_50000_attempts_fits_in_one_message_to_jupyter_and_loads():
    value = {"result": "wrong", "slip": "rounded down", "answer": "1,490", "gist": 1234567890}
    keys = (f"attempt/pac_realizable/{n}/{n:08x}" for n in range(50_000))
    record = {"at": 1790000000.123, "order": 1790000001.123, "value": value}
    download = written(dict.fromkeys(keys, record))
    driver = Driver(widgets.Progress())
    message = file_message(driver.control("load"), download, "work.json")
    assert len(message["content"]) < 10 * 2**20 < len(download) * 4 / 3
    driver.send(**message)
    restart()
    assert len(_work.section("attempt")) == 50_000


def test_a_large_table_is_not_copied():
    table = {"a": [n / 7 for n in range(2000)], "b": [n % 13 / 7 for n in range(2000)]}
    Driver(widgets.KMeansStepper(table)).step().session.save_work()
    assert _work.is_empty()


def test_a_passed_exercise_is_kept():
    solution = {}
    exec(repr(practice.solution("pca")), solution)
    practice.check("pca", project=lambda *_: None)
    assert f"0 of {len(practice.LESSONS)} exercises" in repr(widgets.Progress())
    practice.check("pca", project=solution["project"])
    assert f"1 of {len(practice.LESSONS)} exercises" in repr(widgets.Progress())


@pytest.mark.parametrize("version", SAMPLES)
@pytest.mark.parametrize("is_download", [False, True])
def test_the_sample_of_each_version_opens_whole(own_saved_work, version, is_download):
    if is_download:
        Driver(widgets.Progress()).open_file("load", SAMPLES[version].read_bytes())
    else:
        (own_saved_work / "work").mkdir()
        name = "work.json" if version == 1 else "work/sample.json"
        (own_saved_work / name).write_bytes(SAMPLES[version].read_bytes())
    assert f"2 shaky, 1 of {len(practice.LESSONS)} exercises passed, 1 challenge won" in repr(
        widgets.Progress()
    )
    assert repr(widgets.Progress()).startswith("Progress(1 of ")
    assert Driver(widgets.KMeansStepper()).send("resume").caption.endswith("89 → 52.97.")
    assert Driver(widgets.Exam("kmeans")).state.answers[0]
    assert Driver(widgets.Practice("kmeans")).state.seed == 3
    assert "Forrest Gump" in widgets.MovieRecommender().code()
    code = _work.values("code/06_kmeans/assign")
    assert list(code.values()) == ["def assign(X, centers):\n    ..."]


def test_a_sitting_of_version_1_survives_a_view_that_was_opened_before_it_was_found():
    stale = Driver(widgets.Exam("kmeans"))
    _work.load(SAMPLES[1].read_bytes())
    answers = saved(Driver(widgets.Exam("kmeans")).press("next")).state.answers
    saved(stale.press("next"))
    assert answers[0] and Driver(widgets.Exam("kmeans")).state.answers == answers
