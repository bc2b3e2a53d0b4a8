"""Practice for the VC dimension lesson."""

from pathlib import Path

from paradigms_core.practice.banks import read_bank
from paradigms_core.practice.problems import Kind

from .counting import interval_count, sauer, trapped_point
from .dimensions import family_dimension
from .exercise import TASKS as TASKS

KINDS = (
    Kind("vc_trapped_point", "An impossible labeling", trapped_point, "Rectangles"),
    Kind("vc_interval_count", "Counting labelings", interval_count, "The growth function"),
    Kind("vc_sauer_bound", "Sauer's bound", sauer, "The growth function"),
    Kind("vc_family_dimension", "A family's VC dimension", family_dimension, "More families"),
    read_bank(Path(__file__).with_name("vc_concepts.toml")),
)
