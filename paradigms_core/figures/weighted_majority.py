"""Still pictures for the weighted majority lesson."""

import numpy as np

from paradigms_core import weighted_majority
from paradigms_core._wording import count
from paradigms_core.drawing.layout import WIDEST_SHEET
from paradigms_core.drawing.marks import Label, Line, Mark
from paradigms_core.drawing.picture import Picture
from paradigms_core.drawing.scene import Axis, Plot, Scene, legend_entry
from paradigms_core.weighted_majority.result import history_of

__all__ = ["race"]


def race(run: weighted_majority.Run) -> Picture:
    """The running count of mistakes, for the learner and for each expert."""
    history = history_of(run)
    rounds, best = np.arange(len(run.steps) + 1), int(run.expert_mistakes.argmin())
    marks: list[Mark] = [
        Line(f"expert {j}", np.column_stack([rounds, counts]), color="gray", width=1, opacity=0.8)
        for j, counts in enumerate(history.mistakes.T)
        if j != best
    ]
    curves = [
        ("best expert", history.mistakes[:, best], "green"),
        ("learner", history.totals[:, 0], "red"),
    ]
    for name, counts, color in curves:
        marks.append(Line(name, np.column_stack([rounds, counts]), color=color, width=2.5))
    # Close ends are written apart: the lower one below, and the higher one above.
    for (name, counts, color), dy in zip(
        sorted(curves, key=lambda c: c[1][-1]), (-6, 6), strict=True
    ):
        text = f"{counts[-1]:,.0f}"
        end = rounds[-1], counts[-1]
        marks.append(
            Label(f"{name} end", *end, text, color=color, anchor="start", dx=6, dy=dy, bold=True)
        )
    top = 1.06 * max(run.expert_mistakes.max(), run.mistakes, 1)
    plot = Plot(
        "race",
        Axis(0, 1.12 * rounds[-1], "round", whole=True),
        Axis(0, top, whole=True),
        marks,
        title="Mistakes so far",
        legend=(
            *(legend_entry(name, color) for name, _, color in curves),
            legend_entry("the others", "gray"),
        ),
    )
    caption = (
        f"In {count(len(run.steps), 'round')} the learner makes {count(run.mistakes, 'mistake')}, "
        f"and the best of {count(len(run.weights), 'expert')} makes {run.expert_mistakes[best]:,}."
    )
    return Picture(Scene(plot, caption), (WIDEST_SHEET, 260))
