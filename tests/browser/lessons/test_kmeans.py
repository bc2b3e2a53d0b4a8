from playwright.sync_api import expect


def test_stepping_and_dragging_from_the_local_optimum_to_the_global_one(run):
    widget = run("widgets.KMeansStepper()").widget()
    for numbers in ("Objective 89.", "89 → 52.97", "52.97 → 43.36", "43.36 → 30.35"):
        expect(widget.press("Next").caption).to_contain_text(numbers)
    expect(widget.press("Next").caption).to_contain_text("converged. Objective 30.35")

    point_3_4 = widget.middle("point", 6)
    widget.drag("start", 1, point_3_4)
    expect(widget.caption).to_contain_text("converged. Objective 28.")
    expect(widget.press("Undo").caption).to_contain_text("Objective 30.35")

    widget.press("Reset").drag("center", 1, point_3_4).press("Last step")
    expect(widget.caption).to_contain_text("converged. Objective 28.")
    assert widget.layout_faults() == []


def test_the_penguins_and_the_photo_are_clustered(run):
    notebook = run("widgets.KMeansStepper()", "widgets.ColorQuantizer()")
    stepper = notebook.widget(0).choose("data", "penguins")
    expect(stepper.caption).to_contain_text("342 points")
    stepper.field("standardize").check()
    expect(stepper.press("Last step").caption).to_contain_text("converged")
    assert stepper.layout_faults() == []

    photo = notebook.widget(1)
    before = photo.panel("repainted").locator("image").get_attribute("href")
    expect(photo.slide("k", 1).caption).to_contain_text("32 colors")
    assert photo.panel("repainted").locator("image").get_attribute("href") != before


def test_deleting_the_point_under_a_center_and_dragging_along_a_line(run):
    notebook = run("widgets.KMeansStepper()", "widgets.KMeansStepper([1, 2, 9, 11], init=[1, 2])")
    plane = notebook.widget(0)
    plane.click(plane.middle("point", 8)).key("Delete")
    expect(plane.caption).to_contain_text("3 centers and 13 points")

    line = notebook.widget(1)
    line.drag("center", 1, line.middle("point", 3)).press("Next")
    expect(line.caption).to_contain_text("→ 2.5.")
    assert line.layout_faults() == []


def test_a_file_is_opened_from_the_data_menu_and_a_huge_one_is_refused(run):
    widget = run("widgets.KMeansStepper()").widget()
    widget.open_file("pets.csv", "name;höhe;weight\nA;1,5;2\nB;2;3\nC;8;9\nD;9;?\nE;7;7\n")
    expect(widget.caption).to_contain_text("4 points")
    expect(widget.panel("plane")).to_contain_text("höhe")
    widget.open_file("huge.csv", "1,2\n" * 600_000)
    expect(widget.notice).to_contain_text("2 MB")
    expect(widget.caption).to_contain_text("4 points")
