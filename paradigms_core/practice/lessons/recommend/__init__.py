"""Practice for the recommenders lesson."""

from pathlib import Path

from paradigms_core.practice.banks import read_bank
from paradigms_core.practice.problems import Kind

from .content import content_score
from .exercise import TASKS as TASKS
from .neighbors import prediction, similarity, user_mean, votes

KINDS = (
    Kind("recommend_votes", "A neighborhood's votes", votes, "The neighborhood method"),
    Kind(
        "recommend_similarity", "The similarity of two users", similarity, "Neighbors with ratings"
    ),
    Kind("recommend_prediction", "A predicted rating", prediction, "Neighbors with ratings"),
    Kind("recommend_content", "A listener's profile", content_score, "Content-based filtering"),
    Kind("recommend_user_mean", "From each user's mean", user_mean, "Generous and harsh raters"),
    read_bank(Path(__file__).with_name("recommend_concepts.toml")),
)
