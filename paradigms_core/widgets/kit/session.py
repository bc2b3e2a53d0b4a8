"""A widget in use: a message from the page goes in, and a frame comes out. It knows no host."""

import copy
import logging
from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from typing import Any, Generic, NamedTuple

from paradigms_core import _work
from paradigms_core._inputs.errors import InputError, ReplacementError
from paradigms_core.drawing.layout import (
    NARROWEST_SHEET,
    SHEET_SIZE,
    WIDEST_SHEET,
    lay_out,
    sheet_for,
    size_used,
    stack_up,
)
from paradigms_core.drawing.live.encoding import encode_panel, encode_text
from paradigms_core.drawing.picture import Picture, at_any_width
from paradigms_core.drawing.scene import Board, Scene
from paradigms_core.drawing.text import Text, plain

from .changes import as_json, is_motion
from .controls import Control, encode_control
from .deliveries import delivery
from .events import Event
from .history import History
from .messages import Message, decode
from .only import check_names, shown_controls, shown_scene
from .resuming import Resuming
from .setups import Setup, setup_of
from .widget import S, Widget

_log = logging.getLogger("paradigms_core")

Deliver = Callable[[dict[str, Any], list[bytes]], None]  # sends the page some code or a file


class _Asked(NamedTuple):
    question: Text
    event: Event | None  # what waits for the answer; None is the next step


class Session(Generic[S]):
    def __init__(self, widget: Widget[S]) -> None:
        self.widget, self.state = widget, widget.first
        self.fault: Exception | None = None  # the latest exception that was not a refusal
        self._histories: defaultdict[Hashable, History[S]] = defaultdict(History)
        self.is_used = False  # whether anyone has done more than look
        self._asked: _Asked | None = None
        self._resuming: Resuming[S] | None = None
        self._notice = widget.notice, False
        try:
            self.show(widget.first)
            widget.first = self.state
            if widget.only:
                check_names(widget, widget.first, widget.only)
            self._resuming = Resuming(widget)
            self._recall(self._resuming)
        except ReplacementError as error:
            # An unfinished exercise must not stop Run All.
            board = Board("message", [str(error)], size=15)
            self._place(Scene(board, "This widget is waiting for your function.", flows=True), ())
        self._kept = self.state
        self.frame_data = self._frame("", glide=False)

    @property
    def frame(self) -> str:
        """The whole frame, as JSON."""
        return as_json(self.frame_data)

    def _recall(self, resuming: Resuming[S]) -> None:
        try:
            at_once = resuming.is_offered and self.widget.resumes == "at once"
            state = self.widget.recalled(resuming.left() if at_once else self.state)
            if state is not self.state:
                self.show(state)
        except InputError as refusal:  # saved work must never keep a widget from opening
            self._notice = f"Your saved work could not be brought back. {refusal}", True

    def receive(self, message: Message, deliver: Deliver = lambda *_: None) -> str:
        self.answer(message, deliver)
        return self.frame

    def answer(self, message: Message, deliver: Deliver = lambda *_: None) -> None:
        """Always makes a frame, since the page sends nothing more until it hears back."""
        kind = message["type"]
        is_act = kind not in ("screen", "drop")  # a drop only ends a drag, so that a host can save
        if is_act:
            self._notice = "", False
        try:
            if kind == "keep":
                sent, buffers = delivery(self, message)
                deliver(sent | {"answers": message["id"]}, buffers)
            elif self._resuming and kind != "drop":
                self._act(message, self._resuming)
        except InputError as refusal:
            self._notice = str(refusal), True
        except Exception as fault:
            self.fault = fault
            _log.exception("%s failed on %.300r", type(self.widget).__name__, message)
            reason = f"{type(fault).__name__}: {fault}"
            self._notice = f"That did not work, so nothing changed. {reason}", True
        finally:
            glide = is_act and not is_motion(message)
            self.frame_data = self._frame(message["id"], glide)

    def save_work(self) -> None:
        """A host calls this once it has sent the frame, so that no drag waits for a disk."""
        before, self._kept = self._kept, self.state
        if self._resuming and before is not self.state:
            records = self._resuming.records(self.state)
            trouble = _work.keep(records | dict(self.widget.to_keep(before, self.state)))
            if trouble:
                self.tell(trouble)

    def tell(self, notice: str) -> None:
        """Shows a notice that no message asked for."""
        self._notice = notice, True
        self.frame_data = self._frame(self.frame_data["answers"], glide=False)

    def setup(self) -> Setup:
        return self.with_ask_first(setup_of(self.widget, self.state))

    def with_ask_first(self, setup: Setup) -> Setup:
        """A deck has the keyword itself, and its slides follow it."""
        is_ours = "ask_first" not in self.widget.arguments(self.state)
        return setup.also(ask_first=True) if is_ours and self.widget.asks_first else setup

    def picture(self, note: str = "", only: Sequence[str] = ()) -> Picture:
        """At the usual size, whatever room the page has."""
        if not self._resuming:
            return Picture(self.scene, (SHEET_SIZE[0], 80), self.widget.title, note)
        widget, state = self.widget, self.state
        if only:
            check_names(widget, state, only)
        drawn, names = {widget.sheet: replace(self.scene, only=())}, only or self._only(state)

        def draw(width: float) -> Picture:
            resized = copy.copy(widget)
            resized.sheet = sheet_for(width, None)
            scene = shown_scene(drawn.get(resized.sheet) or resized.scene(state), names)
            return Picture(scene, resized.sheet, widget.heading(state), note)

        return at_any_width(draw)

    def __repr__(self) -> str:
        summary = self.widget.summary(self.state) if self._resuming else plain(self.scene.caption)
        return f"{type(self.widget).__name__}({summary})"

    def forget_results(self) -> None:
        """Frees what was computed. It is worked out again if the widget is used."""
        self._kept = self.state = self.state.changed()
        self.widget.first = self.widget.first.changed()

    def show(self, state: S) -> None:
        """Makes `state` the current one, unless anything about drawing it fails."""
        last_step = state.last_step
        if state.step > (last_step or 0):
            state = state.viewing(step=last_step or 0)
        scene, only = self.widget.scene(state), self._only(state)
        self._place(shown_scene(scene, only), shown_controls(self.widget.controls(state), only))
        self.state = state

    def _only(self, state: S) -> Sequence[str]:
        front = self.widget.in_front(state)
        return () if front.shows_all else front.only

    @property
    def _history(self) -> History[S]:
        return self._histories[self.widget.undo_group(self.state)]

    def _place(self, scene: Scene, controls: Sequence[Control]) -> None:
        sheet = self.widget.sheet
        is_stacked = scene.flows or sheet[0] < NARROWEST_SHEET
        panels = stack_up(scene, sheet[0]) if is_stacked else lay_out(scene, sheet)
        self._encoded = {
            "size": size_used(scene, sheet),
            "roomWidth": sheet[0],
            "widths": (NARROWEST_SHEET, WIDEST_SHEET),
            "stacked": is_stacked,
            "flows": scene.flows,
            "panels": [encode_panel(panel) for panel in panels],
            "controls": [encode_control(control) for control in controls],
        }
        self.scene, self.panels, self._controls = scene, panels, controls

    def _frame(self, answers: str, glide: bool) -> dict[str, Any]:
        widget, state, (notice, is_error) = self.widget, self.state, self._notice
        last_step = state.last_step if self._resuming else None
        front = widget.in_front(state)
        status = {
            "answers": answers,
            "title": widget.heading(state),
            "caption": encode_text(self._asked.question if self._asked else self.scene.caption),
            "step": state.step,
            "lastStep": last_step,
            "hasStepBar": last_step is not None and widget.has_step_bar(state),
            "tools": sorted(widget.tools),
            "printouts": widget.printouts,
            "stepsFirst": widget.steps_first,
            "isPaper": widget.is_paper,
            "showsAll": front.shows_all if front.only else None,
            "stops": widget.stops(state),
            "isAtEnd": state.step == last_step
            and not self._asked
            and widget.advance(state, 1) is state,
            "canUndo": bool(self._history),
            "canResume": bool(self._resuming and self._resuming.is_offered),
            "asksFirst": widget.asks_first,
            "asking": self._asked is not None,
            "glide": glide,
            "notice": {"text": notice, "isError": is_error} if notice else None,
        }
        return self._encoded | status

    def _act(self, message: Message, resuming: Resuming[S]) -> None:
        if message["type"] == "screen":
            self.widget.sheet = sheet_for(message.get("width", SHEET_SIZE[0]), message["aspect"])
            return self.show(self.state)
        self.is_used = True
        if message["type"] == "step":
            for _ in range(abs(message["by"])):
                self._step(1 if message["by"] > 0 else -1, may_ask="playing" not in message)
            return None
        state, asked, self._asked = self.state, self._asked, None
        match message["type"]:
            case "go":
                self.show(state.viewing(step=message["step"]))
            case "undo":
                if (history := self._history) and "undo" in self.widget.tools:
                    self.show(self.widget.undone(state, history.latest))
                    history.drop_latest()
            case "reset":
                self._change(self.widget.reset(state))
            case "show_all":
                front = self.widget.in_front(state)
                front.shows_all, self._asked = not front.shows_all, asked
                self.show(state)
            case "resume":
                if resuming.is_offered:
                    self._change(self.widget.recalled(resuming.left()))
            case "ask":
                self.widget.asks_first = not self.widget.asks_first
                self.show(state)
            case _ if event := decode(message, self.panels, self._controls):
                must_ask = self.widget.asks_first and not (asked and asked.event == event)
                if must_ask and (question := self.widget.question_before(state, event)):
                    self._asked = _Asked(question, event)
                else:
                    self._change(self.widget.update(state, event), message.get("gesture"))
        return None

    def _change(self, state: S, gesture: str | None = None) -> None:
        before, history = self.state, self._history
        if state is not before:
            self.show(state)
            history.record(before, gesture)
            if state.remark and state.remark != before.remark:
                self._notice = state.remark, False

    def _step(self, direction: int, may_ask: bool) -> None:
        """With Ask first, one press puts the question and the next shows its answer."""
        state, asked, self._asked = self.state, self._asked, None
        if asked and direction < 0:
            return
        if asked and asked.event:
            self._change(self.widget.update(state, asked.event))
            return
        after = self.widget.advance(state, direction)
        must_ask = self.widget.asks_first and direction > 0 and not asked and after is not state
        if may_ask and must_ask and (question := self.widget.question(state)):
            self._asked = _Asked(question, None)
        elif state.last_step is None:
            self._change(after, "clicker")
        else:
            self.show(after)
