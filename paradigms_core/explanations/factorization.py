"""A factorization, written out: each solve of ALS or each step of SGD, and the predictions."""

import math
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any, TypeAlias

import numpy as np

from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.settings import whole_number
from paradigms_core._inputs.types import Floats
from paradigms_core._wording import bracketed, count
from paradigms_core.drawing.scene import Table
from paradigms_core.drawing.text import Math, Span, Text, exact, tex_number
from paradigms_core.factorization import Factorization, Step, solve, working
from paradigms_core.factorization.problem import Explicit, Implicit, squared_size
from paradigms_core.factorization.result import run_of
from paradigms_core.factorization.runs import ALS, SGD

from .page import FULL, Explanation, ForCode, Limits, Section, first_and_last, limits

_Lines: TypeAlias = "list[Text | Table]"

_MOST_RANK = 4  # whose arithmetic is written out
_FEW = 8  # users, items or steps, of a problem that is too large to write out
_MOST_REPLAYED = 20_000  # single steps of SGD, to reach the last


def explain(result: Any, *, steps: int | None = None, full: bool = False) -> Explanation:
    """`steps` is how many half-sweeps or SGD steps are written out before skipping to the last."""
    if not isinstance(result, Factorization):
        raise InputError(
            f"explain takes what als, sgd or implicit_als returns, not a {type(result).__name__}."
        )
    first = None if steps is None else whole_number(steps, "steps", most=200)
    page, run = _Page(result, limits(full)), run_of(result)
    if not 0 < page.rank <= _MOST_RANK:
        note = f"The arithmetic is written out for ranks 1 to {_MOST_RANK}."
        body = [Section("The steps", [note, ForCode("Fit one with rank=2.")])]
    elif isinstance(run, ALS):
        body = [page.start(), *page.sweeps(run, first)]
    else:
        body = [page.start(), *page.descents(run, first)]
    title = (
        f"{type(run).__name__} at rank {page.rank}, on {count(len(run.problem.targets), 'rating')} "
        f"by {count(len(result.U), 'user')} of {count(len(result.V), 'item')}. Numbers that are "
        "not exact are rounded here, but the work keeps every digit."
    )
    return Explanation(title, [page.model(), *body, page.end()])


class _Page:
    def __init__(self, result: Factorization, most: Limits) -> None:
        self.most = most
        is_small = max(len(result.U), len(result.V)) <= most.rows
        self.lines = most.rows if is_small or most is FULL else _FEW
        self.result, self.problem, self.rank = result, run_of(result).problem, result.U.shape[1]
        self.names = [
            [each if isinstance(each, str) else f"{noun} {each}" for each in ids]
            for noun, ids in zip(("User", "Item"), self.problem.ids, strict=True)
        ]

    def model(self) -> Section:
        problem = self.problem
        penalty: Text = ", with no penalty."
        if problem.penalty:
            term = Math(r"+ \frac{\lambda}{2}(\|U\|^2 + \|V\|^2)")
            penalty = (" ", term, ", with ", Math(rf"\lambda = {self._tex(problem.penalty)}"), ".")
        if isinstance(problem, Implicit):
            formula = Math(r"J = \frac{1}{2} \sum (1 + \alpha r)(p - u \cdot v)^2")
            words = "The sum is over every cell. p is 1 if the count r is above 0, else 0, and "
            alpha = Math(rf"\alpha = {self._tex(problem.alpha)}")
            return Section("The objective", [(formula, penalty), (words, alpha, ".")])
        lines: _Lines = [
            (Math(r"J = \frac{1}{2} \sum (r - u \cdot v)^2"), penalty),
            "The sum is over the ratings that were given. A gap adds nothing.",
        ]
        if baseline := problem.baseline:
            lines += [
                (
                    "Below, r is what is left of a rating after taking off the mean, ",
                    Math(self._tex(baseline.mean)),
                    ", and two biases.",
                ),
                ForCode("If your problem has no biases, fit with biases=False."),
                *self._by_name("bias", "bias", baseline.user_biases, baseline.item_biases),
            ]
        return Section("The objective", lines)

    def start(self) -> Section:
        step = self.result.steps[0]
        factors = step.U, step.V
        tables = self._by_name("u", "v", *factors)
        return Section("The start", [*tables, self._objective(step, *factors)])

    def sweeps(self, run: ALS, first: int | None) -> Iterator[Section]:
        steps = self.result.steps[1:]
        for index, step in first_and_last(steps, first or self.most.how_many(len(steps), 3) - 1):
            yield self._half_sweep(run, step) if step else self.most.left_out(index, "half-sweeps")

    def descents(self, run: SGD, first: int | None) -> Iterator[Section]:
        epoch = len(run.problem.targets)
        total, order = (
            run.epochs * epoch,
            "in a random order" if run.shuffle else "in the order given",
        )
        yield Section("The rule", self._sgd_rule(run, order))
        first = first or self.most.how_many(total, _FEW + 1) - 1
        can_finish = total <= _MOST_REPLAYED
        steps = list(islice(working.descents(run), total if can_finish else first))
        for index, step in first_and_last(steps, first):
            if step is None:
                yield self.most.left_out(index, "steps")
                continue
            pair = f"{self.names[0][step.user]} and {self.names[1][step.item]}"
            heading = f"Epoch {index // epoch + 1:,}, step {index % epoch + 1:,}: {pair}"
            yield Section(heading, self._descent(run, step))
        if not can_finish:
            yield self.most.left_out(total - first, "steps")

    def end(self) -> Section:
        result, problem = self.result, self.problem
        tables = self._by_name("u", "v", result.U, result.V) if self.rank <= _MOST_RANK else []
        users, items = (ids[: self.lines] for ids in problem.ids)
        rows: list[list[Text]] = []
        for i, user in enumerate(users):
            rated = problem.table.items[problem.table.rated_by(i)]
            rows.append([self.names[0][i]])
            for j, prediction in enumerate(result.predict([user] * len(items), items)):
                text = self._tex(prediction)
                about = rf" \approx {tex_number(prediction)}" if "frac" in text else ""
                rows[-1].append((Math(text + about), " *" if j not in rated else ""))
        rule = "u · v"
        if isinstance(problem, Explicit) and problem.baseline:
            rule = "the mean + both biases + u · v, kept within the range of the ratings"
        corner = " These are the first few." if max(problem.table.shape) > self.lines else ""
        title = f"Each prediction is {rule}. A * marks a gap.{corner}"
        predictions = Table("predictions", ["", *self.names[1][: self.lines]], rows, title=title)
        objective = self._objective(result.steps[-1], result.U, result.V)
        return Section("The result", [*tables, objective, predictions])

    def _half_sweep(self, run: ALS, step: Step) -> Section:
        side, factors, penalty = step.kind == "items", (step.U, step.V), self.problem.penalty
        held, x, other = ("V", "u", "v") if not side else ("U", "v", "u")
        lines: _Lines = [(f"Hold {held} still. ", *self._als_rule(x, other))]
        for owner, name in enumerate(self.names[side][: self.lines]):
            equations = working.equations(self.problem, step.kind, owner, factors)
            found = factors[side][owner]
            is_right = run.is_ours or equations.are_solved_by(found)
            best = found if is_right else solve(equations.vectors, equations.targets, penalty)
            lines.append((Span(f"{name}: ", bold=True), self._solved(equations, x, best)))
            if not is_right:
                lines.append(("Your solve gave ", Math(self._vector(found)), " instead."))
            elif equations.is_singular:
                lines.append(f"Many {x} fit equally well. Ours takes the shortest.")
        if (more := len(self.names[side]) - self.lines) > 0:
            lines.append(Span(f"And so on, for {more:,} more.", "muted"))
        heading = f"Sweep {step.iteration:,}: the {step.kind}"
        return Section(heading, [*lines, self._objective(step, *factors)])

    def _als_rule(self, x: str, other: str) -> list[Text]:
        penalized, is_implicit = bool(self.problem.penalty), isinstance(self.problem, Implicit)
        weight, target = (r"(1 + \alpha r)\,", "p") if is_implicit else ("", "r")
        square, one = (f"{other}^2", "") if self.rank == 1 else (f"{other} {other}^T", " I")
        A = rf"\sum {weight}{square}" + (rf" + \lambda{one}" if penalized else "")
        b = rf"\sum {weight}{target}\,{other}"
        whose = "every cell" if is_implicit else "the ratings"
        return [
            *("Solve ", Math(f"A {x} = b"), ", for ", Math(f"A = {A}"), " and ", Math(f"b = {b}")),
            f", with sums over {whose} of one {'user' if x == 'u' else 'item'}.",
        ]

    def _solved(self, equations: working.Equations, x: str, found: Floats) -> Text:
        _, vectors, targets, A, b = equations
        penalty = f" + {self._tex(self.problem.penalty)}" if self.problem.penalty else ""
        if self.rank == 1:
            A_is = [self._squares(vectors[:, 0]) + penalty, self._tex(A[0, 0])]
            b_is = [self._dot(targets, vectors[:, 0]), self._tex(b[0])]
        else:
            turned = self._matrix(vectors.T)
            A_is = [turned + self._matrix(vectors) + (penalty and f"{penalty} I"), self._matrix(A)]
            b_is = [turned + self._matrix(targets[:, np.newaxis]), self._matrix(b[:, np.newaxis])]
        if isinstance(self.problem, Implicit) or len(targets) > self.lines:
            A_is, b_is = A_is[1:], b_is[1:]
        return _chain("A", *A_is), ", ", _chain("b", *b_is), ", so ", _chain(x, self._vector(found))

    def _sgd_rule(self, run: SGD, order: str) -> _Lines:
        rules = [
            rf"{x} + \eta (e {other} - \frac{{\lambda {x}}}{{n_{x}}})"
            if self.problem.penalty
            else rf"{x} + \eta e {other}"
            for x, other in ("uv", "vu")
        ]
        lines: _Lines = [
            (
                f"Take the ratings {order}. Find the error ",
                Math(r"e = r - u \cdot v"),
                ", and then",
            ),
            (
                _chain(r"u_{\text{new}}", rules[0]),
                " and ",
                _chain(r"v_{\text{new}}", rules[1]),
                ", both from the old values.",
            ),
            ("The step size is ", Math(rf"\eta = {self._tex(run.step_size)}"), "."),
        ]
        if self.problem.penalty:
            sharing = (
                "The penalty is shared among the user's ",
                Math("n_u"),
                " ratings, or the item's ",
            )
            lines.append((sharing, Math("n_v"), "."))
        return lines

    def _descent(self, run: SGD, step: working.Descent) -> _Lines:
        table, eta, rating = self.problem.table, self._tex(run.step_size), self._tex(step.target)
        lines: _Lines = [
            _chain(r"u \cdot v", self._dot(step.u, step.v), self._tex(step.prediction)),
            _chain("e", f"{rating} - {self._term(step.prediction)}", self._tex(step.error)),
        ]
        for x, old, other, new, mine in (
            (r"u_{\text{new}}", step.u, step.v, step.new_u, table.users == step.user),
            (r"v_{\text{new}}", step.v, step.u, step.new_v, table.items == step.item),
        ):
            change = rf"{self._term(step.error)} \times {self._factor(other)}"
            if penalty := self.problem.penalty:
                share = rf"\frac{{{self._tex(penalty)}}}{{{mine.sum()}}}"
                change = rf"[{change} - {share} \times {self._factor(old)}]"
            lines.append(
                _chain(x, rf"{self._vector(old)} + {eta} \times {change}", self._vector(new))
            )
        return lines

    def _objective(self, step: Step, U: Floats, V: Floats) -> Text:
        problem, value = self.problem, self._tex(step.objective)
        if isinstance(problem, Implicit) or len(problem.targets) > self.most.rows:
            return _chain("J", value)
        squares = [f"{self._base(error)}^2" for error in problem.errors(U, V)]
        pieces = (r"J = \frac{1}{2} [" + " @+ ".join(squares) + "]").split("@")
        if problem.penalty:
            half = rf"\frac{{{self._tex(problem.penalty)}}}{{2}}"
            pieces.append(rf"+ {half} \times {self._tex(squared_size(U, V))}")
        return [Math(piece) for piece in [*pieces, f"= {value}"]]

    def _by_name(self, user_word: str, item_word: str, *sides: Floats) -> Iterator[Table]:
        for names, word, values in zip(self.names, (user_word, item_word), sides, strict=True):
            cells = [Math(self._vector(np.atleast_1d(row))) for row in values[: self.lines]]
            more = ["…"] if len(names) > self.lines else []
            if self.rank or word == "bias":
                yield Table(word, ["", *names[: self.lines], *more], [[word, *cells, *more]])

    def _tex(self, value: float) -> str:
        """A decimal if it ends early, or a short fraction, or else four digits at the least."""
        if abs(value) < 1e-11 * min(self.problem.spread, 1) ** 2:  # rounding noise
            return "0"
        decimals = max(4, 3 - math.floor(math.log10(abs(value))))
        ends_early = math.isclose(value, round(value, 4), rel_tol=1e-11)
        return tex_number(value, decimals) if ends_early else exact(value, decimals)

    def _term(self, value: float) -> str:
        return bracketed(self._tex(value))

    def _base(self, value: float) -> str:
        """Ready for an exponent."""
        text = self._tex(value)
        return text if text.replace(".", "").isdigit() else rf"\left({text}\right)"

    def _vector(self, values: Floats) -> str:
        inside = ", ".join(map(self._tex, values))
        return inside if len(values) == 1 else rf"\left({inside}\right)"

    def _factor(self, values: Floats) -> str:
        return self._term(values[0]) if len(values) == 1 else self._vector(values)

    def _matrix(self, values: Floats) -> str:
        rows = r" \\ ".join(" & ".join(map(self._tex, row)) for row in values)
        return rf"\begin{{pmatrix}} {rows} \end{{pmatrix}}"

    def _dot(self, first: Floats, second: Floats) -> str:
        pairs = zip(first, second, strict=True)
        return " + ".join(rf"{self._term(a)} \times {self._term(b)}" for a, b in pairs)

    def _squares(self, values: Floats) -> str:
        return " + ".join(f"{self._base(value)}^2" for value in values)


def _chain(name: str, *equals: str) -> Sequence[Math]:
    """name = … = …, in pieces, so that it can wrap."""
    first, *others = dict.fromkeys(equals)
    return [Math(f"{name} = {first}"), *(Math(f"= {each}") for each in others)]
