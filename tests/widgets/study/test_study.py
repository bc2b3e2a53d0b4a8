"""Practice's memory, the mock exam and the progress page."""

import time

import pytest

from paradigms_core import _course, _work, practice, widgets
from paradigms_core._topics import TOPICS
from paradigms_core._work.records import parsed
from paradigms_core.practice import catalog
from paradigms_core.practice.attempts import attempts
from paradigms_core.practice.banks import read_bank
from paradigms_core.practice.parts import Parts
from paradigms_core.practice.picks import Pick
from paradigms_core.practice.standing import most_needed, standings
from tests.driver import Driver

KIND = "kmeans_objective"


def saved(driver):
    driver.session.save_work()
    return driver


def enter(driver, problem, text):
    """By whatever the problem offers: a box, a box for each part, or choices to click."""
    form = problem._draft.form
    if isinstance(form, Parts):
        for index, part in enumerate(text.split("|")):
            driver.set(f"part {index}", part.strip())
    elif hasattr(form, "options"):
        names = list(form.lettered if isinstance(form, Pick) else form.options)
        for name in text.split(", ") if isinstance(form, Pick) else [text]:
            driver.click_cell("choices", names.index(name), 0)
    else:
        driver.set("typed", text)
    return driver


def answer(driver, text=None):
    problem = driver.state.problem
    enter(driver, problem, text or problem.answer)
    has_button = any(control["name"] == "check" for control in driver.frame["controls"])
    return saved(driver.press("check") if has_button else driver)


def slip_of(driver):
    draft = driver.state.problem._draft
    return draft.form.write(draft.slips[0].value)


@pytest.mark.parametrize("kind", practice.KINDS)
def test_every_kind_can_be_answered_in_the_widget_and_becomes_known(kind):
    assert answer(Driver(widgets.Practice(kind=kind))).caption.startswith("Correct")
    assert standings()[kind].is_known


def test_neither_a_solution_nor_a_second_try_makes_a_kind_known():
    driver = saved(Driver(widgets.Practice(kind=KIND)).press("solution"))
    assert not standings()[answer(saved(driver.press("solution"))).state.kind].is_known
    answer(answer(saved(driver.press("another")), slip_of(driver)))
    assert not standings()[KIND].is_known
    answer(answer(saved(driver.press("another")), "unreadable"))
    assert standings()[KIND].is_known


def test_progress_names_a_recurring_slip_and_offers_that_kind_next():
    driver = Driver(widgets.Practice(kind=KIND))
    for _ in range(2):
        saved(answer(driver, slip_of(driver)).press("another"))
    progress = Driver(widgets.Progress())
    assert progress.lines("slips") == ["The k-means objective: did not square, in 2 problems"]
    assert "You did not get it at the first try" in progress.caption
    assert progress.frame["caption"][-1]["link"][0] == "06_kmeans"
    problem = saved(progress.press("next")).state.doing.problem
    assert (problem.kind, problem.seed) == (KIND, 2)
    saved(progress.set("typed", problem.answer).press("check"))
    assert "1 of " in repr(widgets.Progress()) and "0 shaky" in repr(widgets.Progress())


def test_a_mix_prefers_what_was_missed_and_then_what_was_not_seen_for_long():
    answer(Driver(widgets.Practice(kind="pac_error")))
    assert most_needed(practice.KINDS, standings(), time.time()) != "pac_error"
    assert most_needed(practice.KINDS, standings(), time.time() + 8 * 86_400) == "pac_error"
    answer(Driver(widgets.Practice(kind=KIND)), "12345")
    assert Driver(widgets.Practice()).state.problem.kind == KIND


def test_practice_carries_on_where_it_was_left():
    saved(Driver(widgets.Practice("pca")).press("another").press("another").press("hint"))
    assert "seed=2" in widgets.Practice("pca").code()


@pytest.mark.parametrize("kind", practice.kinds("pac"))
def test_another_problem_is_never_one_already_seen(kind):
    driver = Driver(widgets.Practice(kind=kind, seed=10**7))
    assert len({driver.press("another").state.problem.question for _ in range(10)}) == 10


def test_an_exam_gives_nothing_away_survives_a_reload_and_is_marked():
    driver = Driver(widgets.Exam())
    problems, lessons = driver.state.problems, len(practice.LESSONS)
    assert len(problems) == 2 * lessons
    right = len(problems) - 1
    score, last_lesson = f"{right} of {len(problems)}", TOPICS[practice.LESSONS[-1]].title
    for problem in problems[:-1]:
        enter(driver, problem, problem.answer)
        assert "orrect" not in driver.session.frame.replace("correct", "")
        assert "solution" not in [panel["key"] for panel in driver.frame["panels"]]
        driver.press("next")
    saved(driver)
    again = Driver(widgets.Exam())
    assert again.press("hand_in").control("hand_in")["label"] == "Hand in, with 1 unfinished"
    assert saved(again.press("hand_in")).caption.startswith(f"You scored {score}.")
    assert [row[1] for row in again.rows("score")] == ["2 of 2"] * (lessons - 1) + ["1 of 2"]
    assert again.step().lines("solution")[-1] == f"Answer: {problems[0].answer}"
    assert [each.is_known for each in standings().values()] == [True] * right + [False]
    assert Driver(widgets.Progress()).lines("exam") == [
        f"{score}. Marks were lost in {last_lesson} (1 of 2)"
    ]
    assert again.send("undo").send("reset").state.handed_in
    weak = saved(again.go(0).press("weak")).state.doing.problem
    assert weak.kind == problems[-1].kind and weak.seed != problems[-1].seed
    assert again.press("score").caption.startswith(f"You scored {score}.")


def test_the_clock_starts_on_request_and_collects_the_paper(monkeypatch):
    driver = Driver(widgets.Exam("kmeans", minutes=10))
    assert [panel["key"] for panel in driver.frame["panels"]] == ["rules"]
    assert not driver.press("start").press("time").state.handed_in
    later = time.time() + 601
    monkeypatch.setattr(time, "time", lambda: later)
    assert driver.press("time").caption.startswith("You scored 0 of 4.")


def test_an_unfinished_answer_is_no_attempt_and_is_kept():
    driver = saved(Driver(widgets.Practice(kind="kmeans_run")).set("part 0", "(9, 9)"))
    assert saved(driver.press("check")).caption.startswith("Not counted")
    assert not standings()
    assert Driver(widgets.Practice(kind="kmeans_run")).control("part 0")["value"] == "(9, 9)"


def test_every_question_of_a_bank_is_reached_and_a_miss_after_the_last_can_be_made_good():
    kind = "pca_concepts"
    ids, driver, asked = (
        catalog.KIND_BY_NAME[kind].questions,
        Driver(widgets.Practice(kind=kind)),
        [],
    )
    for _ in range(len(ids) - 1):
        asked.append(driver.state.problem.id)
        saved(answer(driver).press("another"))
    assert sorted([*asked, driver.state.problem.id]) == sorted(ids)
    saved(driver.press("solution"))
    problem = Driver(widgets.Progress()).press("next").state.doing.problem
    assert (problem.kind, problem.id) == (kind, asked[0])
    answer(Driver(widgets.Practice(kind=kind, seed=problem.seed, id=problem.id)))
    assert standings()[kind].is_known


def test_two_views_of_an_exam_share_their_answers():
    questions = [(KIND, 1), ("kmeans_run", 2)]
    first, second, third = (Driver(widgets.Exam(questions=questions)) for _ in range(3))
    assert first.rebuilt().state.questions == tuple(questions)
    saved(first.set("typed", "5"))
    assert saved(second.press("next")).state.answers[0] == "5"
    saved(third.set("typed", "7"))
    assert Driver(widgets.Exam(questions=questions)).state.answers[0] == "7"
    assert [each["value"] for each in _work.removals()[0].records.values()] == ["5"]
    for view in (first, second):
        saved(saved(view.press("hand_in")).send("press", name="hand_in"))
    assert [each.result for each in attempts(_work.records())] == ["wrong", "blank"]
    assert saved(first.press("another")).press("previous").state.answers[0] == "7"


def test_before_hand_in_the_caption_is_the_same_for_right_and_wrong_digits():
    driver = Driver(widgets.Exam(questions=[("pac_realizable", 0)]))
    right = int(driver.state.problems[0].answer.replace(",", ""))
    near, far = (
        driver.set("typed", f"{n}.5").caption.replace(str(n), "N") for n in (right - 1, right + 50)
    )
    assert near == far


def test_a_conceptual_exam_reaches_every_question_and_repeats_none():
    papers = [widgets.Exam("pca", style="concepts", seed=n)._session.state for n in range(40)]
    asked = [[problem.id for problem in paper.problems] for paper in papers]
    assert {len(set(ids)) for ids in asked} == {4}
    assert {id for ids in asked for id in ids} == set(
        catalog.KIND_BY_NAME["pca_concepts"].questions
    )


WEEK_9 = """
[[question]]
id = "stops"
ask = "Why does it stop?"
right = [{ say = "J falls", why = "So it does." }]
wrong = [{ say = "J is positive", why = "That is not enough." }]
"""


def test_all_three_follow_the_course_and_records_outlast_an_edit_of_its_file(monkeypatch, tmp_path):
    def load(questions):
        (tmp_path / "week9.toml").write_text(f'title = "Week 9"\n{questions}')
        monkeypatch.setitem(catalog.KIND_BY_NAME, "week9", read_bank(tmp_path / "week9.toml"))

    monkeypatch.setattr(_course, "current", lambda: _course.Course(lessons=("pca", "kmeans")))
    load(WEEK_9)
    mix = Driver(widgets.Practice())
    assert mix.rows("lessons") == [["✓ PCA", "✓ k-means"]]
    assert mix.state.kinds[:3] == [practice.kinds("pca")[0], practice.kinds("kmeans")[0], "week9"]
    exam = Driver(widgets.Exam()).finish()
    wrong = next(n for n, row in enumerate(exam.rows("choices")) if "positive" in row[0])
    saved(exam.click_cell("choices", wrong, 0))
    load('[[question]]\nid = "new"\nask = "1 + 1?"\nanswer = 2\nwhy = "Add."\n' + WEEK_9)
    saved(Driver(widgets.Exam()).press("hand_in").press("hand_in"))
    last = attempts(parsed(_work.exported(), "A download")[0])[-1]
    assert (last.kind, last.question, last.chose) == ("week9", "stops", ("J is positive",))
    rows = Driver(widgets.Progress()).rows("lessons")
    assert [row[0] for row in rows] == ["PCA", "k-means", "Further questions"]
    assert rows[-1][-1] == "Week 9"


def test_with_no_work_progress_shows_no_zeros():
    driver = Driver(widgets.Progress())
    assert [panel["key"] for panel in driver.frame["panels"]] == ["welcome"]
    assert "Run All" in driver.lines("welcome")[1]


def test_a_link_to_a_marked_paper_is_not_the_students_score():
    saved(Driver(widgets.Exam("pca", answers=["1"], handed_in=True)).press("next"))
    assert not _work.values("exam/") and not standings()
