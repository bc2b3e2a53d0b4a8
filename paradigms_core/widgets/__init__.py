"""The course's widgets. Without arguments, each shows its lesson's example."""

from ._adaboost_stepper import AdaBoostStepper
from ._adversary_game import AdversaryGame
from ._color_quantizer import ColorQuantizer
from ._factorization_stepper import FactorizationStepper
from ._forest_explorer import ForestExplorer
from ._forest_stepper import ForestStepper
from ._kmeans_stepper import KMeansStepper
from ._margin_explorer import MarginExplorer
from ._movie_recommender import MovieRecommender
from ._pac_experiment import PACExperiment
from ._pca_explorer import PCAExplorer
from ._practice import Practice
from ._ratings_table import RatingsTable
from ._reconstruction_explorer import ReconstructionExplorer
from ._sample_complexity import SampleComplexity
from ._shatter_game import ShatterGame
from ._variance_explorer import VarianceExplorer
from ._weighted_majority_stepper import WeightedMajorityStepper

__all__ = [
    "AdaBoostStepper",
    "AdversaryGame",
    "ColorQuantizer",
    "FactorizationStepper",
    "ForestExplorer",
    "ForestStepper",
    "KMeansStepper",
    "MarginExplorer",
    "MovieRecommender",
    "PACExperiment",
    "PCAExplorer",
    "Practice",
    "RatingsTable",
    "ReconstructionExplorer",
    "SampleComplexity",
    "ShatterGame",
    "VarianceExplorer",
    "WeightedMajorityStepper",
]
