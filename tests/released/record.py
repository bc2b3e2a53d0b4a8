"""Describes what a release promises. `python -m tests.released.record NAME` pins the present."""

import importlib
import inspect
import json
import os
import pkgutil
import random
import sys
import tempfile
from pathlib import Path

import nbformat

import paradigms_core
from paradigms_core import _work, practice, widgets
from paradigms_core.practice.catalog import KIND_BY_NAME
from paradigms_core.widgets.kit.links import to_link
from paradigms_core.widgets.study.exam import Exam
from paradigms_core.widgets.study.practice import Practice
from tests.driver import Driver
from tests.samples import CALLS
from tests.sweep import possible_messages

ROOT = Path(__file__).parents[2]
SEEDS = (0, 1, 2, 7, 14, 123, 999_999)


def public_modules():
    found = pkgutil.walk_packages(paradigms_core.__path__, "paradigms_core.")
    modules = [importlib.import_module(each.name) for each in found if "._" not in each.name]
    return [module for module in modules if getattr(module, "__all__", None)]


def parameters(function):
    """Each one's name, kind and default. A function as a default is known by its name."""
    return [
        [each.name, each.kind.name, getattr(each.default, "__name__", repr(each.default))]
        for each in inspect.signature(function).parameters.values()
        if not each.name.startswith("_")
    ]


def members(cls):
    ours = [base for base in cls.__mro__ if base.__module__.startswith("paradigms_core")]
    names = {name for base in ours for name in [*vars(base), *inspect.get_annotations(base)]}
    return {
        name: parameters(member) if inspect.isfunction(member := getattr(cls, name, None)) else None
        for name in sorted(names)
        if not name.startswith("_")
    }


def describe(value):
    if inspect.isclass(value):
        return {"parameters": parameters(value.__init__), "members": members(value)}
    return {"parameters": parameters(value)} if callable(value) else {}


def names():
    return {
        f"{module.__name__}:{name}": describe(getattr(module, name))
        for module in public_modules()
        for name in module.__all__
    }


def problems():
    drawn = (practice.problem(kind, seed) for kind in practice.KINDS for seed in SEEDS)
    return {f"{each.kind} {each.seed}": [each.question, each.answer] for each in drawn}


def bank_questions():
    """Each question that asks why, by the first seed that draws it, with its whole solution."""
    found = {}
    for kind in practice.KINDS:
        if KIND_BY_NAME[kind].questions:
            for seed in range(200):
                problem = practice.problem(kind, seed)
                found.setdefault((kind, problem.id), problem)
    return {f"{p.kind} {p.seed}": [p.question, p.hint, p.solution] for p in found.values()}


def paper(call):
    """The kind and seed of each question that a call such as `Exam(seed=1)` puts."""
    state = eval(call, {"Exam": Exam, "Practice": Practice}).first
    problems = state.problems if call.startswith("Exam") else [state.problem]
    return [f"{problem.kind} {problem.seed}" for problem in problems]


def papers():
    choices = [*practice.LESSONS, list(practice.LESSONS), list(practice.LESSONS[:5])]
    calls = [f"Exam({each!r}, seed={seed})" for each in choices for seed in SEEDS]
    calls += [f"Practice({each!r}, seed={seed})" for each in choices for seed in (*range(7), 123)]
    return {call: paper(call) for call in calls}


def notebooks():
    found = {}
    for path in sorted(ROOT.glob("notebooks/**/[!.]*.ipynb")):
        if ".ipynb_checkpoints" not in path.parts:
            cells = nbformat.read(path, as_version=4).cells
            found[path.stem] = [cell.source for cell in cells if cell.cell_type == "code"]
    return found


def used_widgets():
    """Each widget after a dozen random actions, all of which reach the saved work."""
    for name, call in CALLS.items():
        driver, rng = Driver(eval(call, {"widgets": widgets})), random.Random(0)
        for _ in range(12):
            driver.send(**rng.choice(rng.choice(possible_messages(driver.frame, rng))))
            driver.session.save_work()
        yield name, call, driver.session.setup()


def links_and_work():
    links, left = {}, {}
    for name, call, setup in used_widgets():
        links[name] = [to_link(setup), setup.to_json()]
        again = Driver(eval(call, {"widgets": widgets}))
        left[call] = again.send("resume") if again.frame["canResume"] else again
    resumed = {call: driver.session.setup().to_json() for call, driver in left.items()}
    return links, resumed


def write(file, entries):
    lines = [f"{json.dumps(k)}: {json.dumps(v, ensure_ascii=False)}" for k, v in entries.items()]
    file.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    folder = Path(__file__).parent / sys.argv[1]
    folder.mkdir()  # a release is pinned once, and never edited
    with tempfile.TemporaryDirectory() as home:
        os.environ["PARADIGMS_HOME"] = home
        for pin in (names, problems, bank_questions, papers, notebooks):
            write(folder / f"{pin.__name__}.json", pin())
        links, resumed = links_and_work()
        write(folder / "links.json", links)
        write(folder / "resumed.json", resumed)
        (folder / "work.json").write_text(_work.exported() + "\n", encoding="utf-8")
