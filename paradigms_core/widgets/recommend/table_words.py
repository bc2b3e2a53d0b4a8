"""What RatingsTable says: its captions, its questions, and the working beside the table."""

from collections.abc import Iterable, Sequence

import numpy as np

from paradigms_core._wording import and_more, commas, count
from paradigms_core.drawing.text import Span, Text, decimals_for, number, shortened
from paradigms_core.recommend import variants
from paradigms_core.recommend.ranking import winners
from paradigms_core.recommend.result import Averaging, working_of

from .table_state import TableState

_LONGEST_NAME = 12
_LONGEST_LIST = 44
_SIMILARITIES = {
    "pearson": "Similarity is the correlation over the items that both rated.",
    "jaccard": "Similarity is the items that both rated, as a share of those that either did.",
}


def listed(names: Sequence[str], positions: Iterable[int]) -> str:
    short = shortened(names, _LONGEST_NAME)
    chosen = [short[position] for position in positions]
    is_short = len(", ".join(chosen)) <= _LONGEST_LIST
    return and_more(chosen, len(chosen) if is_short else 2)


def score(state: TableState, value: float) -> str:
    return number(value, decimals_for(state.grid.scale or (0, 1)))


def caption(state: TableState) -> Text:
    grid, found = state.grid, state.found
    name, verb = _name_and_verb(state)
    if state.step == 0:
        size = f"{count(len(grid.users), 'user')} and {count(len(grid.items), 'item')}"
        return f"{size}. What should we recommend to {name}?"
    lead = Span(f"Step {state.step}: ", bold=True)
    if not len(found.items):
        return lead, f"{name} has {verb} nothing, so the method has nothing to go on: a cold start."
    if state.step == 1:
        return lead, f"{name} has {verb} {count(len(found.items), 'item')}."
    if state.step > 2 and _is_wrong(state):
        return lead, "these votes come from your count_votes, and they are not the method's."
    if state.step == 2 or not len(found.members):
        share = "all" if state.match == "all" else "at least one"
        rule = f"viewed {share} of {name}'s items"
        rule = f"a positive similarity to {name}" if grid.scale else rule
        if grid.scale and state.variant.k:
            rule += f" and a place among an item's {count(state.variant.k, 'closest rater')}"
        users = count(len(found.members), "other user has", "other users have")
        upshot = ", so there is nothing to recommend" if state.step > 2 else ""
        return lead, f"{users} {rule}{upshot}."
    if not len(found.picks):
        doubt = working_of(found).doubt
        return lead, f"the neighbors have {verb} nothing that {name} has not.{doubt}"
    if state.step == 3:
        how = "a weighted average of their ratings" if grid.scale else "a vote from each viewer"
        return lead, f"each of the neighbors' other items gets {how}. First: {_winner(state)}."
    return lead, _recommendation(state)


def question(state: TableState) -> Text:
    """Asked over this step's picture, about the next."""
    name, verb = _name_and_verb(state)
    if state.step == 0:
        return f"Which items has {name} {verb}, and which are left to recommend?"
    if state.step == 1:
        return _who(state)
    if state.step == 2:
        if state.grid.scale:
            return f"Which item will get the highest predicted rating for {name}? About how high?"
        return "Which item will get the most votes, and how many?"
    if not len(state.found.picks):
        return f"What is left to recommend to {name}?"
    return "Would the same item win if all users counted equally, neighbors or not?"


def question_after_change(after: TableState, setting: str) -> Text:
    """A new setting would show the neighbors at once."""
    change = {"data": f"Next is the table “{after.shown}”. ", "target": "A new target. "}
    return change.get(setting, ""), _who(after), " Which item will win?" if after.step > 2 else ""


def nearest(state: TableState) -> list[Text]:
    users, found = state.grid.users, state.found
    rule = "Distance is the square root of the number of cells in which two rows differ."
    lines: list[Text] = [Span(rule, "muted")]
    if state.step < 2:
        return lines
    distance = number(found.distances[found.nearest[0]])
    lines += [
        (Span("◀ Nearest: ", "pink", True), f"{listed(users, found.nearest)}, at {distance}.")
    ]
    if inside := [i for i in found.nearest if i in found.members]:
        lines.append(f"In the neighborhood: {listed(users, inside)}.")
    if outside := [i for i in found.nearest if i not in found.members]:
        lines.append((Span("Not", bold=True), f" in the neighborhood: {listed(users, outside)}."))
    return lines


def comparison(state: TableState) -> list[Text]:
    if state.step < 3:
        return [Span("Your function counts the votes of step 3.", "muted")]
    theirs, ours = (
        ", ".join(map(number, np.nan_to_num(found.scores)))
        for found in (state.found, state.correct)
    )
    if _is_wrong(state):
        return [f"It returned {theirs}.", Span(f"✗ The method gives {ours}.", bold=True)]
    return [f"It returned {theirs}.", Span("✓ So does the method.", "green", True)]


def arithmetic(state: TableState) -> list[Text]:
    found, work = state.found, working_of(state.found)
    assert isinstance(work, Averaging)
    neutral = "the user's mean" if work.by_user_mean else score(state, work.neutral[0])
    rules = [f"Subtract {neutral} from each rating, and count a gap as 0."]
    if work.similarity != "cosine":
        rules = [_SIMILARITIES[work.similarity]]
    elif state.step == 2:
        rules.append("Similarity is the cosine between two such rows.")
    if state.step > 2 and work.is_plain:
        rules = ["Average the ratings themselves, weighted by similarity."]
    elif state.step > 2 and work.similarity != "cosine":
        rules = [f"Subtract {neutral} from each rating, and weight it by similarity."]
    lines: list[Text] = [Span(rule, "muted") for rule in rules]
    if state.step == 2 and len(found.members):
        show = _one_cosine if work.similarity == "cosine" else _one_other_similarity
        lines += show(state, work)
    if state.step > 2 and len(found.picks):
        lines += _best_prediction(state, work)
    return lines


def _one_cosine(state: TableState, work: Averaging) -> list[Text]:
    pair, users = [state.target, state.found.members[0]], state.grid.users
    rows = [
        (
            Span(listed(users, [i]), bold=True),
            f" (mean {score(state, work.neutral[i])})" if work.by_user_mean else "",
            ": " + ", ".join(score(state, each) for each in work.deviations[i]),
        )
        for i in pair
    ]
    digits = decimals_for([0, *work.squared_lengths[pair]])
    lengths = "\u00a0×\u00a0".join(f"√{number(work.squared_lengths[i], digits)}" for i in pair)
    cosine = Span(number(state.found.similarities[pair[1]]), "orange", True)
    return [*rows, (f"{number(work.dot_products[pair[1]], digits)} / ({lengths}) ≈\u00a0", cosine)]


def _one_other_similarity(state: TableState, work: Averaging) -> list[Text]:
    pair, users = [state.target, state.found.members[0]], state.grid.users
    mine, theirs = work.table[pair]
    value = Span(number(state.found.similarities[pair[1]]), "orange", True)
    if work.similarity == "jaccard":
        (both,), (either,) = variants.overlaps(mine, theirs[np.newaxis])
        return [(Span(listed(users, pair), bold=True), f": {both} / {either} ≈\u00a0", value)]
    a, b = variants.shared_deviations(mine, theirs)
    rows = [
        (Span(listed(users, [i]), bold=True), f", centered: {commas(score(state, x) for x in row)}")
        for i, row in zip(pair, (a, b), strict=True)
    ]
    lengths = "\u00a0×\u00a0".join(f"√{number(float(each @ each))}" for each in (a, b))
    return [*rows, (f"{number(float(a @ b))} / ({lengths}) ≈\u00a0", value)]


def _best_prediction(state: TableState, work: Averaging) -> list[Text]:
    grid, found, item = state.grid, state.found, state.found.picks[0]
    raters = work.voters(found.similarities, item)
    weights = [number(found.similarities[i]) for i in raters]
    deviations = [score(state, work.table[i, item] - work.origins[i]) for i in raters]
    products = " + ".join(
        f"{w}\u00a0×\u00a0{f'({d})' if d[0] == '−' else d}"
        for w, d in zip(weights, deviations, strict=True)
    )
    total = " + ".join(weights if work.is_plain else [number(state.damping), *weights])
    start = "" if work.is_plain else f"{score(state, work.neutral[state.target])} + "
    end = score(state, found.scores[item])
    return [
        (Span(listed(grid.items, [item]), bold=True), f", from {listed(grid.users, raters)}:"),
        (f"{start}({products}) / ({total}) ≈\u00a0", Span(end, "green", True)),
    ]


def _winner(state: TableState) -> str:
    grid, best = state.grid, winners(state.found.scores)
    value = state.found.scores[best[0]]
    worth = (
        f"a predicted rating of {score(state, value)}" if grid.scale else count(int(value), "vote")
    )
    return f"{listed(grid.items, best)}, {'tied with' if len(best) > 1 else 'with'} {worth}"


def _recommendation(state: TableState) -> str:
    grid, (popular, popularity) = state.grid, state.popular
    pick = f"recommend {_winner(state)}."
    if set(popular) == set(winners(state.found.scores)):
        return f"{pick} Counting all users equally picks the same."
    worth = f"mean {score(state, popularity)}" if grid.scale else count(int(popularity), "vote")
    return f"{pick} Counting all users equally would pick {listed(grid.items, popular)} ({worth})."


def _who(state: TableState) -> str:
    name, _ = _name_and_verb(state)
    if not state.grid.scale:
        share = "all" if state.match == "all" else "at least one"
        return f"A neighbor has viewed {share} of {name}'s items. Who are {name}'s neighbors?"
    if state.variant.similarity != "cosine":
        return f"{_SIMILARITIES[state.variant.similarity]} Who are {name}'s neighbors?"
    neutral = state.grid.middle if state.neutral is None else state.neutral
    taken = "each user's mean" if isinstance(neutral, str) else score(state, neutral)
    return f"Subtract {taken}. Who has a positive similarity to {name}, and so is a neighbor?"


def _name_and_verb(state: TableState) -> tuple[str, str]:
    return listed(state.grid.users, [state.target]), "rated" if state.grid.scale else "viewed"


def _is_wrong(state: TableState) -> bool:
    return not np.allclose(state.found.scores, state.correct.scores, equal_nan=True)
