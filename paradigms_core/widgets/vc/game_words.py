"""ShatterGame's captions and questions."""

import numpy as np

from paradigms_core._wording import count
from paradigms_core.drawing.text import Span, Text
from paradigms_core.figures.vc_gallery import spaced_signs
from paradigms_core.vc.families import FAMILIES
from paradigms_core.vc.result import obstacle

from .game_state import ShatterState


def caption(state: ShatterState) -> Text:
    return _standing(state), " ", _this_labeling(state)


def about_next(state: ShatterState) -> str:
    if not state.step:
        return (
            f"The first labeling is all +. Can {state.facts.member} produce it wherever the "
            "points are?"
        )
    labeling = list(state.fits)[min(state.step, state.last_step - 1)]
    return (
        f"Can {state.facts.member} produce {spaced_signs(labeling)}? Say where it goes, or why not."
    )


def why_impossible(state: ShatterState, step: int) -> str:
    labeling = list(state.fits)[step - 1]
    return f"Labeling {spaced_signs(labeling)} has a cross. What stops {state.facts.member}?"


def how_many(state: ShatterState, family: str) -> str:
    member = FAMILIES[family, state.points.shape[1]].member
    return f"How many of the {state.last_step} labelings can {member} produce?"


def _standing(state: ShatterState) -> Text:
    score = f"{state.achieved} of {state.last_step} labelings"
    is_shattered = not state.impossible_steps
    if state.is_theirs:
        wrong = len(state.misjudged)
        verdict = f"It is wrong about {wrong}, framed in violet." if wrong else "That is right."
        name = Span("Your rectangle_fits: ", "ink" if wrong else "green", bold=True)
        return name, f"{score}. {verdict}"
    if rules := state.challenge:
        if not state.is_won:
            standing = f"{score}." if state.step else f"{rules.task}. So far {score}."
            return Span(f"{rules.title}: ", bold=True), standing
        ending = "." if is_shattered else " is the most. No line shatters four points."
        return Span(f"{rules.title} solved: ", "green", bold=True), score + ending
    score = f"{score} of {count(len(state.points), 'point')}."
    if is_shattered:
        return Span("Shattered: ", "green", bold=True), score
    return Span("Not shattered: ", bold=True), score


def _this_labeling(state: ShatterState) -> str:
    labeling = state.labeling
    if labeling is None:
        if len(np.unique(state.points, axis=0)) < len(state.points):
            return "Points on the same spot always get the same label."
        return "Click a labeling to enlarge it."
    this, fit = f"Labeling {spaced_signs(labeling)}", state.fits[labeling]
    if labeling in state.misjudged:
        this = f"It returned {state.possible[labeling]}, but {spaced_signs(labeling)}"
    if fit is None:
        return f"{this} is impossible: {obstacle(state.points.tolist(), state.family, labeling)}."
    # The boundary of these two may lie beyond the board's edge.
    if len(set(labeling)) == 1:
        side = f"every point on its {spaced_signs(labeling[:1])} side"
        return f"{this} is always possible: {state.facts.member} can have {side}."
    return f"{this} is produced by this {state.facts.noun}."
