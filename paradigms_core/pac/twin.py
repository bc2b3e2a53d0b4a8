"""The twin of `algorithm.trials`: a thousand learners at once, on samples kept as counts."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.settings import between_zero_and_one, real_number, whole_number
from paradigms_core._inputs.types import Array, Floats, Indices

from .bounds import checked_epsilon
from .problems import Problem

MOST_EXAMPLES = 10_000_000
MOST_LEARNERS = 5_000
_STEPS = (10, 12, 15, 20, 25, 30, 40, 50, 60, 80)
SWEPT_SIZES = (1, 2, 3, 5, 8, *(step * 10**power for power in range(6) for step in _STEPS))


@dataclass(frozen=True, eq=False, repr=False)
class Experiment:
    """Many learners, each with a sample of its own. The arrays hold one value per learner."""

    problem: Problem
    N: int
    seed: int
    true_errors: Floats
    training_errors: Floats
    _chosen: Indices
    _gaps: Floats | None  # None until asked for, where no failure needs them

    @cached_property
    def largest_gaps(self) -> Floats:
        """The largest |true error − training error| of any hypothesis, on each learner's sample."""
        return self.problem._largest_gaps(self._counts()) if self._gaps is None else self._gaps

    @cached_property
    def _worst(self) -> Floats:
        problem = self.problem
        return (
            problem._worst_consistent(self._counts()) if problem.realizable else self.largest_gaps
        )

    def failed(self, epsilon: float, *, worst_case: bool = False) -> Array:
        """Whose true error is above ε, or in an agnostic problem, whose largest gap is.

        With `worst_case`, a learner fails if any consistent hypothesis has a true error above ε,
        whichever one it chose. That is the event of Theorem 1. A largest gap already covers all H.
        """
        is_own = self.problem.realizable and not worst_case
        return (self.true_errors if is_own else self._worst) > checked_epsilon(epsilon)

    def failure_rate(self, epsilon: float, *, worst_case: bool = False) -> float:
        return float(self.failed(epsilon, worst_case=worst_case).mean())

    def hypothesis(self, learner: int) -> tuple[float, ...]:
        """An interval's two ends, () if it is empty; or a conjunction, as in (1, -3) for x₁∧¬x₃."""
        return self.problem._space.member(self._chosen[self._checked(learner)])

    def sample(self, learner: int) -> tuple[Array, Array]:
        """The examples that one learner drew, as (X, y), sorted."""
        return self._examples(self._counts()[self._checked(learner)])

    def __repr__(self) -> str:
        return (
            f"Experiment with N = {self.N:,}: the mean training error is "
            f"{self.training_errors.mean():.3g}, and the mean true error "
            f"{self.true_errors.mean():.3g}.\nlesson.explain(experiment, learner=0) follows one of "
            f"its {len(self._chosen):,} learners."
        )

    def _counts(self) -> Array:
        # Drawn again from the seed, so that a stored experiment stays small.
        return self.problem._draw(self.N, len(self._chosen), self.seed)

    def _examples(self, counts: Array) -> tuple[Array, Array]:
        inputs, labels = np.divmod(np.repeat(np.arange(counts.size), counts.T.ravel()), 2)
        return self.problem._space.inputs[inputs], labels == 1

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


def relearned(run: Experiment, learn: Callable[[Indices, Indices], Indices]) -> Experiment:
    """The same samples, given to another learner of conjunctions if they hold a "yes".

    `learn` returns 1 for a plain literal, −1 for a negated one, and 0 for a variable left out.
    """
    chosen, training = run._chosen.copy(), run.training_errors.copy()
    for learner, counts in enumerate(run._counts()):
        X, y = run._examples(counts)
        if y.any():
            literals = learn(X, y.astype(np.intp))
            digits = np.array([2, 1, 0])[literals]
            chosen[learner] = np.ravel_multi_index(tuple(digits), (3,) * len(digits))
            training[learner] = np.mean(((2 * X - 1) @ literals == np.abs(literals).sum()) != y)
    true_errors = run.problem.true_errors[chosen]
    return replace(run, true_errors=true_errors, training_errors=training, _chosen=chosen)


def worst_cases(run: Experiment) -> Floats:
    """Per sample: the largest true error of a consistent h, or if agnostic the largest gap."""
    return run._worst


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

    def failure_rates(self, epsilon: float, *, worst_case: bool = False) -> dict[int, float]:
        """The share that fail at growing N, such as 10, 12, 15, 20, 25, …, until none does."""

        def rate(N: int) -> float:
            return self.at(N).failure_rate(epsilon, worst_case=worst_case)

        real_number(epsilon, "In a sweep, epsilon", least=0.001)
        rates, sizes = {}, SWEPT_SIZES
        while rate(sizes[5]) == 1:  # hurry on while all of them fail
            rates[sizes[0]], sizes = rate(sizes[0]), sizes[5:]
        for N in sizes:
            rates[N] = rate(N)
            if rates[N] == 0:
                break
        return rates

    def enough(self, *, epsilon: float, delta: float, worst_case: bool = False) -> int:
        """The least N tried from which on at most a share δ of the learners failed."""
        delta = between_zero_and_one(delta, "delta")
        rates = self.failure_rates(epsilon, worst_case=worst_case)
        too_few = max((N for N, rate in rates.items() if rate > delta), default=0)
        return min(N for N in rates if too_few < N)


def _checked_problem(problem: object) -> Problem:
    if not isinstance(problem, Problem):
        raise InputError(
            f"problem must come from pac.example, pac.intervals or pac.conjunctions; got a "
            f"{type(problem).__name__}."
        )
    return problem
