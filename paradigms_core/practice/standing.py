"""What attempts say of a student: which kinds they know, which slips recur, and what comes next."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import count, islice

from paradigms_core import _work
from paradigms_core._work.records import Records

from .attempts import Attempt, attempts, gist
from .catalog import KIND_BY_NAME, problem
from .problems import Problem

_STALE_DAYS = 7
_MOST_SKIPS = 60
_MOST_DRAWS = 15  # for one press

Standings = Mapping[str, "Standing"]  # by kind


@dataclass
class Standing:
    """A problem counts by its first attempt, so neither a solution nor guessing makes it known."""

    # The first attempt at each problem, oldest first, by its seed and its question's id.
    firsts: dict[tuple[int, str], Attempt] = field(default_factory=dict)
    seen_at: float = 0.0
    slipped: set[tuple[int, str, str]] = field(default_factory=set)  # seed, id and slip

    @property
    def is_known(self) -> bool:
        """By the latest problem."""
        return next(reversed(self.firsts.values())).result == "right"

    @property
    def slips(self) -> Counter[str]:
        """The number of problems in which each was made."""
        return Counter(slip for _, _, slip in self.slipped)


def standings_of(tried: Iterable[Attempt]) -> Standings:
    """For each kind that was tried."""
    return _extended({}, tried)


def _extended(found: dict[str, Standing], tried: Iterable[Attempt]) -> dict[str, Standing]:
    for each in tried:
        if each.kind not in found:
            found[each.kind] = Standing()
        standing = found[each.kind]
        standing.firsts.setdefault((each.seed, each.question), each)
        standing.seen_at = each.at
        if each.slip:
            standing.slipped.add((each.seed, each.question, each.slip))
    return found


_worked_out: tuple[Records, dict[str, Standing]] = {}, {}


def standings() -> Standings:
    """Of the saved work. Only new attempts are read, unless older ones have come or gone."""
    global _worked_out
    (before, found), saved = _worked_out, _work.section("attempt")
    if saved is not before:
        new = {key: record for key, record in saved.items() if key not in before}
        if any("first" in record for record in new.values()) or not before.items() <= saved.items():
            found, new = {}, saved
        _worked_out = saved, _extended(found, attempts(new))
    return _worked_out[1]


def most_needed(kinds: Sequence[str], known: Standings, now: float) -> str:
    """What was missed, then what was known a week ago, then what is new, and then the rest."""

    def urgency(kind: str) -> tuple[int, float]:
        if (standing := known.get(kind)) is None:
            return 2, 0
        is_stale = now - standing.seen_at > _STALE_DAYS * 86_400
        return (0 if not standing.is_known else 1 if is_stale else 3), standing.seen_at

    return min(kinds, key=urgency)


def next_problem(kind: str, first: int, known: Standings, shown: Sequence[Problem]) -> Problem:
    """One with a seed that was never tried, so that it counts, and not a repeat if there is any.

    `shown` are problems that were seen, whether or not they were tried.
    """
    tried = list(known[kind].firsts.values()) if kind in known else []
    shown = [each for each in shown if each.kind == kind]
    used = {each.seed for each in tried} | {each.seed for each in shown}
    seeds = list(islice((seed for seed in count(first) if seed not in used), _MOST_DRAWS))
    if ids := list(KIND_BY_NAME[kind].questions):
        asked = [each.question or problem(kind, each.seed).id for each in tried[-2 * len(ids) :]]
        last_seen = {id: place for place, id in enumerate(asked + [each.id for each in shown])}
        turn = ids.index(problem(kind, seeds[0]).id)
        id = min(ids[turn:] + ids[:turn], key=lambda id: last_seen.get(id, -1))
        return problem(kind, seeds[0], id=id)
    seen = {each.gist for each in tried[-_MOST_SKIPS:]} | set(map(gist, shown))
    return problem(kind, next((seed for seed in seeds if _gist(kind, seed) not in seen), seeds[0]))


def unseen_seed(kind: str, first: int, seen: Sequence[int]) -> int:
    """The first seed from `first` on whose question is not that of a seed in `seen`."""
    questions = {_gist(kind, seed) for seed in list(seen)[-_MOST_SKIPS:]}
    seeds = range(first, first + _MOST_SKIPS)
    return next((seed for seed in seeds if _gist(kind, seed) not in questions), first)


@lru_cache(maxsize=4096)
def _gist(kind: str, seed: int) -> int:
    return gist(problem(kind, seed))
