"""Each lesson's things to try, by the cell that opens the widget.

A tuple is a method of the driver, with its arguments. A string must then be on the screen.
"""

ALL, RESET, END = ("send", "show_all"), ("send", "reset"), ("finish",)
NEXT = ("step", 1)


def click(index):
    return "use", "click", "point", index


# fmt: off
TRIALS = {
    ("00", "c2"): [("drag", "component", 0, 0, 0), "squared error is"],
    ("01", "c74d97b0"): [
        ("press", "worst"), "true error 40%", ("set", "N", 40), "40 examples each",
        ALL, ("set", "problem", "one conjunction"), ("set", "problem", "penguins"),
    ],
    ("01", "failures"): [
        ("set", "N", 60), "60 for any consistent one", ("press", "bound"), "0 of 1,000",
        ("press", "redraw"), "0 of 1,000",
        ALL, ("set", "epsilon", 0.05), ("press", "bound"), "231 examples", "N = 80 was enough",
        ("set", "epsilon", 0.1), ("set", "delta", 0.005), "139",
    ],
    ("01", "98f13708"): [
        ALL, "0 above", ("press", "bound"), "300 was enough; Theorem 2 asks for 611",
        ("set", "epsilon", 0.05), ("press", "bound"), "1,200 was enough", "2,444",
    ],
    ("01", "4e732ced"): [
        "100 examples suffice", ("set", "epsilon", 0.01), "991 examples suffice",
        RESET, ALL, ("set", "size", 6), "169 examples", ("set", "delta", 1e-6), "1,686",
    ],
    ("02", "e4da3b7f"): [
        ("press", "impossible"), "is impossible", ("drag", "point", 1, 1, 4), "8 of 8",
        ("set", "start", "challenge 2"), ("drag", "point", 1, 2, 2), "14 of 16",
        ALL, ("set", "family", "intervals (1D)"), *[("press", "remove")] * 2, "4 of 4",
    ],
    ("02", "c51ce410"): [
        ("press", "impossible"), ("drag", "point", 1, 3, 2), ("drag", "point", 4, -2, -4),
        "128 of 128", ALL, ("set", "family", "aligned boxes"), "56 of 128",
        ("set", "start", "set d"),
    ],
    ("02", "733bf6e1"): [
        "14 of 16", ("drag", "point", 2, 2.5, 2.5), "15 of 16", ("press", "remove"), "8 of 8",
        ("set", "family", "rays (1D)"), ("press", "add"),
    ],
    ("03", "45c48cce"): [
        ("step", 4), "Round 2", ("set", "data", "one good expert"), END,
        ALL, ("set", "beta", 0.99), "weighted majority 25",
        RESET, ("set", "update", "after a mistake"), END,
    ],
    ("03", "9bf31c7f"): [
        *[("press", "minus"), ("press", "plus")] * 10, "20 mistakes in 20 rounds",
    ],
    ("03", "8e296a06"): [
        *[("press", "minus"), ("press", "plus")] * 10, "11.67 expected",
        ("press", "again"), ("press", "plus"), ("send", "undo"), "You are the adversary",
    ],
    ("03", "6364d3f0"): [END, "The leader is expert 10", "weighted majority 56"],
    ("03", "d645920e"): [("set", "beta", 0.9), "weighted majority 43", ("set", "beta", 0.99)],
    ("04", "45c48cce"): [
        ("step", 5), "ε = 3/16", END, "no point wrong",
        RESET, NEXT, ("drag", "stump", 0, 9, 6.5), "your stump", ("press", "turn"),
        ("press", "best"), "1/5", RESET, click(8), ALL, ("set", "rounds", "20"), END,
        ("set", "data", "moons"),
    ],
    ("04", "70efdf2e"): [("press", "invert"), "α = 0.6931", ("press", "invert"), "α = −0.6931"],
    ("04", "33e75ff0"): [
        END, "test error 2.1%. Least margin 0.11", ("drag", "theta", 0, 0.2, 1), "θ = 0.2",
        ALL, ("set", "noise", "20%"), "13.8%",
    ],
    ("04", "d67d8ab4"): [("step", 2), "1/2", click(0), click(1), END],
    ("05", "c74d97b0"): [
        ("step", 2), ("set", "candidates", "X₂, X₃"), NEXT, "split on X₃",
        RESET, END, ("click_cell", "rows", 1, 6), ALL, ("press", "redraw"),
    ],
    ("05", "98f13708"): [
        END, "The forest has 11.8%", ALL, "15.3%", click(149), "Its out-of-bag vote",
        ("set", "bagging", False), ("set", "max_features", "2"), "14%",
    ],
    ("05", "b6d767d2"): [
        ("set", "n_trees", 100), "0.307", ("set", "correlation", 0.5), "0.505",
        ("set", "n_trees", 5), ("set", "correlation", 0.1), "0.28",
        ("set", "correlation", -1), "2 trees",
    ],
    ("06", "45c48cce"): [
        END, "30.35", ("step", -4), click(5), "20", "25", "41", NEXT, "8.22",
        RESET, ("drag", "center", 2, 8, 6), NEXT, "(7, −3)",
    ],
    ("06", "9bf31c7f"): [("drag", "start", 1, 3, 4), "Objective 28"],
    ("06", "33e75ff0"): [("set", "standardize", True), "converged"],
    ("06", "34173cb3"): [("go", 0), "1,754", END, ("set", "k", 32), "32 colors"],
    ("07", "45c48cce"): [
        ("drag", "component", 0, 0, 0), ("press", "snap"), "error is 7.1",
        ALL, "Kept + error = 116.4", ("set", "show_components", True), ("drag", "point", 0, 0, 9),
    ],
    ("07", "37693cfc"): [
        ("click_cell", "components", 0, 0), "0.8466", ("click_cell", "components", 2, 0), "0.6803",
        ("click_cell", "components", 1, 0), "0.0128",
    ],
    ("07", "6364d3f0"): ["46.7", ("set", "center", True), "error is 7.1"],
    ("07", "d67d8ab4"): [("set", "count", 10), "73.8%", ("press", "invert"), "26.2%"],
    ("08", "6512bd43"): [
        END, "Coco, with 3 votes", ("set", "match", "any item"), "Elf, with 4 votes",
        ("set", "match", "all items"), ("click_cell", "table", 0, 3),
        ALL, ("set", "data", "nearest user"),
    ],
    ("08", "3c59dc04"): [
        END, "recommend Dune", ("set", "damping", 0.5), "recommend Fargo",
        ("edit_cell", "table", 0, 1, "1"), ("edit_cell", "table", 0, 2, "5"), "Cho, Fay",
        ALL, ("set", "neutral", "user mean"),
    ],
    ("08", "19ca14e7"): [
        ("set", "viewer", "cartoon fan"), "The Dark Knight",
        ALL, ("set", "rank_by", "predicted rating"), "The Godfather",
        ("set", "viewer", "newcomer"), ("set", "search", "matrix"), "The Matrix",
    ],
    ("09", "d3d94468"): [
        NEXT, "66 → 5.2", ALL, ("set", "method", "SGD, by rating"), ("go", 0), ("step", 10),
        "43.3 → 43.86", ("set", "method", "SGD, by epoch"), END, ("set", "step_size", 0.3),
        "diverged", RESET, END, ("edit_cell", "ratings", 0, 4, "5"),
    ],
    ("09", "rank-three"): [
        ("press", "redraw"), ("set", "penalty", 1), ("press", "redraw"), ("set", "penalty", 30),
    ],
}
# fmt: on
