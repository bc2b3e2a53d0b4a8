"""The browser's host. It runs in a worker, on Pyodide, and holds the sessions of one page."""

import ast
import json
import linecache
import math
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from paradigms_core import _work
from paradigms_core._inputs import progress
from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.replacements import Unwritten
from paradigms_core._work.records import sound
from paradigms_core._work.stores import MemoryStore
from paradigms_core.datasets import arrays
from paradigms_core.drawing.layout import sheet_for
from paradigms_core.widgets.catalog import widget_class
from paradigms_core.widgets.kit.changes import Sender
from paradigms_core.widgets.kit.links import from_link
from paradigms_core.widgets.kit.session import Session
from paradigms_core.widgets.kit.setups import Setup

_CELL = "<your code>"


class Host:
    """`handle` takes a request as JSON, {"call": a method's name, …its keywords}, and answers."""

    def __init__(self, fetch: Callable[[Path], None] | None = None) -> None:
        arrays.fetch = fetch
        if fetch:
            progress.QUIET_SECONDS = math.inf  # a worker has nowhere to draw a bar
        self._store = _work.store = MemoryStore()
        self._sessions: dict[str, Session[Any]] = {}
        self._senders: dict[str, Sender] = {}
        self._names: dict[str, Any] = {}  # what the last run of the student's code defined

    def handle(self, request: str) -> str:
        keywords = json.loads(request)
        calls: dict[str, Callable[..., Any]] = {
            "open": self.open,
            "send": self.send,
            "run": self.run,
            "recall": self.recall,
        }
        try:
            return json.dumps(calls[keywords.pop("call")](**keywords))
        except InputError as refusal:
            return json.dumps({"error": str(refusal)})
        except Exception as fault:  # a link can hold any values, which no check has foreseen
            return json.dumps({"error": f"Its settings do not fit ({type(fault).__name__})."})

    def open(
        self,
        key: str,
        width: float,
        setup: str = "",
        link: str = "",
        functions: dict[str, str] | None = None,
    ) -> dict[str, Any]:
        """`functions` maps a keyword to a name that the student's code defines."""
        chosen = Setup.from_json(json.loads(setup)) if setup else from_link(link)
        theirs = {k: self._names.get(name, _not_run(name)) for k, name in (functions or {}).items()}
        widget = chosen.build(widget_class(chosen.widget), **theirs)
        widget.sheet = sheet_for(width, None)
        session = self._sessions[key] = Session(widget)
        self._senders[key] = Sender()
        return {
            "frame": session.frame,
            "isRecalled": session.state is not widget.first,
            "showsSavedWork": widget.shows_saved_work,
        }

    def send(self, key: str, message: dict[str, Any]) -> dict[str, Any]:
        reply: dict[str, Any] = {}

        def deliver(delivery: dict[str, Any], buffers: list[bytes]) -> None:
            reply.update(delivery=delivery, contents=[each.decode() for each in buffers])

        session = self._sessions[key]
        session.answer(message, deliver)
        return reply | self._senders[key].parts(session.frame_data, message)

    def run(self, code: str) -> dict[str, Any]:
        """The student's own code, which they typed and asked to run. Nothing else is evaluated."""
        from paradigms_core import practice

        printed: list[str] = []
        self._names = {"np": np, "math": math, "practice": practice, "print": _printer(printed)}
        linecache.cache[_CELL] = len(code), None, code.splitlines(keepends=True), _CELL
        try:
            *body, last = ast.parse(code, _CELL).body or [ast.Pass(lineno=1, col_offset=0)]
            exec(compile(ast.Module(body, []), _CELL, "exec"), self._names)
            if not isinstance(last, ast.Expr):
                exec(compile(ast.Module([last], []), _CELL, "exec"), self._names)
                result = None
            else:
                result = eval(compile(ast.Expression(last.value), _CELL, "eval"), self._names)
        except (Exception, SystemExit) as error:
            lines = [f for f in traceback.extract_tb(error.__traceback__) if f.filename == _CELL]
            words = [f"Line {each.lineno}: {each.line}\n" for each in lines[-1:]]
            result = "".join([*words, *traceback.format_exception_only(error)]).rstrip()
            return {"output": "".join(printed) + result, "passed": False, "isUnchecked": False}
        if isinstance(result, practice.Report):
            shown = "".join(printed) + result.feedback
            return {"output": shown, "passed": result.passed, "isUnchecked": False}
        shown = "".join(printed) + ("" if result is None else repr(result))
        return {"output": shown, "passed": False, "isUnchecked": True}

    def recall(
        self, records: dict[str, Any], is_whole: bool, warning: str, advice: str
    ) -> dict[str, Any]:
        """Takes the saved work as the browser has it now, or those records that have changed."""
        if is_whole:
            self._store.sections = {}
            self._store.take(self._store.unsaved)
        self._store.take(sound(records))
        self._store.trouble = self._store.told = warning  # the page has a banner for it
        self._store.advice = advice
        return {}

    def work_to_save(self) -> str:
        """The worker asks once it has answered, so that no drag waits for this."""
        for session in self._sessions.values():
            session.save_work()
        added, self._store.unsaved = self._store.unsaved, {}
        return json.dumps(added) if added else ""


def _not_run(name: str) -> Callable[..., None]:
    """Stands for the student's function until they have run code that defines it."""

    def stand_in(*_: object) -> None:
        raise Unwritten(f"This widget uses your {name}. Press Run, under the code that defines it.")

    return stand_in


def _printer(printed: list[str]) -> Callable[..., None]:
    def print(*values: object, sep: str = " ", end: str = "\n", **_: object) -> None:
        if len(printed) < 40:  # a check makes hundreds of calls
            printed.append((sep.join(map(str, values)) + end)[:2000])

    return print
