"""A name that a lesson prints means the same in the topic's package."""

import inspect
import json
import re
from importlib import import_module
from pathlib import Path

import numpy as np
import pytest

from paradigms_core import kmeans, widgets
from paradigms_core._topics import TOPICS
from tests.driver import Driver

NOTEBOOKS = Path(__file__).parents[1] / "notebooks"
V = np.array([[1.0, 0], [1, 1], [0, 2]])
ROUND = np.array([1, -1, -1, 1]), np.array([2, 0, 1, 3]), 0.5
# For each name whose public function is not the page's own, a call that both must answer alike.
CALLS = {
    "pac.finite_bound": (0.1, 0.05, 81, False),
    "vc.labelings": (3,),
    "vc.sauer_bound": (7, 3),
    "weighted_majority.vote": ROUND,
    "weighted_majority.chance_of_plus": ROUND,
    "weighted_majority.mistake_bound": (8, 2, 0.5, False),
    "forest.variance_of_average": (2, 0.25, 10),
    "recommend.content_scores": (V, np.array([2.0, 0, 1])),
    "factorization.solve": (V, np.array([5.0, 4, 2]), 0.5),
    "factorization.descend": (np.array([1.0, 2]), np.array([3.0, 1]), 4, 0.1, 0.5, 2),
}


def shared_names():
    for topic in [*TOPICS, "trees"]:
        package = import_module(f"paradigms_core.{topic}")
        page = import_module(f"paradigms_core.{topic}.algorithm")
        for _, printed in inspect.getmembers(page, inspect.isfunction):
            if (name := printed.__name__) in package.__all__:
                yield pytest.param(
                    f"{topic}.{name}", printed, getattr(package, name), id=f"{topic}.{name}"
                )


@pytest.mark.parametrize(("name", "printed", "public"), list(shared_names()))
def test_a_public_function_takes_the_printed_call_and_gives_its_result(name, printed, public):
    assert list(inspect.signature(public).parameters) == list(inspect.signature(printed).parameters)
    if inspect.unwrap(public) is not printed:
        np.testing.assert_allclose(public(*CALLS[name]), printed(*CALLS[name]))


@pytest.mark.parametrize("name", [topic.notebook for topic in TOPICS.values() if topic.notebook])
def test_a_listing_is_tagged_and_prints_each_function_by_its_own_name(name):
    cells = json.loads((NOTEBOOKS / f"{name}.ipynb").read_text("utf-8"))["cells"]
    listings = [cell for cell in cells if "".join(cell["source"]).startswith("source(")]
    assert listings
    for cell in listings:
        printed = "".join(cell["outputs"][0]["data"]["text/plain"])
        asked = re.findall(r"\.(\w+)", "".join(cell["source"]))
        assert re.findall(r"(?m)^def (\w+)", printed) == asked
        assert "listing" in cell["metadata"]["tags"]


def test_a_given_step_is_used_with_any_distance():
    points, settings = [0, 1, 8, 20, 21, 28], {"init": [0, 20], "distance": "manhattan"}
    assert kmeans.fit(points, 2, **settings).centers.ravel().tolist() == [1, 21]
    means = kmeans.fit(points, 2, **settings, update=kmeans.update)
    assert means.centers.ravel().tolist() == [3, 23]
    driver = Driver(widgets.KMeansStepper(points, **settings, update=kmeans.update))
    assert driver.rebuilt(kmeans=kmeans).state.run.centers.ravel().tolist() == [3, 23]
