"""Worked solutions: a module for each topic, with a function `explain`."""

from importlib import import_module
from importlib.util import find_spec
from inspect import signature
from typing import Any

from paradigms_core._inputs.errors import InputError
from paradigms_core._wording import with_and

from .page import Explanation


def explanation_of(result: object, **options: Any) -> Explanation:
    """What `lesson.explain` shows."""
    package, topic, *_ = f"{type(result).__module__}.".split(".")
    module = f"{__name__}.{topic}"
    if package != "paradigms_core" or not find_spec(module):
        raise InputError(
            f"explain takes the result of a fit, such as kmeans.fit(X, 2), not a "
            f"{type(result).__name__}."
        )
    explain = import_module(module).explain
    _, *known = signature(explain).parameters
    if strays := [name for name in options if name not in known]:
        takes = with_and(f"{name}=" for name in known)
        raise InputError(f"explain has no {strays[0]}= for this result. It takes {takes}.")
    explanation: Explanation = explain(result, **options)
    return explanation
