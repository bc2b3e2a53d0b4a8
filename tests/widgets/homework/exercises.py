"""Two exercises for each lesson, typed as a student would. No answer comes from the package."""

from math import ceil, log, sqrt
from typing import NamedTuple

import numpy as np
from scipy.stats import entropy, pearsonr


class Exercise(NamedTuple):
    lesson: str  # this and all that follows is in the words on the screen
    question: str | None
    table: str
    fields: dict[str, str]
    answers: dict[str, str]
    written: str  # somewhere in the working


def _typed(values):
    return ", ".join(f"{value:.4f}" for value in np.ravel(values))


_GAIN = entropy([5, 3], base=2) - 3 / 8 * entropy([1, 2], base=2) - 2 / 8 * entropy([1, 1], base=2)
_HEIGHTS = np.array([[1.5, 2], [2.5, 4.5], [4, 3.5], [6, 7]])
_EIGENVALUES = np.linalg.eigvalsh(np.cov(_HEIGHTS.T, ddof=0))[::-1]
_LEE, _MAX = (pearsonr([4, 1, 5], other).statistic for other in ([5, 2, 4], [3, 1, 5]))
_KIM = 10 / 3 + (_LEE * (5 - 4) + _MAX * (2 - 11 / 4)) / (_LEE + _MAX)
_COSINES = np.array([13 / sqrt(33 * 29), 19 / sqrt(14 * 29)])  # of items 1 and 2 to item 3

EXERCISES = [
    Exercise(
        "PAC learning",
        None,
        "ε = 5%, δ = 0.02, |H| = 2¹²",
        {},
        {"N": str(ceil((12 * log(2) + log(50)) / 0.05))},
        "Round up: N = 245.",
    ),
    Exercise(
        "PAC learning",
        None,
        "m 2000\nconfidence: 95%\nsize 500\nepsilon = ?",
        {"use": "the agnostic bound"},
        {"ε": _typed(sqrt((log(500) + log(40)) / 4000))},
        "Theorem 2",
    ),
    Exercise(
        "VC dimension",
        None,
        "{1, 4, 6, 9}",
        {"classify by": "an interval"},
        {"the number of labelings produced": "11"},  # 4 + 3 + 2 + 1 runs, and none
        "Only 11 of 16",
    ),
    Exercise(
        "VC dimension",
        None,
        "(0,0) +\n(4,0) +\n(2,3) +\n(2,1) −",  # the last lies inside the others' box
        {"classify by": "an axis-aligned rectangle"},
        {"whether the labeling is possible": "No"},
        "Impossible",
    ),
    Exercise(
        "Weighted majority",
        None,
        "Day;A;B;C;weather\n1;sun;rain;rain;sun\n2;sun;sun;rain;rain\n3;rain;sun;rain;rain\n",
        {},
        {"the final weights": "1/2, 1/8, 1/2", "the learner's mistakes": "2"},
        "The learner makes 2 mistakes.",
    ),
    Exercise(
        "Weighted majority",
        None,
        "1 1 0 1\n0 1 0 1\n1 0 1 1",  # right; wrong by 2 to 1; wrong by 1 to 2/3
        {"β": "1/3", "use": "an update only after a mistake"},
        {"the final weights": "0.333 0.333 0.333"},
        "Only when the learner is wrong",
    ),
    Exercise(
        "AdaBoost",
        "Boost stumps on points",
        "x, y\n1, +\n2, +\n3, -\n4, -\n5, -\n6, +",  # first x = 6 is missed, then 1 and 2
        {"rounds": "2"},
        {"α in round 1": _typed(log(5) / 2), "ε in round 2": "1/5"},
        "Round 2",
    ),
    Exercise(
        "AdaBoost",
        "Boost from lists of mistakes",
        "examples: A B C D E\nh1: A\nh2: B, C\nh3: {D, E}",
        {},
        {"the weights after round 2": "1/3 1/4 1/4 1/12 1/12", "ε in round 3": "1/6"},
        "Round 3",
    ),
    Exercise(
        "Random forests",
        "ID3: a branch for each category",
        "size\tripe\teat\nS\tyes\tyes\nS\tno\tyes\nS\tno\tyes\nM\tyes\tyes\nM\tno\tno\n"
        "M\tyes\tno\nL\tyes\tyes\nL\tno\tno",
        {},
        {"the gain of size": _typed(_GAIN), "the root's feature": "size"},
        "size = M",
    ),
    Exercise(
        "Random forests",
        "Bagging and the out-of-bag error",
        "x,kind\n1,a\n2,a\n3,b\n4,a\n5,b\n6,b",  # cuts at 3.5 and 2: of 2, 3, 4, 6, two are missed
        {"bags": "{1, 2, 5, 6}, {1, 3, 3, 5}"},
        {"the out-of-bag error": "50%", "the number of rows with an out-of-bag vote": "4"},
        "Tree 2",
    ),
    Exercise(
        "k-means",
        None,
        "P1(0, 0), P2(1, 2), P3(2, 1), P4(6, 5), P5(8,\n7) and P6(7, 3).",
        {"start from": "points that I name", "points": "P3, P6"},
        {"the final centers": "(7, 5), (1, 1)", "the final objective J": "14"},
        "converged",
    ),
    Exercise(
        "k-means",
        None,
        "1, 3, 8, 10, 15",  # from the means 4.5 and 28/3
        {"start from": "clusters that I type", "their clusters": "1, 2, 1, 2, 2"},
        {"the final centers": "c1 = 2, c2 = 11"},
        "converged",
    ),
    Exercise(
        "PCA",
        "PCA of points",
        "\theight\twidth\r\na\t1,5\t2\r\nb\t2,5\t4,5\r\nc\t4\t3,5\r\nd\t6\t7\r\n",
        {"variance by": "division by N"},
        {"the eigenvalues": _typed(_EIGENVALUES)},
        "Eigenvectors",
    ),
    Exercise(
        "PCA",
        "PCA from a covariance matrix",
        "[6 2; 2 3]",  # 7 along (2, 1)/√5, and 2
        {"mean": "(1, 1)", "also project the point": "(4, 0)"},
        {"the eigenvalues": "7 and 2", "the point, rebuilt": "(3, 2)"},
        "Eigenvalues",
    ),
    Exercise(
        "Recommenders",
        "Predict a rating from neighbors",
        "A B C D\nLee 5 2 4 5\nKim 4 1 5 ?\nMax 3 1 5 2\nNed 1 5 2 4",
        {},
        {"the predicted rating of D": _typed(_KIM), "the similarity to Max": _typed(_MAX)},
        "Max",
    ),
    Exercise(
        "Recommenders",
        "Predict a rating from neighbors",
        "4,1,\n4,2,2\n1,3,5",
        {
            "from": "similar items",
            "compare by": "the cosine",
            "use": "the raw ratings",
            "predict by": "a plain weighted average",
        },
        {"the predicted rating of item 3": _typed(_COSINES @ [4, 1] / _COSINES.sum())},
        "item 3",
    ),
    Exercise(
        "Factorization",
        "Alternating least squares",
        "3 ?\n4 2",  # u₁ = 3 / (1 + 1), and u₂ = (4 + 4) / (5 + 1)
        {"items start at": "1, 2", "λ": "1"},
        {"the users' factors": "3/2, 4/3"},
        "user 2",
    ),
    Exercise(
        "Factorization",
        "Stochastic gradient descent",
        ",Up,Big\nAna,2,\nBo,,3",  # both errors are 1
        {"items start at": "1 2", "step size": "0,1"},
        {"the users' factors": "1.100 1.200", "Ana's rating of Big": "2.310"},
        "Bo",
    ),
]
