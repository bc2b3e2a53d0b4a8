"""Practice for the random forests lesson."""

from pathlib import Path

from paradigms_core.practice.banks import read_bank
from paradigms_core.practice.problems import Kind

from . import splits, variance, votes
from .exercise import TASKS as TASKS

KINDS = (
    Kind("forest_out_of_bag", "Out-of-bag error", votes.out_of_bag_error, "Out-of-bag error"),
    Kind(
        "forest_variance",
        "The variance of a forest",
        variance.variance_of_forest,
        "Why averaging helps",
    ),
    Kind("forest_split", "Scoring a split", splits.gini_after, "One tree"),
    Kind("forest_gain", "Information gain", splits.information_gain, "One tree"),
    Kind("forest_bag", "Who is left out of a bag", votes.left_out, "Bagging"),
    read_bank(Path(__file__).with_name("forest_concepts.toml")),
)
