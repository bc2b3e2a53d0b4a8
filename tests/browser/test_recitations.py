"""Gives each recitation on a 4:3 projector by PageDown alone, and holds it to its notes."""

import os
import re
import shutil
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import nbformat
import pytest

RECITATIONS = Path(__file__).parents[2] / "notebooks" / "recitations"


class Screen(NamedTuple):
    slide: int
    text: str
    question: str  # empty where the screen is an answer


def noted_answers(path):
    """Each row's slide, and the words in bold."""
    notes = nbformat.read(path, 4).cells[-1].source
    rows = re.findall(r"(?m)^\| (\d+),[^|]*\|([^|]*)\|", notes)
    assert len(rows) == notes.count("\n|") - 2
    return [(int(slide), re.search(r"\*\*(.+?)\*\*", answer)[1]) for slide, answer in rows]


def read_screen(deck):
    def text(selector):
        return " ".join(deck.root.locator(selector).all_text_contents()).replace("\xa0", " ")

    is_open_card = deck.panel("text").count() and not deck.panel("answer").count()
    asked = text('[data-panel="text"]' if is_open_card else ".pw-caption")
    slide = int(text(".pw-counter").split(" /")[0])
    return Screen(slide, text(".pw-stage, .pw-caption"), asked if "?" in asked else "")


def walk(deck, name):
    screens, next_button = [], deck.root.get_by_role("button", name="Next", exact=True)
    while len(screens) < 100:
        screens.append(read_screen(deck))
        if folder := os.environ.get("PARADIGMS_SCREENSHOTS"):
            deck.screenshot(Path(folder) / f"{name}-{len(screens):02}.png")
        assert deck.layout_faults() == [], screens[-1]
        if "pw-spent" in next_button.get_attribute("class"):
            break
        deck.key("PageDown")
    return screens


def printed(deck, entry):
    """What the paper holds when the browser is asked to print."""
    deck.page.evaluate("window.print = () => {}")
    deck.press(entry)
    deck.page.emulate_media(media="print")
    text = deck.page.locator("body").inner_text().replace("\xa0", " ")
    deck.page.emulate_media(media="null")
    # Real printing stops the page. Here JupyterLab ran on, and may have laid itself out unseen.
    deck.page.evaluate("window.dispatchEvent(new Event('resize'))")
    folder = os.environ.get("PARADIGMS_SCREENSHOTS")
    pdf = deck.page.pdf(path=folder and Path(folder) / f"{text.splitlines()[0]}, {entry}.pdf")
    assert pdf.count(b"/Type /Page\n") > 2
    assert deck.page.locator(".pw-printed").count() == 0
    return text


@pytest.mark.parametrize("name", ["theory_and_ensembles", "learning_paradigms"])
def test_every_press_asks_or_answers_as_the_notes_say(name, lab, browser):
    path = shutil.copy(RECITATIONS / f"{name}.ipynb", lab.root)
    notebook = lab.open(browser, f"{name}.ipynb", size=(1024, 768), reduced_motion="reduce")
    deck = notebook.run_all().widget().present()
    screens = walk(deck, name)

    for before, after in pairwise(screens[1:]):
        assert bool(before.question) != bool(after.question), (before, after)
    for slide, answer in noted_answers(path):
        of_slide = [screen for screen in screens if screen.slide == slide]
        first = [answer in screen.text for screen in of_slide].index(True)
        assert first > 0, (slide, answer)
        assert of_slide[first - 1].question, (slide, answer)

    for _ in screens:
        deck.page.keyboard.press("PageUp")
    assert read_screen(deck.settle()) == screens[0]

    deck.press("Exit")
    blank, key = printed(deck, "Print handout"), printed(deck, "Print with answers")
    last_slide, last_answer = noted_answers(path)[-1]
    assert all(f"\n{last_slide}. " in paper and "Notes" not in paper for paper in (blank, key))
    assert last_answer in key and last_answer not in blank
    notebook.close()
