"""What the toolbar's menu asks for: code, a link, a printout or a file."""

import re
from typing import TYPE_CHECKING, Any

from paradigms_core import _work
from paradigms_core.drawing.picture import as_file

from .links import to_link
from .messages import Message

if TYPE_CHECKING:
    from .session import Session


def delivery(session: "Session[Any]", message: Message) -> tuple[dict[str, Any], list[bytes]]:
    """What goes to the page, and the bytes of any file."""
    form, widget = message["format"], session.widget
    if form == "code":
        return {"type": "code", "text": session.setup().code()}, []
    if form == "link":
        return {"type": "link", "text": to_link(session.setup())}, []
    if form == "print":
        return {"type": "print"} | widget.printout(session.state, message["name"]), []
    if form == "work":
        file = {"type": "file", "name": "paradigms-work.json", "mime": "application/json"}
        return file, [_work.exported().encode()]
    name = re.sub(r"\W+", "-", widget.title.lower()).strip("-")
    mime = {"png": "image/png", "svg": "image/svg+xml"}[form]
    file = {"type": "file", "name": f"{name}.{form}", "mime": mime}
    return file, [as_file(session.picture(), form)]
