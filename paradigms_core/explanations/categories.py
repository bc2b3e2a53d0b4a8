"""An ID3 tree, worked out: each column's branches and gain at each node, and then the rules."""

from collections.abc import Iterator

import numpy as np

from paradigms_core._inputs.types import Array
from paradigms_core._wording import count, with_and
from paradigms_core.drawing.scene import Table
from paradigms_core.drawing.text import Math, Span, Text
from paradigms_core.trees.categories import Node, branch_counts
from paradigms_core.trees.category_tree import CategoryTree, growth_of
from paradigms_core.trees.wording import feature_names, row_numbers

from .impurity import Impurity, amounts, rule, share, tally
from .page import Explanation, Limits, Section

_Path = list[tuple[int, int]]


def explain(tree: CategoryTree, most: Limits) -> Explanation:
    tutor = _Tutor(tree, most)
    inner = [(path, node) for path, node in tutor.growth.nodes() if node.branches]
    shown = most.how_many(len(inner), 7)
    sections = [tutor.method(), *(tutor.node(*each) for each in inner[:shown])]
    if shown < len(inner):
        sections.append(most.left_out(len(inner) - shown, "nodes"))
    title = f"An ID3 tree on {count(len(tutor.growth.y), 'row')}"
    if not tutor.growth.row_titles:
        title += ", numbered from 1"
    return Explanation(title, [*sections, tutor.rules()])


class _Tutor:
    def __init__(self, tree: CategoryTree, most: Limits) -> None:
        self.growth, self.classes, self.most = growth_of(tree), tree.classes, most
        self.names = feature_names(self.growth.columns.names, self.growth.columns.count)
        self.impurity = Impurity(self.growth.criterion)

    def method(self) -> Section:
        after = (
            "A split has a branch for each category. After it, take the average over the branches, "
            f"weighted by their sizes. The {self.impurity.gain} is how much it falls, and the "
            "column with the largest gain is taken."
        )
        return Section("The method", [self.impurity.definition(), after])

    def node(self, path: _Path, node: Node) -> Section:
        counts, named = self._counts(node), count(len(node.rows), "row")
        if len(node.rows) <= self.most.rows:
            named = row_numbers(node.rows, self.growth.row_titles)
        lines: list[Text | Table] = [tally(self.classes, counts), self.impurity.worked(counts)]
        ranked = sorted(node.gains, key=lambda feature: -round(node.gains[feature], 12))
        for feature in sorted(ranked[: self.most.columns]):
            lines += self._split(node, feature)
        if (more := len(ranked) - self.most.columns) > 0:
            lines.append(Span(f"Not shown: {count(more, 'column')} with no more gain.", "muted"))
        heading = f"Where {self._conditions(path)}" if path else "The root"
        return Section(f"{heading} ({named})", [*lines, self._verdict(node)])

    def rules(self) -> Section:
        leaves = [(path, node) for path, node in self.growth.nodes() if not node.branches]
        leaves.sort(key=lambda leaf: leaf[0])
        lines: list[Text] = []
        for path, node in leaves[: self.most.rows]:
            counts = self._counts(node)
            is_tied = bool(np.sum(counts == counts.max()) > 1)
            lines.append(rule(self._conditions(path), self.classes[node.label], counts, is_tied))
        if (more := len(leaves) - self.most.rows) > 0:
            lines.append(Span(f"… and {count(more, 'more rule')}.", "muted"))
        if self.growth.root.branches:
            lines.append("A category that has no branch gets the commonest label of that node.")
        return Section("The rules", lines)

    def _counts(self, node: Node) -> Array:
        return np.bincount(self.growth.y[node.rows], minlength=len(self.classes))

    def _conditions(self, path: _Path) -> str:
        return " and ".join(f"{self.names[f]} = {self.growth.categories[f][at]}" for f, at in path)

    def _split(self, node: Node, feature: int) -> Iterator["Text | Table"]:
        impurity, counts = self.impurity, self._counts(node)
        column = self.growth.X[node.rows, feature]
        branches = branch_counts(column, self.growth.y[node.rows])[:, np.flatnonzero(counts)]
        values = [impurity.tex(impurity.of(each)) for each in branches]
        rows: list[list[Text]] = [
            [str(self.growth.categories[feature][category]), amounts(each), Math(value)]
            for category, each, value in zip(np.unique(column), branches, values, strict=True)
        ]
        before, gain = impurity.of(counts), round(node.gains[feature], 12)
        ending = f"{impurity.tex(before)} - {impurity.tex(before - gain)} = {impurity.tex(gain)}"
        name = Span(self.names[feature], bold=True)
        if len(rows) > self.most.rows:
            yield name, f" has {len(rows):,} branches, and its gain is ", Math(ending), "."
            return
        yield Table("branches", [name, "counts", Math(impurity.symbol)], rows, align="l")
        terms = [
            rf"{share(each.sum(), counts.sum())} \times {value}"
            for each, value in zip(branches, values, strict=True)
        ]
        average = [terms[0], *(f"{{}} + {term}" for term in terms[1:])]
        after = Math(f"{{}} = {impurity.tex(before - gain)}")
        yield "After it, ", list(map(Math, average)), after, ". The gain is ", Math(ending), "."

    def _verdict(self, node: Node) -> Text:
        best = round(node.gains[node.feature], 12)
        line: list[Text] = [
            "Split on ",
            Span(self.names[node.feature], bold=True),
            f", with {self.impurity.gain} ",
            Math(self.impurity.tex(best)),
            ".",
        ]
        _, *tied = (self.names[f] for f, gain in node.gains.items() if round(gain, 12) == best)
        if tied:
            line.append(f" It ties with {with_and(tied)}: a tie goes to the first column.")
        if not best:
            line.append(" Nothing is gained yet, but the labels are mixed, so the tree goes on.")
        return line
