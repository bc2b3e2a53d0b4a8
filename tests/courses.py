"""An instructor's file of questions, and students' downloads."""

from paradigms_core import practice
from paradigms_core._work.records import written
from paradigms_core.practice.attempts import attempt

_NUMBER = """
[[question]]
id = "mean{n}"
ask = 'Where is the center of 0 and {twice}, if $k = 1$?'
answer = {n}
why = "It is their mean."
"""
TEN_QUESTIONS = r"""title = "Week 9"
lesson = "kmeans"
section = "Where it breaks"

[[question]]
id = "stops"
ask = "Why does Lloyd's algorithm stop?"
right = [{ say = "J falls, and clusterings are few", why = "So none comes twice." }]
wrong = [{ say = '$J \geq 0$ <b>always</b>', why = "A number can fall forever and stay above 0." }]
hint = "Can a clustering come back?"

[[question]]
id = "changes"
ask = "What can change the clusters?"
many = true
right = [{ say = "The start", why = "Optima are local." }, { say = "Units", why = "Gaps change." }]
wrong = [{ say = "Shifting every point", why = "No distance changes." }]
""" + "".join(_NUMBER.format(n=n, twice=2 * n) for n in range(8))


def wrong_letter(problem):
    return next(k for k, each in problem._draft.form.lettered.items() if not each.is_right)


def download(*answers):
    """From (kind, seed, id, answer), where the answer may be a function of the problem."""
    values = {}
    for kind, seed, id, answer in answers:
        problem = practice.problem(kind, seed, id=id)
        values |= attempt(problem, answer(problem) if callable(answer) else answer)
    return written({key: {"at": n, "value": values[key]} for n, key in enumerate(values)})
