"""Practice for the AdaBoost lesson."""

from pathlib import Path

from paradigms_core.practice.banks import read_bank
from paradigms_core.practice.problems import Kind

from .exercise import TASKS as TASKS
from .on_a_line import draw_stump, draw_two_rounds
from .one_round import draw_alpha, draw_margin, draw_weight

KINDS = (
    Kind("adaboost_alpha", "A learner's vote weight", draw_alpha, "The algorithm"),
    Kind("adaboost_weight", "An example's new weight", draw_weight, "How the weights move"),
    Kind("adaboost_margin", "An example's margin", draw_margin, "The margin"),
    Kind("adaboost_stump", "Choosing the best stump", draw_stump, "A worked example"),
    Kind("adaboost_rounds", "Two rounds of AdaBoost", draw_two_rounds, "Step through it"),
    read_bank(Path(__file__).with_name("adaboost_why.toml")),
)
