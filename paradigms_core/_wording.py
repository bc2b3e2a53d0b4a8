"""Counts, lists, sums and signs in plain text, for messages, captions and worked solutions."""

from collections.abc import Iterable


def plural(how_many: int, noun: str, nouns: str = "") -> str:
    """The noun as it stands after that number. `nouns` is for a plural that is not noun + s."""
    return noun if how_many == 1 else nouns or f"{noun}s"


def count(how_many: int, noun: str, nouns: str = "") -> str:
    return f"{how_many:,} {plural(how_many, noun, nouns)}"


def commas(items: Iterable[object], most: int | None = None) -> str:
    """Such as "a, b, c", or with `most=2`, "a, b, …"."""
    texts = list(map(str, items))
    if most is not None and len(texts) > most:
        texts[most:] = ["…"]
    return ", ".join(texts)


def with_and(items: Iterable[object]) -> str:
    """Such as "a, b and c"."""
    *others, last = map(str, items)
    return f"{commas(others)} and {last}" if others else last


def and_more(items: Iterable[object], most: int) -> str:
    """Such as "a, b and 3 more", or "none"."""
    every = list(items)
    if len(every) > most:
        return f"{commas(every[:most])} and {len(every) - most:,} more"
    return commas(every) or "none"


def added(terms: Iterable[str]) -> str:
    """Such as "3 − 1 + 2", from 3, −1 and 2."""
    return " + ".join(terms).replace("+ −", "− ")


def bracketed(term: str) -> str:
    """In brackets if it is negative, so that it can follow another sign."""
    return f"({term})" if term.startswith(("-", "−")) else term


def signed(side: float) -> str:
    return "+1" if side > 0 else "−1"


def signs(labeling: Iterable[int], between: str = "") -> str:
    """Such as "+−+"."""
    return between.join("+" if label > 0 else "−" for label in labeling)
