"""A decision tree, worked out: each node's candidate splits, and then the rules."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from paradigms_core._inputs.types import Floats
from paradigms_core._wording import and_more, count
from paradigms_core.drawing.scene import Table
from paradigms_core.drawing.text import Math, Span, Text, exact, number, tex_number
from paradigms_core.trees.result import LEAF, Tree, columns_of
from paradigms_core.trees.wording import Wording, feature_names, row_numbers
from paradigms_core.trees.working import Split, Working, least

from .page import Explanation, Section, left_out

MOST_NODES, MOST_SPLITS, MOST_RULES, MOST_ROWS_NAMED = 7, 16, 16, 16
_MEASURES = {
    "gini": ("Gini impurity", "G", r"1 - \sum_c p_c^2"),
    "entropy": ("entropy", "H", r"-\sum_c p_c \log_2 p_c"),
    "error": ("error", "E", r"1 - \max_c p_c"),
}


def explain(tree: Tree) -> Explanation:
    tutor = Tutor(tree)
    nodes = [node for node in tutor.mixed if len(tutor.path(node)) != tutor.training.max_depth]
    sections = [tutor.method(), *map(tutor.node, nodes[:MOST_NODES])]
    if len(nodes) > MOST_NODES:
        sections.append(left_out(len(nodes) - MOST_NODES, "nodes"))
    title = f"A decision tree on {tutor.size(0)}, numbered from 1"
    return Explanation(title, [*sections, Section("The rules", tutor.rules(MOST_RULES))])


class Tutor(Working):
    """The working of a tree, put into words."""

    @cached_property
    def words(self) -> Wording:
        columns = columns_of(self.tree)
        return Wording(self.training.X, feature_names(columns.names, columns.count))

    def size(self, node: int) -> str:
        has_repeats = self.training.weights.max() > 1
        return count(len(self.rows[node]), "different row" if has_repeats else "row")

    def method(self) -> Section:
        name, symbol, formula = _MEASURES[self.training.criterion]
        share = Math("p_c"), " is the share of its rows with label ", Math("c"), "."
        lines: list[Text] = [
            (f"A node's {name} is ", Math(f"{symbol} = {formula}"), ", where ", *share),
            f"After a split, it is the average over the two sides, weighted by their sizes. The "
            f"{self._gain} is how much it falls, and the split with the largest gain is taken.",
        ]
        if not np.isin(self.training.weights, (0, 1)).all():
            lines.append("Each row counts by its weight, or as often as it is in the bag.")
        return Section("The method", lines)

    def node(self, node: int) -> Section:
        counts, rows = self.counts(node), self.rows[node]
        named = row_numbers(rows) if len(rows) <= MOST_ROWS_NAMED else self.size(node)
        heading = f"Where {self._conditions(node)}" if node else "The root"
        lines: list[Text | Table] = [
            self._tally(counts),
            self._impurity(counts),
            *self._choice(node),
        ]
        return Section(f"{heading} ({named})", lines)

    def rules(self, most: int) -> list[Text]:
        """A line for each leaf, from left to right."""
        lines: list[Text] = []
        waiting = [0]
        while waiting and len(lines) < most:
            node = waiting.pop()
            if self.tree.features[node] == LEAF:
                lines.append(self._rule(node))
            else:
                waiting += [self.tree.left[node] + 1, self.tree.left[node]]
        if waiting:
            more = count(self.tree.n_leaves - most, "more rule")
            lines.append(Span(f"… and {more}. A lower max_depth gives fewer.", "muted"))
        return lines

    @property
    def _gain(self) -> str:
        return "information gain" if self.training.criterion == "entropy" else "gain"

    def _value(self, impurity: float) -> str:
        """An entropy is a fraction only by accident, and would not compare with the others."""
        return tex_number(impurity, 4) if self.training.criterion == "entropy" else exact(impurity)

    def _tally(self, counts: Floats) -> str:
        labels = ", ".join(map(str, self.tree.classes[counts > 0]))
        return f"The counts of ({labels}) are {_amounts(counts[counts > 0])}."

    def _conditions(self, node: int) -> str:
        bounds: dict[int, list[float]] = {}
        for at, is_left in self.path(node):  # a later bound on a feature is the tighter one
            pair = bounds.setdefault(self.tree.features[at], [-np.inf, np.inf])
            pair[is_left] = self.tree.thresholds[at]
        return " and ".join(self.words.within(feature, *pair) for feature, pair in bounds.items())

    def _rule(self, leaf: int) -> Text:
        label = Span(str(self.tree.classes[self.tree.codes[leaf]]), bold=True)
        opening = f"If {self._conditions(leaf)}, predict " if leaf else "Always predict "
        counts = self.counts(leaf)
        if self.is_tied(leaf):
            return opening, label, ". The labels there tie, and a tie goes to the last in order."
        share = f"{_amount(counts.max())} of {_amount(counts.sum())}"
        return opening, label, f" ({share})." if np.count_nonzero(counts) > 1 else "."

    def _impurity(self, counts: Floats) -> Text:
        """The formula with the numbers put in, a piece for each term so that it can wrap."""
        criterion = self.training.criterion
        shares = [_share(each, counts.sum()) for each in counts[counts > 0]]
        terms = {
            "gini": ["1", *(rf"{{}} - \left({share}\right)^2" for share in shares)],
            "entropy": [rf"{{}} - {share} \log_2\left({share}\right)" for share in shares],
            "error": ["1", "{} - " + _share(counts.max(), counts.sum())],
        }[criterion]
        pieces = [
            f"{_MEASURES[criterion][1]} = {{}}",
            *terms,
            f"{{}} = {self._value(self.impurity(counts))}",
        ]
        return [Math(piece) for piece in pieces]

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
        if len(splits) > MOST_SPLITS:
            bests = [least(each)[0] for each in by_feature.values() if each]
            leaders = sorted(bests, key=lambda split: round(split.after, 12))[:MOST_SPLITS]
            which = (
                "each feature" if len(bests) <= MOST_SPLITS else f"the {MOST_SPLITS} best features"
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
            average = " + ".join(
                rf"{_share(side.sum(), np.sum(sides))} \times {self._value(self.impurity(side))}"
                for side in sides
            )
            rows.append(
                [
                    Span(self.words.side(*split[:2]), bold=split is best),
                    *(_amounts(side[present]) for side in sides),
                    Math(f"{average} = {self._value(split.after)}"),
                    (Math(self._value(split.gain)), " ✓" if split is best else ""),
                ]
            )
        after = (Math(_MEASURES[self.training.criterion][1]), " after")
        return Table("splits", ["Question", "If yes", "If no", after, "Gain"], rows, align="l")

    def _verdict(self, node: int, best: Split, tied: list[Split]) -> Text:
        before = self.impurity(self.counts(node))
        line: list[Text] = [
            "Split on ",
            Span(self.words.question(*best[:2]), bold=True),
            f", with {self._gain} ",
            Math(f"{self._value(before)} - {self._value(best.after)} = {self._value(best.gain)}"),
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


def _amount(weight: float) -> str:
    return number(weight, 4).replace(",", "")


def _amounts(weights: Floats) -> str:
    return "(" + ", ".join(map(_amount, weights)) + ")"


def _share(part: float, whole: float) -> str:
    """Counts stay as they were counted: 2/4, not 1/2."""
    return (
        rf"\frac{{{part:.0f}}}{{{whole:.0f}}}"
        if part % 1 == whole % 1 == 0
        else exact(part / whole)
    )
