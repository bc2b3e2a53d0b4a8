"""The items that only an id draws. Each check works out its claims, in the file's order, from the
definitions and without the core. "None of these" follows from the others."""

import math
from itertools import combinations, product

import numpy as np
import pytest
from numpy import allclose, isclose
from numpy.linalg import norm
from scipy import stats
from sklearn.tree import DecisionTreeClassifier

from tests.practice.banks import items_of

CLOUD = np.random.default_rng(0).normal(size=(40, 2)) @ [[2, -1], [0, 0.5]]


def pac_claims():
    def bound(epsilon=0.1, delta=0.05, size=1000):
        return math.log(size / delta) / epsilon

    changed = bound(epsilon=0.05), bound(delta=0.025), bound(size=2000), bound(size=1000**2)
    inputs = list(product((0, 1), repeat=3))
    conjunctions = {
        tuple(all(need in (None, bit) for need, bit in zip(rule, x, strict=True)) for x in inputs)
        for rule in product((0, 1, None), repeat=3)
    }
    # H holds the truth, and one hypothesis with error 0.2. Each claim fails if that one survives.
    survives = 0.8 ** math.ceil(bound(size=2))
    demands = product((0.01, 0.2, 0.5), (0.01, 0.5), (1, 10**6))
    return {
        "doubles-the-bound": isclose(changed, 2 * bound()),
        "bound-met": [survives == 0] * 3,
        "count-three": [len(inputs) == 8, 2 ** len(inputs) == 256, len(conjunctions) == 27],
        "survives": [
            round(1 / 0.9**20) == 8,
            stats.binom.pmf(2, 20, 0.1) > 0.5,
            math.exp(-2) < 0.9**20,
        ],
        "agnostic-cheaper": any(
            math.log(2 * h / d) / (2 * e**2) < bound(e, d, h) for e, d, h in demands
        ),
    }


def dimension(family):
    """Of a family given as its labelings of some points."""
    rows = np.array(list(family))
    places = range(rows.shape[1])
    return max(
        size
        for size in range(min(len(places), 5) + 1)
        for chosen in combinations(places, size)
        if len(set(map(tuple, rows[:, list(chosen)]))) == 2**size
    )


def vc_claims():
    def intervals(n):
        return {tuple(a <= x < b for x in range(n)) for a in range(n) for b in range(n + 1)}

    right = {tuple(x >= t for x in range(4)) for t in range(5)}
    left = {each[::-1] for each in right}
    pooled = [dimension(right | right), dimension(right | left)]
    cube = list(product((0, 1), repeat=3))
    families = [each for size in range(1, 9) for each in combinations(cube, size)]
    dimensions = {each: dimension(each) for each in families}
    blind_to_third = np.array([each for each in cube if each[2] == 0])
    assert dimension(blind_to_third) == dimension(intervals(6)) == 2
    return {
        "four-on-a-line": [
            len(intervals(4)) == 11,
            len(intervals(4)) == sum(math.comb(4, i) for i in range(3)),
            len(intervals(2)) == 4,
        ],
        "dimension-two": [
            dimension(blind_to_third[:, 1:]) == 2,
            len(intervals(12)) == len(intervals(6)),
            any(len(each) == 8 for each in families if dimensions[each] == 2),
        ],
        "pooled": [min(pooled) >= 1, max(pooled) == 1, min(pooled) == 2, 2 * (1 + 4) >= 2**4],
        "sixteen": [
            dimension(product((0, 1), repeat=4)) == 4,
            dimension(np.tri(16, 15, -1)) == 1,
            math.log2(16) >= 5,
        ],
        "fewer-classifiers": any(dimensions.get(f[1:], 0) > dimensions[f] for f in families),
        "at-least-eight": all(len(each) >= 8 for each in families if dimensions[each] == 3),
    }


def weighted_majority_claims():
    def most_mistakes(left):
        """Of the halving algorithm, when a wrong majority leaves `kept` experts."""
        return max((1 + most_mistakes(kept) for kept in range(1, left // 2 + 1)), default=0)

    weights, said = np.array([4, 2, 1]), np.array([-1, 1, 1])
    after, halved = weights * 0.5 ** (said != 1), weights / 2
    wrong = np.random.default_rng(0).random((30, 5)) < 0.4
    history = np.cumprod(np.where(wrong, 0.5, 1), axis=0)
    early = [1, 1, 1, *[0] * 7]  # A's mistakes
    late_split = np.ones((5, 16))  # the label is always +1
    late_split[4, 1:] = -1
    return {
        "one-round": [after @ said > 0, weights @ said >= 0, after.sum() == weights.sum() / 2],
        "all-wrong": [
            weights @ [-1, -1, -1] < 0,
            halved.sum() == weights.sum() / 2,
            allclose(halved / halved.sum(), weights / weights.sum()),
        ],
        "read-the-weights": [
            math.log2(8) == 4 * math.log2(2),
            0.5 ** sum(early[:-1]) != 0.5 ** sum(early),
            0.5 * 0.5 <= 1 / 8,
        ],
        "perfect-expert": [
            most_mistakes(16) == 4,
            most_mistakes(16) >= 15,
            (late_split[4:].sum(axis=1) > 0).all(),
            (late_split[4] > 0).sum() == 8,
        ],
        "wins-back": (np.diff(history, axis=0) > 0).any(),
        "heaviest": (history.argmax(axis=1) == wrong.cumsum(axis=0).argmin(axis=1)).all(),
    }


def boosted(mistakes):
    """α, Z and the new weights, for ten equal weights of which the first few are mistakes."""
    alpha = math.log((10 - mistakes) / mistakes) / 2
    scaled = np.exp(np.where(np.arange(10) < mistakes, alpha, -alpha)) / 10
    return alpha, scaled.sum(), scaled / scaled.sum()


def adaboost_claims():
    (alpha, Z, new), (no_say, one, same) = boosted(2), boosted(5)
    (alpha_3, Z_3, new_3), (alpha_1, Z_1, new_1) = boosted(3), boosted(1)
    assert np.round([alpha_1, alpha_3, Z_1, Z_3], 2).tolist() == [1.1, 0.42, 0.6, 0.92]
    agreements = 1 - 2 * np.eye(3)  # three learners, each wrong on one example
    margins = agreements.mean(axis=0)
    assert (margins > 0).all()
    return {
        "two-of-ten": isclose([alpha, new[0], new[-1], Z], [math.log(2), 1 / 4, 1 / 16, 0.8]),
        "coin-flip": [allclose(same, 0.1), no_say == 0.5, no_say != 0, isclose(one, 0.5)],
        "all-right": [
            np.exp(-margins).sum() == 0,
            (margins == 1).all(),
            (agreements > 0).all(axis=1).any(),
        ],
        "better-learner": [
            alpha_1 > alpha_3,
            Z_1 < Z_3,
            new_1[0] > new_3[0],
            not isclose(new_1[0], new_3[:3].sum()),
        ],
        "right-gains": any(boosted(k)[2][-1] > 0.1 for k in range(1, 5)),
        "never-zero": all(boosted(k)[2].min() > 0 for k in range(1, 10)),
    }


def forest_claims():
    def gini(a, b):
        return 1 - (a**2 + b**2) / (a + b) ** 2

    def variance(trees):
        return (2 + 2 * np.eye(trees)).mean()  # of the covariance matrix's entries

    counts = list(product(range(9), repeat=2))[1:]
    rng = np.random.default_rng(0)
    X, y = rng.random((400, 1)), rng.random(400) < 0.25
    grown = [DecisionTreeClassifier(max_depth=d).fit(X[:200], y[:200]) for d in range(1, 12)]
    train, test = (
        np.diff([np.sum(tree.predict(X[rows]) != y[rows]) for tree in grown])
        for rows in (slice(200), slice(200, None))
    )
    leaves = np.array([tree.get_n_leaves() for tree in grown])
    assert allclose([variance(10), variance(20)], [2.2, 2.1])
    return {
        "hundred-draws": [
            isclose(stats.binom.mean(100, 0.01), 1),
            isclose(0.99**100, 0.5, atol=0.1),
            0.999**1000 < 0.99**100,
        ],
        "gini-facts": [
            all((gini(a, b) == 0) == (a * b == 0) for a, b in counts),
            max(gini(a, b) for a, b in counts) == 0.5,
            all(gini(a, b) == gini(2 * a, 2 * b) for a, b in counts),
        ],
        "ten-trees": [variance(10) < 1, variance(500) < 1, isclose(variance(20), variance(10) / 2)],
        "one-level-deeper": [
            (train <= 0).all(),
            (test <= 0).all(),
            (leaves[1:] > 2 * leaves[:-1]).any(),
            (train < 0).all(),
        ],
        "entropy-cap": any(stats.entropy(each, base=2) > 1 + 1e-12 for each in counts),
    }


def lloyd(points, start):
    """The labels and centers after each iteration, and the final J."""
    X, centers = (np.reshape(each, (len(each), -1)) for each in (points, start))
    steps = []
    while len(steps) < 2 or (steps[-1][0] != steps[-2][0]).any():
        labels = norm(X[:, np.newaxis] - centers, axis=2).argmin(axis=1)
        centers = np.array([X[labels == j].mean(axis=0) for j in range(len(start))])
        steps.append((labels, centers))
    return steps, ((X - centers[labels]) ** 2).sum()


def kmeans_claims():
    steps, J = lloyd([0, 2, 10, 12], [0, 2])
    uneven = np.array([0, 1, 2, 10])
    labels, centers = lloyd(uneven, [1, 10])[0][-1]
    once, J_once = lloyd(CLOUD, CLOUD[:2])
    twice, J_twice = lloyd(np.vstack([CLOUD, CLOUD]), CLOUD[:2])
    sides, (first, second) = once[-1]
    cluster = np.array([0, 1, 8])
    cost = {place: ((cluster - place) ** 2).sum() for place in np.arange(0, 8, 0.25)}
    return {
        "four-points": [
            steps[0][0][1] != steps[-1][0][1],
            allclose(steps[0][1], [[1], [11]]),
            J == 2,
        ],
        "two-clusters": [
            labels.mean() == 0.5,
            uneven.mean() == centers.mean(),
            np.ptp(np.bincount(labels, (uneven - centers[labels, 0]) ** 2)) == 0,
        ],
        "listed-twice": [
            allclose(once[-1][1], twice[-1][1]),
            isclose(J_twice, 2 * J_once),
            len(once) == len(twice),
        ],
        "three-points": [
            cluster.mean() == 3,
            min(cost.values()) == cost[3] == 38,
            (cluster - 3).sum() == 0,
            cost[2] == cost[4] == cost[3] + 3,
        ],
        "separable": (((CLOUD - (first + second) / 2) @ (second - first) > 0) == sides).all(),
    }


def pca_claims():
    def rebuilt(points):
        return mean + np.outer((points - mean) @ u, u)

    def turn(angle):
        return np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])

    mean, S, turned = CLOUD.mean(axis=0), np.cov(CLOUD.T), np.cov((CLOUD @ turn(np.pi / 6)).T)
    (values, vectors), (new_values, new_vectors) = np.linalg.eigh(S), np.linalg.eigh(turned)
    u, axes = vectors[:, -1], stats.ortho_group.rvs(3, random_state=0)
    given = axes @ np.diag([6, 3, 1]) @ axes.T
    return {
        "three-eigenvalues": [
            isclose(np.linalg.eigvalsh(given)[1:].sum() / given.trace(), 0.9),
            isclose(given.trace(), 10),
            isclose(axes[:, 1] @ given @ axes[:, 1], 3),
            isclose(given.diagonal(), 6).any(),
        ],
        "first-component": [isclose(abs(u).max(), 1), u.prod() > 0, isclose(abs(u.sum()), 1)],
        "turn-the-cloud": [
            allclose(values, new_values),
            isclose(abs(u @ new_vectors[:, -1]), 1),
            isclose(S[0, 1], turned[0, 1]),
        ],
        "rebuilt": [
            allclose((CLOUD - rebuilt(CLOUD)) @ u, 0),
            allclose(rebuilt(rebuilt(CLOUD)), rebuilt(CLOUD)),
            (norm(rebuilt(CLOUD) - mean, axis=1) <= norm(CLOUD - mean, axis=1)).all(),
            allclose(rebuilt(mean), mean),
        ],
        "beats-the-first": any(
            np.var(CLOUD @ turn(angle)[0], ddof=1) > values[-1] for angle in np.arange(0, 4, 0.01)
        ),
    }


def recommend_claims():
    def cosine(a, b):
        return np.dot(a, b) / norm(a) / norm(b)

    def predicted(damping, alike=(0.5, 0.5), ratings=(5, 4)):
        return 3 + np.dot(alike, np.subtract(ratings, 3)) / (sum(alike) + damping)

    def rmse(errors):
        return np.sqrt(np.mean(np.square(errors)))

    def score(plays, tags):
        return cosine(np.dot(plays, tags), [1, 0, 1])

    pairs = list(product(np.array(list(product((0, 1), repeat=3))[1:]), repeat=2))
    tags, plays = [[1, 1, 0], [0, 1, 1]], np.array([[2, 1], [0, 4]])  # yours are the first row
    others_play_more = plays * [[1], [9]]
    rescored = [
        score(others_play_more[0], tags),
        score(3 * plays[0], tags),
        score([*plays[0], 0], [*tags, [1, 0, 0]]),
    ]
    assert (predicted(1), predicted(0)) == (3.75, 4.5)
    return {
        "cosine-of-views": [
            all((cosine(a, b) == 0) == (not (a & b).any()) for a, b in pairs),
            any(cosine(a, b) < 0 for a, b in pairs),
            all(isclose(cosine(a, b), 1) for a, b in pairs if (a >= b).all()),
            any(cosine([*a, 0], [*b, 0]) > cosine(a, b) for a, b in pairs),
        ],
        "two-neighbors": [predicted(1) < 4, predicted(0) == 4, predicted(1e9) < 3],
        "rmse-facts": [
            all(rmse(errors) >= abs(errors).mean() for errors in CLOUD),
            isclose(rmse(2 * CLOUD), 2 * rmse(CLOUD)),
            rmse([0, 0]) == 0 < rmse([1, -1]),
        ],
        "content-score": ~isclose(rescored, score(plays[0], tags)),
        "between": all(4 <= predicted(0, alike) <= 5 for alike in abs(CLOUD)),
    }


def factorization_claims():
    def solved(V, ratings, penalty):
        return np.linalg.solve(V.T @ V + penalty * np.eye(2), V.T @ ratings)

    rng = np.random.default_rng(0)
    U, V, zeros = rng.random((100, 5)), rng.random((50, 5)), np.zeros((3, 2))
    items, ratings = np.array([[1, 1], [1, 0]]), np.ones(2)
    path = np.array([solved(items, ratings, penalty) for penalty in range(9)])
    assert allclose(path[:2], [[1, 0], [0.6, 0.2]])
    tables = [[[1, 2], [2, 4]], [[3, 3], [5, 5]], [[1, 2], [2, 3]], [[5, 1], [1, 5]]]
    return {
        "count-factors": [
            U.size + V.size == 750,
            np.linalg.matrix_rank(U @ V.T) > 5,
            U[0].size == 50,
            (U @ V.T).size < 100 * 50,
        ],
        "zero-start": [
            not (zeros @ zeros.T).any(),
            not ((5 - zeros[0] @ zeros[1]) * zeros[1] - zeros[0]).any(),
            not solved(zeros, np.array([5, 1, 3]), 1).any(),
        ],
        "raise-penalty": [
            (np.diff(norm(path, axis=1)) <= 0).all(),
            (np.diff(norm(path @ items.T - ratings, axis=1)) < 0).any(),
            (np.diff(abs(path), axis=0) <= 0).all(),
        ],
        "rank-one": np.linalg.matrix_rank(tables) == 1,
        "three-users": np.linalg.matrix_rank(rng.integers(1, 6, (3, 50))) <= 3,
    }


CLAIMS = {
    "pac": pac_claims,
    "vc": vc_claims,
    "weighted_majority": weighted_majority_claims,
    "adaboost": adaboost_claims,
    "forest": forest_claims,
    "kmeans": kmeans_claims,
    "pca": pca_claims,
    "recommend": recommend_claims,
    "factorization": factorization_claims,
}


@pytest.mark.parametrize("lesson", CLAIMS)
def test_an_option_is_marked_right_just_when_it_holds(lesson):
    items = {item.id: item for item in items_of(lesson)}
    for name, truths in CLAIMS[lesson]().items():
        options = items[name].options
        if items[name].many:
            assert [each.is_right for each in options if not each.is_none] == list(truths), name
            assert all(each.is_right != any(truths) for each in options if each.is_none), name
        else:
            assert options[0].is_right == truths, name
