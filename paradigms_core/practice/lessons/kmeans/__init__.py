"""Practice for the k-means lesson."""

from pathlib import Path

from paradigms_core.practice.banks import read_bank
from paradigms_core.practice.problems import Kind

from . import steps
from .tasks import TASKS as TASKS
from .whole_run import whole_run

KINDS = (
    Kind("kmeans_iteration", "One k-means iteration", steps.one_iteration, "Lloyd's algorithm"),
    Kind("kmeans_objective", "The k-means objective", steps.objective, "The objective"),
    Kind("kmeans_run", "A whole k-means run", whole_run, "A worked example"),
    Kind("kmeans_plus_plus", "A draw of k-means++", steps.plus_plus, "Restarts and k-means++"),
    read_bank(Path(__file__).with_name("kmeans_concepts.toml")),
)
