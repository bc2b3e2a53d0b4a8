"""FactorizationStepper's captions, questions and working, with numbers to the table's scale."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

import numpy as np

from paradigms_core._inputs.types import Floats
from paradigms_core._wording import bracketed, count
from paradigms_core.drawing.text import Span, Text, half_up, number, shortened, vector
from paradigms_core.factorization import working

from .stepper_state import FactorizationState

_LONGEST_NAME = 12


class Words:
    def __init__(self, state: FactorizationState) -> None:
        self.state = state
        self.users, self.items = (shortened(n, _LONGEST_NAME) for n in (state.users, state.items))
        # In this order, since going back a step runs the optimizer again.
        self.before = state.previous.U, state.previous.V
        self.now = state.current.U, state.current.V
        self.decimals = 2 - min(state.magnitude, 0)

    def caption(self) -> Text:
        state, iteration = self.state, self.state.current.iteration
        if state.kind == "start":
            ratings, gaps = len(state.problem.targets), int(np.isnan(state.table).sum())
            facts = f"{count(ratings, 'rating')} and {count(gaps, 'gap')}."
            objective = self._number(state.current.objective, self._objective_decimals)
            return _lead("Start"), f"{facts} Objective {objective}. Press Next to take a step."
        has_diverged = state.curve.diverged and state.step == state.last_step
        if state.method == "als":
            held, whose = ("V", "user's u") if state.kind == "users" else ("U", "item's v")
            move = f"{held} stands still, and each {whose} jumps to its best value."
            if self._first_unsolved is not None:
                move = f"your solve did not find every {whose} that is best."
            end = " It has blown up, so the run stops." if has_diverged else ""
            return _lead(f"Sweep {iteration}, {state.kind}"), f"{move} {self._change()}{end}"
        if has_diverged:
            advice = "The steps overshoot more and more, so the run stops. Lower the SGD step."
            return _lead(f"SGD diverged in epoch {iteration}"), f"{self._change()} {advice}"
        if cell := state.cell_of(state.current):
            move = f"a step on {self.users[cell[0]]}'s rating of {self.items[cell[1]]}."
        else:
            order = "in a random order" if state.shuffle else "row by row"
            move = f"one step for each rating, {order}."
        return _lead(f"Epoch {iteration}"), f"{move} {self._change()}"

    def question(self) -> Text:
        state = self.state
        coming, (i, j) = state.curve.steps[state.step + 1], state.selected or (0, 0)
        if coming.kind == "users" and state.step == 0:
            return f"Hold V still. What is {self.users[i]}'s best u?"
        if coming.kind == "items" and state.step == 1:
            return "Now hold U still, and solve for each item's v. Can this half-step raise J?"
        if coming.kind == "users":
            return f"Whose turn is it, and which ratings decide {self.users[i]}'s new factors?"
        if coming.kind == "items":
            return f"Whose turn is it, and which ratings decide {self.items[j]}'s new factors?"
        if cell := state.cell_of(coming):
            rating = f"{self.users[cell[0]]}'s rating of {self.items[cell[1]]}"
            return f"SGD picks {rating}. What is the error, and which factors will move?"
        steps = count(len(state.problem.targets), "step")
        return f"An epoch is {steps} of size {number(state.eta, 6)}. Will J fall or rise?"

    def board(self, *, with_prediction: bool) -> list[Text]:
        state, (U, V) = self.state, self.now
        i, j = state.selected or (0, 0)
        prediction = _lead(f"{self.users[i]}, {self.items[j]}"), self._dot_product(U[i], V[j])
        if state.kind == "rating":
            lines = self._descent()
        elif state.kind in ("users", "items"):
            chosen = (i, j)[state.kind == "items"]
            lines = self._equations(chosen if state.selected else self._first_unsolved or 0)
        else:
            return [
                "A prediction is the dot product of its row's u and its column's v.",
                prediction,
            ]
        return [*lines, prediction] if state.selected and with_prediction else lines

    @property
    def _objective_decimals(self) -> int:
        return max(2 - 2 * self.state.magnitude, 0)

    def _change(self) -> str:
        """With more digits when it is small, so that it never reads 0.6 → 0.6."""
        values = self.state.previous.objective, self.state.current.objective
        for decimals in range(self._objective_decimals, self._objective_decimals + 3):
            before, now = (self._number(value, decimals) for value in values)
            if before != now:
                return f"Objective {before} → {now}."
        return f"The objective stays at about {self._number(values[1], self._objective_decimals)}."

    @cached_property
    def _first_unsolved(self) -> int | None:
        """The first user or item for which a student's `solve` gave the wrong factors."""
        state = self.state
        for owner, factors in enumerate(self.now[state.kind == "items"]):
            if not state.als_run.is_ours and not self._equations_of(owner).are_solved_by(factors):
                return owner
        return None

    def _equations_of(self, owner: int) -> working.Equations:
        return working.equations(self.state.problem, self.state.kind, owner, self.now)

    def _equations(self, owner: int) -> list[Text]:
        side, unknowns = self.state.kind == "items", "xyz"[: self.state.rank]
        equations, found = self._equations_of(owner), self.now[side][owner]
        lines: list[Text] = []
        for row, total in zip(equations.A, equations.b, strict=True):
            terms = " + ".join(self._number(a) + x for a, x in zip(row, unknowns, strict=True))
            lines.append(f"\u2003{terms.replace('+ −', '− ')} = {self._number(total)}")
        if not (self.state.als_run.is_ours or equations.are_solved_by(found)):
            verdict = " does not solve"
        else:
            verdict = " is one of many solutions of" if equations.is_singular else " solves"
        name = (self.users, self.items)[side][owner]
        lead = f"{name}: {'uv'[side]} = " + f"({', '.join(unknowns)}) = "
        return [(lead, Span(self._vector(found), ("blue", "orange")[side], True), verdict), *lines]

    def _descent(self) -> list[Text]:
        state = self.state
        step = working.descent(state.problem, state.current.row or 0, self.before, self.now)
        decimals, equals = self._adding_up(np.subtract, step.target, step.prediction)
        target, error = (self._number(each, decimals) for each in (step.target, step.error))
        error = f"{target} − {self._term(step.prediction, decimals)} {equals} {error}"
        new_u = Span(self._vector(step.new_u), "blue", True)
        new_v = Span(self._vector(step.new_v), "orange", True)
        return [
            f"Error e = {error}, step size η = {number(state.eta, 6)}.",
            "Add ηev to u and ηeu to v" + (", and shrink both." if state.penalty else "."),
            (f"{self.users[step.user]}: u = {self._vector(step.u)} → ", new_u),
            (f"{self.items[step.item]}: v = {self._vector(step.v)} → ", new_v),
        ]

    def _dot_product(self, u: Floats, v: Floats) -> str:
        decimals, equals = self._adding_up(np.dot, u, v)
        terms = " + ".join(
            f"{self._term(a, decimals)} × {self._term(b, decimals)}"
            for a, b in zip(u, v, strict=True)
        )
        return f"{terms} {equals} {self._number(float(u @ v), decimals)}"

    def _adding_up(self, operation: Callable[[Any, Any], Any], a: Any, b: Any) -> tuple[int, str]:
        """The fewest decimals with which a reader who redoes the sum gets the result as shown."""
        rounded = np.vectorize(_rounded)
        for decimals in range(self.decimals, self.decimals + 3):
            redone = operation(rounded(a, decimals), rounded(b, decimals))
            if _rounded(redone, decimals) == _rounded(operation(a, b), decimals):
                return decimals, "="
        return self.decimals, "≈"

    def _number(self, value: float, decimals: int | None = None) -> str:
        decimals = self.decimals if decimals is None else decimals
        return number(_rounded(value, decimals), decimals)

    def _term(self, value: float, decimals: int) -> str:
        return bracketed(self._number(value, decimals))

    def _vector(self, values: Floats) -> str:
        return vector(map(self._number, values))


def steady(value: float) -> float:
    """Without rounding noise, which differs between processors."""
    return float(f"{value:.10g}")


def _rounded(value: float, decimals: int) -> float:
    return half_up(steady(value), decimals)


def _lead(text: str) -> Span:
    return Span(f"{text}: ", bold=True)
