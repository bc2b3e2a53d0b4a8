import re
from itertools import combinations, product

import numpy as np
import pytest
from scipy.optimize import linprog
from scipy.special import comb

from paradigms_core import datasets, pac, practice, vc
from paradigms_core.drawing.text import plain
from tests.practice.banks import items_of

ITEMS = items_of("vc")

SEEDS = range(200)


def test_sauers_bound_agrees_with_scipy():
    for seed in SEEDS:
        problem = practice.problem("vc_sauer_bound", seed)
        given = problem._draft.given
        terms = [comb(given["n"], k, exact=True) for k in range(given["features"] + 2)]
        assert problem.check(str(sum(terms))).correct


def test_the_interval_count_agrees_with_trying_every_interval():
    for seed in SEEDS:
        problem = practice.problem("vc_interval_count", seed)
        x = problem._draft.given["x"]
        found = {tuple((a < x) & (x < b)) for a, b in combinations(np.arange(-1.5, 13), 2)}
        assert problem.check(str(len(found))).correct


def test_the_trapped_point_is_the_one_in_the_box_of_the_others():
    for seed in SEEDS:
        problem = practice.problem("vc_trapped_point", seed)
        points = problem._draft.given["points"]
        for row, name in enumerate("abcde"):
            others = np.delete(points, row, axis=0)
            inside = (others.min(axis=0) <= points[row]) & (points[row] <= others.max(axis=0))
            assert problem.check(name).correct == inside.all()


def test_a_differently_written_right_function_passes():
    def rectangle_fits(points, labels):
        x, y = (points - points.min(axis=0)).T
        spans = list(combinations(np.arange(-1.5, 4), 2))
        return any(
            np.array_equal((a < x) & (x < b) & (c < y) & (y < d), labels == 1)
            for (a, b), (c, d) in product(spans, spans)
        )

    assert practice.check("vc", rectangle_fits=rectangle_fits).passed


def forgets_the_empty_case(points, labels):
    low, high = points[labels == 1].min(axis=0), points[labels == 1].max(axis=0)
    return not any(((low <= x) & (x <= high)).all() for x in points[labels == -1])


def leaves_out_the_edge(points, labels):
    positives = points[labels == 1]
    low, high = positives.min(axis=0, initial=np.inf), positives.max(axis=0, initial=-np.inf)
    return not any(((low < x) & (x < high)).all() for x in points[labels == -1])


@pytest.mark.parametrize(
    ("function", "complaint"),
    [
        (forgets_the_empty_case, "ValueError"),
        (leaves_out_the_edge, "The edge is inside"),
        (lambda points, labels: True, "not right"),
    ],
)
def test_wrong_functions_are_shown_a_failing_case(function, complaint):
    report = practice.check("vc", rectangle_fits=function)
    assert not report.passed
    assert complaint in report.feedback
    assert "points   = [[" in report.feedback


def has_signs(features, labeling):
    """Whether some weights give these features these signs."""
    rows = features * np.array(labeling)[:, None]
    free = (None, None)
    return linprog(np.zeros(rows.shape[1]), -rows, -np.ones(len(rows)), bounds=free).status == 0


def in_box(X, y, *, above=True):
    low, high = X[y == 1].min(axis=0, initial=99), X[y == 1].max(axis=0, initial=-99)
    return not ((low <= X) & ((high >= X) | (not above))).all(axis=1)[y == -1].any()


def changes(X, y):
    return np.count_nonzero(np.diff([-1, *y[X[:, 0].argsort()], -1]))


def by_core(family):
    return lambda X, y, _: tuple(y) not in vc.unrealizable(X, family)


def line(n):
    return np.arange(1.0, n + 1)[:, None]


TRIANGLE = np.array([(0, 1), (1, 0), (2, 2)])
# For each family: whether a labeling fits, and the solution's shattered set.
FAMILIES = {
    "rays": (by_core("rays"), lambda _: line(1)),
    "circles": (by_core("circles"), lambda _: TRIANGLE),
    "stumps": (by_core("stumps"), lambda _: TRIANGLE),
    "centered_circles": (
        lambda X, y, _: tuple(y) not in vc.unrealizable(-np.hypot(*X.T), "rays"),
        lambda _: np.ones((1, 2)),
    ),
    "signed_intervals": (
        lambda X, y, _: min(changes(X, y), changes(X, -y)) <= 2,
        lambda _: line(3),
    ),
    "intervals": (lambda X, y, k: changes(X, y) <= 2 * k, lambda k: line(2 * k)),
    "linear": (
        lambda X, y, _: has_signs(np.column_stack([X, np.ones(len(X))]), y),
        lambda d: np.eye(d + 1, d),
    ),
    "through_origin": (lambda X, y, _: has_signs(X, y), np.eye),
    "boxes": (lambda X, y, _: in_box(X, y), lambda d: np.vstack([np.eye(d), -np.eye(d)])),
    "corners": (lambda X, y, _: in_box(X, y, above=False), lambda d: -np.eye(d)),
    "polynomials": (lambda X, y, k: has_signs(X ** np.arange(k + 1), y), lambda k: line(k + 1)),
    "few_positives": (lambda X, y, k: sum(y == 1) <= k, line),
}


@pytest.mark.slow
def test_each_familys_dimension_is_reached_by_its_set_and_passed_by_no_random_one():
    rng, problems = np.random.default_rng(0), {}
    for seed in range(400):
        problem = practice.problem("vc_family_dimension", seed)
        problems[tuple(problem._draft.given.values())] = problem
    assert {family for family, _ in problems} == set(FAMILIES)
    for (family, size), problem in problems.items():
        fits, shattered = FAMILIES[family]
        points = shattered(size)
        assert problem.check(str(len(points))).correct
        assert problem.solution.startswith(f"At least {len(points)}:")
        if size <= 3:
            more = [rng.normal(size=np.add(points.shape, (1, 0))) for _ in range(4)]
            for X in [points, *more]:
                every = map(np.array, product((1, -1), repeat=len(X)))
                assert all(fits(X, y, size) for y in every) == (X is points)


def right_options(opening):
    (item,) = [each for each in ITEMS if opening in plain(each.question)]
    return {option.text for option in item.options if option.is_right}


def test_the_conceptual_claims_that_can_be_computed():
    square, sets = [(0, 0), (0, 1), (1, 1), (1, 0)], datasets.shattering_sets()
    names = {
        "Rotated rectangles": "rectangles",
        "Axis-aligned rectangles": "axis_rectangles",
        "Lines": "linear",
        "Circles": "circles",
    }
    shattering = {name for name, family in names.items() if vc.count(square, family) == 16}
    assert right_options("corners of a square") == shattering
    assert all((1, -1, 1, -1) in vc.unrealizable(square, names[n]) for n in set(names) - shattering)

    assert vc.count([(0, 0), (1, 1), (2, 2)], "linear") == 6
    assert right_options("every set of 3 different") == {"False"}
    assert vc.count(sets["a"], "axis_rectangles") == 16 > vc.count(square, "axis_rectangles")
    assert vc.count(sets["seven"], "rectangles") == 128
    assert all(vc.count(four, "rectangles") == 16 for four in combinations(sets["seven"][:6], 4))
    assert right_options("any 4 of those") == {"True"}
    assert right_options("just 20") == {str(max(n for n in range(20) if 2**n <= 20))}
    assert vc.unrealizable([1, 2, 3], "intervals") == [(1, -1, 1)]
    assert vc.count(TRIANGLE, "stumps") == vc.count(TRIANGLE, "linear") == 8
    assert (vc.sauer_bound(4, 3), vc.count(square, "linear")) == (15, 14)
    assert right_options("What is sure") == {"m(3) = 8", "m(4) < 16"}
    assert [vc.count(range(n), "rays") for n in range(1, 7)] == list(range(2, 8))
    assert vc.sauer_bound(2, 0) < 2 ** (2 - 1)
    assert right_options("can be a growth") == {"N + 1", "2ᴺ"}
    assert pac.sample_size(epsilon=0.1, delta=0.05, vc=3) == 1686

    widened = np.array([(x, y, x + y, 1) for x, y in square])
    assert sum(has_signs(widened, each) for each in vc.labelings(4)) == vc.count(square, "linear")
    assert right_options("third feature") == {"3"}


def test_the_printed_sums_lead_to_accepted_answers():
    for kind, extra in (("vc_sauer_bound", 0), ("vc_interval_count", 1)):
        for seed in range(40):
            problem = practice.problem(kind, seed)
            terms = re.search(r"\d+( \+ \d+){2,}", problem.solution)[0].split(" + ")
            assert problem.check(str(sum(map(int, terms)) + extra)).correct
