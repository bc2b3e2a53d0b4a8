"""The front page's cards: each lesson's question, and a picture from its own figures."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from paradigms_core import adaboost, datasets, forest, kmeans, pac, pca, practice, weighted_majority
from paradigms_core.datasets import experts
from paradigms_core.drawing.marks import Label
from paradigms_core.drawing.picture import Picture, fitted
from paradigms_core.drawing.scene import Axis, Plot, Scene
from paradigms_core.figures.adaboost import regions as adaboost_regions
from paradigms_core.figures.factorization import one_rating_surface
from paradigms_core.figures.forest import regions as forest_regions
from paradigms_core.figures.kmeans import clusterings
from paradigms_core.figures.pac import true_errors
from paradigms_core.figures.pca import rebuilt_digits
from paradigms_core.figures.recommend import who_rated_what
from paradigms_core.figures.vc import gallery
from paradigms_core.figures.weighted_majority import race

from . import cache, contents, stills
from .cells import tags
from .pages import Page, cells_of
from .prose import plain_text, table_rows

_SIZE = (320.0, 200.0)


class Card(NamedTuple):
    lesson: str
    page: Page
    question: str
    activity: str
    kinds: tuple[str, ...]


def cards(pages: dict[str, Page]) -> list[Card]:
    """The words come from the start page's table of lessons."""
    tables = [cell.source for cell in cells_of(contents.START) if "lessons" in tags(cell)]
    words = {
        str(token.attrs["href"]): (plain_text(question), plain_text(activity))
        for *_, link, question, activity in table_rows("\n\n".join(tables))
        for token in link.children or []
        if token.type == "link_open"
    }
    return [
        Card(
            name, pages[f"{path.stem}.html"], *words.get(path.name, ("", "")), practice.kinds(name)
        )
        for name, path in contents.lessons().items()
    ]


def cover(lesson: str, folder: Path) -> str:
    """Puts its one frame in the folder, and gives the frame's name. A new topic may have none."""
    if lesson not in _COVERS:
        return ""

    def draw(to: Path) -> None:
        plot = replace(_COVERS[lesson](), title="", legend="", axes=False)
        plot = replace(plot, marks=[mark for mark in plot.marks if not isinstance(mark, Label)])
        frame = stills.frame(Picture(Scene(plot, ""), _SIZE), _SIZE[0])
        (to / "frame.json").write_text(frame, encoding="utf-8")

    key = cache.digest(lesson, cache.package(), Path(__file__), Path(stills.__file__))
    frame = cache.kept(f"cover-{key}", draw) / "frame.json"
    name = cache.digest(frame)
    (folder / f"{name}.json").write_bytes(frame.read_bytes())
    return name


def _plot(picture: Picture, index: int = 0) -> Plot:
    scene, _, _ = fitted(picture, _SIZE[0])
    return [panel for panel in scene.panels() if isinstance(panel, Plot)][index]


def _pac() -> Plot:
    learners = pac.experiment(pac.example("one interval"), 20)
    return _plot(true_errors({"": learners}, epsilon=0.1))


def _vc() -> Plot:
    return _plot(gallery([(0, 0), (4, 1), (1.5, 4)], "linear"))


def _weighted_majority() -> Plot:
    plot = _plot(race(weighted_majority.fit(*experts.one_good())))
    return replace(plot, x=Axis(0, plot.x.high / 1.12))


def _adaboost() -> Plot:
    X, y = datasets.rings(noise=0.2)
    return _plot(adaboost_regions(X, y, {"": adaboost.fit(X, y, rounds=40)}))


def _forest() -> Plot:
    X, y = datasets.moons(noise=0.3)
    return _plot(forest_regions({"": (X, y, forest.fit(X, y))}, ""))


def _kmeans() -> Plot:
    X, _ = datasets.blobs(groups=5, noise=0.9)
    return replace(_plot(clusterings({"": (X, kmeans.fit(X, 5, restarts=10))})), aspect="free")


def _pca() -> Plot:
    digits, _ = datasets.digits()
    plot = _plot(rebuilt_digits(digits.iloc[2:6], pca.fit(digits), keep=8))
    return replace(plot, x=Axis(-2, 40), y=Axis(-22.1, 4.1))


def _recommend() -> Plot:
    ratings = datasets.movie_ratings()
    return _plot(who_rated_what(ratings.user, ratings.film, ratings.rating))


def _factorization() -> Plot:
    return replace(_plot(one_rating_surface(), 1), aspect="free")


_COVERS: dict[str, Callable[[], Plot]] = {
    "pac": _pac,
    "vc": _vc,
    "weighted_majority": _weighted_majority,
    "adaboost": _adaboost,
    "forest": _forest,
    "kmeans": _kmeans,
    "pca": _pca,
    "recommend": _recommend,
    "factorization": _factorization,
}
