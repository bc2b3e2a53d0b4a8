"""Matrix factorization of ratings with gaps, by SGD and by alternating least squares (ALS)."""

from typing import Any

from paradigms_core._inputs.guards import guarded
from paradigms_core.recommend import rmse

from . import twin
from .fitting import als, implicit_als, sgd
from .history import Step
from .result import Factorization, NewUser
from .tables import table_to_ratings

__all__ = [
    "Factorization",
    "NewUser",
    "Step",
    "als",
    "descend",
    "implicit_als",
    "normal_equations",
    "rmse",
    "sgd",
    "solve",
    "table_to_ratings",
]

descend = guarded(twin.descend, "u and v of one length, and numbers for the rest")


def _has_penalty(V: Any, ratings: Any, penalty: Any) -> Any:
    return penalty >= 0


_NEEDS = "a row of V for each rating, and a penalty of 0 or more"
normal_equations = guarded(twin.normal_equations, _NEEDS, _has_penalty)
solve = guarded(twin.solve, _NEEDS, _has_penalty)
