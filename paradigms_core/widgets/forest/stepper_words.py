"""What ForestStepper says: its board, its caption, and its question before each step."""

import numpy as np

from paradigms_core import forest
from paradigms_core._inputs.replacements import is_ours
from paradigms_core._inputs.types import Floats, Indices
from paradigms_core.drawing.scene import Board
from paradigms_core.drawing.text import Span, Text, number
from paradigms_core.trees.wording import row_numbers

from .stepper_state import ForestStepperState

_MEASURES = {"gini": "Gini impurity", "entropy": "entropy"}


def board(state: ForestStepperState) -> Board:
    beat = state.beat
    if beat.is_choosing:
        lines = [_candidate_line(state, feature) for feature in state.features]
        if beat.kind == "split" and len(lines) < 4:
            lines.append(Span(_key_to_sides(state), "muted"))
        name = _MEASURES[state.criterion].capitalize()
        return Board("board", lines, title=f"{name}: {_impurity(state)}. After:")
    if beat.kind == "out of bag":
        lines = [_voters_line(state, position) for position in range(len(state.rows.X))]
        return Board("board", lines, title="Who votes out of bag")
    rules = [
        "1. Give each tree its own bag of rows.",
        "2. Split each mixed node on the best of its candidate features.",
        f"3. Let the trees vote. A tie goes to {_tie_winner(state)}.",
    ]
    active = {"start": None, "bag": 0}.get(beat.kind, 2)
    lines = [Span(rule, "ink" if n == active else "muted") for n, rule in enumerate(rules)]
    return Board("board", lines, title="The recipe")


def _impurity(state: ForestStepperState) -> str:
    working = state.workings[state.beat.tree]
    return number(working.impurity(working.counts(state.beat.node)), 3)


def _tie_winner(state: ForestStepperState) -> str:
    return (
        state.rows.labels[-1] if len(state.rows.labels) <= 2 else "the later label in sorted order"
    )


def _key_to_sides(state: ForestStepperState) -> str:
    if state.rows.is_own:
        return f"Counts of ({', '.join(state.rows.labels)}) where yes, then where no."
    return "In braces: the labels where the feature is 0, then 1."


def _side(state: ForestStepperState, counts: Floats) -> str:
    if state.rows.is_own:
        return "(" + ", ".join(f"{each:g}" for each in counts) + ")"
    return "{" + ", ".join(np.repeat(state.rows.labels, counts.astype(int))) + "}"


def _candidate_line(state: ForestStepperState, feature: int) -> Text:
    is_crowded = len(state.features) > 3
    words = state.rows.brief if is_crowded else state.rows.words
    name = Span(f"{words.names[feature]}: ", bold=True)
    if state.beat.kind == "offer":
        return name, "?"
    if not state.best(feature):
        return name, Span("the same in every row", "muted")
    split = state.best(feature)[0]
    if state.rows.is_own:
        name = Span(f"{words.side(feature, split.threshold)}: ", bold=True)
    is_chosen = feature == state.best(*state.features)[0].feature
    value = Span(number(split.after, 3) + (" ✓" if is_chosen else ""), bold=is_chosen)
    if is_crowded and state.rows.is_own:
        return name, value
    return name, f"{_side(state, split.left)} and {_side(state, split.right)} → ", value


def _voters_line(state: ForestStepperState, position: int) -> Text:
    absent = tuple(state.fitted.bag_counts[:, position] == 0)
    voters = {(True, True): "both trees", (True, False): "tree 1", (False, True): "tree 2"}
    return f"Row {position + 1}: {voters.get(absent, 'neither tree')}"


def caption(state: ForestStepperState) -> Text:
    beat, n_rows = state.beat, len(state.rows.X)
    lead = beat.kind.capitalize()
    if beat.tree >= 0:
        where = "bag" if beat.kind == "bag" else f"node {beat.turn + 1}" if beat.turn else "root"
        lead, story = f"Tree {beat.tree + 1}, {where}", _growing_story(state)
    elif beat.kind == "start":
        story = (
            f"{n_rows} rows and two bags. Press Next to grow the trees, or click in a bag's column."
        )
    elif beat.kind == "predict" and state.rows.is_own:
        first, second = (n_rows - _wrong(state, said) for said in state.predictions)
        story = f"of the {n_rows} rows, tree 1 gets {first} right, and tree 2 gets {second}."
    elif beat.kind == "predict":
        story = "tree 1 says {}, and tree 2 says {}.".format(
            *(", ".join(map(str, said)) for said in state.predictions)
        )
    elif beat.kind == "vote":
        story = (
            f"both trees vote on every row, and a tie goes to {_tie_winner(state)}. "
            f"Training error {_wrong(state, forest.vote(state.predictions))}/{n_rows}."
        )
    else:
        lead += (
            "" if is_ours(state.out_of_bag_vote, forest.out_of_bag_vote) else ", by your function"
        )
        story = _out_of_bag_story(state)
    return Span(f"{lead}: ", bold=True), story


def _wrong(state: ForestStepperState, votes: Indices) -> int:
    return int(np.sum((votes >= 0) & (votes != state.rows.codes)))


def _out_of_bag_story(state: ForestStepperState) -> str:
    votes, voted, labels = state.fitted.oob_votes, state.fitted.oob_count, state.rows.labels
    story = f"error {_wrong(state, votes)}/{voted} on the rows that have a vote."
    if not voted:
        story = "no row has a vote."
    if voted < len(votes):
        wrong = _wrong(state, np.where(votes < 0, len(labels) - 1, votes))
        story += f" If a row with no vote predicts {labels[-1]}, it is {wrong}/{len(votes)}."
    return story


def _growing_story(state: ForestStepperState) -> str:
    beat, words = state.beat, state.rows.words
    working, rows = state.workings[beat.tree], row_numbers(state.reaching(beat))
    label = state.rows.labels[working.tree.codes[beat.node]]
    if beat.kind == "bag":
        if working.mixed:
            return f"it learns from {rows}. Their labels differ, so it needs a split."
        return f"it learns from {rows}. Every label there is {label}, so the tree is one leaf."
    if beat.kind == "offer":
        names = state.rows.named(state.features)
        offered = "only candidate is" if len(state.features) == 1 else "candidates are"
        measure = f"{_MEASURES[state.criterion]} {_impurity(state)}"
        return f"{rows} have {measure}. The {offered} {names}."
    if not (splits := state.best(*state.features)):
        story = f"no candidate varies here, so the node is a leaf, and predicts {label}"
        story += " by the tie rule." if working.is_tied(beat.node) else "."
        if state.best(*range(len(words.names))):
            story += " (forest.fit would draw more candidates.)"
        return story
    best, *tied = splits
    story = (
        f"split on {words.question(best.feature, best.threshold)}, which leaves an impurity of "
        f"{number(best.after, 3)}: a gain of {number(best.gain, 3)}."
    )
    return story + (" A tie goes to the first feature, then the lowest threshold." if tied else "")


def question(state: ForestStepperState, is_compact: bool) -> str:
    coming, is_own = state.beats[min(state.step + 1, state.last_step)], state.rows.is_own
    tree = f"tree {coming.tree + 1}"
    match coming.kind:
        case "bag":
            return f"Which rows does {tree} learn from? Does it need a split at all?"
        case "offer":
            rows = row_numbers(state.reaching(coming))
            return (
                f"The next node of {tree} holds {rows}. What is its {_MEASURES[state.criterion]}?"
            )
        case "split":
            choice = f"This node may use {state.rows.named(state.features)}."
            return f"{choice} Which feature does it split on{', and where' if is_own else ''}?"
        case "predict":
            return (
                f"What does {'tree 2' if is_compact else 'each tree'} predict for each of the rows?"
            )
        case "vote":
            return f"A tied vote goes to {_tie_winner(state)}. What is the forest's training error?"
    return "Now only the trees that never saw a row may vote on it. What is the out-of-bag error?"
