"""Long names are cut only as far as their room asks, and stay out of each other's way."""

from paradigms_core.drawing.layout import lay_out
from paradigms_core.drawing.scene import Axis, Name, Plot, Scene, Table

NAMES = ["Average hours studied per week", "Average hours slept per night"]


def header(width):
    table = Table("table", ["row", *map(Name, NAMES)], [["1", "2.5", "7"]])
    return lay_out(Scene(table, ""), (width, 100))[0].panel.header


def test_a_name_is_whole_where_it_fits_and_differs_from_the_next_where_it_does_not():
    assert header(600) == ["row", *NAMES]
    assert header(380) == ["row", "Average hours studied…", "Average hours slept p…"]
    assert len(set(header(180))) == 3


def test_a_long_axis_label_ends_below_the_heading():
    plot = Plot("plot", Axis(0, 1, NAMES[0]), Axis(0, 1, NAMES[1]), [], title="Points")
    (placed,) = lay_out(Scene(plot, ""), (300, 200))
    label = next(shape for shape in placed.axes if shape.key == "y")
    assert label.y - 3 * len(label.text) >= placed.heading.bottom
