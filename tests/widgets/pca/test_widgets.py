import re

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from sklearn.decomposition import PCA

from paradigms_core import datasets, widgets
from tests.driver import Driver, text_of
from tests.widgets.test_every_widget import shown_text

NUMBER = r"−?\d[\d,]*(?:\.\d+)?(?:e[+−]\d+)?"


def explorer(*arguments, **settings):
    return Driver(widgets.PCAExplorer(*arguments, **settings))


def rebuilder(*arguments, **settings):
    return Driver(widgets.ReconstructionExplorer(*arguments, **settings))


def heading(driver, key):
    (start, end) = np.asarray(driver.mark("plane", key).xy)
    return (end - start) / np.linalg.norm(end - start)


def test_dragging_the_arrow_trades_error_for_what_is_kept():
    driver = explorer("five points")
    for tip, share, error in [((6, 7), 50, 20), ((6, 9), 80, 8), ((2, 9), 20, 32)]:
        driver.drag("component", 0, *tip)
        assert (
            f"keeps {share}% of the variance, and the squared error is {error}." in driver.caption
        )
        assert text_of(driver.panel("budget")["title"]) == "Kept + error = 40"
        along, residuals = heading(driver, "arrow"), driver.mark("plane", "residuals")
        assert_allclose((residuals.starts - residuals.ends) @ along, 0, atol=1e-12)
        assert_allclose(heading(driver, "second axis") @ along, 0, atol=1e-12)


def test_the_keyboard_and_a_clicker_turn_the_arrow():
    driver = explorer(angle=0)
    assert 0 < driver.use("nudge", "component", 0, right=0, up=1).state.angle < 10
    assert [explorer(angle=357).step(by).state.angle for by in (1, 2, -1)] == [0, 5, 355]


def test_snapping_finds_the_first_component_at_the_bottom_of_the_curve():
    driver = explorer().press("snap")
    assert_allclose(heading(driver, "arrow"), PCA().fit(driver.state.X).components_[0])
    assert "error is 7.1. This is the best line" in driver.caption
    assert driver.mark("curves", "error").xy[:, 1].min() >= driver.state.line().error
    assert "error is 46.7." in driver.set("center", False).caption


def test_the_snapped_arrow_follows_a_point_all_the_way_round_without_flipping():
    driver = explorer([[0, 0], [0.1, 0], [0, 0.1], [3, 3], [-3, -3]], snap=True)
    driver.use("remove", "point", 4)
    view, before = driver.state.view, heading(driver, "arrow")
    for turn in np.radians(np.arange(45, 406, 15)):
        driver.drag("point", 3, 3 * np.cos(turn), 3 * np.sin(turn))
        now = heading(driver, "arrow")
        assert now @ before > 0.9
        assert abs(now @ PCA().fit(driver.state.X).components_[0]) == pytest.approx(1)
        before = now
    assert driver.state.view == view


def test_standardized_penguins_have_a_diagonal_component():
    driver = explorer("penguins", snap=True)
    assert "(0.02, 1)" in driver.caption
    assert "keeps 99.993%" in driver.caption
    assert "To the nearest degree" in explorer("penguins", angle=89).caption
    assert "(0.71, 0.71)" in driver.set("standardize", True).caption


def test_a_wide_table_is_asked_about_and_names_stay_text():
    table = pd.DataFrame({"<b>$a$": [1, 2, 4], "b": [0, 5, 1], "c\\": [2, 4, 8]})
    driver = explorer(table, snap=True)
    assert "Which two" in driver.notice
    assert "keeps 100% of the variance" in driver.set("up", "c\\").caption
    assert driver.rebuilt().caption == driver.caption
    assert driver.file("svg")


@pytest.mark.parametrize(
    ("X", "story"),
    [
        ([[0.1, 0.1]] * 3, "no variance to keep"),
        ([[1, 0], [0, 1], [-1, 0], [0, -1]], "no angle is better"),
        ([[1e9, 1e9], [1e9 + 1, 1e9 + 1], [1e9 + 2, 1e9 + 2]], "error is 0. This is the best"),
        ([[0, 0], [1e-30, 2e-30], [3e-30, 6e-30]], "error is 0. This is the best"),
        ([[0, 0], [1e100, 2e100], [3e100, 6e100]], "error is 0. This is the best"),
    ],
)
def test_degenerate_points(X, story):
    driver = explorer(X, show_components=True).press("snap")
    assert story in driver.caption
    assert driver.set("center", False).set("standardize", True).notice == ""


def test_a_students_function_draws_the_picture():
    def right(X, mean, components):
        return [[np.dot(x - mean, u) for u in components] for x in X]

    def uncentered(X, mean, components):
        return X @ components.T

    assert explorer(project=right).caption == explorer().caption
    driver = explorer("five points", angle=0, project=uncentered)
    assert_allclose(driver.mark("plane", "projections").xy[:, 0], [5, 7, 8, 9, 11])
    assert "error is 100. Kept and error no longer add up" in driver.caption
    assert "returns nothing yet" in explorer(project=lambda *_: None).lines("message")[0]
    with pytest.raises(ValueError, match="at most 1,000"):
        explorer(np.zeros((1001, 2)), project=right)


def test_ticking_components_of_the_table():
    driver = rebuilder(keep=1).click_cell("components", 1, 0)
    assert "PC1 + PC2: 90.8% of the variance. Squared error 0.1791," in driver.caption
    driver.click_cell("components", 1, 0).click_cell("components", 2, 0)
    assert "PC1 + PC3: 65% of the variance. Squared error 0.6803," in driver.caption
    assert (
        "68.2% of the variance. Squared error 0.9948," in driver.set("data", "scaled table").caption
    )
    driver.set("data", "table").set("count", 4)
    assert [row[:5] for row in driver.rows("rebuilt")] == driver.rows("original")


def test_ticking_components_of_the_digits():
    X = datasets.digits()[0]
    reference = PCA(10).fit(X)
    error = ((X - reference.inverse_transform(reference.transform(X))) ** 2).sum().sum()
    driver = rebuilder("digits", 10)
    assert f"73.8% of the variance. Squared error {error:,.0f}," in driver.caption
    assert "54 components: 26.2%" in driver.press("invert").caption
    driver.set("count", 0).use("click", "tick", 2).click_plot("gallery", 15, -17)
    assert driver.caption.startswith("PC3 + PC18:")
    original, rebuilt = np.split(driver.set("count", 64).mark("digits", "digits").pixels, 2)
    assert_allclose(rebuilt[..., 3].astype(int), original[..., 3], atol=1)


def figures(text):
    return [float(each.replace(",", "").replace("−", "-")) for each in re.findall(NUMBER, text)]


@pytest.mark.parametrize(
    ("data", "settings"),
    [
        ("digits", {}),
        ("table", {"ddof": 0}),
        (datasets.breast_cancer()[0], {}),
        (datasets.penguins()[0], {"standardize": True, "ddof": 0}),
        (datasets.pca_table() * 1e-30, {}),
        (datasets.pca_table() * 1e30, {}),
    ],
)
def test_the_captions_product_holds_with_its_own_rounded_numbers(data, settings):
    driver = rebuilder(data, **settings)
    X = driver.state.X
    squares = np.linalg.svd(X - X.mean(axis=0))[1] ** 2
    for keep in range(np.linalg.matrix_rank(X - X.mean(axis=0)))[::-3]:
        caption = driver.set("count", keep).caption
        error, times, dropped = figures(caption.partition("Squared error")[2])
        assert error == pytest.approx(squares[keep:].sum(), rel=5e-3, abs=0)
        assert times == len(X) - settings.get("ddof", 1)
        assert float(f"{times * dropped:.3g}") == pytest.approx(error, rel=5e-3, abs=0)
        assert ": 100%" not in caption


def test_a_tiny_dropped_variance_keeps_its_digits():
    assert (
        "25.9, which is 1,796 × the dropped variance, 0.014447" in rebuilder("digits", 56).caption
    )


def test_a_students_table_is_rebuilt_and_stays_in_the_menu():
    X, species = datasets.penguins()
    driver = rebuilder(X.assign(species=species), 2, standardize=True)
    assert "species" in driver.notice
    standard = ((X - X.mean()) / X.std()).to_numpy()
    reference = PCA(2).fit(standard)
    expected = reference.inverse_transform(reference.transform(standard))[6:12]
    rows = driver.press("redraw").rows("rebuilt")
    assert [row[0] for row in rows] == ["7", "8", "9", "10", "11", "12"]
    assert_allclose([figures(" ".join(row[1:5])) for row in rows], expected, atol=5e-3)
    caption = driver.caption
    assert caption.startswith("PC1 + PC2: 88.2%")
    assert driver.rebuilt().rows("rebuilt") == rows
    assert driver.set("data", "digits").set("data", "your data").caption == caption


def test_any_component_of_a_wide_table_can_be_ticked_by_its_bar():
    driver = rebuilder(np.random.default_rng(0).normal(size=(20, 300)))
    assert "6 of 20 rows, 5 of 300 columns" in text_of(driver.panel("original")["title"])
    assert driver.click_plot("scree", 17, 0.01).caption.startswith("PC17:")


@pytest.mark.parametrize("X", [[[0.1, 0.1]] * 3, [1, 2, 4], [[1, 2, 3], [3, 2, 0]]])
def test_degenerate_tables_are_rebuilt_exactly(X):
    driver = rebuilder(X, 1)
    assert [row[:-1] for row in driver.rows("rebuilt")] == driver.rows("original")
    assert re.search("100% of the variance. Squared error 0,|no variance to keep", driver.caption)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("iris.csv", "read_csv"),
        ([[1, 2]], "two rows"),
        (np.zeros((300_000, 2)), "up to 250,000 of its rows"),
        ({"a": [1, None, 3], "b": [None, 2, None]}, "Every row has a gap"),
    ],
)
def test_a_table_that_cannot_be_rebuilt_is_refused(data, message):
    with pytest.raises(ValueError, match=message):
        rebuilder(data)


def test_the_clicker_keeps_the_ticks_that_the_student_made():
    driver = rebuilder(keep=[2])
    assert driver.step().state.kept == (0, 2)
    assert driver.step(-1).state.kept == (0,)


def test_the_menu_keeps_the_points_that_the_student_moved():
    driver = explorer("five points").drag("point", 0, 2, 9)
    caption = driver.caption
    assert driver.set("data", "rings").set("data", "five points").caption == caption


@pytest.mark.parametrize("columns", [None, (0, 1)])
def test_two_of_three_columns_do_not_give_the_first_principal_component(columns):
    X = np.array([[0, 0, 0], [1, 1, 9], [2, 2, -9]])
    for table in (X, pd.DataFrame(X, columns=list("abc"))):
        driver = explorer(table, columns=columns, snap=True)
        assert driver.caption.endswith("for these two columns alone, along (0.71, 0.71).")
        assert driver.rebuilt().caption == driver.caption
    assert "first principal component" in explorer(X[:, :2], snap=True).caption


@pytest.mark.parametrize(("ddof", "variance"), [(1, "8"), (0, "6.4")])
def test_the_variance_of_the_scores_follows_the_divisor(ddof, variance):
    driver = explorer("five points", snap=True, ddof=ddof).rebuilt()
    assert text_of(driver.panel("scores")["legend"]) == f"variance {variance}"


def test_a_wrong_project_is_not_praised_when_its_sums_happen_to_add_up():
    driver = explorer(snap=True, project=lambda X, mean, components: np.zeros((len(X), 1)))
    assert "not landing on the nearest spot" in driver.caption


@pytest.mark.parametrize(
    ("build", "act", "asked", "answer"),
    [
        (explorer, lambda d: d.press("snap"), "What does “kept” do", "7.1"),
        (lambda: explorer(snap=True), lambda d: d.set("center", False), "without center", "46.7"),
        (lambda: explorer("five points", angle=40), Driver.step, "rise or fall", "best line"),
        (lambda: rebuilder(keep=2), lambda d: d.press("swap"), "PC1 + PC3: what", "0.6803"),
        (lambda: rebuilder(keep=1), lambda d: d.click_cell("components", 2, 0), "PC3", "0.6803"),
        (lambda: rebuilder(keep=1), Driver.step, "PC1 + PC2: what", "0.1791"),
        (lambda: rebuilder("digits", 10), lambda d: d.press("invert"), "54 components", "26.2%"),
    ],
)
def test_ask_first_holds_the_picture_and_the_answer_back(build, act, asked, answer):
    driver = build().send("ask")
    before = driver.frame["panels"]
    assert asked in act(driver).caption
    assert driver.frame["panels"] == before
    assert not [text for text in shown_text(driver.frame) if answer in text]
    assert answer in driver.step().caption


def test_ask_first_hides_the_curves_until_the_line_has_snapped():
    driver = explorer().send("ask")
    assert [mark.key for mark in driver._placed("curves").panel.marks] == ["now", "values"]
    assert len(driver.press("snap").step().mark("curves", "error").xy) > 30


def test_on_a_phone_the_gallery_has_eight_tiles_to_a_row():
    driver = rebuilder("digits").send("screen", aspect=None, width=360)
    x, y = driver.mark("gallery", "ticks").xy[9]
    assert x == driver.mark("gallery", "ticks").xy[1, 0]
    assert driver.click_plot("gallery", x + 3, y + 6).caption.startswith("PC10:")


def test_the_lessons_things_to_try_done_in_order():
    line = explorer().press("snap")
    best = heading(line, "arrow")
    across = line.state.model.mean + best[::-1] * [-1, 1]
    assert "At 129°" in line.drag("component", 0, *across).caption
    assert "error is 109.3." in line.caption
    assert abs(heading(line, "second axis") @ best) > 0.99

    table = rebuilder()
    errors = [
        figures(table.click_cell("components", index, 0).caption.partition("error")[2])[0]
        for index in (0, 2, 1, 2, 1, 2, 3)
    ]
    assert errors == [0.8466, 0.6803, 0.0128, 0.1791, 0.8466, 0.6803, 0.6675]
