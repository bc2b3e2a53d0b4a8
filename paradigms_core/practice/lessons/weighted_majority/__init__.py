"""Practice for the weighted majority lesson."""

from pathlib import Path

from paradigms_core.practice.banks import read_bank
from paradigms_core.practice.problems import Kind

from .calculations import chance, final_weights, upper_bound
from .exercise import TASKS as TASKS
from .whole_run import whole_run

KINDS = (
    Kind("majority_weights", "The experts' weights", final_weights, "The algorithm"),
    Kind("majority_chance", "A randomized prediction", chance, "The first way out is to randomize"),
    Kind("majority_bound", "A mistake bound", upper_bound, "The mistake bound"),
    read_bank(Path(__file__).with_name("majority_concepts.toml")),
    Kind("majority_run", "A run by either rule", whole_run, "Two rules for the update"),
)
