"""Finds a widget by its name, and imports no other."""

import copy
from importlib import import_module
from typing import Any

from paradigms_core._inputs.errors import InputError
from paradigms_core._topics import TOPICS

from .kit.setups import Setup
from .kit.widget import Widget

MODULES = {
    name: f"{topic}.{module}" for topic in TOPICS for name, module in TOPICS[topic].widgets.items()
} | {
    "Homework": "homework.widget",
    "Practice": "study.practice",
    "Exam": "study.exam",
    "Progress": "study.progress",
    "Card": "teaching.card",
    "Deck": "teaching.deck",
}


def widget_class(name: str) -> type[Widget[Any]]:
    if name not in MODULES:
        raise InputError(f"The course has no widget called {name[:40]!r}.")
    return getattr(import_module(f".{MODULES[name]}", __package__), name)


def load(setup: Setup) -> Widget[Any]:
    return setup.build(widget_class(setup.widget))


def as_widget(given: Any, name: str, wanted: type[Widget[Any]] = Widget) -> Widget[Any]:
    """For a widget that holds others: one in a host, one without, or its set-up."""
    if isinstance(given, Setup):
        given = load(given)
    elif hasattr(type(given), "__plain_widget__"):
        given = given.__plain_widget__()
    if not isinstance(given, wanted):
        cure = (
            " Add the brackets, as in widgets.KMeansStepper()." if isinstance(given, type) else ""
        )
        raise InputError(f"{name} must be one of the course's widgets, not {given!r:.60}.{cure}")
    held = copy.copy(given)
    held.is_personal = False
    return held
