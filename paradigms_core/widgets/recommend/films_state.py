"""MovieRecommender's state: the student's ratings, and apart from them the viewer on show."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.settings import real_number
from paradigms_core.widgets.kit.state import State

from .film_catalog import Film, films, find, search
from .film_picks import METHODS, Method, Pick, Ranking, picks

Stars = Mapping[int, float]  # by film id, the latest first

MOST_RATINGS = 30
ROWS = 5
YOU, NEWCOMER, GUEST = "you", "newcomer", "guest"
_SAMPLES: dict[str, dict[str, float]] = {
    "sci-fi fan": {"Matrix": 5, "Aliens": 5, "Blade Runner": 4, "Toy Story": 3, "Pretty Woman": 2},
    "cartoon fan": {"Toy Story": 5, "Finding Nemo": 5, "Lion King": 5, "Aladdin": 4, "Fargo": 2},
    "romantic": {"Notting Hill": 5, "Pretty Woman": 5, "Sleepless": 5, "Titanic": 4, "Alien": 1},
    "horror fan": {"Shining": 5, "Scream": 5, "Halloween": 5, "Exorcist": 4, "Titanic": 2},
    NEWCOMER: {},
}


@dataclass(frozen=True, eq=False)
class FilmsState(State):
    view_fields = ("search", "page")

    mine: Stars
    others: Mapping[str, Stars]  # the other viewers, who cannot be edited
    viewer: str
    rank_by: Ranking
    search: str
    page: int

    @property
    def ratings(self) -> Stars:
        """Of the viewer on show."""
        return self.mine if self.viewer == YOU else self.others[self.viewer]

    @cached_property
    def picks(self) -> dict[Method, list[Pick]]:
        return {method: picks(method, self.rank_by, self.ratings) for method in METHODS}

    @property
    def pages(self) -> range:
        return range(max(1, -(-len(self.ratings) // ROWS)))

    def listed(self, table: str) -> list[Film]:
        if table == "found":
            return search(self.search)
        return [films()[film] for film in self.ratings][self.page * ROWS :]

    def showing(self, viewer: str) -> "FilmsState":
        return self.changed(viewer=viewer, page=0)

    def with_mine(self, mine: Stars, page: int = 0) -> "FilmsState":
        new = self.changed(mine=mine, viewer=YOU)
        return new.viewing(page=min(page, new.pages[-1]))


@cache
def sample_viewers() -> Mapping[str, Stars]:
    return {viewer: read_stars(ratings) for viewer, ratings in _SAMPLES.items()}


def read_stars(ratings: Any, name: str = "ratings") -> Stars:
    """From a mapping whose keys are titles or MovieLens ids."""
    if not hasattr(ratings, "items"):
        raise InputError(f'{name} must map films to stars, as in {{"The Matrix": 5}}.')
    if len(ratings) > MOST_RATINGS:
        raise InputError(f"This widget holds up to {MOST_RATINGS} ratings. Remove some first.")
    by_id: dict[int, float] = {}
    for title, stars in ratings.items():
        film = find(title, name)
        if film.id in by_id:
            raise InputError(f"{name} names {film.name} twice. Keep one rating for it.")
        by_id[film.id] = real_number(stars, f"The rating of {film.name}", least=0.5, most=5)
    return by_id


def by_name(ratings: Stars) -> dict[str, float]:
    return {films()[film].name: stars for film, stars in ratings.items()}
