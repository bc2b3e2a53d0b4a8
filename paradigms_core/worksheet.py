"""Writes practice problems to print, with a separate answer key, or as a quiz for Canvas."""

import argparse
import secrets
import sys
import warnings
from collections.abc import Sequence
from itertools import cycle, islice
from pathlib import Path

from . import practice
from ._inputs.errors import InputError, warn
from ._inputs.settings import generator, one_of, whole_number
from ._wording import count
from .practice.attempts import gist
from .practice.catalog import KIND_BY_NAME
from .practice.printing import key_page, save, sheet_page, stack_page
from .practice.standing import unseen_seed
from .widgets.study.outline import kinds_by_lesson, taught

__all__ = ["write", "write_canvas", "write_versions"]

_MOST_COPIES = 20
_MOST_VERSIONS = 50
_CANVAS_TAKES = "it takes a choice, or one number of up to four decimals"


def write(
    path: str | Path,
    lessons: Sequence[str] = (),
    *,
    seed: int = 0,
    each: int | None = None,
    title: str = "Practice problems",
    overwrite: bool = False,
) -> tuple[Path, Path]:
    """Writes `each` problems of every kind in the lessons, kinds or files of questions named.

    By default that is one of each kind in the course, and every question of a file that is named.
    Returns the sheet's and key's paths.
    """
    sheet, key = _named(path, ".html"), _named(path, ".html", "-key")
    seed = whole_number(seed, "seed", least=0)
    problems = []
    for kind, n in _asked(lessons, each).items():
        ids = list(KIND_BY_NAME[kind].questions)
        if kind in practice.KINDS:  # a seed of ours keeps its problems
            problems += _by_seed(kind, seed, n)
        elif n >= len(ids):
            problems += [practice.problem(kind, seed, id=id) for id in ids]
        else:
            problems += _by_id(kind, seed, n)
    pages = {
        sheet: sheet_page(title, problems, with_seeds=True),
        key: key_page({title: problems}, with_seeds=True),
    }
    save(pages, overwrite)
    return sheet, key


def write_versions(
    path: str | Path,
    lessons: Sequence[str] = (),
    *,
    versions: int,
    seed: int | None = None,
    each: int | None = None,
    title: str = "Quiz",
    overwrite: bool = False,
) -> list[Path]:
    """Writes different papers and, last, one key. None shows a kind or seed.

    NAME-all.html, beside them, holds all the papers. Without a `seed`, nobody can guess it, and
    the papers cannot be made again.
    """
    versions = whole_number(versions, "versions", most=_MOST_VERSIONS)
    papers: dict[str, list[practice.Problem]] = {
        f"{title}, version {n + 1}": [] for n in range(versions)
    }
    asked, notes = _asked(lessons, each), []
    for kind, first_seed in _secret_seeds(list(asked), seed).items():
        n = min(asked[kind], len(KIND_BY_NAME[kind].questions) or asked[kind])
        drawn = _spread(kind, first_seed, versions * n)
        different = len(_without_repeats(drawn))
        for at, paper in enumerate(papers.values()):
            own = drawn[at * n : (at + 1) * n]
            if KIND_BY_NAME[kind].questions and different < len(drawn):  # the order can differ
                own = [own[place] for place in generator(first_seed + at).permutation(n)]
            paper += own
        if different < len(drawn):
            have = f"{count(different, 'question')} for {count(len(drawn), 'place')}"
            notes.append(f"The papers cannot all differ in {kind}, which has {have}.")
    pages = {
        _named(path, ".html", f"-{n}"): sheet_page(heading, problems, with_seeds=False)
        for n, (heading, problems) in enumerate(papers.items(), start=1)
    }
    pages[_named(path, ".html", "-key")] = key_page(papers, with_seeds=False)
    save(pages | {_named(path, ".html", "-all"): stack_page(title, papers)}, overwrite)
    if notes:
        warn("\n".join(notes))
    return list(pages)


def write_canvas(
    path: str | Path,
    lessons: Sequence[str] = (),
    *,
    versions: int = 10,
    seed: int | None = None,
    title: str = "Quiz",
    overwrite: bool = False,
) -> list[str]:
    """Writes a QTI quiz, with a group for each kind, and for each question of a file that is named.

    Returns the kinds, and the questions of files, that were left out, since Canvas cannot ask them.
    """
    from .practice import canvas  # text2qti is slow to load, and printing does not need it

    versions, asked = whole_number(versions, "versions", most=_MOST_VERSIONS), _asked(lessons, None)
    drawn: dict[str, list[practice.Problem]] = {}
    for kind, first_seed in _secret_seeds(list(asked), seed).items():
        if asked[kind] > 1:
            for id in KIND_BY_NAME[kind].questions:
                drawn[f"{kind} ({id})"] = [practice.problem(kind, first_seed, id=id)]
        else:
            drawn[kind] = _without_repeats(_spread(kind, first_seed, versions))
    groups = {name: list(filter(canvas.can_ask, group)) for name, group in drawn.items()}
    if not any(groups.values()):
        raise InputError(f"Canvas cannot ask {', '.join(groups)}: {_CANVAS_TAKES}.")
    package = canvas.package(title, [group for group in groups.values() if group])
    save({_named(path, ".zip"): package}, overwrite)
    return [name for name, group in groups.items() if not group]


def _asked(names: Sequence[str], each: int | None) -> dict[str, int]:
    """How many problems of each kind, in order."""
    how_many = 1 if each is None else whole_number(each, "each", most=_MOST_COPIES)
    course = [kind for own in kinds_by_lesson(taught()).values() for kind in own]
    asked: dict[str, int] = {}
    for given in map(str, [names] if isinstance(names, str | Path) else names):
        name = practice.load(given) if given.lower().endswith(".toml") else given
        if one_of(name, "A lesson or kind", [*practice.LESSONS, *KIND_BY_NAME]) in practice.LESSONS:
            asked = asked | {kind: asked.get(kind, how_many) for kind in practice.kinds(name)}
        elif name in practice.KINDS or each is not None:
            asked[name] = how_many
        else:
            asked[name] = len(KIND_BY_NAME[name].questions)
    return asked or dict.fromkeys(course, how_many)


def _secret_seeds(kinds: Sequence[str], seed: int | None) -> dict[str, int]:
    rng = generator(secrets.randbits(64) if seed is None else seed)
    return {kind: int(rng.integers(2**62)) for kind in kinds}


def _spread(kind: str, first_seed: int, how_many: int) -> list[practice.Problem]:
    return (_by_id if KIND_BY_NAME[kind].questions else _by_seed)(kind, first_seed, how_many)


def _by_seed(kind: str, first_seed: int, how_many: int) -> list[practice.Problem]:
    """Seeds count up, and skip any that repeats a problem for as long as the kind has others."""
    seeds: list[int] = []
    for _ in range(how_many):
        seeds.append(unseen_seed(kind, seeds[-1] + 1 if seeds else first_seed, seeds))
    return [practice.problem(kind, seed) for seed in seeds]


def _by_id(kind: str, first_seed: int, how_many: int) -> list[practice.Problem]:
    """A file's questions are dealt in turn, so that all come equally often.

    The seeds' own come first, up to the first repeat, since a released seed keeps its papers.
    """
    ids = list(KIND_BY_NAME[kind].questions)
    first: dict[str, practice.Problem] = {}
    for problem in _by_seed(kind, first_seed, min(how_many, len(ids))):
        if problem.id in first:
            break
        first[problem.id] = problem
    others = [str(id) for id in generator(first_seed).permutation(ids) if id not in first]
    rest = enumerate(islice(cycle([*first, *others]), len(first), how_many), start=first_seed)
    return [*first.values(), *(practice.problem(kind, seed, id=id) for seed, id in rest)]


def _without_repeats(problems: Sequence[practice.Problem]) -> list[practice.Problem]:
    return list({each.id or gist(each): each for each in problems}.values())


def _named(path: str | Path, suffix: str, ending: str = "") -> Path:
    path = Path(path)
    if path.suffix.lower() != suffix:
        raise InputError(f"The file's name must end in {suffix}, but it is {path.name!r}.")
    return path.with_stem(path.stem + ending)


def _main(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="worksheet", description=__doc__)
    lessons = ", ".join(practice.LESSONS)
    parser.add_argument(
        "lessons", nargs="*", help=f"lessons ({lessons}), kinds or .toml files. Default: the course"
    )
    parser.add_argument("--seed", type=int, help="default: 0, or for a quiz a secret one")
    parser.add_argument(
        "--each", type=int, help="problems of each kind (default: 1, or a whole file)"
    )
    parser.add_argument("--versions", type=int, help="write a quiz: this many different papers")
    parser.add_argument("--title")
    parser.add_argument("--output", help="a name ending in .html, or in .zip for Canvas")
    parser.add_argument("--overwrite", action="store_true")
    parsed = vars(parser.parse_intermixed_args(arguments))
    options = {name: value for name, value in parsed.items() if value is not None}
    path = options.pop("output", "")
    try:
        if path.lower().endswith(".zip"):
            if "each" in options:
                parser.error("Canvas asks one problem of each kind. Use --versions, not --each.")
            left_out = write_canvas(path, **options)
            print(f"Wrote {path}. In Canvas, import it as a QTI .zip file.")
            if left_out:
                print(f"Left out, since {_CANVAS_TAKES}: {', '.join(left_out)}.")
        elif "versions" in options:
            path = path or "quiz.html"
            with warnings.catch_warnings(record=True) as notes:
                *papers, key = write_versions(path, **options)
            print(f"Wrote {papers[0]} to {papers[-1]}, and {key}. Open them in a browser to print.")
            print(f"{_named(path, '.html', '-all')} holds all the papers. Print it on one side.")
            for note in notes:
                print(note.message)
        else:
            sheet, key = write(path or f"worksheet-{options.get('seed', 0)}.html", **options)
            print(f"Wrote {sheet} and {key}. Open them in a browser to print.")
    except (InputError, OSError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    _main(sys.argv[1:])
