"""PCA on paper: the mean, the covariance, its eigenvectors, the scores and the reconstruction."""

from collections.abc import Iterable, Sequence

import numpy as np

from paradigms_core._inputs.types import Floats
from paradigms_core._wording import count
from paradigms_core.drawing.scene import Table
from paradigms_core.drawing.text import (
    Math,
    Text,
    decimals_for,
    exact,
    percent,
    shortened,
    tex_number,
)
from paradigms_core.pca import working
from paradigms_core.pca.result import Decomposition, inputs_of, kept_indices

from .page import Explanation, Section

_SHOWN = 6  # columns and components
_WRITTEN_OUT = 4  # with more columns than this, results are given without their sums

_Lines = list["Text | Table"]


def explain(model: Decomposition, keep: int | Iterable[int] | None = None) -> Explanation:
    """`keep` is as in `model.project`. It defaults to 2, or to 1 for two columns or fewer."""
    inputs, d = inputs_of(model), len(model.mean)
    kept = kept_indices(1 + (d > 2) if keep is None else keep, len(model.components))
    paper = _Paper(model, kept)
    steps = {
        "Center" if inputs.center else "No centering": paper.centering(),
        "Standardize": paper.standardizing() if inputs.standardize else [],
        "The covariance matrix": paper.covariance(),
        "Eigenvalues": paper.eigenvalues(),
        "Eigenvectors": paper.eigenvectors(),
        "Scores": paper.scores() if kept else [],
        "Reconstruction": paper.reconstruction(),
    }
    taken = [(heading, lines) for heading, lines in steps.items() if lines]
    title = f"PCA of {count(inputs.rows, 'row')} and {count(d, 'column')}. Decimals are rounded."
    if d > _SHOWN:
        title += f" At most {_SHOWN} columns and components are shown."
    return Explanation(title, [Section(f"{n}. {h}", s) for n, (h, s) in enumerate(taken, 1)])


class _Paper:
    def __init__(self, model: Decomposition, kept: list[int]) -> None:
        self.model, self.kept, self.inputs = model, kept, inputs_of(model)
        self.work, self.d = working.work_through(model, kept, _SHOWN), len(model.mean)
        self.names = list(map(str, self.inputs.columns.names or ())) or [
            f"column {j + 1}" for j in range(self.d)
        ]
        self.is_small = len(self.inputs.sample) == self.inputs.rows and self.d <= _WRITTEN_OUT
        self.divisor = "N - 1" if self.inputs.ddof else "N"
        # What is tiny beside these is left over from rounding.
        self.spreads = np.abs(self.work.centered).max(axis=0)
        self.sizes, self.size = self.spreads / model.scale, float(np.sqrt(model.variances[0]))

    def centering(self) -> _Lines:
        if not self.inputs.center:
            return ["Everything is measured from the origin, so 0 stands in for the mean below."]
        mean, lines = self.model.mean, _Lines()
        for j in range(self.d * self.is_small):
            terms = [_term(value, self.spreads[j]) for value in self.inputs.sample[:, j]]
            end = f" / {self.inputs.rows} = {_tex(mean[j], self.spreads[j])}"
            lines.append((f"Mean of {self.names[j]}: ", _sum(terms, "(", ")" + end)))
        lines.append(("Subtract ", Math(rf"\bar{{x}} = {_vector(mean, self.spreads)}"), ":"))
        columns = {"x": self.inputs.sample, r"x - \bar{x}": self.work.centered}
        return [*lines, self._table({k: self._rows(v, self.spreads) for k, v in columns.items()})]

    def standardizing(self) -> _Lines:
        how = "its standard deviation, the square root of a variance that divides by "
        return [
            (f"Divide each column by {how}", Math(self.divisor), "."),
            ("The divisors are ", Math(f"s = {_vector(self.model.scale, 0)}"), "."),
            *(["A constant column is left as it is."] if not self.work.S.diagonal().all() else []),
            self._table({r"(x - \bar{x}) / s": self._rows(self.work.scaled, self.sizes)}),
        ]

    def covariance(self) -> _Lines:
        S, rows, divisor = self.work.S, self.work.scaled, self.inputs.divisor
        scales = np.outer(self.sizes[:_SHOWN], self.sizes[:_SHOWN])
        how = "For each pair of columns, multiply these row by row, add, and divide by "
        lines: _Lines = [(how, Math(f"{self.divisor} = {tex_number(divisor)}"), ".")]
        for j, k in zip(*np.triu_indices(self.d * self.is_small), strict=True):
            terms = _products(rows[:, j], self.sizes[j], rows[:, k], self.sizes[k])
            end = f") / {divisor} = {_tex(S[j, k], scales[j, k])}"
            lines.append(_sum(terms, f"S_{{{j + 1}{k + 1}}} = (", end))
        names, more = shortened(self.names[:_SHOWN], 14), ["…"] if self.d > _SHOWN else []
        matrix: list[list[Text]] = [
            [name, *map(Math, map(_tex, entries, sizes)), *more]
            for name, entries, sizes in zip(names, S, scales, strict=True)
        ]
        return [*lines, Table("S", [Math("S"), *names, *more], matrix)]

    def eigenvalues(self) -> _Lines:
        S, variances, lines = self.work.S, self.model.variances, _Lines()
        if self.d > 3 or not 1e-40 < self.size < 1e40:  # or the polynomial would overflow
            lines.append(("Solve ", Math(r"\det(S - \lambda I) = 0"), "."))
        elif self.d == 3:
            lines.append((Math(r"\det(S - \lambda I) = 0"), " is ", _equation(self.model), "."))
        elif self.d == 2:
            a, c = (_tex(S[j, j], 0) for j in range(2))
            b = _term(S[0, 1], self.sizes.prod())
            trace, determinant = (_term(abs(k), 0) for k in working.polynomial(self.model)[1:])
            root = rf"\sqrt{{{{{trace}}}^2 - 4 \cdot {determinant}}}"
            lines += [
                Math(rf"\det(S - \lambda I) = ({a} - \lambda)({c} - \lambda) - {{{b}}}^2"),
                ("That is 0 when ", _equation(self.model), ", so"),
                Math(rf"\lambda = ({trace} \pm {root}) / 2"),
            ]
        rows: list[list[Text]] = [
            [f"PC{j + 1}", Math(_tex(variance, 0)), percent(share, 2)]
            for j, variance, share in zip(
                range(_SHOWN), variances, self.model.variance_ratios, strict=False
            )
        ]
        lines.append(Table("eigenvalues", ["", Math(r"\lambda"), "share"], rows))
        if missing := self.d - len(variances):
            lines.append(f"With so few rows, S also has {count(missing, 'more eigenvalue')} of 0.")
        total = Math(_tex(variances.sum(), 0))
        return [
            *lines,
            ("Check: they add up to ", total, ", as the diagonal of ", Math("S"), " does."),
        ]

    def eigenvectors(self) -> _Lines:
        S, model = self.work.S, self.model
        has_working = self.d == 2 and _tex(S[0, 1], self.sizes.prod()) != "0"
        lines: _Lines = [("Write each as ", Math("u = (a, b)"), ".")] if has_working else []
        for j, (variance, u) in enumerate(
            zip(model.variances, model.components[:_SHOWN], strict=False)
        ):
            if has_working:
                left = f"({_tex(S[0, 0], 0)} - {_tex(variance, 0)}) a + {_term(S[0, 1], 0)} b = 0"
                top_row = Math(rf"(S - \lambda_{j + 1} I) u = 0")
                lines.append(("The top row of ", top_row, " is ", Math(left), ". At length 1,"))
            whole = working.whole_direction(u)
            root = (
                "" if whole is None else rf"{_vector(whole, 1)} / \sqrt{{{whole @ whole:.0f}}} = "
            )
            lines.append((Math(f"u_{j + 1} = {root}"), Math(_vector(u, 1))))
        lines.append("The opposite of each is right too. We make its largest entry positive.")
        if working.has_equal_variances(model):
            lines.append(
                "Where eigenvalues are equal, this is one choice of many: any mix of their "
                "eigenvectors is an eigenvector too."
            )
        return lines

    def scores(self) -> _Lines:
        work, first = self.work, self.kept[0]
        point = r"\frac{x - \bar{x}}{s}" if self.inputs.standardize else r"(x - \bar{x})"
        lines: _Lines = [Math(rf"z_j = {point} \cdot u_j")]
        if self.d <= _WRITTEN_OUT:
            terms = _products(work.scaled[0], self.size, self.model.components[first], 1)
            end = f" = {_tex(work.scores[0, 0], self.size)}"
            lines.append(("Row 1: ", _sum(terms, f"z_{first + 1} = ", end)))
        columns = {
            f"z_{{{j + 1}}}": [_tex(score, self.size) for score in scores]
            for j, scores in zip(self.kept[:_SHOWN], work.scores.T, strict=False)
        }
        return [*lines, self._table(columns)]

    def reconstruction(self) -> _Lines:
        work, model, kept = self.work, self.model, self.kept
        before, after = (r"s \times (", ")") if self.inputs.standardize else ("", "")
        steps = [f"z_{{{j + 1}}} u_{{{j + 1}}}" for j in kept[:_SHOWN]]
        if len(kept) > _SHOWN:
            steps.append(r"\cdots")
        lines: _Lines = ["With no component, every row is rebuilt as the mean."]
        if kept:
            lines = [_sum(steps, rf"\hat{{x}} = \bar{{x}} + {before}", after)]
        if kept and self.d <= _WRITTEN_OUT:
            terms = [
                f"{_term(score, self.size)} {_vector(model.components[j], 1)}"
                for j, score in zip(kept, work.scores[0], strict=True)
            ]
            start = Math(rf"\hat{{x}} = {_vector(model.mean, self.spreads)} +")
            end = Math(f"= {_vector(work.rebuilt[0], self.spreads)}")
            lines.append(("Row 1: ", start, _sum(terms, before, after), end))
        error = r"\|(x - \hat{x}) / s\|^2" if self.inputs.standardize else r"\|x - \hat{x}\|^2"
        errors = [_tex(each, self.size**2) for each in work.errors]
        lines.append(
            self._table({r"\hat{x}": self._rows(work.rebuilt, self.spreads), error: errors})
        )
        dropped = rf"{tex_number(self.inputs.divisor)} \times {_tex(work.dropped_variance, 0)}"
        lines.append(
            (
                "Over all the rows, the last column adds up to ",
                Math(self.divisor),
                " times the dropped eigenvalues: ",
                Math(f"E = {dropped} = {_tex(work.error, 0)}"),
                ".",
            )
        )
        if self.inputs.standardize:
            lines.append(
                "That is in standardized units. reconstruction_error uses the table's own."
            )
        if model.variances.any():
            share = f"{_term(work.kept_variance, 0)} / {_term(model.variances.sum(), 0)}"
            kept_share = percent(model.variance_ratios[kept].sum(), 2)
            lines.append(("Share of the variance kept: ", Math(share), f" = {kept_share}."))
        return lines

    def _rows(self, table: Floats, scales: Floats) -> list[str]:
        return [_vector(row, scales) for row in table]

    def _table(self, columns: dict[str, list[str]]) -> Table:
        """`columns` is from a formula to its value in each recorded row."""
        rows: list[list[Text]] = [
            [f"{number}", *map(Math, cells)]
            for number, cells in enumerate(zip(*columns.values(), strict=True), 1)
        ]
        if len(rows) < self.inputs.rows:
            rows[-1:] = [["…"] * len(rows[0]), [f"{self.inputs.rows:,}", *rows[-1][1:]]]
        return Table("rows", ["row", *map(Math, columns)], rows)


def _tex(value: float, scale: float) -> str:
    """To four digits of itself and of `scale`. Thirds and the like stay fractions."""
    if abs(value) <= 1e-11 * scale:
        return "0"
    if value < 0:
        return f"{{-{_tex(-value, scale)}}}"  # the braces keep a sign close to its number
    if value < 1e-4:
        digits, power = f"{value:.3e}".split("e")
        return rf"{float(digits):g} \times 10^{{{int(power)}}}"
    decimals = max(decimals_for(size, 4, least=4 if value < 1e3 else 2) for size in (value, scale))
    is_decimal = abs(round(value, decimals) - value) <= 1e-11 * value
    return tex_number(value, decimals) if is_decimal else exact(value, decimals)


def _term(value: float, scale: float) -> str:
    text = _tex(value, scale)
    return f"({text})" if text.startswith("{-") or "\\times" in text or "frac" in text else text


def _vector(values: Floats, scales: Floats | float) -> str:
    entries = map(_tex, values[:_SHOWN], np.broadcast_to(scales, len(values)))
    return "(" + r",\ ".join([*entries, *([r"\ldots"] if len(values) > _SHOWN else [])]) + ")"


def _products(left: Floats, left_scale: float, right: Floats, right_scale: float) -> list[str]:
    pairs = zip(left, right, strict=True)
    return [rf"{_term(a, left_scale)} \cdot {_term(b, right_scale)}" for a, b in pairs]


def _sum(terms: Sequence[str], before: str, after: str) -> Text:
    """A piece for each term, so that a long sum can wrap."""
    pieces = [before + terms[0], *(f"{{}} + {term}" for term in terms[1:])]
    return [*map(Math, pieces[:-1]), Math(pieces[-1] + after)]


def _equation(model: Decomposition) -> Math:
    powers = [r"\lambda^3", r"\lambda^2", r"\lambda", ""][3 - len(model.mean) :]
    terms = [
        f"{'-' if coefficient < 0 else '+'} {_term(abs(coefficient), 0)}{power}"
        for coefficient, power in zip(working.polynomial(model)[1:], powers[1:], strict=True)
        if coefficient
    ]
    return Math(f"{powers[0]} {' '.join(terms)} = 0")
