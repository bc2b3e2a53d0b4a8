"""Release aae510c saved each of these widgets, on a student's own table, after one step."""

import json
from pathlib import Path

import pytest

from paradigms_core import widgets
from tests.driver import Driver
from tests.released.test_promises import assert_keeps

SAMPLE = json.loads((Path(__file__).parent / "version-1-own-tables.json").read_text("utf-8"))


@pytest.mark.parametrize("call", SAMPLE["left"])
def test_it_is_resumed(call, own_saved_work):
    (own_saved_work / "work.json").write_text(json.dumps(SAMPLE["work"]))
    driver = Driver(eval(call, {"widgets": widgets}))
    assert_keeps(SAMPLE["left"][call], driver.send("resume").session.setup())
