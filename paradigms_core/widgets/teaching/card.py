"""Card: a few lines of text for a deck, with an answer to reveal."""

from dataclasses import dataclass
from typing import Any

from paradigms_core._inputs.settings import short_text
from paradigms_core.drawing.scene import Board, Scene, column
from paradigms_core.drawing.text import paragraphs, plain, typeset
from paradigms_core.widgets.kit.events import Event
from paradigms_core.widgets.kit.state import State
from paradigms_core.widgets.kit.widget import Widget

_TYPE_SIZE = 20


@dataclass(frozen=True, eq=False)
class _Showing(State):
    text: str
    answer: str
    title: str

    @property
    def last_step(self) -> int:
        return int(bool(self.answer))


class Card(Widget[_Showing]):
    r"""Plain text, with formulas between dollar signs. The next press shows the `answer`.

    A blank line starts a paragraph, and a line that begins with "- " or "1. " is an item of a
    list. Write formulas in a raw string, as in r"$\alpha$".
    """

    title = "Card"
    asks_first = None
    resumes = "never"

    def __init__(
        self,
        text: str,
        answer: str | None = None,
        *,
        title: str = "",
        step: int = 0,
    ) -> None:
        given = {"text": text, "answer": answer or "", "title": title}
        state = _Showing(*(short_text(value, name) for name, value in given.items()), step=step)
        paragraphs(state.answer)  # a faulty formula is refused now, and not in front of the room
        super().__init__(state)

    def heading(self, state: _Showing) -> str:
        return plain(typeset(state.title)) or ("Question" if state.answer else self.title)

    def scene(self, state: _Showing) -> Scene:
        boards = [Board("text", paragraphs(state.text), size=_TYPE_SIZE)]
        if state.step:
            boards.append(Board("answer", paragraphs(state.answer), size=_TYPE_SIZE, tint="green"))
        is_waiting = state.step < state.last_step
        return Scene(
            column(*boards), "The next press shows the answer." if is_waiting else "", flows=True
        )

    def update(self, state: _Showing, event: Event) -> _Showing:
        return state

    def arguments(self, state: _Showing) -> dict[str, Any]:
        return {"text": state.text, "answer": state.answer or None, "title": state.title}

    def summary(self, state: _Showing) -> str:
        return " ".join(map(plain, paragraphs(state.text)))
