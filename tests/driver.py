"""Uses a widget without a browser, by the same messages that the page sends."""

import base64
import gzip
import json
import re
from html import unescape

from paradigms_core import widgets
from paradigms_core.drawing.picture import as_file


class Driver:
    """Any exception inside the widget, other than a deliberate refusal, is raised here."""

    def __init__(self, widget):
        self.widget, self.session = widget, widget._session
        self._read_from = None

    @property
    def frame(self):
        """As the page reads it. A test asks for one frame many times, so it is read once."""
        if self._read_from is not self.session.frame_data:
            self._frame = json.loads(self.session.frame, parse_constant=_refuse_constant)
            self._read_from = self.session.frame_data
        return self._frame

    @property
    def state(self):
        return self.session.state

    @property
    def caption(self):
        return text_of(self.frame["caption"])

    @property
    def notice(self):
        return (self.frame["notice"] or {"text": ""})["text"]

    def panel(self, key):
        return next(panel for panel in self.frame["panels"] if panel["key"] == key)

    def rows(self, table):
        return [[text_of(cell["text"]) for cell in row] for row in self.panel(table)["rows"]]

    def lines(self, board):
        return [text_of(line) for line in self.panel(board)["lines"]]

    def mark(self, plot, key):
        """A mark as the scene has it, in the data's units."""
        return next(mark for mark in self._placed(plot).panel.marks if mark.key == key)

    def control(self, name):
        return next(control for control in self.frame["controls"] if control["name"] == name)

    def send(self, kind, **details):
        self.session.receive({"type": kind, "id": "test", **details})
        if self.session.fault:
            raise self.session.fault
        assert self.frame["answers"] == "test"
        return self

    def step(self, by=1):
        return self.send("step", by=by)

    def go(self, step):
        return self.send("go", step=step)

    def finish(self):
        return self.go(self.frame["lastStep"])

    def set(self, name, value):
        """For a select, `value` is the option's label."""
        control = self.control(name)
        assert control["enabled"]
        assert control["kind"] != "select" or value in control["options"]
        return self.send("set", name=name, value=value)

    def press(self, name):
        assert self.control(name)["enabled"]
        return self.send("press", name=name)

    def open_file(self, name, content, file_name="table.csv"):
        return self.send(**file_message(self.control(name), content, file_name))

    def drag(self, handle, index, x, y, gesture=None):
        plot = self._plot_of(handle)
        x, y = self._placed(plot).frame.to_pixels([x, y]).tolist()
        return self.send("drag", plot=plot, handle=handle, index=index, x=x, y=y, gesture=gesture)

    def use(self, kind, handle, index, **details):
        """`kind` is "click", "remove", or "nudge" with `right` and `up`."""
        return self.send(kind, plot=self._plot_of(handle), handle=handle, index=index, **details)

    def click_plot(self, plot, x, y):
        x, y = self._placed(plot).frame.to_pixels([x, y]).tolist()
        return self.send("click", plot=plot, handle=None, index=None, x=x, y=y)

    def click_cell(self, table, row, column):
        return self.send("cell_click", table=table, row=row, column=column)

    def edit_cell(self, table, row, column, text):
        return self.send("cell_edit", table=table, row=row, column=column, text=text)

    def file(self, form="svg"):
        return as_file(self.session.picture(), form, zoom=1)

    def rebuilt(self, **names):
        """The widget that its copied code makes. Running our own output is the point here."""
        return Driver(eval(self.widget.code(), {"widgets": widgets, **names}))

    def _placed(self, plot):
        return next(placed for placed in self.session.panels if placed.panel.key == plot)

    def _plot_of(self, handle):
        return next(
            plot["key"]
            for plot, dots in handle_sets(self.frame)
            if dots["handle"]["name"] == handle
        )


def file_message(control, content, file_name="table.csv"):
    data = content.encode() if isinstance(content, str) else content
    packed = base64.b64encode(gzip.compress(data)).decode()
    sent = packed if len(data) <= control["files"]["most_bytes"] else None
    details = {"file": file_name, "size": len(data), "content": sent}
    return {"kind": "open", "name": control["name"], **details}


def handle_sets(frame):
    plots = [panel for panel in frame["panels"] if panel["kind"] == "plot"]
    return [(plot, mark) for plot in plots for mark in plot["marks"] if mark.get("handle")]


def text_of(pieces):
    """Math comes out as its bare characters: ε_1 = \\frac{1}{5} is "ε1=15"."""
    return "".join(
        unescape(re.sub("<[^>]*>", "", piece["math"])) if "math" in piece else piece["text"]
        for piece in pieces
    )


def _refuse_constant(name):
    raise AssertionError(f"The frame holds {name}.")
