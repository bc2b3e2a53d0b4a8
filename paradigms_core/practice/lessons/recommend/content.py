"""Content-based filtering, by hand."""

import numpy as np

from paradigms_core import recommend
from paradigms_core._inputs.types import Floats
from paradigms_core.drawing.scene import Table
from paradigms_core.drawing.text import number
from paradigms_core.practice.forms import Number, Vector
from paradigms_core.practice.parts import Part, Parts
from paradigms_core.practice.problems import Draft, Slip

_TAGS = ("jazz", "rock", "live", "old")


def content_score(rng: np.random.Generator) -> Draft | None:
    tags = (rng.random((4, 4)) < 0.5).astype(float)
    plays = np.append(rng.choice(np.arange(1.0, 7), 3, replace=False), 0)
    profile, new = plays @ tags, tags[3]
    if len(np.unique(tags, axis=0)) < 4 or not tags.any(axis=1).all() or new.sum() < 2:
        return None
    if not profile @ new:
        return None

    def cosine(vector: Floats) -> float:
        return float(recommend.similarities(np.asarray(vector, float), tags)[3])

    uncounted = Slip(
        "ignored the plays",
        tags[:3].sum(axis=0),
        "You counted each song once. Multiply its row by its plays first.",
    )
    one_length = Slip(
        "left out the song's length",
        cosine(profile) * np.linalg.norm(new),
        "You divided by the profile's length alone. Divide by the song's length too.",
    )
    rows = [
        [song, *map(number, row), number(times)]
        for song, row, times in zip("ABCD", tags, plays, strict=True)
    ]
    return Draft(
        question=[
            "1 means that a song has the tag. A listener's profile is the sum of the tags of every "
            "song played, once for each play. Find the profile, and its cosine with song D."
        ],
        figure=Table("figure", ["song", *_TAGS, "plays"], rows, align="lc"),
        answer=[profile, recommend.content_scores(tags, plays)[3]],
        form=Parts(
            [
                Part("profile", Vector(4, 0, _TAGS), slips=[uncounted]),
                Part("similarity", Number(2), lambda earlier: cosine(earlier[0]), [one_length]),
            ]
        ),
        hint="For each tag, add up the plays of the songs that have it.",
        solution=[
            f"Adding the plays under each tag gives ({', '.join(map(number, profile))}).",
            f"Its dot product with D is {number(profile @ new)}.",
            f"Lengths: √{number(profile @ profile)} and √{number(new @ new)}.",
            f"Cosine: {number(profile @ new)} / √{number((profile @ profile) * (new @ new))}.",
        ],
        given={"tags": tags, "plays": plays},
    )
