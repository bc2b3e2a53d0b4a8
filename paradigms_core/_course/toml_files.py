"""Reads an instructor's TOML, and says how to mend it where it cannot be read."""

import re
import tomllib
from pathlib import Path
from typing import Any

from paradigms_core._inputs.errors import InputError

# What a faulty line may hold, and the cure. The first that matches is given.
_CURES = {
    r"^\s*\[question]": "Begin every question with [[question]], in two brackets.",
    r"=\s*[“”‘’]": "Use straight quotes, not curly ones.",
    r'=\s*"[^"]*\\': r"Text with a backslash goes in single quotes, as in '$\alpha$'.",
    r"=\s*'[^']*'\w": "Text with an apostrophe goes in three single quotes: '''it's'''.",
    r"=\s*(True|False)\b": "Write true and false in lower case.",
    r"=\s*[-−\d.][^\"']*$": "Write a number as a decimal, as in 0.25 or -3.",
}
_USUAL_CURE = (
    'Each line is name = "text", with the text in quotes. A list is ["a", "b"], with its commas, '
    "and each { … } stays on one line."
)
_REPEATED = "A name is given twice. Remove one, or put the line [[question]] before a new question."


def read_toml(file: Path) -> dict[str, Any]:
    """Its errors leave the naming of the file to the caller."""
    try:
        text = file.read_text("utf-8-sig")
    except OSError as error:
        raise InputError(f"It cannot be opened in {file.parent}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise InputError("It is not UTF-8. Save it again as plain text, in UTF-8.") from None
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise InputError(_explained(str(error), text.rstrip().split("\n"))) from None


def _explained(error: str, lines: list[str]) -> str:
    place = re.search(r"at line (\d+)", error)
    at = min(int(place[1]), len(lines)) if place else len(lines)
    cures = (cure for sign, cure in _CURES.items() if re.search(sign, lines[at - 1]))
    cure = _REPEATED if "overwrite" in error else next(cures, _USUAL_CURE)
    return f"{_question_at(lines, at)}line {at} cannot be read: {error}. {cure}"


def _question_at(lines: list[str], at: int) -> str:
    """The question in which a line stands: its id, or failing that its number."""
    starts = [n for n, line in enumerate(lines[:at]) if line.strip().startswith("[[question]]")]
    if not starts:
        return ""
    own = "\n".join(lines[starts[-1] + 1 :]).split("[[question]]")[0]
    name = re.search(r"""(?m)^\s*id\s*=\s*["']([\w-]+)["']""", own)
    return f"question {name[1] if name else len(starts)!r}: "
