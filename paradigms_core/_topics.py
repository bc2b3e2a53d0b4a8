"""The one table of topics. Practice, the widgets, the site and the tests all read it."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple


class Topic(NamedTuple):
    title: str
    notebook: str = ""  # without .ipynb
    widgets: Mapping[str, str] = MappingProxyType({})  # each one's module in widgets/<topic>/


# A key names the topic's folder, and its modules in widgets/, figures/ and practice/lessons/.
# A new topic needs only its title and its algorithm at first: see docs/adding-a-topic.md.
# The tenth folder of algorithms, trees/, serves AdaBoost and forests and has no lesson of its own.
TOPICS = {
    "pac": Topic(
        "PAC learning",
        "01_pac_learning",
        {"PACExperiment": "experiment", "SampleComplexity": "sample_complexity"},
    ),
    "vc": Topic("VC dimension", "02_vc_dimension", {"ShatterGame": "game"}),
    "weighted_majority": Topic(
        "Weighted majority",
        "03_weighted_majority",
        {"WeightedMajorityStepper": "stepper", "AdversaryGame": "adversary"},
    ),
    "adaboost": Topic(
        "AdaBoost", "04_adaboost", {"AdaBoostStepper": "stepper", "MarginExplorer": "margins"}
    ),
    "forest": Topic(
        "Random forests",
        "05_random_forests",
        {"ForestStepper": "stepper", "ForestExplorer": "explorer", "VarianceExplorer": "variance"},
    ),
    "kmeans": Topic(
        "k-means", "06_kmeans", {"KMeansStepper": "stepper", "ColorQuantizer": "quantizer"}
    ),
    "pca": Topic(
        "PCA", "07_pca", {"PCAExplorer": "explorer", "ReconstructionExplorer": "reconstruction"}
    ),
    "recommend": Topic(
        "Recommenders", "08_recommenders", {"RatingsTable": "table", "MovieRecommender": "films"}
    ),
    "factorization": Topic(
        "Factorization", "09_matrix_factorization", {"FactorizationStepper": "stepper"}
    ),
}
