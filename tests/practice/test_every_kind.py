"""What must hold for every kind of problem and every exercise. Each lesson's own file checks the
answers against an independent calculation."""

import re

import pytest

from paradigms_core import practice, widgets
from paradigms_core.drawing.text import plain
from paradigms_core.practice.catalog import KIND_BY_NAME, tasks
from paradigms_core.practice.parts import Parts
from tests.driver import Driver
from tests.practice.banks import drafts_of, items_of
from tests.stills import assert_painted

TASKS = [(lesson, name) for lesson in practice.LESSONS for name in tasks(lesson)]


@pytest.mark.parametrize("lesson", practice.LESSONS)
def test_a_lesson_has_four_kinds_an_exercise_and_a_dozen_questions_that_ask_why(lesson):
    assert len(practice.kinds(lesson)) >= 4
    items = items_of(lesson)
    assert len(items) >= 12
    for item in items:
        reasons = {plain(option.why) for option in item.options}
        assert len(reasons) == len(item.options), f"{item.id}: two options share a why"
    assert [draft.id for draft in drafts_of(lesson) if not draft.hint] == [], "these need a hint"
    assert tasks(lesson)


def test_about_half_of_the_true_or_false_claims_are_true():
    firsts = [item.options[0] for lesson in practice.LESSONS for item in items_of(lesson)]
    truths = [option.is_right for option in firsts if option.text == "True"]
    assert 0.4 <= sum(truths) / len(truths) <= 0.6


@pytest.mark.slow
@pytest.mark.parametrize("kind", practice.KINDS)
def test_the_answer_is_accepted_and_each_slip_is_recognized_as_itself(kind):
    is_from_a_file = bool(KIND_BY_NAME[kind].questions)
    for seed in range(200):
        problem = practice.problem(kind, seed)
        draft = problem._draft
        assert problem.check(problem.answer).correct
        assert draft.form.instruction() in problem.question
        assert draft.slips or isinstance(draft.form, Parts) or is_from_a_file
        gives_away = re.compile(rf"(?<![\w.]){re.escape(problem.answer)}(?![\w]|\.\d)")
        for slip in draft.slips:
            verdict = problem.check(draft.form.write(slip.value))
            assert not verdict.correct
            assert slip.name in verdict.slip
            assert len(slip.message) <= 150
            # A lone digit may be part of the wording, as in "cluster 1".
            assert len(problem.answer) < 3 or not gives_away.search(verdict.feedback)


@pytest.mark.parametrize("kind", practice.KINDS)
def test_a_seed_fixes_the_problem_and_thirty_seeds_give_at_least_ten(kind):
    questions = [practice.problem(kind, seed).question for seed in range(30)]
    assert questions[7] == practice.problem(kind, 7).question
    assert len(set(questions)) >= 10


@pytest.mark.slow
@pytest.mark.parametrize("kind", practice.KINDS)
def test_the_hint_and_solution_can_be_painted_still(kind):
    for help in ("hint", "solution"):
        driver, problem = Driver(widgets.Practice(kind=kind, help=help)), practice.problem(kind)
        panels = driver.session.scene.panels()
        shown = [plain(line) for panel in panels for line in getattr(panel, "lines", [])]
        assert getattr(problem, help).splitlines()[0] in " ".join(shown)
        assert_painted(driver)


@pytest.mark.parametrize(("lesson", "name"), TASKS)
def test_the_solution_passes_and_each_usual_mistake_is_named(lesson, name):
    task = tasks(lesson)[name]
    pasted = {}
    exec(repr(practice.solution(lesson)), pasted)
    assert practice.check(lesson, **{name: pasted[name]}).passed
    assert task.mistakes
    for message, mistake in task.mistakes.items():
        report = practice.check(lesson, **{name: mistake})
        assert not report.passed
        assert message in report.feedback
        assert "expected" in report.feedback


@pytest.mark.parametrize(("lesson", "name"), TASKS)
def test_an_untouched_or_crashing_exercise_gets_a_message(lesson, name):
    untouched = practice.check(lesson, **{name: lambda *_: None})
    assert not untouched.passed
    assert "returns nothing yet" in untouched.feedback
    assert "ZeroDivisionError" in practice.check(lesson, **{name: lambda *_: 1 / 0}).feedback
