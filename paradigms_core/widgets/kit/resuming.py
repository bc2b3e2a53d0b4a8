"""Keeps how a widget was left, under keys made from how it opens."""

import hashlib
import json
import uuid
from typing import Any, Generic

from paradigms_core import _work
from paradigms_core._inputs.errors import InputError

from .setups import Setup, setup_of, small_setup
from .widget import S, Widget

# Of JSON. A student's large table stays in their own file, and is not copied into the saved work.
_LONGEST_SETUP = 30_000


class Resuming(Generic[S]):
    """Each view keeps what was made in it under a key of its own, so none overwrites another.

    A mere place has one key for all views: a step, or a paper, whose answers are saved apart.
    """

    def __init__(self, widget: Widget[S]) -> None:
        self._widget, self._opening = widget, _small_json(widget, widget.first)
        self._is_on = widget.resumes != "never" and self._opening is not None
        # An exercise's widget is not the lesson's, though its set-up, without functions, is.
        driven = "".join(setup_of(widget, widget.first).functions) if self._is_on else ""
        self._key = _key(widget, self._opening, driven)
        self._older_keys = [_key(widget, each, driven) for each in _in_version_1(self._opening)]
        self._view = uuid.uuid4().hex[:8]
        self._offers = self._saved() if self._is_on else []  # the first to be offered is last

    @property
    def is_offered(self) -> bool:
        return bool(self._offers)

    def left(self) -> S:
        """The next set-up on offer, with today's functions, since a set-up holds none."""
        widget = self._widget
        given = widget.arguments(widget.first)
        functions = {name: value for name, value in given.items() if callable(value)}
        if not self._offers:
            raise InputError("There is nothing earlier to resume.")
        self._view = uuid.uuid4().hex[:8]
        try:
            return Setup.from_json(self._offers.pop()).build(type(widget), **functions).first
        except InputError:
            raise
        except Exception:  # a damaged record can hold values that no check has foreseen
            raise InputError("That saved set-up is damaged, so it was skipped.") from None

    def records(self, state: S) -> dict[str, object]:
        now = _small_json(self._widget, state) if self._is_on else None
        if now is None:
            return {}
        if self._is_made(now):
            return {f"{self._key}/{self._view}": now}
        self._view = uuid.uuid4().hex[:8]  # what was made before a Reset can still be resumed
        is_idle = now == self._opening and self._widget.resumes == "offered"
        return {f"{self._key}/place": None if is_idle else now}

    def _is_made(self, setup: Any) -> bool:
        return not self._widget.is_paper and _stepless(setup) != _stepless(self._opening)

    def _saved(self) -> list[Any]:
        keys = [*self._older_keys, self._key]
        saved = [setup for key in keys for setup in _work.values(key).values()]
        offers = list(filter(self._is_made, saved))
        if not offers or self._widget.resumes == "at once":
            offers += saved[-1:]
        latest: dict[str, Any] = {}
        for setup in reversed(offers):
            latest.setdefault(_stepless(setup), setup)
        return list(latest.values())[::-1]


def _key(widget: Widget[S], opening: object, driven: str) -> str:
    digest = hashlib.sha256((json.dumps(opening, sort_keys=True) + driven).encode()).hexdigest()
    return f"widget/{type(widget).__name__}/{digest[:16]}"


def _in_version_1(opening: Any) -> list[object]:
    """Saved work of version 1 knew a student's table by the two columns that were shown."""
    match opening:
        case {"arguments": {"X": X, "columns": {"tuple": shown}, **others}}:
            if isinstance(X, dict):
                X = {"dict": [[name, dict(X["dict"])[name]] for name in shown]}
            elif isinstance(X, list):
                X = [[row[at] for at in shown] for row in X]
            else:
                return []
            # PCAExplorer named those two as well.
            named = {"columns": {"tuple": shown if isinstance(X, dict) else [0, 1]}}
            return [opening | {"arguments": others | {"X": X} | each} for each in ({}, named)]
    return []


def _small_json(widget: Widget[S], state: S) -> object:
    setup = small_setup(widget, state, _LONGEST_SETUP)
    return setup and setup.to_json()


def _stepless(setup: Any) -> str:
    match setup:
        case {"arguments": dict(arguments)}:
            setup = arguments | {"step": 0}
    return json.dumps(setup, sort_keys=True)
