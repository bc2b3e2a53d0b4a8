"""Carries a session's messages through anywidget, and keeps a still picture in the notebook."""

import copy
import functools
import inspect
import json
import uuid
import weakref
from collections import deque
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from paradigms_core.drawing.live import assets
from paradigms_core.drawing.picture import Picture, as_html
from paradigms_core.widgets.catalog import widget_class
from paradigms_core.widgets.kit.changes import Sender
from paradigms_core.widgets.kit.messages import Message
from paradigms_core.widgets.kit.only import as_names, only_now
from paradigms_core.widgets.kit.session import Session
from paradigms_core.widgets.kit.setups import built, small_setup
from paradigms_core.widgets.kit.widget import Widget

from .save_hook import MARK
from .shell import watch_functions

# Running a cell again leaves its old widget open, since nothing tells us that the output is gone.
# So only the newest few keep what they computed.
_newest: deque["weakref.ref[Session[Any]]"] = deque(maxlen=6)


_LONGEST_SAVED_SETUP = 60_000
_SHARED = [
    inspect.Parameter("only", inspect.Parameter.KEYWORD_ONLY, default=None),
    inspect.Parameter("ask_first", inspect.Parameter.KEYWORD_ONLY, default=False),
]


class Hosted(anywidget.AnyWidget):
    _esm = assets.script()
    _css = assets.styles()
    # One JSON string: ipywidgets would walk every number of a dict, looking for buffers.
    _paradigms_frame = traitlets.Unicode().tag(sync=True)
    _paradigms_changes = traitlets.Unicode("[]").tag(sync=True)
    _paradigms_id = traitlets.Unicode().tag(sync=True)

    def __init__(self, session: Session[Any]) -> None:
        self._session, self._sender = session, Sender()
        frame = self._sender.parts(session.frame_data)["frame"]
        model_id = uuid.uuid4().hex
        super().__init__(model_id=model_id, _paradigms_id=model_id, _paradigms_frame=frame)
        self.on_msg(self._receive)
        if len(_newest) == _newest.maxlen and (oldest := _newest[0]()):
            oldest.forget_results()
        watch_functions(session, self._tell)
        _newest.append(weakref.ref(session))

    def code(self) -> str:
        """A Python call that rebuilds the widget as it is now."""
        return self._session.setup().code()

    def picture(self, only: Sequence[str] | None = None) -> Picture:
        """The widget as it is now, as a still picture. `only` names the panels to draw."""
        return self._session.picture(only=() if only is None else as_names(only))

    def __plain_widget__(self) -> Widget[Any]:
        """Untouched, it is as it was written, without what it recalled from saved work."""
        plain = copy.copy(self._session.widget)
        if self._session.is_used:
            plain.first = self._session.state
        return plain

    def save(self, path: str | Path, *, overwrite: bool = False) -> None:
        """Writes the current picture to a .png or .svg file."""
        self._session.picture().save(path, overwrite=overwrite)

    def close(self) -> None:
        """Removes the widget from the page, and frees its models and results."""
        if self.comm is not None:
            self.on_msg(self._receive, remove=True)
            self._session.forget_results()
            self.layout.close()
        super().close()

    def __repr__(self) -> str:
        return repr(self._session)

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        """The live view and a still picture. Saving keeps only the picture: see save_hook."""
        still = as_html(self._session.picture("To use the widget, choose Run ▸ Run All Cells"))
        view = super()._repr_mimebundle_(**options) if self.comm else None
        return (view[0] if view else {}) | {"text/html": still, "text/plain": repr(self)}, {
            MARK: self._for_the_site()
        }

    def _for_the_site(self) -> dict[str, Any]:
        """The site's build reads this, and opens the same widget in the browser."""
        widget = self._session.widget
        setup = small_setup(widget, widget.first, _LONGEST_SAVED_SETUP)
        if setup is None:
            return {}
        setup = self._session.with_ask_first(setup.also(only=only_now(widget, widget.first)))
        return {"setup": json.dumps(setup.to_json()), "functions": setup.functions}

    def _tell(self, notice: str) -> None:
        self._session.tell(notice)
        self._send_frame()

    def _send_frame(self, answering: Message | None = None) -> None:
        parts = self._sender.parts(self._session.frame_data, answering)
        with self.hold_sync():
            self._paradigms_frame = parts.get("frame", self._paradigms_frame)
            self._paradigms_changes = parts["changes"]

    def _receive(self, _widget: object, message: Message, _buffers: object = None) -> None:
        try:
            self._session.answer(message, self.send)
        finally:
            self._send_frame(message)
        if message["type"] == "drag":
            return  # saving takes longer than answering, so it waits for the drop
        sent = self._session.frame_data
        self._session.save_work()
        if self._session.frame_data is not sent:  # it tells why saving failed
            self._send_frame()


@functools.cache
def hosted(name: str) -> type[Hosted]:
    """The public class: a widget's name, arguments and help, on an ipywidget."""
    plain = widget_class(name)

    @functools.wraps(plain.__init__)
    def __init__(self: Hosted, *args: Any, **kwargs: Any) -> None:
        Hosted.__init__(self, Session(built(plain, *args, **kwargs)))

    own = inspect.signature(plain.__init__)
    shared = [each for each in _SHARED if each.name not in own.parameters]
    vars(__init__)["__signature__"] = own.replace(parameters=[*own.parameters.values(), *shared])

    members = {"__init__": __init__, "__doc__": plain.__doc__}
    return type(name, (Hosted,), members | {"__module__": "paradigms_core.widgets"})
