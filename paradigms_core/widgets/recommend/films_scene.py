"""MovieRecommender's picture: films to rate, the viewer's ratings, and each method's picks."""

from dataclasses import replace

from paradigms_core._wording import count
from paradigms_core.datasets.titles import short_title
from paradigms_core.drawing.layout import NARROWEST_SHEET, cells
from paradigms_core.drawing.scene import Board, Cell, Scene, Table, column, row
from paradigms_core.drawing.text import Span, Text, number, plain

from .film_catalog import Film, remade
from .film_picks import LIKED, METHODS, Method, Pick
from .films_state import ROWS, YOU, FilmsState, Stars

REMOVE = 6  # the column after the title and five stars
_COLORS = {"content": "blue", "neighborhood": "orange", "factorization": "green"}
_SHORTEST_TITLE = 22
_WIDEST_FILM_BY_FILM = 450
_FINGER = 46  # pixels for each star, when the panels stack


def films_scene(state: FilmsState, sheet: tuple[float, float]) -> Scene:
    width, height = sheet
    # How many letters fit on one line of a board.
    room = int((width / 3 - 30) / 6.4) if width >= NARROWEST_SHEET else 60
    letters = min(room - 11, 30)
    if _WIDEST_FILM_BY_FILM < width < NARROWEST_SHEET:
        letters = min(letters, int((width - REMOVE * _FINGER) / 6.4) - 8)
    found, rated = _found(state, letters), _rated(state, letters)
    boards = [_board(state, method, room) for method in METHODS]
    if width >= NARROWEST_SHEET:
        body = column(row(found, rated), row(*boards), shares=(137, height - 143))
        return Scene(body, _caption(state))
    if width > _WIDEST_FILM_BY_FILM:
        lists = [_finger_wide(listing, width) for listing in (rated, found)]
        return Scene(column(*boards, *lists), _caption(state))
    mine = _film_by_film(rated) if state.viewer == YOU else [rated]
    return Scene(column(*boards, *mine, *_film_by_film(found)), _caption(state))


def clicked(table: str, line: int, cell: int) -> tuple[str, int, int]:
    """The list, the film's place in it, and the stars or REMOVE, in either layout."""
    table, _, place = table.partition(" ")
    return (table, int(place), cell + 1) if place else (table, line, cell)


def _finger_wide(listing: Table | Board, width: float) -> Table | Board:
    if isinstance(listing, Board) or not listing.widths:
        return listing
    buttons = [_FINGER] * (len(listing.widths) - 1)
    return replace(listing, widths=[width - sum(buttons), *buttons])


def _film_by_film(listing: Table | Board) -> list[Table | Board]:
    """A phone has no room for a title beside five stars that are each a finger wide."""
    if isinstance(listing, Board):
        return [listing]
    return [Board(listing.key, [Span(plain(listing.title), bold=True)])] + [
        Table(
            f"{listing.key} {n}", (), [stars], title=name.text, align="c", widths=[1] * len(stars)
        )
        for n, (name, *stars) in enumerate(cells(listing))
    ]


def short_name(film: Film, letters: int = 26) -> str:
    """With the year, if another film has the same title."""
    return short_title(film.title, letters) + (f" ({film.year})" if film.title in remade() else "")


def _found(state: FilmsState, letters: int) -> Table | Board:
    """These stars are the student's own, whoever is on show."""
    found = state.listed("found")
    if not state.search.strip():
        title = "Click to rate, or search below"
    else:
        title = count(len(found), "film matches", "films match")
        if len(found) > ROWS:
            title += f"; here are the first {ROWS}"
    if not found:
        empty = "No such film. These have 20 or more ratings, and date from 2016 or before."
        return Board("found", [Span(empty, "muted")], title=title, size=12)
    return _table("found", title, [_stars(film, state.mine, letters) for film in found[:ROWS]])


def _rated(state: FilmsState, letters: int) -> Table | Board:
    is_mine, listed = state.viewer == YOU, state.listed("rated")[:ROWS]
    title = "Your ratings" if is_mine else f"The {state.viewer}'s ratings"
    if not listed:
        empty = "None yet." + (" Click a film's stars." if is_mine else "")
        return Board("rated", [Span(empty, "muted")], title=title, size=12)
    if not is_mine:
        rows = [[_title(film, letters), _given(state.ratings[film.id])] for film in listed]
        return Table("rated", (), rows, title=title, align="l", size=12)
    return _table(
        "rated", title, [[*_stars(film, state.mine, letters), _remove(film)] for film in listed]
    )


def _table(key: str, title: str, rows: list[list[Cell]]) -> Table:
    widths = [11] + [1] * (len(rows[0]) - 1)
    return Table(key, (), rows, title=title, align="lc", widths=widths, size=12)


def _title(film: Film, letters: int) -> Cell:
    title = short_title(film.title, max(letters, _SHORTEST_TITLE))
    return Cell((title, Span(f"\u00a0{film.year}", "muted")))


def _given(stars: float) -> Cell:
    return Cell((Span(f"{number(stars)}\u2002", "muted"), Span("★" * int(stars), "orange")))


def _remove(film: Film) -> Cell:
    return Cell(Span("✕", "muted"), action="click", label=f"Remove {film.name}")


def _stars(film: Film, ratings: Stars, letters: int) -> list[Cell]:
    given = ratings.get(film.id, 0)
    stars = [
        Cell(
            Span("★", "orange") if n <= given else Span("½" if n < given + 1 else "☆", "muted"),
            tint="orange" if n < given + 1 else None,
            action="click",
            label=f"{film.name}: {count(n, 'star')}" + (", chosen" if n == given else ""),
        )
        for n in range(1, 6)
    ]
    return [_title(film, letters), *stars]


def _advice(state: FilmsState) -> str:
    """Two of the methods go by how far a rating lies above what was to be expected."""
    if state.viewer != YOU:
        return ""
    if max(state.mine.values(), default=0) < LIKED:
        return " Give a film you love 5 stars."
    return " Give another film 5 stars: this method needs one that you rate higher than expected."


def _board(state: FilmsState, method: Method, room: int) -> Board:
    by_taste, color = state.rank_by == "taste", _COLORS[method]
    lines: list[Text] = []
    letters = max(room - 12, _SHORTEST_TITLE)
    for pick in state.picks[method]:
        if by_taste:
            name, after = short_title(pick.film.title, letters), str(pick.film.year)
        else:
            name, after = (
                short_name(pick.film, letters),
                number(pick.prediction, 1, trim=False) + "★",
            )
        lines.append((Span(name, color, True), f"\u00a0{after}"))
        reasons = _fit(pick, method) if by_taste else _lift(pick)
        lines.append(
            Span(next((each for each in reasons if len(each) <= room), reasons[-1]), "muted")
        )
    if not lines:
        lines = [Span(f"Nothing to go on yet.{_advice(state)}", "muted")]
    titles = {
        "content": "Content: genres and decade",
        "neighborhood": "Neighborhood: similar items",
        "factorization": "Factorization: implicit ALS" if by_taste else "Factorization: ALS",
    }
    return Board(method, lines, title=titles[method], size=12)


def _fit(pick: Pick, method: Method) -> list[str]:
    """Ways to give the reason, the fullest first."""
    assert pick.because
    name, plainest = short_name(pick.because), f"like {short_name(pick.because, _SHORTEST_TITLE)}"
    if method == "neighborhood":
        return [f"fans of {name} like it", plainest]
    if method == "factorization":
        return [f"shares factors with {name}", plainest]
    shared = [tag for tag in pick.film.tags if tag in pick.because.tags]
    return [*(f"{', '.join(shared[:n])}, as in {name}" for n in (2, 1)), plainest]


def _lift(pick: Pick) -> list[str]:
    if pick.lift < 0.005:
        return ["most people rate it highly"]
    lift, film = f"+{number(pick.lift, trim=False)}", pick.because or pick.unlike
    if film is None:
        return [f"{lift} from these ratings"]
    link = "led by" if pick.because else "unlike"
    return [f"{lift}, {link} {short_name(film, letters)}" for letters in (30, _SHORTEST_TITLE)]


def _caption(state: FilmsState) -> Text:
    by_taste = state.rank_by == "taste"
    kept = ""
    if state.mine and state.viewer != YOU:
        kept = f" To see your own {count(len(state.mine), 'rating')}, choose the viewer “you”."
    if not state.ratings:
        rest = "there is no taste to go on." if by_taste else "all give the baseline."
        return Span("Cold start: ", bold=True), f"with no ratings, {rest}{kept}"
    lead = Span(f"From {count(len(state.ratings), 'rating')}: ", bold=True)
    best = "the films that best fit this taste"
    if not by_taste:
        best = "the highest predictions, and what taste adds to the baseline"
    return lead, f"{best}. Data: MovieLens.{kept}"
