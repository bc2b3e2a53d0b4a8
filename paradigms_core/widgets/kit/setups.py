"""A set-up is data: a widget's name and its constructor's keywords.

Copied code, decks, links and saved work are all made from it. docs/formats.md gives its JSON.
"""

import inspect
import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from textwrap import indent
from typing import Any, Self, TypeVar

import numpy as np

from paradigms_core._inputs.errors import InputError

from .only import as_names, only_now
from .widget import S, Widget

T = TypeVar("T")

VERSION = 1
_LINE = 88
SHARED_KEYWORDS = ("only", "ask_first")  # every widget takes them, and the kit looks after them


@dataclass(frozen=True)
class Setup:
    widget: str
    arguments: Mapping[str, Any]  # plain values, and other set-ups
    functions: Mapping[str, str]  # the names of a student's functions: for code, never for JSON

    @classmethod
    def of(cls, widget_class: type, arguments: Mapping[str, Any]) -> Self:
        """Arguments that equal their defaults are left out."""
        values, functions = {}, {}
        for name, value in arguments.items():
            default = inspect.signature(widget_class).parameters[name].default
            if not callable(value):
                if _written(_plain(value)) != _written(_plain(default)):
                    values[name] = _plain(value)
            elif not callable(default) or inspect.unwrap(value) is not inspect.unwrap(default):
                functions[name] = _called(value, name)
        return cls(widget_class.__name__, values, functions)

    def code(self) -> str:
        written = {name: _written(value) for name, value in self.arguments.items()}
        parts = [f"{name}={text}" for name, text in (written | dict(self.functions)).items()]
        opening = f"widgets.{self.widget}("
        if len(line := opening + ", ".join(parts) + ")") <= _LINE and "\n" not in line:
            return line
        return opening + "\n" + "".join(indent(f"{part},\n", "    ") for part in parts) + ")"

    def build(self, widget_class: type[T], **functions: Any) -> T:
        """Nothing is evaluated: the values go to the constructor, and must pass its checks."""
        shared = SHARED_KEYWORDS if issubclass(widget_class, Widget) else ()
        for name in self.arguments:
            if name not in (*inspect.signature(widget_class).parameters, *shared):
                raise InputError(f"{self.widget} has no setting called {name[:40]!r}.")
        return built(widget_class, **{**self.arguments, **functions})

    def also(self, **arguments: Any) -> Self:
        """With those of these arguments that are not None."""
        given = {name: value for name, value in arguments.items() if value is not None}
        return replace(self, arguments={**self.arguments, **given})

    def to_json(self) -> dict[str, Any]:
        arguments = {name: _encoded(value) for name, value in self.arguments.items()}
        return {"version": VERSION, "widget": self.widget, "arguments": arguments}

    @classmethod
    def from_json(cls, data: Any) -> Self:
        match data:
            case {"version": int(version)} if version > VERSION:
                raise InputError("This set-up was made by a newer version of the course.")
            case {"version": 1, "widget": str(widget), "arguments": dict(arguments)}:
                return cls(widget, {name: _decoded(each) for name, each in arguments.items()}, {})
        raise InputError("This is not a widget's set-up: it needs a version, widget and arguments.")


def built(widget_class: type[T], /, *args: Any, **keywords: Any) -> T:
    """Calls the constructor with its own keywords, and then applies the shared ones."""
    own = inspect.signature(widget_class).parameters
    shared = {name: keywords.pop(name, None) for name in SHARED_KEYWORDS if name not in own}
    widget = widget_class(*args, **keywords)
    if isinstance(widget, Widget):
        if shared.get("only") is not None:
            widget.only = as_names(shared["only"])
        if shared.get("ask_first") is not None and widget.asks_first is not None:
            widget.asks_first = bool(shared["ask_first"])
    return widget


def setup_of(widget: Widget[S], state: S) -> Setup:
    return _own_setup(widget, state).also(only=only_now(widget, state))


def _own_setup(widget: Widget[S], state: S) -> Setup:
    step = {"step": state.step} if state.step else {}
    return Setup.of(type(widget), {**widget.arguments(state), **step})


def small_setup(widget: Widget[S], state: S, longest: int) -> Setup | None:
    """Without `only`, which is no part of a student's work.

    None if its JSON would be longer than this. A large table is not first written out.
    """
    given = widget.arguments(state).values()
    tables = [
        table for each in given for table in (each.values() if isinstance(each, dict) else [each])
    ]
    if sum(np.size(each) for each in tables if isinstance(each, np.ndarray)) > longest:
        return None
    setup = _own_setup(widget, state)
    return setup if len(json.dumps(setup.to_json())) <= longest else None


def _called(function: Any, keyword: str) -> str:
    """A lambda has no name to call it by, so the code then names what must be defined."""
    name = getattr(function, "__name__", "")
    match str(getattr(function, "__module__", "")).split("."):
        case ["paradigms_core", topic, "algorithm"]:
            return f"{topic}.{name}"
    return name if name.isidentifier() else f"my_{keyword}"


def _plain(value: Any) -> Any:
    """Without numpy. Any other label, such as a date, becomes its text."""
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, Mapping):
        return {_plain(key): _plain(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_plain, value)) if isinstance(value, list) else tuple(map(_plain, value))
    if isinstance(value, float) and value.is_integer() and abs(value) < 1e15:
        return int(value)
    return value if isinstance(value, bool | int | float | Setup | None) else str(value)


def _written(value: Any) -> str:
    match value:
        case Setup():
            return value.code()
        case [Setup(), *_]:  # slides, one to a line
            return "[\n" + "".join(indent(f"{each.code()},\n", "    ") for each in value) + "]"
        case dict():
            return "{" + ", ".join(f"{_written(k)}: {_written(v)}" for k, v in value.items()) + "}"
        case list():
            return "[" + ", ".join(map(_written, value)) + "]"
        case tuple():
            return "(" + ", ".join(map(_written, value)) + ("," if len(value) == 1 else "") + ")"
    # A JSON string is a Python string, with double quotes.
    return json.dumps(value, ensure_ascii=False) if isinstance(value, str) else repr(value)


def _encoded(value: Any) -> Any:
    """JSON has no tuples, and only text as keys."""
    match value:
        case Setup():
            return value.to_json()
        case dict():
            return {"dict": [[_encoded(key), _encoded(each)] for key, each in value.items()]}
        case tuple():
            return {"tuple": list(map(_encoded, value))}
    return list(map(_encoded, value)) if isinstance(value, list) else value


def _decoded(data: Any) -> Any:
    match data:
        case {"dict": list(pairs)}:
            return dict(map(_decoded, pairs))
        case {"tuple": list(items)}:
            return tuple(map(_decoded, items))
        case dict():
            return Setup.from_json(data)
    return list(map(_decoded, data)) if isinstance(data, list) else data
