"""What every widget shares: steps, undo, reset, errors, presenting, and the still picture."""

import json
import re
import weakref
from collections import deque
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

import anywidget
import traitlets

from .._errors import InputError, ReplacementError
from .._save_hook import MARK
from .._settings import whole_number
from ..drawing import _live
from ..drawing._layout import SHEET_SIZE, lay_out
from ..drawing._masking import hide_numbers
from ..drawing._picture import Picture
from ..drawing._scene import Board, Scene
from ..drawing._text import plain
from ._calls import write_call
from ._controls import Control, Slider, encode_control
from ._events import Event, Set
from ._history import History
from ._messages import Message, decode
from ._state import State

S = TypeVar("S", bound=State)

# Running a cell again leaves its old widget open, since nothing tells us that the output is gone.
# So only the newest few keep what they computed. An older one works it out again if it is used.
_newest: deque["weakref.ref[Widget[Any]]"] = deque(maxlen=6)


class Widget(anywidget.AnyWidget, Generic[S]):
    """A state, `_update` from an event to the next state, and `_scene` from a state to a scene.

    docs/adding-a-widget.md walks through a subclass.
    """

    _esm = _live.script()
    _css = _live.styles()
    # One JSON string: ipywidgets would walk every number of a dict, looking for buffers.
    _paradigms_frame = traitlets.Unicode().tag(sync=True)
    _title: ClassVar[str]
    _state: S

    def _scene(self, state: S) -> Scene:
        raise NotImplementedError

    def _update(self, state: S, event: Event) -> S:
        """Return `state` itself to ignore the event, or raise InputError to refuse it."""
        raise NotImplementedError

    def _arguments(self, state: S) -> Mapping[str, Any]:
        """The constructor's keywords that rebuild this state. The base adds `step`."""
        raise NotImplementedError

    def _controls(self, state: S) -> Sequence[Control]:
        return ()

    def _summary(self, state: S) -> str:
        """The key numbers, rounded, which nbval compares. It must not spoil a prediction."""
        return plain(self._scene(state).caption)

    def _advance(self, state: S, direction: int) -> S:
        """What a clicker does in a widget without steps: by default, move its first slider."""
        for slider in self._controls(state):
            if isinstance(slider, Slider) and slider.enabled:
                notches = slider.notches()
                index = min(max(notches.index(slider.value) + direction, 0), len(notches) - 1)
                return self._update(state, Set(slider.name, notches[index]))
        return state

    def __init__(self, state: S, *, question: str = "") -> None:
        """`question` is shown over the caption until the user first does something."""
        self._size = self._usual_size = SHEET_SIZE
        self._predicting = self._blocked = False
        self._hidden_since: S | None = None
        self._history: History[S] = History()
        self._fault: Exception | None = None  # the latest exception that was not a refusal
        self._question = question
        try:
            self._show(state.viewing(step=whole_number(state.step, "step", least=0)))
        except ReplacementError as error:
            # An unfinished exercise must not stop Run All.
            self._show_only(state, str(error))
        self._first = self._state
        super().__init__(_paradigms_frame=self._frame("", glide=False, error=""))
        self.on_msg(self._receive)
        if len(_newest) == _newest.maxlen and (oldest := _newest[0]()):
            oldest._forget_results()
        _newest.append(weakref.ref(self))

    def code(self) -> str:
        """A Python call that rebuilds the widget as it is now."""
        arguments = dict(self._arguments(self._state))
        if self._state.step:
            arguments["step"] = self._state.step
        return write_call(type(self), arguments)

    def save(self, path: str | Path, *, overwrite: bool = False) -> None:
        """Writes the current picture to a .png or .svg file."""
        self._picture().save(path, overwrite=overwrite)

    def close(self) -> None:
        """Removes the widget from the page, and frees its models and history."""
        if self.comm is not None:
            self.on_msg(self._receive, remove=True)
            self._history.clear()
            self._forget_results()
            self.layout.close()
        super().close()

    def __repr__(self) -> str:
        summary = plain(self._shown.caption) if self._blocked else self._summary(self._state)
        return f"{type(self).__name__}({summary})"

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        """The live view and a still picture. Saving keeps only the picture: see _save_hook."""
        data, metadata = self._picture("Run this cell to use the widget")._repr_mimebundle_()
        view = super()._repr_mimebundle_(**options) if self.comm else None
        return (view[0] if view else {}) | data | {"text/plain": repr(self)}, metadata | {MARK: {}}

    def _forget_results(self) -> None:
        self._state, self._first = self._state.changed(), self._first.changed()

    def _picture(self, note: str = "") -> Picture:
        return Picture(self._shown, self._usual_size, self._title, note)

    def _show(self, state: S, hidden_since: S | None = None) -> None:
        """Makes `state` the current one, unless anything about drawing it fails.

        Numbers that differ from those of the state `hidden_since` are hidden.
        """
        last_step = state.last_step
        if state.step > (last_step or 0):
            state = state.viewing(step=last_step or 0)
        scene = self._scene(state)
        if hidden_since:
            scene = hide_numbers(scene, self._scene(hidden_since))
        self._place(scene, self._controls(state), last_step)
        self._state, self._hidden_since = state, hidden_since

    def _show_only(self, state: S, message: str) -> None:
        board = Board("message", [message], size=15)
        self._size = self._usual_size = (SHEET_SIZE[0], 80.0)
        self._place(Scene(board, "This widget is waiting for your function."), (), None)
        self._state, self._blocked = state, True

    def _place(self, scene: Scene, controls: Sequence[Control], last_step: int | None) -> None:
        panels = lay_out(scene, self._size)
        self._encoded = {
            "size": self._size,
            "panels": [_live.encode_panel(panel) for panel in panels],
            "caption": _live.encode_text(scene.caption),
            "controls": [encode_control(control) for control in controls],
            "lastStep": last_step,
        }
        self._shown, self._panels, self._shown_controls = scene, panels, controls

    def _frame(self, answers: str, *, glide: bool, error: str) -> str:
        notice = error or self._question
        status = {
            "answers": answers,
            "title": self._title,
            "step": self._state.step,
            "canUndo": bool(self._history),
            "predicting": self._predicting,
            "hidden": self._hidden_since is not None,
            "glide": glide,
            "notice": {"text": notice, "isError": bool(error)} if notice else None,
        }
        return json.dumps(
            self._encoded | status, separators=(",", ":"), default=lambda value: value.item()
        )

    def _receive(self, _widget: object, message: Message, _buffers: object = None) -> None:
        error = ""
        try:
            self._question = ""
            if not self._blocked:
                self._act(message)
        except InputError as refusal:
            error = str(refusal)
        except Exception as fault:
            self._fault = fault
            error = f"That did not work, so nothing changed. {type(fault).__name__}: {fault}"
        finally:
            # The page sends nothing more until this message is answered.
            glide = message["type"] not in ("drag", "screen") and not (
                message["type"] == "set" and "gesture" in message
            )
            self._paradigms_frame = self._frame(message["id"], glide=glide, error=error)

    def _act(self, message: Message) -> None:
        state = self._state
        match message["type"]:
            case "step":
                self._step(message["by"])
            case "go":
                self._show(state.viewing(step=message["step"]))
            case "undo":
                self._show(self._history.pop() if self._history else state)
            case "reset":
                self._change(self._first)
            case "predict":
                self._predicting = not self._predicting
                self._show(state)
            case "screen":
                self._fit_screen(message["aspect"])
            case "keep":
                self._keep(message["format"])
            case _:
                if event := decode(message, self._panels, self._shown_controls):
                    self._change(self._update(state, event), message.get("gesture"))

    def _change(self, state: S, gesture: str | None = None) -> None:
        before = self._state
        if state is not before:
            self._show(state)
            self._history.record(before, gesture)

    def _step(self, by: int) -> None:
        """While predicting, a step forward comes with its numbers hidden. The next reveals them."""
        state, hidden_since, direction = self._state, self._hidden_since, 1 if by > 0 else -1
        for _ in range(abs(by)):
            before = state
            if hidden_since and by > 0:
                pass
            elif state.last_step is None:
                state = self._advance(state, direction)
            elif 0 <= state.step + direction <= state.last_step:
                state = state.viewing(step=state.step + direction)
            hidden_since = before if self._predicting and by > 0 and state is not before else None
        before = self._state
        self._show(state, hidden_since)
        if state.last_step is None and state is not before:
            self._history.record(before, "clicker")

    def _fit_screen(self, aspect: float | None) -> None:
        """Presenting reshapes the sheet but keeps its area, so type grows as the screen does."""
        if aspect is None:
            self._size, self._predicting = SHEET_SIZE, False
        else:
            width = (SHEET_SIZE[0] * SHEET_SIZE[1] * min(max(aspect, 1.6), 3)) ** 0.5
            self._size = round(width), round(SHEET_SIZE[0] * SHEET_SIZE[1] / width)
        self._show(self._state, self._hidden_since if self._predicting else None)

    def _keep(self, form: str) -> None:
        if form == "code":
            self.send({"type": "code", "code": self.code()})
            return
        name = re.sub(r"\W+", "-", self._title.lower()).strip("-")
        mime = {"png": "image/png", "svg": "image/svg+xml"}[form]
        delivery = {"type": "file", "name": f"{name}.{form}", "mime": mime}
        self.send(delivery, [self._picture()._file(form)])
