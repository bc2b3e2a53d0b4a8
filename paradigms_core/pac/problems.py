"""Learning problems whose whole population is known, so that true errors can be counted."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.labels import as_labels, check_same_rows
from paradigms_core._inputs.named import row_labels, which_row
from paradigms_core._inputs.settings import generator, one_of, whole_number
from paradigms_core._inputs.tables import as_matrix, as_vector, column_names
from paradigms_core._inputs.types import Array, Data, Floats, Indices

from .spaces import Conjunctions, Intervals

MOST_VALUES = 300
MOST_VARIABLES = 10
_EXAMPLES = ("one interval", "two intervals", "one conjunction", "two conjunctions")


@dataclass(frozen=True, eq=False)
class Problem:
    """A hypothesis space, and a population of labeled rows that are all equally likely."""

    _space: Intervals | Conjunctions = field(repr=False)
    _population: Indices = field(repr=False)  # labels (no, yes) × inputs: how many rows

    @property
    def size(self) -> int:
        """|H|, the number of hypotheses."""
        return self._space.size

    @property
    def true_errors(self) -> Floats:
        """The true error of every hypothesis."""
        return np.asarray(self._true_mistakes / self._population.sum())

    @property
    def realizable(self) -> bool:
        return bool(self._true_mistakes.min() == 0)

    @property
    def best(self) -> tuple[float, ...]:
        """A hypothesis of least true error, written as `Experiment.hypothesis` writes it."""
        return self._space.member(int(self._true_mistakes.argmin()))

    def __repr__(self) -> str:
        kind = "realizable" if self.realizable else "agnostic"
        return f"Problem({self.size:,} {type(self._space).__name__.lower()}, {kind})"

    @cached_property
    def _true_mistakes(self) -> Indices:
        # Rejecting everything gets every "yes" wrong. Accepting an input mends its "yes" rows,
        # and spoils its "no" rows.
        no, yes = self._population
        return np.asarray(yes.sum() + self._space.totals((no - yes)[np.newaxis])[0])

    def _draw(self, N: int, learners: int, seed: int) -> Array:
        """N independent rows for each learner, as counts: learners × labels × inputs."""
        rng, cells = generator(seed), self._population.ravel()
        occupied = np.flatnonzero(cells)
        if 2 * len(occupied) >= N:
            rows = np.repeat(np.arange(len(cells)), cells)
            drawn = rows[rng.integers(len(rows), size=(N, learners))]
            drawn += len(cells) * np.arange(learners)
            counts = np.bincount(drawn.ravel(), minlength=learners * len(cells))
        else:
            # The counts of N draws are multinomial, and drawing them so costs the same at any N.
            counts = np.zeros((learners, len(cells)), dtype=np.intp)
            counts[:, occupied] = rng.multinomial(N, cells[occupied] / cells.sum(), learners)
        return counts.reshape(learners, 2, -1)

    def _fewest_mistakes(self, counts: Array) -> tuple[Indices, Indices]:
        """The best hypothesis in all of H on each sample, and its number of mistakes."""
        no, yes = counts[:, 0], counts[:, 1]
        chosen, total = self._space.lowest(no - yes)
        return chosen, yes.sum(axis=1) + total

    def _worst_consistent(self, counts: Array) -> Floats:
        mistakes = self._space.worst_consistent(counts, self._population)
        return np.asarray(mistakes / self._population.sum())

    def _largest_gaps(self, counts: Array) -> Floats:
        N, rows = int(counts[0].sum()), int(self._population.sum())
        # In whole units of 1 / (N × rows), so that a gap of exactly ε is not taken for more.
        no, yes = (counts * np.int64(rows) - self._population * np.int64(N)).transpose(1, 0, 2)
        extremes = yes.sum(axis=1) + np.array(self._space.span(no - yes))
        return np.asarray(np.abs(extremes).max(axis=0) / (N * rows))


def intervals(X: Data, y: Data, *, bins: int | None = None) -> Problem:
    """Learn "yes when a ≤ x ≤ b". `X` is one column: the whole population. `y` is True or False.

    With `bins`, neighboring values are merged until at most that many are left.
    """
    values, inputs = np.unique(as_vector(X, "X"), return_inverse=True)
    yes = _says_yes(X, y)
    if bins is not None and len(values) > whole_number(bins, "bins", most=MOST_VALUES):
        starts = _bin_starts(np.bincount(inputs, yes) / np.bincount(inputs), int(bins))
        middles = (starts + np.append(starts[1:], len(values)) - 1) // 2
        values, inputs = values[middles], np.searchsorted(starts, inputs, side="right") - 1
    if len(values) > MOST_VALUES:
        raise InputError(
            f"X has {len(values):,} different values, and at most {MOST_VALUES} fit. Add "
            f"bins={MOST_VALUES} to merge neighboring ones."
        )
    return _problem(Intervals(values), inputs, yes)


def _bin_starts(share_of_yes: Floats, bins: int) -> Indices:
    """Evenly spread. If the label seldom changes, also where it does, so that no bin hides it."""
    changes = np.flatnonzero(np.diff(share_of_yes)) + 1
    kept = changes if 2 * len(changes) < bins else changes[:0]
    even = np.linspace(0, len(share_of_yes), bins - len(kept), endpoint=False)
    return np.union1d(even.astype(np.intp), kept)


def conjunctions(X: Data, y: Data) -> Problem:
    """Learn an "and" of literals. `X`, all 0s and 1s, is the whole population."""
    bits = as_matrix(X)
    if bits.shape[1] > MOST_VARIABLES:
        raise InputError(f"X has {bits.shape[1]} columns. Choose at most {MOST_VARIABLES}.")
    if len(strays := np.argwhere((bits != 0) & (bits != 1))):
        (row, column), names = strays[0], column_names(X) or range(bits.shape[1])
        raise InputError(
            f"X must hold only 0 and 1, but {which_row(row_labels(X), row)}, column "
            f"{names[column]!r} holds {bits[row, column]:g}. Turn that column into a yes-or-no "
            "question."
        )
    inputs = bits.astype(np.intp) @ 2 ** np.arange(bits.shape[1])[::-1]
    return _problem(Conjunctions(bits.shape[1]), inputs, _says_yes(X, y))


def example(name: str = "one interval") -> Problem:
    """The lesson's problems: "one interval", "two intervals", and the same with "conjunction"."""
    name = one_of(name, "name", _EXAMPLES)
    x, bits = np.arange(1, 101), Conjunctions(10).inputs
    if name == "one interval":
        return intervals(x, (x >= 31) & (x <= 70))
    if name == "two intervals":
        return intervals(x, ((x >= 21) & (x <= 55)) | ((x >= 71) & (x <= 80)))
    first = (bits[:, [0, 2, 3]] == [1, 0, 1]).all(axis=1)
    second = (bits[:, [0, 1, 4, 5]] == [0, 1, 1, 1]).all(axis=1)
    return conjunctions(bits, first if name == "one conjunction" else first | second)


def _says_yes(X: Data, y: Data) -> Array:
    labels = as_labels(y)
    check_same_rows(X=X, y=y)
    no = -1 if -1 in labels.tolist() else 0
    for row, label in enumerate(labels.tolist()):
        if label not in (no, 1):
            place = which_row(row_labels(y), row)
            raise InputError(
                f"y must be True and False, 1 and 0, or 1 and -1, but {place} holds {label!r}. "
                f'Say which label means "yes", as in y == {label!r}.'
            )
    return np.asarray(labels == 1)


def _problem(space: Intervals | Conjunctions, inputs: Indices, yes: Array) -> Problem:
    population = np.zeros((2, len(space.inputs)), dtype=np.intp)
    np.add.at(population, (yes.astype(np.intp), inputs), 1)
    return Problem(space, population)


def census(problem: Problem) -> tuple[Array, Indices, Indices]:
    """The different inputs, and how many rows of the population say no, and yes, to each."""
    no, yes = problem._population
    return problem._space.inputs, no, yes


def tightest_fit(problem: Problem) -> tuple[float, ...]:
    """The hypothesis that the realizable learner picks when it sees the whole population."""
    return problem._space.member(problem._space.tightest(problem._population[np.newaxis])[0])


def conjunction_text(literals: tuple[float, ...]) -> str:
    text = " ∧ ".join(f"¬x{-j}" if j < 0 else f"x{j}" for j in literals) or "always yes"
    return text.translate(str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉"))
