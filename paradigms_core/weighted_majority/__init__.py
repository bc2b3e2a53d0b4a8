"""Online learning from experts' advice by weighted majority, with every round recorded."""

from typing import Any

import numpy as np

from paradigms_core._inputs.guards import guarded

from . import twin
from .fitting import fit, mistake_bound
from .result import Run, Step

__all__ = ["Run", "Step", "chance_of_plus", "fit", "mistake_bound", "vote", "weigh"]

weigh = guarded(twin.weigh, "a beta from 0 to 1", lambda _, beta: 0 <= beta <= 1)


def _is_a_round(advice: Any, mistakes: Any, beta: float) -> Any:
    return 0 <= beta <= 1 and len(advice) == len(mistakes) and np.abs(advice) == 1


_NEEDS = "+1 or −1 and a count of mistakes for each expert, and a beta from 0 to 1"
vote = guarded(twin.vote, _NEEDS, _is_a_round, keeps_pandas=False)
chance_of_plus = guarded(twin.chance_of_plus, _NEEDS, _is_a_round, keeps_pandas=False)
