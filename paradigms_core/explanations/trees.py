"""A decision tree, worked out: each node's candidate splits, and then the rules."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from paradigms_core._wording import and_more, count
from paradigms_core.drawing.scene import Table
from paradigms_core.drawing.text import Math, Span, Text
from paradigms_core.trees import CategoryTree
from paradigms_core.trees.result import LEAF, Tree, columns_of
from paradigms_core.trees.wording import Wording, feature_names, row_numbers
from paradigms_core.trees.working import Split, Working, least

from . import categories
from .impurity import Impurity, amounts, rule, share, tally
from .page import FULL, Explanation, ForCode, Limits, Section, limits

_FEW_NODES, _FEW_SPLITS = 7, 16  # of a problem that is too large to write out


def explain(tree: Tree | CategoryTree, *, full: bool = False) -> Explanation:
    most = limits(full)
    if isinstance(tree, CategoryTree):
        return categories.explain(tree, most)
    tutor = Tutor(tree, most)
    nodes = [node for node in tutor.mixed if len(tutor.path(node)) != tutor.training.max_depth]
    shown = most.how_many(len(nodes), _FEW_NODES)
    if len(tutor.training.X) > most.rows and not full:
        shown = min(shown, _FEW_NODES)
    sections = [tutor.method(), *map(tutor.node, nodes[:shown])]
    if shown < len(nodes):
        sections.append(most.left_out(len(nodes) - shown, "nodes"))
    title = f"A decision tree on {tutor.size(0)}"
    if not tutor.training.row_titles:
        title += ", numbered from 1"
    return Explanation(title, [*sections, Section("The rules", tutor.rules())])


@dataclass(frozen=True, eq=False)
class Tutor(Working):
    """The working of a tree, put into words."""

    most: Limits

    @property
    def measure(self) -> Impurity:
        return Impurity(self.training.criterion)

    @cached_property
    def words(self) -> Wording:
        columns = columns_of(self.tree)
        names = feature_names(columns.names, columns.count)
        return Wording(self.training.X, names, columns.values)

    def size(self, node: int) -> str:
        has_repeats = self.training.weights.max() > 1
        return count(len(self.rows[node]), "different row" if has_repeats else "row")

    def method(self) -> Section:
        lines: list[Text] = [
            self.measure.definition(),
            "After a split, it is the average over the two sides, weighted by their sizes. The "
            f"{self.measure.gain} is how much it falls, and the split with the largest gain is "
            "taken.",
        ]
        if not np.isin(self.training.weights, (0, 1)).all():
            lines.append("Each row counts by its weight, or as often as it is in the bag.")
        return Section("The method", lines)

    def node(self, node: int) -> Section:
        counts, rows = self.counts(node), self.rows[node]
        named = self.size(node)
        if len(rows) <= self.most.rows:
            named = row_numbers(rows, self.training.row_titles)
        heading = f"Where {self._conditions(node)}" if node else "The root"
        lines: list[Text | Table] = [
            tally(self.tree.classes, counts),
            self.measure.worked(counts),
            *self._choice(node),
        ]
        return Section(f"{heading} ({named})", lines)

    def rules(self) -> list[Text]:
        """A line for each leaf, from left to right."""
        lines: list[Text] = []
        waiting = [0]
        while waiting and len(lines) < self.most.rows:
            node = waiting.pop()
            if self.tree.features[node] == LEAF:
                lines.append(self._rule(node))
            else:
                waiting += [self.tree.left[node] + 1, self.tree.left[node]]
        if waiting:
            more = count(self.tree.n_leaves - len(lines), "more rule")
            lines.append(Span(f"… and {more}.", "muted"))
            lines.append(ForCode("A lower max_depth gives fewer.", "muted"))
        return lines

    def _conditions(self, node: int) -> str:
        bounds: dict[int, list[float]] = {}
        for at, is_left in self.path(node):  # a later bound on a feature is the tighter one
            pair = bounds.setdefault(self.tree.features[at], [-np.inf, np.inf])
            pair[is_left] = self.tree.thresholds[at]
        return " and ".join(self.words.within(feature, *pair) for feature, pair in bounds.items())

    def _rule(self, leaf: int) -> Text:
        label = self.tree.classes[self.tree.codes[leaf]]
        return rule(self._conditions(leaf), label, self.counts(leaf), self.is_tied(leaf))

    def _choice(self, node: int) -> Iterator["Text | Table"]:
        offered, chosen = self.candidates(node), int(self.tree.features[node])
        if len(offered) < len(self.words.names):
            yield f"The candidates are {self._named(offered)}."
        by_feature = {feature: self.splits(node, feature) for feature in offered}
        if chosen == LEAF:
            yield "No candidate varies among these rows, so this node is a leaf."
            return
        if chosen not in offered:
            yield f"None varies here, so more are drawn. The best is {self._named([chosen])}."
            by_feature = {chosen: self.splits(node, chosen)}
        if constant := [feature for feature, splits in by_feature.items() if not splits]:
            yield f"The same in every row here, so of no use: {self._named(constant)}."
        splits = [split for each in by_feature.values() for split in each]
        best, *tied = least(splits)
        is_small = len(self.training.X) <= self.most.rows
        if len(splits) > (FULL.rows if is_small else _FEW_SPLITS):
            bests = [least(each)[0] for each in by_feature.values() if each]
            leaders = sorted(bests, key=lambda split: round(split.after, 12))[:_FEW_SPLITS]
            which = (
                "each feature" if len(bests) <= _FEW_SPLITS else f"the {_FEW_SPLITS} best features"
            )
            yield f"There are {len(splits):,} ways to split. Here is the best for {which}."
            splits = sorted(leaders, key=lambda split: split.feature)
        yield self._table(node, splits, best)
        yield self._verdict(node, best, tied)

    def _named(self, features: list[int]) -> str:
        names = [self.words.names[feature] for feature in features]
        return and_more(names, 12)

    def _table(self, node: int, splits: list[Split], best: Split) -> Table:
        present = self.counts(node) > 0
        rows: list[list[Text]] = []
        for split in splits:
            sides = split.left, split.right
            tex, whole = self.measure.tex, np.sum(sides)
            average = " + ".join(
                rf"{share(side.sum(), whole)} \times {tex(self.impurity(side))}" for side in sides
            )
            rows.append(
                [
                    Span(self.words.side(*split[:2]), bold=split is best),
                    *(amounts(side[present]) for side in sides),
                    Math(f"{average} = {tex(split.after)}"),
                    (Math(self.measure.tex(split.gain)), " ✓" if split is best else ""),
                ]
            )
        after = (Math(self.measure.symbol), " after")
        return Table("splits", ["Question", "If yes", "If no", after, "Gain"], rows, align="l")

    def _verdict(self, node: int, best: Split, tied: list[Split]) -> Text:
        before, tex = self.impurity(self.counts(node)), self.measure.tex
        line: list[Text] = [
            "Split on ",
            Span(self.words.question(*best[:2]), bold=True),
            f", with {self.measure.gain} ",
            Math(f"{tex(before)} - {tex(best.after)} = {tex(best.gain)}"),
            ".",
        ]
        if tied:
            others = ", ".join(self.words.question(*split[:2]) for split in tied[:3])
            if len(tied) > 3:
                others += " and others"
            line.append(
                f" It ties with {others}: a tie goes to the "
                "first column, and then to the lowest threshold."
            )
        if not best.gain:
            line.append(" Nothing is gained yet, but the labels are mixed, so the tree goes on.")
        return line
