"""A drag sends only what it changed, and the page can make the whole frame from that."""

import json

from paradigms_core import _work, datasets, widgets
from tests.driver import Driver


def test_the_whole_frame_with_a_drags_changes_is_the_new_frame():
    driver = Driver(widgets.KMeansStepper(datasets.blobs(300)[0], 3, step=1))
    host, whole = driver.widget, driver.widget._paradigms_frame
    drag = {"type": "drag", "id": "a", "plot": "plane", "handle": "center", "index": 0, "y": 150}
    for x in (200, 320):
        host._receive(host, drag | {"x": x, "gesture": "one"})
        frame = json.loads(host._paradigms_frame)
        for (*path, last), part in json.loads(host._paradigms_changes):
            holder = frame
            for key in path:
                holder = holder[key]
            holder[last] = part
        assert frame == driver.frame
        assert host._paradigms_frame == whole
        assert len(host._paradigms_changes) < len(whole) / 2
    host._receive(host, {"type": "step", "id": "b", "by": 1})
    assert (json.loads(host._paradigms_frame), host._paradigms_changes) == (driver.frame, "[]")


def test_a_drag_is_saved_once_at_its_drop():
    host = widgets.KMeansStepper(step=1)
    drag = {"type": "drag", "id": "a", "plot": "plane", "handle": "center", "index": 0}
    host._receive(host, drag | {"x": 200, "y": 150, "gesture": "one"})
    assert not _work.records()
    host._receive(host, {"type": "drop", "id": "b"})
    assert Driver(widgets.KMeansStepper(step=1)).frame["canResume"]
