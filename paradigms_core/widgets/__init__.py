"""The course's widgets. Without arguments, each shows its lesson's example."""

from importlib import import_module
from typing import Any

_MODULES = {
    "AdaBoostStepper": "_adaboost_stepper",
    "AdversaryGame": "_adversary_game",
    "ColorQuantizer": "_color_quantizer",
    "FactorizationStepper": "_factorization_stepper",
    "ForestExplorer": "_forest_explorer",
    "ForestStepper": "_forest_stepper",
    "KMeansStepper": "_kmeans_stepper",
    "MarginExplorer": "_margin_explorer",
    "MovieRecommender": "_movie_recommender",
    "PACExperiment": "_pac_experiment",
    "PCAExplorer": "_pca_explorer",
    "Practice": "_practice",
    "RatingsTable": "_ratings_table",
    "ReconstructionExplorer": "_reconstruction_explorer",
    "SampleComplexity": "_sample_complexity",
    "ShatterGame": "_shatter_game",
    "VarianceExplorer": "_variance_explorer",
    "WeightedMajorityStepper": "_weighted_majority_stepper",
}
__all__ = list(_MODULES)


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(name)
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
