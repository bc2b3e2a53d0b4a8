"""The one progress bar."""

import sys
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

QUIET_SECONDS = 2.0


def counted(work: Iterable[T], total: int, unit: str, progress: bool | None = None) -> Iterator[T]:
    """`work`, with a bar: always (True), never (False), or once it has proved slow (None)."""
    remaining, done = iter(work), 0
    quiet_until = time.monotonic() + QUIET_SECONDS
    if not progress:
        for item in remaining:
            yield item
            done += 1
            if progress is None and time.monotonic() > quiet_until:
                break
        else:
            return
    from tqdm import tqdm  # slower to import than most fits are to run

    asked_for = {"disable": False} if progress else {}  # TQDM_DISABLE hides only unasked bars
    # JupyterLab paints stderr red, like an error.
    yield from tqdm(
        remaining, total=total, initial=done, unit=unit, leave=False, file=sys.stdout, **asked_for
    )
