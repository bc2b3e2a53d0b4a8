"""Each algorithm beside a peer, once their results are seen to agree."""

import compileall
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from implicit.cpu.als import AlternatingLeastSquares
from scipy.sparse import csr_matrix
from sklearn.cluster import KMeans
from sklearn.decomposition import PCA
from sklearn.ensemble import AdaBoostClassifier, RandomForestClassifier

from paradigms_core import adaboost, datasets, factorization, forest, kmeans, pca

from .timing import (
    RATIO_HEADING,
    Row,
    Table,
    ratio_row,
    seconds,
    take_turns,
)

OUR_MODULES = "adaboost, factorization, forest, kmeans, pac, pca, recommend, trees, vc"
THEIR_MODULES = "cluster, decomposition, ensemble, tree"


def compare(
    work: str,
    ours: Callable[[], Any],
    theirs: Callable[[], Any],
    agree: Callable[[Any, Any], Any],
    target: float,
    peer: str = "scikit-learn",
) -> Row:
    if not agree(ours(), theirs()):
        raise SystemExit(f"{work}: our result differs from {peer}'s.")
    turns = 41 if seconds(theirs) < 0.03 else 7
    our_time, their_time = take_turns(partial(seconds, ours), partial(seconds, theirs), turns=turns)
    return ratio_row(work, our_time, peer, their_time, target)


def lloyd(rows: int, columns: int, k: int, target: float) -> Row:
    rng = np.random.default_rng(0)
    X = rng.normal(size=(rows, columns)) + rng.uniform(-4, 4, (k, columns))[np.arange(rows) % k]
    start = X[rng.choice(rows, k, replace=False)]
    return compare(
        f"Lloyd, {rows:,} × {columns}, k = {k}",
        lambda: kmeans.fit(X, k, init=start),
        lambda: KMeans(k, init=start, n_init=1, tol=0).fit(X),
        lambda ours, theirs: np.array_equal(ours.labels, theirs.labels_),
        target,
    )


def principal_components(name: str, X: Any) -> Row:
    return compare(
        f"PCA on {name}",
        lambda: pca.fit(X),
        lambda: PCA().fit(X),
        lambda ours, theirs: np.allclose(ours.variances, theirs.explained_variance_),
        1,
    )


def ensembles() -> Table:
    X, y = datasets.moons(300, noise=0.25)
    fresh, truth = datasets.moons(5000, noise=0.25, seed=1)

    def equally_accurate(*models: Any) -> bool:
        return bool(np.ptp([np.mean(model.predict(fresh) == truth) for model in models]) < 0.02)

    yield compare(
        "AdaBoost, 200 stumps on 300 × 2",
        lambda: adaboost.fit(X, y, rounds=200),
        lambda: AdaBoostClassifier(n_estimators=200, random_state=0).fit(X, y),
        lambda ours, theirs: len(ours.steps) == 200 and equally_accurate(ours, theirs),
        0.1,
    )

    def grow() -> tuple[Any, float | None]:
        model = forest.fit(X, y, n_trees=100)
        return model, model.oob_error

    yield compare(
        "Forest, 100 trees on 300 × 2, with out-of-bag error",
        grow,
        lambda: RandomForestClassifier(100, oob_score=True, random_state=0).fit(X, y),
        lambda ours, theirs: (
            equally_accurate(ours[0], theirs) and abs(1 - ours[1] - theirs.oob_score_) < 0.02
        ),
        1.25,
    )


def implicit_als() -> Row:
    ratings = datasets.movie_ratings()
    users, items = (np.unique(ratings[name], return_inverse=True)[1] for name in ("user", "film"))
    counts, rng = ratings.rating.to_numpy(), np.random.default_rng(0)
    U, V = (rng.normal(0, 0.1, (codes.max() + 1, 10)) for codes in (users, items))

    def theirs() -> Any:
        model = AlternatingLeastSquares(
            factors=10, regularization=10, iterations=15, use_cg=False, num_threads=1
        )
        model.user_factors, model.item_factors = U.astype(np.float32), V.astype(np.float32)
        model.fit(csr_matrix((1 + 0.5 * counts, (users, items))), show_progress=False)
        return model.user_factors, model.item_factors

    return compare(
        "Implicit ALS on MovieLens, rank 10, 15 sweeps",
        lambda: factorization.implicit_als(
            users, items, counts, rank=10, penalty=10, alpha=0.5, sweeps=15, init=(U, V)
        ),
        theirs,
        lambda ours, peer: np.allclose(ours.U @ ours.V.T, peer[0] @ peer[1].T, atol=1e-3),
        1.5,
        "`implicit`, exact solver",
    )


def importing() -> Row:
    # pip compiled the peer's bytecode when it installed it. A checkout may have none yet.
    compileall.compile_dir(Path(kmeans.__file__).parents[1], quiet=1)

    def timer(statement: str) -> float:
        clock = "time.perf_counter()"
        code = f"import time; start = {clock}; {statement}; print({clock} - start)"
        return float(subprocess.check_output([sys.executable, "-c", code]))

    ours, theirs = take_turns(
        partial(timer, f"from paradigms_core import {OUR_MODULES}, weighted_majority"),
        partial(timer, f"from sklearn import {THEIR_MODULES}"),
        turns=9,
    )
    return ratio_row("Importing all ten algorithm modules", ours, "scikit-learn", theirs, 0.15)


def table() -> Table:
    yield RATIO_HEADING
    yield lloyd(300, 2, 5, 1)
    yield lloyd(5_000, 2, 5, 2)
    yield lloyd(100_000, 3, 8, 3)
    yield principal_components("digits", datasets.digits()[0].to_numpy(dtype=float))
    yield principal_components("3,000 × 50", np.random.default_rng(0).normal(size=(3000, 50)))
    yield from ensembles()
    yield implicit_als()
    yield importing()
