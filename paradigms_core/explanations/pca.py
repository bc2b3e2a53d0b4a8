"""PCA on paper: the mean, the covariance, its eigenvectors, the scores and the reconstruction."""

from collections.abc import Iterable, Sequence

import numpy as np

from paradigms_core._inputs.named import row_title
from paradigms_core._inputs.types import Data, Floats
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
from paradigms_core.pca.fitting import one_point
from paradigms_core.pca.result import Decomposition, inputs_of, kept_indices

from .page import FULL, Explanation, ForCode, Limits, Section, limits

_FEW = 6  # columns and components, of a table that is too wide to write out
_WRITTEN_OUT = 4  # with more columns than this, results are given without their sums

_Lines = list["Text | Table"]


def explain(
    model: Decomposition,
    keep: int | Iterable[int] | None = None,
    *,
    point: Data = None,
    full: bool = False,
) -> Explanation:
    """`keep` is as in `model.project`. It defaults to 2, or to 1 for two columns or fewer.

    A `point` is projected and rebuilt at the end.
    """
    inputs, d, most = inputs_of(model), len(model.mean), limits(full)
    kept = kept_indices(1 + (d > 2) if keep is None else keep, len(model.components))
    if inputs.rows > most.rows:
        model = working.recording(model, inputs.sample[[0, 1, 2, -1]])
    paper = _Paper(model, kept, most)
    steps: dict[str, _Lines] = {}
    if inputs.rows:
        steps["Center" if inputs.center else "No centering"] = paper.centering()
        steps["Standardize"] = paper.standardizing() if inputs.standardize else []
    steps["The covariance matrix"] = paper.covariance()
    steps["Eigenvalues"], steps["Eigenvectors"] = paper.eigenvalues(), paper.eigenvectors()
    if inputs.rows:
        steps["Scores"] = paper.scores() if kept else []
        steps["Reconstruction"] = paper.reconstruction()
    else:
        steps[f"Keeping {count(len(kept), 'component')}"] = paper.share_kept()
    if point is not None:
        steps["Your point"] = paper.one_point(one_point(point, inputs.columns, "point"))
    taken = [(heading, lines) for heading, lines in steps.items() if lines]
    given = f"{count(inputs.rows, 'row')} and {count(d, 'column')}"
    title = f"PCA of {given if inputs.rows else 'a covariance matrix'}. Decimals are rounded."
    if d > paper.shown:
        title += f" At most {paper.shown} columns and components are shown."
    return Explanation(title, [Section(f"{n}. {h}", s) for n, (h, s) in enumerate(taken, 1)])


class _Paper:
    def __init__(self, model: Decomposition, kept: list[int], most: Limits) -> None:
        self.model, self.kept, self.inputs, self.d = model, kept, inputs_of(model), len(model.mean)
        self.shown = most.columns if self.d <= most.columns or most is FULL else _FEW
        self.written_out = most.columns if most is FULL else _WRITTEN_OUT
        self.work = working.work_through(model, kept, self.shown)
        self.names = list(map(str, self.inputs.columns.names or ())) or [
            f"column {j + 1}" for j in range(self.d)
        ]
        self.is_small = (
            0 < len(self.inputs.sample) == self.inputs.rows and self.d <= self.written_out
        )
        self.divisor = "N - 1" if self.inputs.ddof else "N"
        # What is tiny beside these is left over from rounding.
        if (S := self.inputs.given_covariance) is not None:
            self.spreads = np.sqrt(np.abs(S.diagonal()))
        else:
            self.spreads = np.abs(self.work.centered).max(axis=0)
        self.sizes, self.size = self.spreads / model.scale, float(np.sqrt(model.variances[0]))

    def centering(self) -> _Lines:
        if not self.inputs.center:
            return ["Everything is measured from the origin, so 0 stands in for the mean below."]
        mean, lines = self.model.mean, _Lines()
        for j in range(self.d if self.is_small else 0):
            terms = [_term(value, self.spreads[j]) for value in self.inputs.sample[:, j]]
            end = f" / {self.inputs.rows} = {_tex(mean[j], self.spreads[j])}"
            lines.append((f"Mean of {self.names[j]}: ", _sum(terms, "(", ")" + end)))
        lines.append(("Subtract ", Math(rf"\bar{{x}} = {self._vector(mean, self.spreads)}"), ":"))
        columns = {"x": self.inputs.sample, r"x - \bar{x}": self.work.centered}
        return [*lines, self._table({k: self._rows(v, self.spreads) for k, v in columns.items()})]

    def standardizing(self) -> _Lines:
        how = "its standard deviation, the square root of a variance that divides by "
        return [
            (f"Divide each column by {how}", Math(self.divisor), "."),
            ("The divisors are ", Math(f"s = {self._vector(self.model.scale, 0)}"), "."),
            *(["A constant column is left as it is."] if not self.work.S.diagonal().all() else []),
            self._table({r"(x - \bar{x}) / s": self._rows(self.work.scaled, self.sizes)}),
        ]

    def covariance(self) -> _Lines:
        S, rows, divisor = self.work.S, self.work.scaled, self.inputs.divisor
        scales = np.outer(self.sizes[: self.shown], self.sizes[: self.shown])
        how = "For each pair of columns, multiply these row by row, add, and divide by "
        lines = _Lines()
        if self.inputs.rows:
            lines.append((how, Math(f"{self.divisor} = {tex_number(divisor)}"), "."))
        for j, k in zip(*np.triu_indices(self.d if self.is_small else 0), strict=True):
            terms = _products(rows[:, j], self.sizes[j], rows[:, k], self.sizes[k])
            end = f") / {divisor} = {_tex(S[j, k], scales[j, k])}"
            lines.append(_sum(terms, f"S_{{{j + 1}{k + 1}}} = (", end))
        names, more = shortened(self.names[: self.shown], 14), ["…"] if self.d > self.shown else []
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
                range(self.shown), variances, self.model.variance_ratios, strict=False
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
            zip(model.variances, model.components[: self.shown], strict=False)
        ):
            if has_working:
                left = f"({_tex(S[0, 0], 0)} - {_tex(variance, 0)}) a + {_term(S[0, 1], 0)} b = 0"
                top_row = Math(rf"(S - \lambda_{j + 1} I) u = 0")
                lines.append(("The top row of ", top_row, " is ", Math(left), ". At length 1,"))
            whole = working.whole_direction(u)
            root = (
                ""
                if whole is None
                else rf"{self._vector(whole, 1)} / \sqrt{{{whole @ whole:.0f}}} = "
            )
            lines.append((Math(f"u_{j + 1} = {root}"), Math(self._vector(u, 1))))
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
        if self.d <= self.written_out:
            score = self._score(work.scaled[0], first, work.scores[0, 0])
            lines.append((f"Row {row_title(self.inputs.row_titles, 0)}: ", score))
        columns = {
            f"z_{{{j + 1}}}": [_tex(score, self.size) for score in scores]
            for j, scores in zip(self.kept[: self.shown], work.scores.T, strict=False)
        }
        return [*lines, self._table(columns)]

    def reconstruction(self) -> _Lines:
        work, kept = self.work, self.kept
        before, after = (r"s \times (", ")") if self.inputs.standardize else ("", "")
        steps = [f"z_{{{j + 1}}} u_{{{j + 1}}}" for j in kept[: self.shown]]
        if len(kept) > self.shown:
            steps.append(r"\cdots")
        lines: _Lines = ["With no component, every row is rebuilt as the mean."]
        if kept:
            lines = [_sum(steps, rf"\hat{{x}} = \bar{{x}} + {before}", after)]
        if kept and self.d <= self.written_out:
            lines.append((f"Row {row_title(self.inputs.row_titles, 0)}: ", self._rebuilding(work)))
        errors = [_tex(each, self.size**2) for each in work.errors]
        lines.append(
            self._table({r"\hat{x}": self._rows(work.rebuilt, self.spreads), self._error: errors})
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
            lines.append("That is in standardized units.")
            lines.append(ForCode("reconstruction_error uses the table's own."))
        return [*lines, *self.share_kept()]

    def share_kept(self) -> _Lines:
        model = self.model
        if not model.variances.any():
            return []
        share = f"{_term(self.work.kept_variance, 0)} / {_term(model.variances.sum(), 0)}"
        kept_share = percent(model.variance_ratios[self.kept].sum(), 2)
        return [("Share of the variance kept: ", Math(share), f" = {kept_share}.")]

    def one_point(self, x: Floats) -> _Lines:
        model, spreads = self.model, self.spreads
        work = working.work_through(working.recording(model, x[np.newaxis]), self.kept, 1)
        x_is, mean_is = self._vector(x, spreads), self._vector(model.mean, spreads)
        centered = self._vector(work.centered[0], spreads)
        lines: _Lines = [(Math(rf"x - \bar{{x}} = {x_is} - {mean_is}"), Math(f"= {centered}"))]
        if self.inputs.standardize:
            lines.append(Math(rf"(x - \bar{{x}}) / s = {self._vector(work.scaled[0], self.sizes)}"))
        for j, score in zip(self.kept[: self.shown], work.scores[0], strict=False):
            lines.append(self._score(work.scaled[0], j, score))
        error = _tex(work.errors[0], self.size**2)
        return [*lines, self._rebuilding(work), Math(f"{self._error} = {error}")]

    def _score(self, row: Floats, j: int, score: float) -> Text:
        end = f" = {_tex(score, self.size)}"
        if self.d > self.written_out:
            return Math(f"z_{{{j + 1}}}{end}")
        terms = _products(row, self.size, self.model.components[j], 1)
        return _sum(terms, f"z_{{{j + 1}}} = ", end)

    def _rebuilding(self, work: working.Working) -> Text:
        """Of the first row."""
        model, rebuilt = self.model, self._vector(work.rebuilt[0], self.spreads)
        if not self.kept or self.d > self.written_out:
            return Math(rf"\hat{{x}} = {rebuilt}")
        before, after = (r"s \times (", ")") if self.inputs.standardize else ("", "")
        terms = [
            f"{_term(score, self.size)} {self._vector(model.components[j], 1)}"
            for j, score in zip(self.kept, work.scores[0], strict=True)
        ]
        start = Math(rf"\hat{{x}} = {self._vector(model.mean, self.spreads)} +")
        return start, _sum(terms, before, after), Math(f"= {rebuilt}")

    @property
    def _error(self) -> str:
        return r"\|(x - \hat{x}) / s\|^2" if self.inputs.standardize else r"\|x - \hat{x}\|^2"

    def _vector(self, values: Floats, scales: Floats | float) -> str:
        entries = list(map(_tex, values[: self.shown], np.broadcast_to(scales, len(values))))
        if len(values) > self.shown:
            entries.append(r"\ldots")
        return "(" + r",\ ".join(entries) + ")"

    def _rows(self, table: Floats, scales: Floats) -> list[str]:
        return [self._vector(row, scales) for row in table]

    def _table(self, columns: dict[str, list[str]]) -> Table:
        """`columns` is from a formula to its value in each recorded row."""
        titles = self.inputs.row_titles
        rows: list[list[Text]] = [
            [row_title(titles, at), *map(Math, cells)]
            for at, cells in enumerate(zip(*columns.values(), strict=True))
        ]
        if len(rows) < self.inputs.rows:
            last = row_title(titles, self.inputs.rows - 1)
            rows[-1:] = [["…"] * len(rows[0]), [last, *rows[-1][1:]]]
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
