"""Interleaved timing, and the row of a table that reports it."""

import time
from collections.abc import Callable, Iterator
from statistics import median
from typing import Any

Row = list[str]
Table = Iterator[Row]  # the heading first

RATIO_HEADING = ["Work", "Ours (ms)", "Peer", "Peer (ms)", "Ratio", "At most"]


def seconds(work: Callable[[], Any]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def take_turns(*timers: Callable[[], float], turns: int) -> list[float]:
    """The median of each timer's readings. Taking turns gives each the same machine."""
    readings = [[timer() for timer in timers] for _ in range(turns)]
    return [median(column) for column in zip(*readings, strict=True)]


def milliseconds(value: float) -> str:
    return f"{1000 * value:,.{1 if value < 0.01 else 0}f}"


def ratio_row(work: str, ours: float, peer: str, theirs: float, target: float) -> Row:
    verdict = f"{target:g}" + ("" if ours / theirs <= target else " (**missed**)")
    return [work, milliseconds(ours), peer, milliseconds(theirs), f"{ours / theirs:.2f}", verdict]
