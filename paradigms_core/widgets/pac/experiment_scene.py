"""PACExperiment's picture."""

from dataclasses import replace

from paradigms_core._wording import count
from paradigms_core.drawing.layout import NARROWEST_SHEET
from paradigms_core.drawing.scene import Plot, Scene, Stack, column, row
from paradigms_core.drawing.text import Span, Text, number, percent
from paradigms_core.figures.pac_histogram import error_histogram
from paradigms_core.figures.pac_learner import learner_panel
from paradigms_core.pac.twin import worst_cases

from .experiment_curve import failure_curve
from .experiment_state import PACState


def pac_scene(state: PACState, width: float) -> Scene:
    experiment, learner = state.experiment, state.learner
    title = f"Learner {learner + 1:,}: true error {percent(experiment.true_errors[learner])}"
    if experiment.training_errors[learner] or not state.problem.realizable:
        title += f", training {percent(experiment.training_errors[learner])}"
    label = state.own.axis_label if state.own and state.is_own else ""
    panel = learner_panel(experiment, learner, title, label=label, is_narrow=width < 480)
    if isinstance(panel, Plot) and NARROWEST_SHEET <= width < 250 + 13 * len(title):
        panel = replace(panel, legend="")  # a long title needs the whole line
    below = 2.3 if not isinstance(panel, Plot) else 1.2 if label else 1.5
    left = column(panel, _histograms(state), shares=(1, below))
    return Scene(row(left, failure_curve(state), shares=(1.45, 1)), _caption(state))


def _histograms(state: PACState) -> Stack:
    errors, worst, epsilon = (
        state.experiment.true_errors,
        worst_cases(state.experiment),
        state.epsilon,
    )
    title = f"{'Your' if state.learn_conjunction else 'Our'} {len(errors):,} learners"
    if state.problem.realizable:
        reach, label = worst.max(), "worst consistent true error"
        return row(
            error_histogram("errors", errors, epsilon, "ε", "true error", title, reach=reach),
            error_histogram("samples", worst, epsilon, "ε", label, "Their samples"),
        )
    near_best = min(state.problem.true_errors.min() + 2 * epsilon, 1)
    return row(
        error_histogram("errors", errors, near_best, "best + 2ε", "true error", title),
        error_histogram("samples", worst, epsilon, "ε", "largest gap in H", "Their samples"),
    )


def _caption(state: PACState) -> Text:
    run, epsilon, realizable = state.experiment, state.epsilon, state.problem.realizable
    ours, theorems = (run.failed(epsilon, worst_case=each) for each in (False, True))
    miss = "learners have a true error" if realizable else "samples have a gap"
    whose = "your " if state.learn_conjunction else ""
    story = f"{ours.sum():,} of {whose}{len(ours):,} {miss} above ε = {number(epsilon, 4)}"
    if realizable:
        story += f", and on {count(theorems.sum(), 'sample')} a consistent hypothesis does"
    first, second = (
        state.sweep.enough(epsilon=epsilon, delta=state.delta, worst_case=each)
        for each in (False, True)
    )
    story += f". For δ = {percent(state.delta)}, "
    if first <= state.N:
        story += f"N = {first:,} was enough" + (" for our learner" if realizable else "")
        story += (
            f" and {second:,} for any consistent one; "
            if realizable and second <= state.N
            else "; "
        )
    story += f"Theorem\u00a0{1 if realizable else 2} asks for {state.bound:,}."
    lead = Span(f"{count(state.N, 'example')} each: ", bold=True)
    return lead, story.replace(" = ", "\u00a0=\u00a0")
