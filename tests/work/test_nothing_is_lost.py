"""Random presses, double presses, second views, restarts and wrong clocks lose nothing.

The test keeps its own list of what the student made, and after each action looks for all of it.
"""

import json
import random
import shutil
import subprocess
import time
from pathlib import Path

import pytest

from paradigms_core import _work, widgets
from paradigms_core.practice.standing import standings
from tests.driver import Driver

HERE = Path(__file__).parent
QUESTIONS = [("kmeans_objective", 1), ("kmeans_run", 2), ("pca_error", 3)]
CALLS = {
    "exam": lambda: widgets.Exam("kmeans", questions=QUESTIONS),
    "films": widgets.MovieRecommender,
    "example": lambda: widgets.MovieRecommender({"The Matrix": 1}),
    "practice": lambda: widgets.Practice(kind="kmeans_objective"),
    "progress": widgets.Progress,
}


class View:
    """A widget in a kernel of its own."""

    def __init__(self, name):
        self.name, self.store = name, _work.FileStore()
        _work.store = self.store
        self.driver = Driver(CALLS[name]())

    def send(self, kind, **details):
        _work.store = self.store
        self.driver.send(kind, **details).session.save_work()


def boxes_of(driver):
    return [each for each in driver.frame["controls"] if each.get("submit")]


def make_something(view, rng, made):
    """`made` has, for each place, the key's beginning and the value that was last put there."""
    driver, text = view.driver, str(rng.randrange(10**6))
    if view.name in ("films", "example"):
        line, stars = rng.randrange(3), rng.randint(1, 5)
        film = driver.state.listed("found")[line].id
        is_news = driver.state.mine.get(film) != stars
        view.send("cell_click", table="found", row=line, column=stars)
        if view.name == "films" and is_news:
            made["film", film] = f"film/{film}", stars
    elif boxes := boxes_of(driver):
        box, before = rng.choice(boxes)["name"], driver.state
        view.send("set", name=box, value=text)
        if view.name != "exam" or before.doing:
            view.send("press", name="check")
            practicing = getattr(driver.state, "doing", None) or driver.state
            if "Not yet" in driver.caption and not boxes[1:] and practicing.help != "solution":
                made["attempt", text] = "attempt/", text
        elif not driver.state.handed_in:
            made[before.questions, before.step, box] = "exam/", text


def press_something(view, rng):
    """Anything but the second, separate request to delete for good."""
    frame = view.driver.frame
    buttons = [each["name"] for each in frame["controls"] if each["kind"] == "button"]
    presses = [{"kind": "press", "name": name} for name in buttons if name != "delete_now"]
    presses += [{"kind": "reset"}, {"kind": "resume"}, {"kind": "step", "by": 1}]
    if view.name != "films":  # there, Undo is a way to rate anew
        presses.append({"kind": "undo"})
    if "removed" in [panel["key"] for panel in frame["panels"]]:
        presses.append({"kind": "cell_click", "table": "removed", "row": 0, "column": 2})
    press = rng.choice(presses)
    for _ in range(rng.choice([1, 2])):
        view.send(**press)


def holds(records, prefix, value):
    found = [record["value"] for key, record in records.items() if key.startswith(prefix)]
    return value in [each.get("answer") if isinstance(each, dict) else each for each in found]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_every_answer_and_rating_is_there_or_can_be_brought_back(seed, monkeypatch):
    rng, made, now = random.Random(seed), {}, [time.time()]
    monkeypatch.setattr(time, "time", lambda: now[0])
    views = [View(name) for name in CALLS]
    for _ in range(120):
        now[0] += rng.choice([0, 1, 1, 1, 3600, -3600])
        view, action = rng.choice(views), rng.random()
        if action < 0.1:
            views.append(View(rng.choice(list(CALLS))))
        elif action < 0.15:
            views[views.index(view)] = View(view.name)
        elif action < 0.6:
            make_something(view, rng, made)
        else:
            press_something(view, rng)
        _work.store = _work.FileStore()
        places = [_work.records(), *(each.records for each in _work.removals())]
        assert [each for each in made.values() if not any(holds(p, *each) for p in places)] == []
    assert len(made) >= 5
    for prefix, value in made.values():
        if not holds(_work.records(), prefix, value):
            line = [holds(each.records, prefix, value) for each in _work.removals()].index(True)
            Driver(widgets.Progress()).press("removed").click_cell("removed", line, 2)
        assert holds(_work.records(), prefix, value)


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node")
def test_in_a_browsers_storage_no_code_is_lost_and_two_sites_are_kept_apart(tmp_path):
    for tab in ("a/one", "a/two", "a/three", "b/one"):
        (tmp_path / tab).mkdir(parents=True)
        for name in ("work.js", "versions.js"):
            shutil.copy(HERE.parents[1] / "web/page" / name, tmp_path / tab)
    (tmp_path / "package.json").write_text('{"type": "module"}')
    sample = HERE / "version-1.json"
    command = ["node", HERE / "tabs.mjs", tmp_path, sample]
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stderr
    _work.load(sample.read_bytes())
    known = [each.is_known for each in standings().values()]
    assert json.loads(run.stdout) == {"known": sum(known), "tried": len(known), "hasPassed": False}
