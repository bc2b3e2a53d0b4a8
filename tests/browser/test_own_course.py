"""docs/teaching.md from end to end: a course, its site, three students, and their deck."""

import re
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.site import SUB_PATH, Site, serving
from tests.courses import TEN_QUESTIONS

TEACHING = Path(__file__).parents[2] / "docs" / "teaching.md"
SEED_OF_STOPS = "7"


def run(module, *arguments):
    subprocess.run([sys.executable, "-m", module, *arguments], check=True)


def study(site, name, option):
    student = site.open("progress.html")
    quiz = student.widget(student.index_of("Practice"))
    expect(quiz.panel("lessons")).to_have_text(re.compile("k-means.*PCA.*PAC learning.*AdaBoost$"))
    quiz.choose("kind", "Week 9")
    quiz.field("seed").fill(SEED_OF_STOPS)
    quiz.key("Enter")
    quiz.panel("choices").get_by_role("button", name=option).click()
    quiz.settle()
    progress = student.widget(student.index_of("Progress")).press("Refresh")
    with student.page.expect_download() as download:
        progress.press("Download")
    download.value.save_as(f"downloads/{name}.json")
    assert student.faults == []
    student.page.context.close()


def test_from_a_course_of_ones_own_to_the_deck_of_what_was_missed(own_course, browser, tmp_path):
    settings = re.search(r"(?s)```toml\n(.*?)```", TEACHING.read_text("utf-8"))[1]
    own_course(settings)
    Path("week9.toml").write_text(TEN_QUESTIONS)
    build = "web.build", "--output", f"served/{SUB_PATH}", "--only"
    run(*build, "00_start_here")

    with serving(tmp_path / "served") as address:
        site = Site(browser, address, tmp_path / "served")
        for name, option in {"ana": "always", "ben": "J falls", "cy": "always"}.items():
            study(site, name, option)

        run("paradigms_core.reteach", "downloads", "--site", address)
        teacher = site.open("credits.html", service_workers="block")
        expect(teacher.page).to_have_title(re.compile("Learning from Data"))
        teacher.page.goto(Path("reteach.html").resolve().as_uri())
        chosen = teacher.page.get_by_role("row").filter(has_text="<b>always</b>")
        expect(chosen).to_contain_text("2 of 3")
        chosen.get_by_role("link").click()
        expect(teacher.page.locator(":target")).to_contain_text("Where it breaks")

        Path("course.toml").write_text(f'{settings}notebooks = ["reteach.ipynb"]')
        run(*build, "reteach")
        teacher.page.goto(f"{address}embed/reteach.html")
        deck = teacher.widget().present()
        expect(deck.panel("question")).to_contain_text("Why does Lloyd's algorithm stop?")
        expect(deck.key("PageDown").panel("work")).to_contain_text("Can a clustering come back?")
        expect(deck.key("PageDown").panel("solution")).to_contain_text("So none comes twice.")
        teacher.page.context.close()
