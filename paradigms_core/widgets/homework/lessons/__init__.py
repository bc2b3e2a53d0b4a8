"""Each lesson's questions. They call the core, and hold no mathematics of their own."""

from . import ensembles, points, ratings, theory

BY_LESSON = {
    "pac": [theory.BOUND],
    "vc": [theory.SHATTER],
    "weighted_majority": [ensembles.MAJORITY],
    "adaboost": [ensembles.STUMPS, ensembles.MISTAKES],
    "forest": [ensembles.ID3, ensembles.TREE, ensembles.FOREST],
    "kmeans": [points.KMEANS],
    "pca": [points.PCA, points.COVARIANCE],
    "recommend": [ratings.RATINGS, ratings.VIEWED],
    "factorization": [ratings.ALS, ratings.SGD],
}
BY_NAME = {question.name: question for each in BY_LESSON.values() for question in each}
LESSON_OF = {question.name: lesson for lesson, each in BY_LESSON.items() for question in each}
