"""PAC learning: how many examples the theorems ask for, and experiments that test them."""

from .bounds import error_bound, failure_bound, finite_bound, sample_size
from .guarantee import Guarantee, solve
from .problems import Problem, conjunctions, example, intervals
from .twin import MOST_EXAMPLES, MOST_LEARNERS, Experiment, Sweep, experiment

__all__ = [
    "MOST_EXAMPLES",
    "MOST_LEARNERS",
    "Experiment",
    "Guarantee",
    "Problem",
    "Sweep",
    "conjunctions",
    "error_bound",
    "example",
    "experiment",
    "failure_bound",
    "finite_bound",
    "intervals",
    "sample_size",
    "solve",
]
