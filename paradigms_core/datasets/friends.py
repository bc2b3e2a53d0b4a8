"""The recommender lesson's small tables."""

import pandas as pd

__all__ = ["film_night", "three_viewers"]


def film_night() -> pd.DataFrame:
    """Six made-up friends' ratings of six films, from 1 to 5. NaN is a film not seen."""
    rows = {
        "Ana": [5, 1, None, None, None, None],
        "Ben": [5, 2, 1, 5, None, 4],
        "Cho": [1, 5, 5, 2, 4, None],
        "Dev": [4, 1, 2, None, 3, 5],
        "Eli": [5, None, None, None, 2, None],
        "Fay": [None, 4, None, 1, 5, None],
    }
    films = ["Alien", "Brave", "Coco", "Dune", "Elf", "Fargo"]
    return pd.DataFrame.from_dict(rows, orient="index", columns=films, dtype=float)


def three_viewers() -> pd.DataFrame:
    """A viewed/not-viewed table in which Tia's nearest user is not in her neighborhood."""
    rows = {"Tia": [0, 0, 0, 1], "Uma": [0, 0, 1, 0], "Vic": [1, 1, 1, 1]}
    return pd.DataFrame.from_dict(rows, orient="index", columns=list("ABCD"))
