"""Homework on the built site, on a phone, with no code."""

from playwright.sync_api import expect

from tests.widgets.homework.exercises import EXERCISES


def work(widget, exercise):
    widget.choose("lesson", exercise.lesson)
    if exercise.question:
        widget.choose("question", exercise.question)
    widget.field("Your table").fill(exercise.table)
    for label, value in exercise.fields.items():
        if widget.settle().field(label).evaluate("field => field.tagName") == "SELECT":
            widget.choose(label, value)
        else:
            widget.field(label).fill(value)
    widget.settle().press("Work it out").press("Next").press("My answer differs")
    for name, answer in exercise.answers.items():
        widget.choose("for", name).field("my answer is").fill(answer)
        expect(widget.settle().caption).to_contain_text("That agrees with ours")


def test_two_exercises_for_each_lesson_are_worked_on_a_phone_and_kept(visit):
    reader = visit("embed/Homework.html", size=(390, 800))
    widget = reader.widget()
    for exercise in EXERCISES:
        widget.press("Reset")
        work(widget, exercise)
    assert reader.page.evaluate("document.documentElement.scrollWidth") <= 390
    widget.press("Change the problem")
    reader.page.wait_for_function("JSON.stringify(localStorage).includes('Ana,2,')")
    reader.page.reload()
    expect(reader.widget().field("Your table")).to_have_value(EXERCISES[-1].table)
    assert reader.faults == []


def test_a_file_is_opened_in_a_widget_and_stays_in_the_browser(visit):
    reader = visit("embed/KMeansStepper.html", size=(390, 800))
    widget, sent = reader.widget(), []
    reader.page.context.on("request", lambda request: sent.append(request.post_data))
    widget.open_file("pets.csv", "name,height,weight\nA,1.5,2\nB,2,3\nC,8,9\nD,9,\nE,7,7\n")
    expect(widget.caption).to_contain_text("4 points")
    assert not any(sent) and reader.faults == []
