from playwright.sync_api import expect


def test_stepping_through_the_table_and_rating_five_films(run):
    notebook = run("widgets.RatingsTable()", "widgets.MovieRecommender()")
    table = notebook.widget(0)
    expect(table.press("Last step").caption).to_contain_text("Coco, with 3 votes")
    expect(table.press("Ben, Elf: not viewed").caption).to_contain_text("Coco, Elf, tied")
    expect(table.choose("data", "ratings").caption).to_contain_text("Dune")
    table.field("Ben, Dune").fill("2")
    expect(table.key("Enter").caption).to_contain_text("Fargo")
    assert table.layout_faults() == []

    films = notebook.widget(1)
    expect(films.press("Clear ratings").caption).to_contain_text("Cold start")
    for typed, button in {
        "the matrix": "The Matrix (1999): 5 stars",
        "LEON": "Léon: The Professional (1994): 4 stars",
        "king kong": "King Kong (1933): 1 star",
        "fellowship": "The Lord of the Rings: The Fellowship of the Ring (2001): 5 stars",
        "inception": "Inception (2010): 5 stars",
    }.items():
        films.field("search").fill(typed)
        films.press(button)
    expect(films.caption).to_contain_text("From 5 ratings")
    expect(films.panel("neighborhood")).to_contain_text("The Two Towers")
    expect(films.panel("factorization")).to_contain_text("shares factors with")
    assert films.layout_faults() == []

    star = films.panel("found").get_by_role("button", name="Inception (2010): 3 stars")
    star.dblclick()
    expect(star).to_have_attribute("aria-label", "Inception (2010): 3 stars, chosen")
    films.root.get_by_role("button", name="Remove Inception (2010)").dblclick()
    expect(films.settle().caption).to_contain_text("From 4 ratings")
    star.click()
    expect(films.key("PageUp").panel("rated")).to_contain_text("The Shining")
    expect(films.key("PageDown").panel("rated")).to_contain_text("King Kong")
