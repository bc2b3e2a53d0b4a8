"""Practice for the PAC learning lesson."""

from pathlib import Path

from paradigms_core.practice.banks import read_bank
from paradigms_core.practice.problems import Kind

from .calculations import agnostic_size, guaranteed_error, realizable_size
from .counting import count_then_bound
from .exercise import TASKS as TASKS

KINDS = (
    Kind("pac_realizable", "A sample size for conjunctions", realizable_size, "A worked example"),
    Kind("pac_agnostic", "An agnostic sample size", agnostic_size, "The agnostic bound"),
    Kind(
        "pac_error", "The error that a sample guarantees", guaranteed_error, "The realizable bound"
    ),
    read_bank(Path(__file__).with_name("pac_concepts.toml")),
    Kind("pac_counting", "Count H, then bound N", count_then_bound, "A worked example"),
)
