"""AdversaryGame: the student chooses the labels, to make weighted majority err."""

from typing import Any

from paradigms_core import weighted_majority
from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.labels import as_labels
from paradigms_core._inputs.settings import between_zero_and_one, one_of, whole_number
from paradigms_core._inputs.types import Data
from paradigms_core.drawing.scene import Scene
from paradigms_core.drawing.text import Span, Text
from paradigms_core.widgets.kit.controls import Button, Control, Select, Slider
from paradigms_core.widgets.kit.events import Event, Press, Set
from paradigms_core.widgets.kit.widget import Widget

from .adversary_scene import adversary_scene
from .adversary_state import ADVICE, GameState
from .marks import BETAS, CUTS

MOST_ROUNDS = 30  # each needs room for its own column


class AdversaryGame(Widget[GameState]):
    """Choose each round's label against a learner whose experts are "always +1" and "always −1".

    `labels` are the rounds already played, out of `rounds`. `beta`, `update`, `randomized` and
    `seed` are as in `weighted_majority.fit`. A clicker plays the label with less weight behind it.
    """

    title = "Play the adversary"

    def __init__(
        self,
        labels: Data = (),
        *,
        randomized: bool = False,
        beta: float = 0.5,
        update: str = "always",
        rounds: int = 20,
        seed: int = 0,
    ) -> None:
        is_new = hasattr(labels, "__len__") and len(labels) == 0
        played = () if is_new else tuple(as_labels(labels, "labels").tolist())
        if strays := [label for label in played if label not in (1, -1)]:
            raise InputError(f"labels must hold only +1 and −1, not {strays[0]!r}.")
        rounds = whole_number(rounds, "rounds", most=MOST_ROUNDS)
        if len(played) > rounds:
            raise InputError(
                f"labels has {len(played)} values, but the game has {rounds} rounds. Give fewer "
                f"labels, or raise rounds, up to {MOST_ROUNDS}."
            )
        beta, seed = between_zero_and_one(beta, "beta"), whole_number(seed, "seed", least=0)
        update = one_of(update, "update", CUTS.values())
        if randomized and update != "always":
            raise InputError("The randomized learner cuts in every round. Leave out update.")
        super().__init__(
            GameState((*map(int, played),), bool(randomized), beta, update, rounds, seed)
        )

    def scene(self, state: GameState) -> Scene:
        return adversary_scene(state, self.sheet[0])

    def controls(self, state: GameState) -> list[Control]:
        learners = {"deterministic": False, "randomized": True}
        is_new = not state.labels  # another learner would have played the past rounds differently
        return [
            Button("plus", "Label +1", primary=True, enabled=not state.is_over),
            Button("minus", "Label −1", primary=True, enabled=not state.is_over),
            Select("learner", "learner", learners, state.randomized, enabled=is_new),
            Slider("beta", "β", BETAS, state.beta, enabled=is_new),
            Select("update", "cut", CUTS, state.update, enabled=is_new and not state.randomized),
            Button("again", "New game"),
        ]

    def update(self, state: GameState, event: Event) -> GameState:
        match event:
            case Press("plus" | "minus" as name):
                return _play(state, 1 if name == "plus" else -1)
            case Set("learner", randomized):
                return state.changed(randomized=randomized, update="always")
            case Set("beta" | "update" as name, value):
                return state.changed(**{name: value})
            case Press("again"):
                # Fresh draws, or the last game would give this one's away.
                return state.changed(labels=(), seed=state.seed + 1)
        return state

    def advance(self, state: GameState, direction: int) -> GameState:
        if direction < 0:
            return state.changed(labels=state.labels[:-1]) if state.labels else state
        return _play(state, -weighted_majority.vote(ADVICE, state.cuts, state.beta))

    def question(self, state: GameState) -> Text:
        asked = "what will the learner predict, and so which label makes it wrong?"
        if state.randomized:
            asked = "which label hurts more, and what will the expected mistakes then add up to?"
        return Span(f"Round {len(state.labels) + 1}: ", bold=True), asked

    def arguments(self, state: GameState) -> dict[str, Any]:
        return {
            "labels": state.labels,
            "randomized": state.randomized,
            "beta": state.beta,
            "update": state.update,
            "rounds": state.rounds,
            "seed": state.seed,
        }


def _play(state: GameState, label: int) -> GameState:
    return state if state.is_over else state.changed(labels=(*state.labels, label))
