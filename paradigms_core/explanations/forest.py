"""A forest, worked out: each tree's bag and rules, and then the out-of-bag table."""

import numpy as np

from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.named import row_title
from paradigms_core._inputs.types import Array, Indices
from paradigms_core._wording import count
from paradigms_core.drawing.scene import Table
from paradigms_core.drawing.text import Math, Span, Text, tex_number
from paradigms_core.forest.algorithm import tally
from paradigms_core.forest.result import Forest, predictions
from paradigms_core.trees.result import training_of
from paradigms_core.trees.wording import row_numbers

from .page import Explanation, ForCode, Limits, Section, limits
from .trees import Tutor


def explain(model: Forest, *, full: bool = False) -> Explanation:
    if not isinstance(model, Forest):
        raise InputError(f"explain takes the result of forest.fit, not a {type(model).__name__}.")
    n_trees, n_rows = model.bag_counts.shape
    most = limits(full)
    shown = most.how_many(n_trees, 2)
    sections = [_tree(model, index, most) for index in range(shown)]
    if shown < n_trees:
        sections.append(most.left_out(n_trees - shown, "trees"))
    numbered = "" if training_of(model.trees[0]).row_titles else ", numbered from 1"
    title = f"A forest of {count(n_trees, 'tree')} on {count(n_rows, 'row')}{numbered}."
    return Explanation(title, [*sections, _votes(model, most), _error(model)])


def _tree(model: Forest, index: int, most: Limits) -> Section:
    times, tutor = model.bag_counts[index], Tutor(model.trees[index], most)
    missed = np.flatnonzero(times == 0)
    if max(len(times), times.sum()) <= most.rows:
        titles = tutor.training.row_titles
        bag = row_numbers(np.repeat(range(len(times)), times), titles)
        misses = row_numbers(missed, titles) if len(missed) else "none"
        story = f"Its bag holds {bag}, and misses {misses}."
    else:
        story = (
            f"Its bag holds {np.count_nonzero(times):,} different rows, and misses {len(missed):,}."
        )
    if tutor.tree.n_leaves > most.rows:
        rules: list[Text] = [f"It has {tutor.tree.n_leaves:,} leaves."]
    else:
        rules = tutor.rules()
    if index == 0:
        rules.append(ForCode("For its splits, use explain(model.trees[0]).", "muted"))
    return Section(f"Tree {index + 1}", [story, *rules])


def _votes(model: Forest, most: Limits) -> Section:
    training = training_of(model.trees[0])
    said, voters = predictions(model.trees, training.X[: most.rows]), model.bag_counts == 0
    tallies = tally(said, len(model.classes), voters[:, : most.rows])
    is_tied = (np.sum(tallies == tallies.max(axis=0), axis=0) > 1) & tallies.any(axis=0)
    by_tree = len(model.trees) <= most.columns
    rows: list[list[Text]] = []
    for row, (truth, vote) in enumerate(
        zip(training.codes, model.oob_votes[: most.rows], strict=False)
    ):
        ballots: list[Text] = [_tally(model.classes, tallies[:, row])]
        if by_tree:
            pairs = zip(model.classes[said[:, row]], voters[:, row], strict=True)
            ballots = [str(label) if votes else "–" for label, votes in pairs]
        tie = " (tie)" if is_tied[row] else ""
        verdict = f"{model.classes[vote]}{tie} {'✓' if vote == truth else '✗'}"
        title = row_title(training.row_titles, row)
        rows.append(
            [title, str(model.classes[truth]), *ballots, verdict if vote >= 0 else "no vote"]
        )
    trees = [f"Tree {index + 1}" for index in range(len(said))] if by_tree else ["Votes"]
    lines: list[Text | Table] = [
        "Only the trees whose bags miss a row may vote on it."
        + (" A dash marks a tree that saw the row." if by_tree else ""),
        Table("votes", ["Row", "Label", *trees, "Out-of-bag vote"], rows, align="l"),
    ]
    if len(training.X) > most.rows:
        lines.append(Span(f"… and {count(len(training.X) - most.rows, 'more row')}.", "muted"))
    if is_tied.any():
        lines.append("A tie goes to the last of the tied labels, in sorted order.")
    return Section("The out-of-bag votes", lines)


def _tally(classes: Array, votes: Indices) -> str:
    pairs = zip(classes, votes, strict=True)
    return ", ".join(f"{times} for {label}" for label, times in pairs if times) or "none"


def _error(model: Forest) -> Section:
    heading, codes = "The out-of-bag error", training_of(model.trees[0]).codes
    if model.oob_error is None:
        return Section(heading, ["No row has an out-of-bag vote, so there is no such error."])
    voted = model.oob_votes >= 0
    wrong = int(np.sum(voted & (model.oob_votes != codes)))
    lines: list[Text] = [
        (
            f"Rows with a vote: {model.oob_count:,}. Wrong: {wrong:,}. So ",
            Math(rf"E_{{\text{{OOB}}}} = {_ratio(wrong, model.oob_count)}"),
            ".",
        )
    ]
    if not voted.all():
        more = int(np.sum(codes[~voted] != len(model.classes) - 1))
        lines.append(
            (
                f"Some courses treat no vote as a tie, and so predict {model.classes[-1]} "
                "there. The error is then ",
                Math(_ratio(wrong + more, len(codes))),
                ".",
            )
        )
    return Section(heading, lines)


def _ratio(part: int, whole: int) -> str:
    return rf"\frac{{{part}}}{{{whole}}} = {tex_number(part / whole, 4)}"
