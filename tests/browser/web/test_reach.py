"""On a phone, a finger reaches every control and handle of the site's widgets."""

from paradigms_core.widgets.catalog import MODULES


def test_nothing_lies_over_a_control_or_a_handle(site, visit):
    pages = [name for name in MODULES if (site.folder / "embed" / f"{name}.html").exists()]
    assert set(MODULES) - set(pages) <= {"Card", "Deck", "Progress"}
    phone = visit("credits.html", size=(390, 844), has_touch=True, service_workers="block")
    phone.page.context.route("**/worker.js", lambda _: None)  # the stored frames need no Python
    missed = {}
    for name in pages:
        phone.page.goto(f"{site.address}embed/{name}.html")
        missed[name] = phone.widget(awake=False).settle().out_of_reach()
    assert {name: found for name, found in missed.items() if found} == {}
