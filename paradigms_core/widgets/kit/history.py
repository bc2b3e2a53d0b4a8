"""Undo."""

from collections import deque
from typing import Generic, TypeVar

from .state import State

S = TypeVar("S", bound=State)

_MOST_UNDOS = 100


class History(Generic[S]):
    def __init__(self) -> None:
        self._states: deque[S] = deque(maxlen=_MOST_UNDOS)
        self._gesture: str | None = None

    def __bool__(self) -> bool:
        return bool(self._states)

    def record(self, before: S, gesture: str | None) -> None:
        """All the changes of one gesture, such as a drag, are undone together."""
        if gesture is None or gesture != self._gesture:
            self._states.append(before.changed())  # the settings, without what they computed
        self._gesture = gesture

    @property
    def latest(self) -> S:
        return self._states[-1]

    def drop_latest(self) -> None:
        self._gesture = None
        self._states.pop()
