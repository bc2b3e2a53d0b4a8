import re

import numpy as np
import pandas as pd
import pytest
from matplotlib.path import Path
from scipy.spatial.distance import cdist

from paradigms_core import datasets, kmeans, widgets
from tests.driver import Driver


def test_the_steps_show_the_worked_example():
    driver = Driver(widgets.KMeansStepper())
    assert "89" not in repr(driver.widget)
    assert driver.step(2).rows("clusters")[0][1:3] == ["6", "(0.5, 2.33)"]
    assert driver.step().caption.endswith("2 points changed cluster. Objective 52.97 → 43.36.")
    distances = [row[3] for row in driver.finish().use("click", "start", 1).rows("clusters")]
    assert distances == ["28.56", "8.84", "10.44"]
    assert driver.drag("start", 1, 3, 4).caption.endswith("Objective 28.")


def test_an_empty_cluster_is_explained():
    driver = Driver(widgets.KMeansStepper()).drag("center", 2, 10.5, 6.5).step()
    assert "cluster 3 was empty" in driver.caption


@pytest.mark.parametrize("standardize", [False, True])
def test_each_cell_is_the_region_nearest_to_its_center(standardize):
    driver = Driver(widgets.KMeansStepper("penguins", 5, standardize=standardize, step=3))
    state = driver.state
    for j in range(5):
        corners = state.to_run(driver.mark("plane", f"cell {j}").polygons[0])
        distances = cdist(corners, state.current.centers)
        assert np.allclose(distances[:, j], distances.min(axis=1))


def test_a_students_function_drives_the_run_and_the_regions():
    def farthest(X, centers):
        return cdist(X, centers).argmax(axis=1)

    right = Driver(widgets.KMeansStepper(assign=lambda X, c: kmeans.assign(X, c), step=1))
    wrong = Driver(widgets.KMeansStepper(assign=farthest, step=1))
    assert "Objective 89." in right.caption
    assert not np.array_equal(*(each.mark("plane", "regions").pixels for each in (right, wrong)))
    assert "It rose" in wrong.step(2).caption
    assert "still not settled" in wrong.finish().caption
    assert wrong.rebuilt(farthest=farthest).caption == wrong.caption


@pytest.mark.parametrize(
    ("update", "message"),
    [
        (lambda X, labels, k: None, "returns nothing yet"),
        (lambda X, labels, k: X[99], "IndexError"),
    ],
)
def test_an_unfinished_function_gives_a_message_and_no_exception(update, message):
    driver = Driver(widgets.KMeansStepper(update=update))
    assert message in driver.step().lines("message")[0]


def test_the_photo_is_repainted_in_the_nearest_of_k_colors():
    driver = Driver(widgets.ColorQuantizer(k=5))
    repainted = driver.mark("repainted", "photo").pixels.reshape(-1, 3)
    assert len(np.unique(repainted, axis=0)) == 5
    distances = cdist(datasets.coffee().reshape(-1, 3), driver.state.run.centers, "sqeuclidean")
    assert f"per pixel {distances.min(axis=1).mean():,.0f}." in driver.caption


def test_a_students_photo_may_be_floats_with_few_colors():
    photo = np.zeros((4, 6, 3))
    photo[:2] = 1
    assert "2 colors. Objective per pixel 0." in Driver(widgets.ColorQuantizer(photo)).caption
    with pytest.raises(ValueError, match="red, green, blue"):
        widgets.ColorQuantizer(np.zeros((6, 6, 6)))


PEOPLE = pd.DataFrame(
    {"name": list("abcd"), "height": [150, 160, 190, 185], "weight": [50, 55, 90, 80]}
)


def test_a_start_lines_up_with_the_columns_shown():
    for init in (PEOPLE.iloc[[0, 2]], [PEOPLE.iloc[0], PEOPLE.iloc[2]]):
        driver = Driver(widgets.KMeansStepper(PEOPLE, columns=("weight", "height"), init=init))
        assert [row[2] for row in driver.rows("clusters")] == ["(50, 150)", "(90, 190)"]
        assert driver.rebuilt().rows("clusters") == driver.rows("clusters")
    table = np.arange(12).reshape(4, 3)
    driver = Driver(widgets.KMeansStepper(table, columns=[2, 0], init=table[[0, 3]]))
    assert driver.state.start.tolist() == [[2, 0], [11, 9]]


@pytest.mark.parametrize(("scale", "offset"), [(0.002, (40.71, -74)), (1e-20, 0), (1e7, 0)])
def test_numbers_keep_their_digits_at_any_scale(scale, offset):
    X, start = (np.add(offset, scale * each) for each in datasets.kmeans_example())
    driver = Driver(widgets.KMeansStepper(X, init=start, step=4))

    def read(text):
        found = re.findall(r"-?\d[\d.]*(?:e[-+]\d+)?", re.sub(r",(?=\d)|\.$", "", text))
        return np.array(found, dtype=float)

    objectives = read(driver.caption.split("Objective")[1].replace("−", "-")) / scale**2
    assert objectives == pytest.approx([43.356, 30.35], rel=0.005)
    centers = [read(row[2].replace("−", "-")) - offset for row in driver.rows("clusters")]
    assert np.allclose(np.divide(centers, scale), [[-0.25, 1], [3, 4.2], [6.2, -1]], atol=0.03)


def test_a_small_fall_in_the_objective_is_still_shown():
    driver = Driver(widgets.KMeansStepper([0, 2, 10, 12], init=[1.001, 11], step=2))
    assert driver.caption.endswith("Objective 4.000002 → 4.")


def test_standardizing_keeps_the_start_and_the_table_keeps_to_one_unit():
    driver = Driver(widgets.KMeansStepper("penguins", step=99, selected=7))
    start, before = driver.state.start, driver.caption
    rows = driver.set("standardize", True).rows("clusters")
    assert np.array_equal(driver.state.start, start)

    def read(text):
        return np.array(re.findall(r"-?[\d.]+", text.replace("−", "-")), dtype=float)

    point = read(driver.session.scene.body.parts[1].parts[1].title)
    for _, _, center, distance in rows:
        assert ((read(center) - point) ** 2).sum() == pytest.approx(float(distance), abs=0.06)
    assert driver.set("standardize", False).caption == before


def test_a_point_under_a_center_can_be_picked_and_deleted():
    driver = Driver(widgets.KMeansStepper()).use("click", "center", 1)
    assert driver.state.X[driver.state.selected].tolist() == [5, 2]
    assert [5, 2] not in driver.use("remove", "center", 1).state.X.tolist()
    assert "lower k" in driver.use("remove", "center", 1).notice
    assert len(driver.state.X) == 13
    assert driver.use("click", "center", 1).state.selected is None


@pytest.mark.parametrize("assign", [kmeans.assign, lambda X, c: cdist(X, c).argmin(axis=1)])
def test_one_column_is_clustered_on_a_line(assign):
    driver = Driver(widgets.KMeansStepper([1, 2, 4, 9, 11, 15], init=[1, 4], assign=assign))
    assert [row[2] for row in driver.finish().rows("clusters")] == ["2.33", "11.67"]
    assert not driver.mark("plane", "points").xy[:, 1].any()
    driver.drag("point", 5, 13, 0.7).click_plot("plane", 3, 0.5).drag("start", 0, 2, 0)
    assert [row[2] for row in driver.finish().rows("clusters")] == ["2.5", "11"]
    assert driver.press("add").set("standardize", True).state.X.shape == (8, 1)


def test_manhattan_distance_gives_medians():
    driver = Driver(widgets.KMeansStepper()).set("distance", "Manhattan").step(2)
    assert driver.caption.endswith("to the median of its points. Objective 37 → 33.")
    assert [row[2] for row in driver.finish().rows("clusters")] == ["(0, 1)", "(3, 4)", "(6, −1)"]
    assert driver.rebuilt().caption == driver.caption


@pytest.mark.parametrize("seed", range(8))
def test_manhattan_cells_hold_what_is_nearest_even_where_whole_areas_tie(seed):
    rng = np.random.default_rng(seed)
    start, probes = rng.integers(0, 5, (5, 2)), rng.uniform(-3, 8, (300, 2))
    driver = Driver(widgets.KMeansStepper(init=start, distance="manhattan", step=1))
    nearest = cdist(probes, start, "cityblock").round(9).argmin(axis=1)
    for j in range(5):
        pieces = driver.mark("plane", f"cell {j}").polygons
        inside = sum((Path(each).contains_points(probes) for each in pieces), np.zeros(300))
        assert np.array_equal(inside, nearest == j)


def test_no_menu_loses_edited_points_or_a_dragged_start():
    driver = Driver(widgets.KMeansStepper()).drag("center", 1, 3, 4).click_plot("plane", 1, 5)
    code = driver.finish().widget.code()
    for name, away, back in [
        ("k", "5", "3"),
        ("init", "random", "given"),
        ("data", "rings", "worked example"),
    ]:
        assert driver.set(name, away).set(name, back).finish().widget.code() == code


def test_ask_first_asks_over_the_picture_as_it_stands():
    driver = Driver(widgets.KMeansStepper()).send("ask")
    for question in ("at (2, 6).", "center 1 go", "change cluster", "center 2 go"):
        before = driver.frame["panels"]
        assert question in driver.step().caption
        assert driver.frame["panels"] == before
        driver.step()
    assert "nearest to (5, 2)?" in driver.use("click", "start", 1).caption
    assert "8.84" not in str(driver.rows("clusters"))
    assert driver.step().rows("clusters")[1][3] == "8.84"


def test_the_lessons_things_to_try_in_order():
    driver = Driver(widgets.KMeansStepper()).finish().go(1).use("click", "point", 5)
    assert [row[3] for row in driver.rows("clusters")] == ["20", "25", "41"]
    assert [row[3] for row in driver.step().rows("clusters")] == ["15.69", "8.22", "66.64"]
    assert (driver.state.current.labels[5], driver.step().state.current.labels[5]) == (0, 1)
    assert driver.send("reset").drag("center", 2, 99, 99).step().rows("clusters")[2][2] == "(7, −3)"

    photo = Driver(widgets.ColorQuantizer())
    assert [photo.go(step).caption[-6:-1] for step in (0, 1, 99)] == ["1,754", "1,193", "1,149"]

    def median(X, labels, k):
        return [np.median(X[labels == j], axis=0) for j in range(k)]

    driver = Driver(widgets.KMeansStepper(update=median, step=99))
    assert driver.caption.endswith("converged. Objective 31.")
    X, labels = driver.state.X, driver.state.run.labels
    assert kmeans.objective(X, labels, kmeans.update(X, labels, 3)) == pytest.approx(30.35)


def test_manhattan_distance_can_go_with_means():
    settings = {"init": [0, 20], "distance": "manhattan", "center": "mean"}
    driver = Driver(widgets.KMeansStepper([0, 1, 8, 20, 21, 28], **settings)).step(2).rebuilt()
    assert "moved to the mean" in driver.caption
    assert driver.state.centers.ravel().tolist() == [3, 23]
