"""PAC learning: how many examples the theorems ask for, and experiments that test them."""

import math
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from ._errors import InputError
from ._pac_problems import Problem, conjunctions, example, intervals
from ._settings import between_zero_and_one, real_number, whole_number
from ._types import Array, Floats, Indices

__all__ = [
    "Experiment",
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
]

MOST_EXAMPLES = 10_000_000
MOST_LEARNERS = 5_000
_SMALLEST_EPSILON = 1e-12
_LARGEST_VC = 10**15
_STEPS = (10, 12, 15, 20, 25, 30, 40, 50, 60, 80)
_SWEPT_SIZES = (1, 2, 3, 5, 8, *(step * 10**power for power in range(6) for step in _STEPS))


def finite_bound(epsilon: float, delta: float, size: int, realizable: bool) -> float:
    """Theorems 1 and 2, before rounding up. `size` is |H|, and math.log is ln."""
    epsilon, delta = _checked_epsilon(epsilon), between_zero_and_one(delta, "delta")
    size = whole_number(size, "size")
    if realizable:
        return (math.log(size) - math.log(delta)) / epsilon
    return (math.log(size) + math.log(2) - math.log(delta)) / (2 * epsilon**2)


def _vc_bound(epsilon: float, delta: float, vc: int, realizable: bool) -> float:
    if realizable:  # Blumer, Ehrenfeucht, Haussler and Warmuth, 1989
        return max(4 * (1 - math.log2(delta)), 8 * vc * math.log2(13 / epsilon)) / epsilon
    # The VC inequality with Sauer's lemma has N on both sides. Its right side grows with N, so
    # feeding it back climbs to the least N that satisfies it.
    N, confidence = vc, math.log(4) - math.log(delta)
    while (needed := 8 / epsilon**2 * (vc * math.log(2 * math.e * N / vc) + confidence)) > N:
        N = math.ceil(needed)
    return N


def sample_size(
    *,
    epsilon: float,
    delta: float,
    size: int | None = None,
    vc: int | None = None,
    realizable: bool = True,
) -> int:
    """A sufficient number of examples, for `size` hypotheses or for the VC dimension `vc`."""
    epsilon, delta = _checked_epsilon(epsilon), between_zero_and_one(delta, "delta")
    if size is not None and vc is None:
        return math.ceil(finite_bound(epsilon, delta, size, realizable))
    if vc is not None and size is None:
        vc = whole_number(vc, "vc", most=_LARGEST_VC)
        return math.ceil(_vc_bound(epsilon, delta, vc, realizable))
    raise InputError(
        f"Give either size (the number of hypotheses) or vc (their VC dimension). "
        f"You gave {'neither' if size is None else 'both'}."
    )


def error_bound(N: int, *, delta: float, size: int, realizable: bool = True) -> float:
    """Theorem 1 or 2, solved for ε. A value of 1 or more promises nothing."""
    # The bound is a power of 1/ε, so its value at any one ε fixes it.
    ratio = finite_bound(0.5, delta, size, realizable) / whole_number(N, "N")
    return 0.5 * (ratio if realizable else math.sqrt(ratio))


def failure_bound(N: int, *, epsilon: float, size: int, realizable: bool = True) -> float:
    """Theorem 1 or 2, solved for δ, and capped at 1."""
    N, epsilon, size = whole_number(N, "N"), _checked_epsilon(epsilon), whole_number(size, "size")
    log_chance = -epsilon * N if realizable else math.log(2) - 2 * epsilon**2 * N
    return math.exp(min(math.log(size) + log_chance, 0))


@dataclass(frozen=True, eq=False)
class Experiment:
    """Many learners, each with a sample of its own. The arrays hold one value per learner."""

    problem: Problem
    N: int
    seed: int
    true_errors: Floats = field(repr=False)
    training_errors: Floats = field(repr=False)
    _chosen: Indices = field(repr=False)
    _gaps: Floats | None = field(repr=False)  # None until asked for, where no failure needs them

    @cached_property
    def largest_gaps(self) -> Floats:
        """The largest |true error − training error| of any hypothesis, on each learner's sample."""
        return self.problem._largest_gaps(self._counts()) if self._gaps is None else self._gaps

    def failed(self, epsilon: float) -> Array:
        """For whom the promise of Theorem 1 (if realizable) or Theorem 2 (if not) is broken."""
        misses = self.true_errors if self.problem.realizable else self.largest_gaps
        return misses > _checked_epsilon(epsilon)

    def failure_rate(self, epsilon: float) -> float:
        return float(self.failed(epsilon).mean())

    def hypothesis(self, learner: int) -> tuple[float, ...]:
        """An interval's two ends, () if it is empty; or a conjunction, as in (1, -3) for x₁∧¬x₃."""
        return self.problem._space.member(self._chosen[self._checked(learner)])

    def sample(self, learner: int) -> tuple[Array, Array]:
        """The examples that one learner drew, as (X, y), sorted."""
        counts = self._counts()[self._checked(learner)]
        inputs, labels = np.divmod(np.repeat(np.arange(counts.size), counts.T.ravel()), 2)
        return self.problem._space.inputs[inputs], labels == 1

    def _counts(self) -> Array:
        # Drawn again from the seed, so that a stored experiment stays small.
        return self.problem._draw(self.N, len(self._chosen), self.seed)

    def _checked(self, learner: int) -> int:
        return whole_number(learner, "learner", least=0, most=len(self._chosen) - 1)


def experiment(problem: Problem, N: int, *, learners: int = 1000, seed: int = 0) -> Experiment:
    """Each learner draws N examples, and picks a hypothesis with the fewest mistakes on them."""
    N, problem = whole_number(N, "N", most=MOST_EXAMPLES), _checked_problem(problem)
    counts = problem._draw(N, whole_number(learners, "learners", most=MOST_LEARNERS), seed)
    if problem.realizable:
        chosen, gaps = problem._space.tightest(counts), None
        mistakes = np.zeros_like(chosen)
    else:
        (chosen, mistakes), gaps = problem._fewest_mistakes(counts), problem._largest_gaps(counts)
    return Experiment(problem, N, seed, problem.true_errors[chosen], mistakes / N, chosen, gaps)


@dataclass(frozen=True, eq=False)
class Sweep:
    """Experiments of 1,000 learners at growing N. Each runs when first needed, and is kept."""

    problem: Problem
    seed: int = 0
    _done: dict[int, Experiment] = field(default_factory=dict, init=False, repr=False)

    def at(self, N: int) -> Experiment:
        N = whole_number(N, "N")
        if N not in self._done:
            self._done[N] = experiment(self.problem, N, seed=self.seed)
        return self._done[N]

    def failure_rates(self, epsilon: float) -> dict[int, float]:
        """The share that fail at growing N, such as 10, 12, 15, 20, 25, …, until none does."""
        real_number(epsilon, "In a sweep, epsilon", least=0.001)
        rates, sizes = {}, _SWEPT_SIZES
        while self.at(sizes[5]).failure_rate(epsilon) == 1:  # hurry on while all of them fail
            rates[sizes[0]], sizes = self.at(sizes[0]).failure_rate(epsilon), sizes[5:]
        for N in sizes:
            rates[N] = self.at(N).failure_rate(epsilon)
            if rates[N] == 0:
                break
        return rates

    def enough(self, *, epsilon: float, delta: float) -> int:
        """The least N tried from which on at most a share δ of the learners failed."""
        delta, rates = between_zero_and_one(delta, "delta"), self.failure_rates(epsilon)
        too_few = max((N for N, rate in rates.items() if rate > delta), default=0)
        return min(N for N in rates if too_few < N)


def _checked_epsilon(epsilon: float) -> float:
    return real_number(between_zero_and_one(epsilon, "epsilon"), "epsilon", least=_SMALLEST_EPSILON)


def _checked_problem(problem: object) -> Problem:
    if not isinstance(problem, Problem):
        raise InputError(
            f"problem must come from pac.example, pac.intervals or pac.conjunctions; got a "
            f"{type(problem).__name__}."
        )
    return problem
