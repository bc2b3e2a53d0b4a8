"""Practice for the matrix factorization lesson."""

from pathlib import Path

from paradigms_core.practice.banks import read_bank
from paradigms_core.practice.problems import Kind

from . import steps
from .exercise import TASKS as TASKS

_SGD, _ALS = "Stochastic gradient descent", "Alternating least squares"
_GAPS, _FULL = "The objective for a table with gaps", "The objective for a full table"

KINDS = (
    Kind("factorization_sgd_step", "One SGD step", steps.sgd_step, _SGD),
    Kind("factorization_als_solve", "One ALS solve", steps.als_solve, _ALS),
    Kind("factorization_objective", "The factorization objective", steps.objective, _GAPS),
    read_bank(Path(__file__).with_name("factorization_concepts.toml")),
    Kind("factorization_equations", "The normal equations", steps.normal_equations, "The penalty"),
    Kind("factorization_best_of_rank", "The best fit to a full table", steps.best_of_rank, _FULL),
)
