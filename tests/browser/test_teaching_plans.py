"""Follows both plans of docs/teaching.md, presenting, with the calls that the page prints."""

import re
from pathlib import Path

from playwright.sync_api import expect

PLANS = (Path(__file__).parents[2] / "docs" / "teaching.md").read_text("utf-8")


def presented(run, recitation):
    """Each widget of a plan in turn, filling a 4:3 projector."""
    plan = PLANS.split(f"## Recitation: {recitation}")[1].split("\n## ")[0]
    calls = re.findall(r"(?m)^widgets\..*", plan)
    notebook = run(*calls, size=(1024, 768))
    for index in range(len(calls)):
        widget = notebook.widget(index).present()
        yield widget
        assert widget.layout_faults() == []
        widget.key("Escape")


def click(widget, times=1):
    for _ in range(times):
        widget.key("PageDown")
    return widget


def shows(widget, *texts):
    for text in texts:
        expect(widget.root).to_contain_text(text)
    return widget


def test_learning_theory_and_ensembles(run):
    plan = presented(run, "learning theory")
    shows(shows(next(plan), "22%").press("Use the bound's N"), "116 examples", "N = 40 was enough")
    shows(next(plan), "19 of 1,000", "1,490")

    three = shows(next(plan).press("Find impossible"), "6 of 8")
    shows(three.drag("point", 1, three.spot("board", 0.4, 0.8)), "8 of 8")
    four = next(plan)
    shows(four.drag("point", 1, four.spot("board", 0.5, 0.3)), "14 of 16")
    seven = next(plan)
    for index, x, y in [(1, 3, 2), (4, -2, -4)]:
        seven.drag("point", index, seven.spot("board", 0.5 + x / 11.84, 0.5 + y / 11.84))
    shows(seven, "128 of 128")

    trees = click(next(plan), 2)
    for clicks, answer in [(1, "split on X₁"), (2, "split on X₀"), (3, "split on X₃")]:
        shows(click(trees, clicks), answer)
    shows(click(trees, 2), "Training error 1/5")
    shows(click(trees), "4/5", "3/3")
    shows(shows(next(plan), "15%").press("Last step"), "11.8%")
    shows(next(plan).slide("trees B", 1), "0.307")

    boosting = shows(click(next(plan), 2), "0.6931")
    shows(click(boosting), "1/4", "1/16")
    shows(click(boosting, 2), "3/16", "0.7332")
    shows(click(boosting.press("First step")).press("Invert").press("Next"), "−0.6931")
    shows(shows(next(plan), "4.2%", "0.02").press("Last step"), "2.1%", "0.11")
    assert list(plan) == []


def test_learning_paradigms(run):
    plan = presented(run, "learning paradigms")
    shows(click(next(plan), 20), "20 mistakes in 20 rounds. The best expert made 10.")
    shows(click(next(plan), 20), "11.67")
    shows(next(plan).press("Invert").press("Next"), "−0.6931")

    clusters = shows(click(next(plan), 2), "(0.5, 2.33)")
    shows(click(clusters), "2 points changed cluster")
    shows(click(clusters).click(clusters.middle("point", 8)), "8.84", "10.44", "30.35")
    shows(click(clusters).drag("start", 1, clusters.middle("point", 6)), "Objective 28.")

    line = shows(next(plan).press("Snap to best"), "error is 7.1")
    line.field("center").uncheck()
    shows(line, "error is 46.7")
    shows(shows(next(plan), "0.1791").press("PC2, kept").press("PC3, dropped"), "0.6803")

    table = shows(click(next(plan), 2), "Ben, Cho")
    shows(click(table, 2), "Coco, with 3 votes")
    films = next(plan).press("Clear")
    films.field("search").fill("the matrix")
    shows(films.press("The Matrix (1999): 5 stars"), "From 1 rating")
    factors = shows(click(next(plan)), "66 → 5.2")
    shows(click(factors), "2.13")
    assert list(plan) == []
