"""Works, shuts everything down, starts again, and carries the work from JupyterLab to the site."""

from playwright.sync_api import expect

from paradigms_core import practice
from tests.browser.lab import running_lab

KIND = "kmeans_objective"
CELLS = (
    "from paradigms_core import widgets",
    "widgets.KMeansStepper()",
    "widgets.MovieRecommender()",
    f"widgets.Practice(kind={KIND!r})",
    "widgets.Progress()",
)


def test_work_comes_back_and_can_be_carried(browser, site, tmp_path):
    with running_lab(tmp_path) as lab:
        notebook = lab.open(browser, lab.write(*CELLS)).run_all()
        notebook.widget(0).press("Next").press("Next")
        notebook.widget(1).press("Forrest Gump (1994): 4 stars")
        notebook.widget(2).field("answer").fill(practice.problem(KIND).answer)
        expect(notebook.widget(2).key("Enter").press("Hint").caption).to_contain_text("Correct")
        notebook.close()

    with running_lab(tmp_path) as lab:
        (lab.root / "01_pac_learning.ipynb").write_bytes((lab.root / lab.write("1")).read_bytes())
        notebook = lab.open(browser, lab.write(*CELLS)).run_all()
        expect(notebook.widget(0).caption).to_contain_text("Start")
        expect(notebook.widget(0).press("Resume").caption).to_contain_text("89 → 52.97")
        expect(notebook.widget(1).panel("rated")).to_contain_text("Forrest Gump")
        progress = notebook.widget(3)
        expect(progress.panel("lessons")).to_contain_text("k-means1 of")
        with notebook.page.expect_download() as download:
            progress.press("Download")
        download.value.save_as(file := tmp_path / "work.json")
        progress.caption.get_by_role("link").click()
        expect(notebook.page.get_by_role("tab", name="01_pac_learning.ipynb")).to_be_visible()
        notebook.page.context.close()

    reader = site.open("progress.html")
    other_tab = site.open("embed/KMeansStepper.html", context=reader.page.context)
    progress = reader.widget(reader.index_of("Progress"))
    other_tab.widget().press("Next").press("Ask first")
    with reader.page.expect_file_chooser() as chooser:
        progress.press("Load a download")
    chooser.value.set_files(file)
    expect(progress.panel("lessons")).to_contain_text("k-means1 of")
    progress.press("Refresh")
    storage = reader.page.context.storage_state()
    reader.page.context.close()

    reader = site.open("progress.html", storage_state=storage)
    expect(reader.widget(reader.index_of("Progress")).panel("lessons")).to_contain_text(
        "k-means1 of"
    )
    context = reader.page.context
    expect(
        site.open("embed/KMeansStepper.html", context=context).widget().press("Resume").caption
    ).to_contain_text("Objective 89.")
    expect(
        site.open("embed/MovieRecommender.html", context=context).widget().panel("rated")
    ).to_contain_text("Forrest Gump")
    context.close()
