"""Time and peak memory at the usual size of data, and at ten times as many rows."""

import tracemalloc
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from paradigms_core import (
    adaboost,
    datasets,
    factorization,
    forest,
    kmeans,
    pac,
    pca,
    recommend,
    vc,
    weighted_majority,
    widgets,
)

from .timing import Table, milliseconds, seconds, take_turns


def jobs(times: int) -> dict[str, Callable[[], Any]]:
    rng = np.random.default_rng(0)
    moons = datasets.moons(300 * times, noise=0.25)
    cloud = rng.normal(size=(5000 * times, 2))
    digits = np.tile(datasets.digits()[0].to_numpy(dtype=float), (times, 1))
    advice = rng.choice([-1, 1], (500 * times, 31))
    table = datasets.movie_ratings()
    users = np.concatenate([table.user + 1000 * copy for copy in range(times)])
    ratings = users, np.tile(table.film, times), np.tile(table.rating, times)
    return {
        "k-means, 5,000 points, 10 iterations": partial(kmeans.fit, cloud, 5, max_iter=10),
        "PCA, 1,797 digits": partial(pca.fit, digits),
        "AdaBoost, 300 points, 200 rounds": partial(adaboost.fit, *moons, rounds=200),
        "Forest, 300 points, 100 trees": partial(forest.fit, *moons, n_trees=100),
        "Weighted majority, 500 rounds": partial(
            weighted_majority.fit, advice[:, 1:], advice[:, 0]
        ),
        "ALS, 69,104 ratings": partial(factorization.als, *ratings),
        "SGD, 69,104 ratings": partial(factorization.sgd, *ratings),
        "Implicit ALS, 69,104 ratings": partial(factorization.implicit_als, *ratings),
        "Item neighborhood, 69,104 ratings": lambda: recommend.item_neighbors(*ratings).predict(
            ratings[0][::10], ratings[1][::10]
        ),
        "KMeansStepper, 300 points": lambda: widgets.KMeansStepper(moons[0], step=2).close(),
        "PCAExplorer, 300 points": lambda: widgets.PCAExplorer(moons[0]).close(),
        "AdaBoostStepper, 300 points": lambda: widgets.AdaBoostStepper(*moons, step=3).close(),
    }


def learn(example: str, examples: int) -> float:
    return pac.experiment(pac.example(example), examples).failure_rate(0.01)


def fixed_jobs() -> dict[str, Callable[[], Any]]:
    seven = datasets.shattering_sets()["seven"]
    return {
        "128 labelings of seven points, rotated rectangles": partial(
            vc.classifiers, seven, "rectangles"
        ),
        "1,000 PAC learners, N = 1,490": partial(learn, "one conjunction", 1490),
        "1,000 agnostic PAC learners, N = 77,957": partial(learn, "two conjunctions", 77957),
    }


def peak_megabytes(job: Callable[[], Any]) -> float:
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def table() -> Table:
    yield ["Work at the usual size", "Time (ms)", "Memory (MB)", "Time at 10×", "Memory at 10×"]
    for (name, usual), large in zip(jobs(1).items(), jobs(10).values(), strict=True):
        time, large_time = take_turns(partial(seconds, usual), partial(seconds, large), turns=3)
        memory, large_memory = peak_megabytes(usual), peak_megabytes(large)
        growth = f"{large_time / time:.1f}×", f"{large_memory / memory:.1f}×"
        yield [name, milliseconds(time), f"{memory:.1f}", *growth]
    for name, job in fixed_jobs().items():
        (time,) = take_turns(partial(seconds, job), turns=7)
        yield [name, milliseconds(time), f"{peak_megabytes(job):.1f}", "", ""]
