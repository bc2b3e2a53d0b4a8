"""Counts a class's attempts. Every count is of students, so that no keen one outweighs the rest."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from paradigms_core.practice.attempts import Attempt
from paradigms_core.practice.catalog import KIND_BY_NAME, problem
from paradigms_core.practice.standing import Standings, standings_of

from .downloads import Download


class Question(NamedTuple):
    """One question of a file. The problems of a generated kind count as one, with no id."""

    kind: str
    id: str


@dataclass
class Tally:
    standings: dict[str, Standings] = field(default_factory=dict)  # by the name of the file
    tried: Counter[str] = field(default_factory=Counter)  # by kind
    known: Counter[str] = field(default_factory=Counter)
    slips: Counter[tuple[str, str]] = field(default_factory=Counter)  # by kind and name
    slip_seeds: dict[tuple[str, str], int] = field(default_factory=dict)  # one where it was made
    options: Counter[tuple[Question, str]] = field(default_factory=Counter)
    asked: Counter[Question] = field(default_factory=Counter)
    missed: Counter[Question] = field(default_factory=Counter)  # not right at the first try
    missed_seeds: dict[Question, Counter[int]] = field(default_factory=lambda: defaultdict(Counter))

    def most_missed(self, most: int) -> list[tuple[Question, int]]:
        """Each with the seed at which it was most often missed."""
        ranked = sorted(self.missed, key=lambda each: (-self.missed[each], self.asked[each], each))
        return [(each, self.missed_seeds[each].most_common(1)[0][0]) for each in ranked[:most]]


def tally_of(downloads: Sequence[Download]) -> Tally:
    tally = Tally()
    for download in downloads:
        if not download.trouble:
            _add(tally, download)
    return tally


def _add(tally: Tally, download: Download) -> None:
    tally.standings[download.name] = standings = standings_of(download.attempts)
    tally.tried.update(list(standings))
    tally.known.update(kind for kind in standings if standings[kind].is_known)

    ours = [each for each in download.attempts if each.kind in KIND_BY_NAME]
    slips = {(each.kind, each.slip): each.seed for each in ours if each.slip}
    tally.slips.update(list(slips))
    tally.slip_seeds.update(slips)
    chosen = [(_question(each), text) for each in ours for text in each.chose]
    tally.options.update({(question, text) for question, text in chosen if question})

    firsts = [first for standing in standings.values() for first in standing.firsts.values()]
    asked = [(question, each) for each in firsts if (question := _question(each))]
    missed = [(question, each.seed) for question, each in asked if each.result != "right"]
    tally.asked.update({question for question, _ in asked})
    tally.missed.update({question for question, _ in missed})
    for question, seed in missed:
        tally.missed_seeds[question][seed] += 1


def _question(attempt: Attempt) -> Question | None:
    """None if the course no longer has it."""
    if (kind := KIND_BY_NAME.get(attempt.kind)) is None:
        return None
    if not kind.questions:
        return Question(kind.name, "")
    id = attempt.question or _drawn_id(kind.name, attempt.seed)
    return Question(kind.name, id) if id in kind.questions else None


@cache
def _drawn_id(kind: str, seed: int) -> str:
    """Version 1 of saved work has only the seed."""
    return problem(kind, seed).id
