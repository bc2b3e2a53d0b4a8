"""MovieRecommender: rate a few real films, and see what three methods make of you."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from paradigms_core import _work
from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.settings import one_of, whole_number
from paradigms_core.drawing.scene import Scene
from paradigms_core.drawing.text import Text, number
from paradigms_core.widgets.kit.controls import Button, Control, Select, TextBox
from paradigms_core.widgets.kit.events import CellClick, Event, Press, Set
from paradigms_core.widgets.kit.widget import Widget

from .film_catalog import films
from .film_picks import Ranking
from .films_scene import REMOVE, clicked, films_scene, short_name
from .films_state import (
    GUEST,
    MOST_RATINGS,
    NEWCOMER,
    ROWS,
    YOU,
    FilmsState,
    Stars,
    by_name,
    read_stars,
    sample_viewers,
)


class MovieRecommender(Widget[FilmsState]):
    """Search for films and rate them. Three methods pick others, and say why.

    `ratings` is the viewer on show: "sci-fi fan", "cartoon fan", "romantic", "horror fan",
    "newcomer" or "you". `mine` maps titles or MovieLens ids to your own stars, as in
    {"The Matrix": 5, "King Kong (1933)": 2}. Such a mapping given as `ratings` is shown as yours,
    or as a guest's if `mine` is given too. Either makes it an example, which leaves your saved
    ratings alone. `rank_by` is "taste" or "rating". `search` is the text
    in the search box, and `page` turns through the ratings, five at a time.
    """

    title = "Three ways to pick a film"
    shows_saved_work = True

    def __init__(
        self,
        ratings: str | Mapping[Any, float] = "sci-fi fan",
        *,
        mine: Mapping[Any, float] | None = None,
        rank_by: Ranking = "taste",
        search: str = "",
        page: int = 0,
    ) -> None:
        own, others = {} if mine is None else read_stars(mine, "mine"), sample_viewers()
        if isinstance(ratings, str):
            viewer = one_of(ratings, "ratings", [*others, YOU])
        elif mine is None:
            viewer, own = YOU, read_stars(ratings)
        else:
            viewer, others = GUEST, {GUEST: read_stars(ratings), **others}
        self._is_example = mine is not None or not isinstance(ratings, str)
        # The student's own ratings come back by themselves.
        self.resumes = "offered" if self._is_example else "never"
        rank_by = one_of(rank_by, "rank_by", ("taste", "rating"))
        state = FilmsState(own, others, viewer, rank_by, str(search), page)
        page = whole_number(page, "page", least=0, most=state.pages[-1])
        super().__init__(state.viewing(page=page))

    def scene(self, state: FilmsState) -> Scene:
        return films_scene(state, self.sheet)

    def recalled(self, state: FilmsState) -> FilmsState:
        mine = {} if self._is_example else _saved_ratings()
        if not mine:
            return state
        viewer = YOU if state.viewer == "sci-fi fan" else state.viewer
        return state.changed(mine=mine, viewer=viewer)

    def to_keep(self, before: FilmsState, after: FilmsState) -> dict[str, _work.Edit]:
        if self._is_example:
            return {}
        return {
            f"film/{film}": _work.Edit(before.mine.get(film), after.mine.get(film), "Film ratings")
            for film in reversed({**after.mine, **before.mine})
            if after.mine.get(film) != before.mine.get(film)
        }

    def controls(self, state: FilmsState) -> list[Control]:
        pages = {f"{ROWS * page + 1}–{ROWS * (page + 1)}": page for page in state.pages}
        rankings = {"your taste": "taste", "predicted rating": "rating"}
        return [
            TextBox("search", "search", state.search, "title or year", letters=17, under="found"),
            Select("rank_by", "rank by", rankings, state.rank_by),
            Select("viewer", "viewer", [*state.others, YOU], state.viewer),
            Select("page", "show", pages, state.page, enabled=len(pages) > 1, under="rated"),
            Button("clear", "Clear ratings", enabled=bool(state.ratings), under="rated"),
        ]

    def update(self, state: FilmsState, event: Event) -> FilmsState:
        match event:
            case CellClick(table, line, column):
                table, line, column = clicked(table, line, column)
                film, mine = state.listed(table)[line].id, dict(state.mine)
                if film not in mine:
                    return state.with_mine(read_stars({film: column} | mine))
                if mine[film] == column and state.viewer == YOU:
                    return state
                if column == REMOVE:
                    del mine[film]
                else:
                    mine[film] = column
                return state.with_mine(mine, state.page)
            case Set("search" | "page" as setting, value):
                return state.viewing(**{setting: value})
            case Set("rank_by", ranking):
                return state.changed(rank_by=ranking)
            case Set("viewer", viewer) if viewer != state.viewer:
                return state.showing(viewer)
            case Press("clear"):
                # It never clears ratings that are out of sight.
                is_hidden = state.mine and state.viewer != YOU
                return state.showing(NEWCOMER) if is_hidden else state.with_mine({})
        return state

    def advance(self, state: FilmsState, direction: int) -> FilmsState:
        """A clicker goes down the menu of viewers, past those with no ratings."""
        viewers = {**state.others, YOU: state.mine}
        order = list(viewers)[::direction]
        ahead = [viewer for viewer in order[order.index(state.viewer) + 1 :] if viewers[viewer]]
        return state.showing(ahead[0]) if ahead else state

    def question(self, state: FilmsState) -> Text:
        return _asked_about(self.advance(state, 1))

    def question_before(self, state: FilmsState, event: Event) -> Text:
        match event:
            case Set("viewer", viewer):
                return _asked_about(state.showing(viewer))
            case Set("rank_by", "rating"):
                return "Ranked by predicted rating, will the lists be more personal, or less?"
        return ""

    def arguments(self, state: FilmsState) -> dict[str, Any]:
        is_guest = state.viewer == GUEST
        return {
            "ratings": by_name(state.ratings) if is_guest else state.viewer,
            "mine": by_name(state.mine) if state.mine or is_guest or self._is_example else None,
            "rank_by": state.rank_by,
            "search": state.search,
            "page": state.page,
        }

    def summary(self, state: FilmsState) -> str:
        return "; ".join(
            f"{method}: {', '.join(pick.film.title for pick in chosen) or 'nothing'}"
            for method, chosen in state.picks.items()
        )


def _saved_ratings() -> Stars:
    """The latest first."""
    mine: dict[int, float] = {}
    for film, stars in reversed(_work.values("film/").items()):
        if film.isdecimal() and len(mine) < MOST_RATINGS:
            with suppress(InputError):  # an unknown film, or no number of stars
                mine |= read_stars({int(film): stars})
    return mine


def _asked_about(after: FilmsState) -> Text:
    if not after.ratings:
        return "Next is someone who has rated nothing. What can each method offer?"
    best = sorted(after.ratings.items(), key=lambda rating: -rating[1])[:3]
    listed = ", ".join(f"{short_name(films()[film])} {number(stars)}★" for film, stars in best)
    return f"The next viewer gave {listed}. Name a film that each method might pick."
