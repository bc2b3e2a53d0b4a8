"""Still pictures for the PAC learning lesson."""

from collections.abc import Mapping

from paradigms_core import pac
from paradigms_core._wording import count
from paradigms_core.drawing.layout import WIDEST_SHEET
from paradigms_core.drawing.picture import Picture
from paradigms_core.drawing.scene import Scene, row
from paradigms_core.drawing.text import percent

from .pac_histogram import error_histogram
from .pac_learner import learner_panel

__all__ = ["learner", "puzzle", "true_errors"]


def puzzle(experiment: pac.Experiment, index: int = 0) -> Picture:
    """The truth and one learner's sample, without what the learner made of it."""
    panel = learner_panel(experiment, index, "A secret interval, and a sample", solved=False)
    return Picture(Scene(panel, f"{count(experiment.N, 'example')}, drawn at random."), (720, 150))


def learner(experiment: pac.Experiment, index: int = 0) -> Picture:
    """The truth, one learner's sample, and the hypothesis that it chose."""
    caption = (
        f"After {count(experiment.N, 'example')}, the learner is wrong on "
        f"{percent(experiment.training_errors[index])} of them, and on "
        f"{percent(experiment.true_errors[index])} of all inputs."
    )
    return Picture(Scene(learner_panel(experiment, index, "One learner"), caption), (720, 150))


def true_errors(experiments: Mapping[str, pac.Experiment], *, epsilon: float) -> Picture:
    """Side by side, one histogram of the learners' true errors for each title."""
    reach = float(max(each.true_errors.max() for each in experiments.values()))
    plots = [
        error_histogram(title, each.true_errors, epsilon, "ε", "true error", title, reach=reach)
        for title, each in experiments.items()
    ]
    caption = f"Each bar counts learners. The red ones have a true error above {percent(epsilon)}."
    return Picture(Scene(row(*plots), caption), (min(WIDEST_SHEET, 438 * len(plots)), 200))
