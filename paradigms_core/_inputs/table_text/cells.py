"""Cuts text into lines and cells, whatever stands between them."""

import csv
import io
import re

from paradigms_core._inputs.errors import InputError

MOST_CHARACTERS = 2_000_000

Lines = dict[int, list[str]]  # each line's cells, by its number from 1

_PLAIN_SIGNS = str.maketrans("−–—\u00a0\u202f", "---  ", "\ufeff\u200b")
_FULL_WIDTH = {code + 0xFEE0: code for code in range(33, 127)}  # as East Asian keyboards type
_TUPLE = r"[(\[{] *[-+]?[\d.?][\d./]*[,; ][-+\d.,;/? \n]+"
_OPENS_WITH_TUPLE = re.compile(rf"(.*\n)?[\s(\[{{]*(\w+ *[=:]?[ (\[{{]*)?{_TUPLE}")
_BETWEEN_TUPLES = re.compile(r"(?<=[)\]])[ ,;]*(?:and )?(?=(?:[^\W\d]\w* *[=:]? *)?[(\[])")
_NUMBERED = ("user", "item", "movie", "film", "expert", "day", "round", "point", "example")


def split_cells(text: str) -> Lines:
    """The lines that hold anything, cut into cells."""
    if len(text) > MOST_CHARACTERS:
        raise InputError(
            f"That table has over {MOST_CHARACTERS:,} characters, which is the limit in a page. "
            "Keep fewer rows or columns."
        )
    if "\ufffd" in text or "\0" in text:
        raise InputError("That file is not text in UTF-8. In a spreadsheet, save it as CSV UTF-8.")
    text = plain_text(text)
    rows = _tuples(text) if _OPENS_WITH_TUPLE.match(text.strip()) else _delimited(text)
    lines = {number: [cell.strip() for cell in row] for number, row in rows.items()}
    lines = {number: row for number, row in lines.items() if not _is_blank(row)}
    if not lines:
        raise InputError("The table is empty. Type or paste it, with each row on its own line.")
    return lines


def _is_blank(row: list[str]) -> bool:
    """Dashes after an empty cell are a rule, or stand for no units. Alone, they may be labels."""
    return not row or (not row[0] and set(row) <= {"", "-"})


def plain_text(text: str) -> str:
    """With one spelling for a minus, a space and the end of a line."""
    return re.sub(r"\r\n?", "\n", text.translate(_PLAIN_SIGNS | _FULL_WIDTH))


def _tuples(text: str) -> Lines:
    """Such as "A(1, 2), B(3, 4)" or "[[5, 2], [2, 2]]". Each tuple is a row."""
    text = re.sub(r"^\s*\w+ *= *(?=[(\[{]\s*[(\[]|\{)", "", text).strip().rstrip(".")
    if len(re.findall(r"[(\[{]", text)) == 1:  # a set of numbers, or a matrix as [5 2; 2 2]
        return _delimited(re.sub(r"[()\[\]{}]", " ", text))
    text = re.sub(r"\([^()]*\)", lambda found: found[0].replace("\n", " "), text)
    comma = "(?<!\\d),|,(?!\\d)" if re.search(r"\([^()]*;", text) else ","
    rows = []
    for line in _BETWEEN_TUPLES.sub("\n", text).split("\n"):
        if len(re.findall(_TUPLE, line)) > 1:
            raise InputError(f"Put each point of “{line[:40]}” on its own line, with its label.")
        rows.append(list(filter(None, re.split(rf"[\s;()\[\]{{}}=:]|{comma}", line))))
    return dict(enumerate(rows, start=1))


def _with_names_quoted(text: str) -> str:
    """Where spaces part the cells, "User 1", "User 2" and so on are still one cell each."""
    for word in _NUMBERED:
        name = re.compile(rf"(?i)(?<!\S){word} (\d+)(?!\S)")
        numbers = name.findall(text)
        if len(numbers) > 1 and numbers == [str(n + 1) for n in range(len(numbers))]:
            text = name.sub(r'"\g<0>"', text)
    return text


def _delimited(text: str) -> Lines:
    if "\n" not in text.strip() and re.search(r"\d,? +[-+\d].*;", text):  # "5 2; 2 2"
        text = text.replace(";", "\n")
    text = re.sub(r"(?m)^[ |:]*-{3}[-| :]*$|^```.*|^ *\||\| *$", "", text)  # Markdown's rules
    sample = [line for line in re.sub('"[^"]*"', "x", text[:20_000]).split("\n") if line.strip()]
    common = [mark for mark in "\t;|," if 2 * sum(mark in line for line in sample) > len(sample)]
    delimiter = common[0] if common else " "
    if delimiter == " ":
        text = _with_names_quoted(re.sub(r"(?m) +$", "", text.replace("\t", " ")))
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    lines: Lines = {}
    try:
        for row in reader:
            lines[reader.line_num] = row
    except csv.Error:
        raise InputError(
            f'A quotation mark (") from line {max(lines, default=0) + 1} on is unpaired, or has '
            "text right after it. Remove it."
        ) from None
    for number, row in lines.items() if delimiter == "," else ():
        if any(re.fullmatch(r"\s*[-+]?[\d.]+( +[-+]?[\d.]+)+\s*", cell) for cell in row[:50]):
            raise InputError(
                f"Line {number} has both commas and spaces between numbers, so a comma could be a "
                "decimal point. Write decimals as 1.5, and put the same mark between all cells."
            )
    return lines
