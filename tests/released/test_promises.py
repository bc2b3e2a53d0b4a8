"""What each release promised still holds. A folder here is a release, and is never edited."""

import importlib
import json
from pathlib import Path

import pytest

from paradigms_core import practice, widgets
from paradigms_core.widgets.catalog import load
from paradigms_core.widgets.kit.links import from_link
from paradigms_core.widgets.kit.session import Session
from tests.driver import Driver
from tests.released.record import describe, paper

HERE = Path(__file__).parent
POSITIONAL = "POSITIONAL_OR_KEYWORD"
FIRST_NINE = (
    *("pac", "vc", "weighted_majority", "adaboost", "forest"),
    *("kmeans", "pca", "recommend", "factorization"),
)
# Defaults that were changed on purpose, without changing what a call returns.
NEW_DEFAULTS = {
    ("progress", "False"): "None",
    ("step_size", "0.05"): "None",
    ("assign", "assign"): "None",
    ("update", "update"): "None",
    ("init", "'k-means++'"): "None",
    ("rank", "10"): "None",
    ("each", "1"): "None",
    ("lessons", repr(FIRST_NINE)): "()",
}
# Conventions that a question now states, each as a line of its own. Its numbers have not changed.
UPDATE = "AdaBoost multiplies each weight by exp(α) or exp(−α), and rescales to a sum of 1."
OBJECTIVE = "J is the sum of the squared distances from the points to their centers."
NOW_STATED = {
    "majority_weights": "Wrong experts are cut in every round, even if the learner is right.",
    "majority_chance": "Every mistake has multiplied its expert's weight by β.",
    "majority_bound": (
        "That bound's numerator is ln A + m ln(1/β), for A experts and the best one's m."
    ),
    "adaboost_alpha": UPDATE,
    "adaboost_rounds": UPDATE,
    "adaboost_margin": "The margin is the label times the vote, divided by the sum of |α|.",
    "kmeans_objective": OBJECTIVE,
    "kmeans_run": OBJECTIVE,
    "recommend_prediction": "The damping is added to the sum of the neighbors' similarities.",
    "recommend_user_mean": "The prediction is measured from Ana's own mean.",
    "factorization_objective": "J is half the sum of the squared errors.",
    "factorization_equations": (
        "J is half the sum of the squared errors, plus λ/2 times the squared factors."
    ),
}
# An instruction that was corrected: λ₁ alone is not two numbers.
PAIR = "answer with 2 numbers, each to 2 decimal places or a fraction."
CORRECTED = f"For each of λ₁, λ₂, u₁: {PAIR}", f"For λ₁, λ₂: {PAIR} For u₁: {PAIR}"


def pinned(file):
    return [
        pytest.param(key, value, id=f"{path.parent.name} {key}")
        for path in sorted(HERE.glob(f"*/{file}"))
        for key, value in json.loads(path.read_text("utf-8")).items()
    ]


def assert_takes_the_same_calls(then, now):
    by_name = {name: (kind, default) for name, kind, default in now}
    for place, (name, kind, default) in enumerate(then):
        assert name in by_name
        if kind == POSITIONAL:
            assert now[place][:2] == [name, POSITIONAL]
        if default != "_empty":
            assert by_name[name][1] in (default, NEW_DEFAULTS.get((name, default)))
    required = {name for name, kind, default in now if default == "_empty" and "VAR" not in kind}
    assert required <= {name for name, _, _ in then}


@pytest.mark.parametrize(("key", "then"), pinned("names.json"))
def test_a_public_name_takes_the_calls_that_it_took(key, then):
    module_name, name = key.split(":")
    module = importlib.import_module(module_name)
    assert name in module.__all__
    now = describe(getattr(module, name))
    assert_takes_the_same_calls(then.get("parameters", []), now.get("parameters", []))
    for member, parameters in then.get("members", {}).items():
        assert member in now["members"]
        assert_takes_the_same_calls(parameters or [], now["members"][member] or [])


@pytest.mark.parametrize(("key", "then"), pinned("problems.json"))
def test_a_kind_and_seed_keep_their_problem(key, then):
    kind, seed = key.split()
    question, answer = then
    problem = practice.problem(kind, int(seed))
    lines = problem.question.split("\n")
    if kind in NOW_STATED:
        lines.remove(NOW_STATED[kind])
    assert lines == question.replace(*CORRECTED).split("\n")
    assert problem.check(answer).correct


@pytest.mark.parametrize(("key", "then"), pinned("bank_questions.json"))
def test_a_seed_keeps_its_question_from_a_bank_and_the_order_of_its_options(key, then):
    kind, seed = key.split()
    problem = practice.problem(kind, int(seed))
    assert [problem.question, problem.hint, problem.solution] == then


@pytest.mark.parametrize(("call", "then"), pinned("papers.json"))
def test_a_seed_keeps_its_paper(call, then):
    assert paper(call) == then


def assert_keeps(then, setup):
    """A later release may write more settings, but loses none."""
    now = json.loads(json.dumps(setup.to_json()))
    assert now["widget"] == then["widget"]
    assert {name: now["arguments"].get(name) for name in then["arguments"]} == then["arguments"]


@pytest.mark.parametrize(("name", "then"), pinned("links.json"))
def test_a_link_opens_its_widget_as_it_was_sent(name, then):
    link, setup = then
    assert_keeps(setup, Session(load(from_link(link))).setup())


@pytest.mark.parametrize(("call", "then"), pinned("resumed.json"))
def test_saved_work_brings_each_widget_back_as_it_was_left(call, then, own_saved_work, request):
    release = request.node.callspec.id.split()[0]
    (own_saved_work / "work.json").write_bytes((HERE / release / "work.json").read_bytes())
    driver = Driver(eval(call, {"widgets": widgets}))
    if driver.frame["canResume"]:
        driver.send("resume")
    assert_keeps(then, driver.session.setup())
