"""A right method earns its mark, and nothing else does: simulated students try every kind in parts,
and every exercise."""

import math
import re
from functools import cache

import numpy as np
import pytest
from scipy.spatial.distance import cdist
from scipy.stats import entropy

from paradigms_core import practice
from paradigms_core._inputs import replacements
from paradigms_core.drawing.text import half_up
from paradigms_core.practice.catalog import tasks
from paradigms_core.practice.forms import Choice, Percent, Whole
from paradigms_core.practice.parts import Parts
from paradigms_core.practice.problems import unreadable
from paradigms_core.practice.reading import tidy

# A student is a generator. It yields each part, and is sent back what it wrote down for it: that
# value rounded as told, or a slip. It works on from that, without the core.


def pac_counting(given, key):
    size = yield key[0]
    yield math.ceil(math.log(size / given["delta"]) / given["epsilon"])


def majority_run(given, key):
    weights, mistakes = np.ones(4), 0
    for said, label in zip(given["advice"], given["y"], strict=True):
        is_wrong = (1 if round(weights @ said, 9) >= 0 else -1) != label
        mistakes += is_wrong
        cuts = (said != label) & (is_wrong or given["update"] == "always")
        weights = np.array((yield weights * 0.5**cuts))
    yield mistakes


def adaboost_stump(given, key):
    threshold = yield key[0]
    upward = given["weights"] @ (np.where(given["X"][:, 0] > threshold, 1, -1) != given["y"])
    label = yield "+1" if upward <= 0.5 else "−1"
    yield upward if label == "+1" else 1 - upward


def adaboost_rounds(given, key):
    wrong, wrong_next = (stump(given["X"]) != given["y"] for stump in given["stumps"])
    error = yield wrong.mean()
    alpha = yield math.atanh(1 - 2 * error)
    Z = half_up(2 * math.sqrt(error * (1 - error)), 3)
    up = yield math.exp(alpha) / len(wrong) / Z
    down = yield math.exp(-alpha) / len(wrong) / Z
    error = yield np.where(wrong, up, down)[wrong_next].sum()
    yield math.atanh(1 - 2 * error)


def forest_gain(given, key):
    *features, y = given["table"]
    before = yield entropy(np.bincount(y), base=2)
    for x in features:
        sides = [half_up(entropy(np.bincount(y[x == side]), base=2), 3) for side in (0, 1)]
        yield before - np.average(sides, weights=np.bincount(x))


def forest_bag(given, key):
    missed = yield (1 - 1 / given["n_rows"]) ** given["n_rows"]
    yield given["n_trees"] * missed
    yield (1 - missed) ** given["n_trees"]


def kmeans_run(given, key):
    def updated(centers):
        labels = cdist(X, centers).argmin(axis=1)
        return [X[labels == j].mean(axis=0) for j in (0, 1)]

    X = given["X"]
    first, second = updated(given["centers"])
    centers = [(yield first), (yield second)]
    for _ in range(9):
        centers = updated(centers)
    labels = cdist(X, centers).argmin(axis=1)
    written = np.array([(yield centers[0]), (yield centers[1])])
    yield ((X - written[labels]) ** 2).sum()


def unit(a, b):
    return np.array([a, b]) / math.hypot(a, b)


def pca_covariance(given, key):
    a, b, d = yield np.cov(given["X"].T)[[0, 0, 1], [0, 1, 1]]
    largest = yield (a + d) / 2 + math.hypot((a - d) / 2, b)
    yield unit(b, largest - a)


def pca_eigenvector(given, key):
    S = given["S"]
    first, second = yield np.linalg.eigvalsh(S)[::-1]
    yield unit(first - S[1, 1], S[0, 1])  # from the bottom row
    yield first / (first + second)


def recommend_content(given, key):
    profile, song = (yield given["plays"] @ given["tags"]), given["tags"][3]
    yield profile @ song / np.linalg.norm(profile) / np.linalg.norm(song)


def recommend_user_mean(given, key):
    means = np.nanmean(given["ratings"], axis=1)
    ana, ben, cho = np.nan_to_num(given["ratings"] - means[:, np.newaxis])
    to_ben, to_cho = 1 - cdist([ana], [ben, cho], "cosine")[0]
    alike = [(yield to_ben), (yield to_cho)]
    yield means[0] + np.average([ben[3], cho[3]], weights=alike)


def factorization_equations(given, key):
    V = given["V"]
    A = yield (V.T @ V + given["penalty"] * np.eye(2)).ravel()
    b = yield V.T @ given["ratings"]
    u = yield np.linalg.solve(np.reshape(A, (2, 2)), b)
    yield u @ given["unseen"]


STUDENTS = {
    student.__name__: student
    for student in (
        *(pac_counting, majority_run, adaboost_stump, adaboost_rounds, forest_gain, forest_bag),
        *(kmeans_run, pca_covariance, pca_eigenvector, recommend_content, recommend_user_mean),
        factorization_equations,
    )
}


@cache
def problems(kind):
    return [practice.problem(kind, seed) for seed in range(60)]


def slipped(form, value):
    """One number a little out, as from a slip in arithmetic."""
    if isinstance(form, Choice):
        return next(option for option in form.options if option != value)
    if isinstance(form, Whole):
        return 2 * value + 1
    step = {0: 1, 1: 0.05, 2: 0.25, 3: 0.02}[form.decimals]
    assert form.decimals != 1 or isinstance(form, Percent)
    return value + step * (np.arange(len(value)) == 0 if np.ndim(value) else 1)


def worked(problem, slip_at=None):
    draft = problem._draft
    student, texts, written = STUDENTS[problem.kind](draft.given, draft.answer), [], None
    for at, part in enumerate(draft.form.parts):
        value = student.send(written)
        texts.append(part.form.write(slipped(part.form, value) if at == slip_at else value))
        written = part.form.read(tidy(texts[-1]))
    return "|".join(texts)


def test_every_kind_in_parts_has_a_student():
    forms = {kind: practice.problem(kind)._draft.form for kind in practice.KINDS}
    assert {kind for kind, form in forms.items() if isinstance(form, Parts)} == set(STUDENTS)


@pytest.mark.parametrize("kind", STUDENTS)
def test_rounding_as_told_at_each_step_scores_1(kind):
    for problem in problems(kind):
        assert problem.check(worked(problem)).score == 1, (problem.seed, worked(problem))


@pytest.mark.parametrize("kind", STUDENTS)
def test_a_single_slip_loses_one_part(kind):
    for problem in problems(kind)[:12]:
        n_parts = len(problem._draft.form.parts)
        for at in range(n_parts):
            typed = worked(problem, slip_at=at)
            score = problem.check(typed).score
            assert score == pytest.approx(1 - 1 / n_parts), (problem.seed, at, typed)


CHEAP = {
    "forest_bag": ["0|0|1", "1|5|0", "0.001|0.01|0.995", "0.9|4.5|0", "0.368|1.84|0.101"],
    "adaboost_stump": ["7.5|-1|0.2", "6.5|1|0.2"],
    "adaboost_rounds": [
        "0.25|0.549|0.25|0.083|0.167|0.805",
        "0.25|0.549|||0.25|0.549",
        "0.5|0|0.125|0.125|0.5|0",
        "0.001|3.453|62.5|0.063|0.125|0.973",
    ],
    "majority_run": ["1,1,1,1|1,1,1,1|1,1,1,1|1", "|".join(["0.001 " * 4] * 3 + ["1"])],
    "pca_eigenvector": ["20, 5|0.2, 0.98|80%", "1000, 0|0, 1|100%"],
    "pca_covariance": ["1, 0, 0|1|1, 0", "0, 0, 0|0|1, 0", "2, 1, 2|3|0.71, 0.71"],
    "factorization_equations": ["1,0,0,1|0,0|0,0|0"],
    "kmeans_run": ["2,2|5,5|2,2|5,5|30"],
}


@pytest.mark.slow
@pytest.mark.parametrize("kind", STUDENTS)
def test_no_fixed_answer_averages_over_a_third(kind):
    """Tried: the commonest key, each part's commonest value, other keys, and cheap tricks."""
    keys = [problem.answer for problem in problems(kind)]
    columns = zip(*(key.split("|") for key in keys), strict=True)
    commonest = "|".join(max(column, key=column.count) for column in columns)
    means = {
        typed: np.mean([problem.check(typed).score for problem in problems(kind)])
        for typed in {max(keys, key=keys.count), commonest, *keys[:2], *CHEAP.get(kind, [])}
    }
    assert max(means.values()) <= 1 / 3, means


@pytest.mark.parametrize(
    ("kind", "typed", "score"),
    [
        ("adaboost_rounds", "0.143|0.895|0.5|0.083|0.083|1.199", 1),
        ("adaboost_rounds", "0.143|0.893|0.5|0.083|0.083|1.199", 5 / 6),
        ("kmeans_run", "(3.33,0)|(3,4.33)|(3.33,0)|(3,4.33)|45.33", 0.8),
        ("forest_bag", "0|0|1", 0),
        ("pca_covariance", "[[14, 3], [3, 6]] | 15 | array([0.9486833 , 0.31622777])", 1),
        ("pca_covariance", "S22=6, S11=14, S12=3 | 15 | -0.95, -0.32", 1),
        ("factorization_equations", "[[3, 1], [1, 7]] | [7 9] | 2, 1 | 3", 1),
        ("adaboost_rounds", "α1=.896|ε1=1/7|ω wrong=.5|ω right=1/12|ε2=1/12|α2=1.199", 1),
        ("recommend_votes", "D=2, E=1, C=1", 1),
        ("recommend_votes", "D=1, C=2, E=1", 0),
    ],
)
def test_answers_that_students_gave_to_seed_0(kind, typed, score):
    assert practice.problem(kind).check(typed).score == pytest.approx(score)


@pytest.mark.parametrize("kind", STUDENTS)
def test_an_unfinished_answer_is_no_attempt_and_tells_nothing(kind):
    problem = problems(kind)[0]
    blanks = "|" * problem.answer.count("|")
    right, wrong = (worked(problem, at).split("|")[0] + blanks for at in (None, 0))
    verdict = problem.check(right)
    assert not verdict.finished and not verdict.understood and verdict.score > 0
    assert verdict.feedback == problem.check(wrong).feedback
    assert unreadable(problem, right) == unreadable(problem, blanks) == ""
    garbled = problem.answer.rpartition("|")[0] + "| dunno"
    assert unreadable(problem, garbled) == problem.check(garbled).feedback
    assert problem.check(garbled).score >= 0.5


@pytest.mark.parametrize("kind", STUDENTS)
def test_any_mix_of_blanks_and_wild_numbers_gets_a_verdict(kind):
    rng = np.random.default_rng(0)
    for problem in problems(kind)[:30]:
        typed = [
            rng.choice([key, "", re.sub(r"[\d.,]*\d", rng.choice(["0", "1", "-7", "1e30"]), key)])
            for key in problem.answer.split("|")
        ]
        assert 0 <= problem.check("|".join(typed)).score <= 1


def test_what_is_said_before_hand_in_does_not_depend_on_the_digits():
    count, weight = practice.problem("pac_realizable"), practice.problem("adaboost_weight")
    near, far = (unreadable(count, typed).removeprefix(typed) for typed in ("262.6", "17.6"))
    assert near == far != ""
    assert unreadable(weight, "0.13") == unreadable(weight, "0.57") == ""


def test_too_few_digits_are_asked_for_again():
    problem = practice.problem("adaboost_weight")  # 0.133
    assert "another digit" in problem.check("0.13").feedback
    assert not problem.check("0.13").understood
    assert problem.check("0.130").understood and problem.check("0.15").understood


@pytest.mark.parametrize("update", ["always", "on_mistake"])
@pytest.mark.parametrize("scale", [np.sum, np.max, np.linalg.norm, lambda weights: 0.3])
def test_a_count_of_mistakes_may_rescale_its_weights(scale, update):
    def count_mistakes(advice, y, beta):
        weights, mistakes = np.ones(advice.shape[1]), 0
        for said, label in zip(advice, y, strict=True):
            weights = weights / scale(weights)
            is_wrong = (1 if sum(weights * said) >= 0 else -1) != label
            mistakes += is_wrong
            if is_wrong or update == "always":
                weights[said != label] *= beta
        return mistakes

    assert practice.check("weighted_majority", count_mistakes=count_mistakes).passed


@pytest.mark.parametrize("start", [100, 9999, 1e9, math.inf])
def test_a_search_must_start_from_infinity(start):
    def assign(X, centers):
        distances = cdist(X, centers, "sqeuclidean")
        return np.where(distances.min(axis=1) < start, distances.argmin(axis=1), 0)

    def rectangle_fits(points, labels):
        low = points[labels == 1].min(axis=0, initial=start)
        high = points[labels == 1].max(axis=0, initial=-start)
        return not ((low <= points) & (points <= high)).all(axis=1)[labels == -1].any()

    assert practice.check("kmeans", assign=assign).passed == (start == math.inf)
    assert practice.check("vc", rectangle_fits=rectangle_fits).passed == (start > 1000)


@pytest.mark.parametrize("lesson", practice.LESSONS)
def test_a_missing_return_is_shown_a_failing_case(lesson):
    for name, task in tasks(lesson).items():

        def forgetful(*arguments, solution=task.solution):
            solution(*arguments)

        feedback = practice.check(lesson, **{name: forgetful}).feedback
        assert "returned nothing" in feedback and "smallest case that fails" in feedback


def test_an_endless_loop_prints_only_a_few_lines(monkeypatch, capsys):
    def count_mistakes(advice, y, beta):
        while True:
            print("again")

    monkeypatch.setattr(replacements, "PATIENCE_SECONDS", 0.2)
    assert (
        "every loop" in practice.check("weighted_majority", count_mistakes=count_mistakes).feedback
    )
    assert len(capsys.readouterr().out.splitlines()) <= 41
