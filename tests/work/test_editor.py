"""What the site's host makes of the code in its editor."""

import json

from paradigms_core import practice
from tests.driver import text_of
from web.host import Host

SOLUTION = repr(practice.solution("kmeans"))
CHECK = 'practice.check("kmeans", assign=assign, update=update)'


def test_a_run_knows_no_names_from_an_earlier_one():
    host = Host()
    assert host.run(f"{SOLUTION}\n{CHECK}")["passed"]
    again = host.run(CHECK)
    assert not again["passed"] and "NameError" in again["output"]


def test_code_without_its_check_is_known_to_be_unchecked():
    assert Host().run(SOLUTION)["isUnchecked"]
    assert not Host().run(f"{SOLUTION}\n{CHECK}")["isUnchecked"]


def test_before_a_run_the_widget_asks_for_one():
    setup = json.dumps({"version": 1, "widget": "KMeansStepper", "arguments": {}})
    frame = json.loads(Host().open("0", 800, setup, functions={"assign": "assign"})["frame"])
    assert "Press Run" in text_of(frame["panels"][0]["lines"][0])
