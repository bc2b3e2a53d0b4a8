"""ReconstructionExplorer: rebuild a table, or images of digits, from any set of components."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from paradigms_core import scaling
from paradigms_core._inputs.columns import numeric_part
from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.gaps import complete_rows
from paradigms_core._inputs.settings import whole_number
from paradigms_core._inputs.tables import as_matrix, column_names
from paradigms_core._inputs.types import Data
from paradigms_core.drawing.scene import Scene
from paradigms_core.drawing.text import Text
from paradigms_core.pca.result import kept_indices
from paradigms_core.widgets.kit.controls import Button, Control, Select, Slider, Toggle
from paradigms_core.widgets.kit.events import CellClick, Click, Event, Opened, Press, Set
from paradigms_core.widgets.kit.own_file import (
    data_menu,
    opened,
)
from paradigms_core.widgets.kit.plane import OWN, built_in_name
from paradigms_core.widgets.kit.widget import Widget

from .reconstruction_digits import component_at
from .reconstruction_scene import question_about, reconstruction_scene
from .reconstruction_state import DATA, ROWS_SHOWN, OwnTable, Rebuilding

MOST_CELLS = 500_000  # so that fitting again, for another setting, takes under a second


class ReconstructionExplorer(Widget[Rebuilding]):
    """Tick any components, and see what they rebuild.

    `data` is your own table, or "table", "scaled table" or "digits". `keep` is a count of the
    strongest components, or a list of indices from 0. `seed` chooses which rows or digits are
    shown. `standardize` and `ddof` are as in `pca.fit`.
    """

    title = "Rebuilding from components"

    def __init__(
        self,
        data: Data = "table",
        keep: int | Iterable[int] = 0,
        *,
        seed: int = 0,
        standardize: bool = False,
        ddof: int = 1,
    ) -> None:
        own, note = (None, "") if isinstance(data, str) else _own_table(data)
        state = Rebuilding(
            OWN if own else built_in_name(data, "data", DATA),
            own,
            kept=(),
            seed=whole_number(seed, "seed", least=0),
            standardize=bool(standardize),
            ddof=scaling.checked_ddof(ddof),
        )
        if standardize and not state.is_standardized:
            note = "standardize has no effect on the digits, whose pixels are drawn as ink."
        kept = kept_indices(keep, len(state.model.components))
        super().__init__(state.viewing(kept=tuple(sorted(kept))), notice=note)

    def scene(self, state: Rebuilding) -> Scene:
        return reconstruction_scene(state, self.sheet[0])

    def controls(self, state: Rebuilding) -> list[Control]:
        is_digits = state.data == "digits"
        other = "Other digits" if is_digits else "Other rows"
        scale = Toggle("standardize", "standardize", state.is_standardized, enabled=not is_digits)
        return [
            data_menu([OWN, *DATA] if state.own else DATA, state.data),
            Slider("count", "components", range(len(state.ticked) + 1), len(state.kept)),
            Button("swap", "Swap for next", enabled=_can_swap(state)),
            Button("invert", "Invert ticks"),
            Button("redraw", other, enabled=len(state.X) > ROWS_SHOWN),
            Select("ddof", "divide by", {"N − 1": 1, "N": 0}, state.ddof),
            # The lesson's own data has one unit throughout.
            *([scale] if state.own or self.first.standardize else []),
        ]

    def update(self, state: Rebuilding, event: Event) -> Rebuilding:
        match event:
            case CellClick("components", index) | Click("tick", int(index)):
                return _toggled(state, [index])
            case Click("gallery", _, x, y):
                return _toggled(state, [component_at(x, y, self.sheet[0])])
            case Click("scree", _, x, _):
                return _toggled(state, [min(max(round(x), 1), len(state.ticked)) - 1])
            case Press("invert"):
                return _toggled(state, range(len(state.ticked)))
            case Press("swap") if _can_swap(state):
                return _toggled(state, [state.kept[-1], state.kept[-1] + 1])
            case Set("count", count):
                return state.viewing(kept=tuple(range(count)))
            case Set("data", data):
                # The ticks stay, where the new data has those components, to compare the two.
                other = state.changed(data=data)
                return other.viewing(kept=tuple(np.flatnonzero(other.ticked).tolist()))
            case Set("standardize" | "ddof" as setting, value):
                return state.changed(**{setting: value})
            case Opened():
                return opened(event, lambda table: ReconstructionExplorer(table, ddof=state.ddof))
            case Press("redraw"):
                return state.viewing(seed=state.seed + 1)
        return state

    def advance(self, state: Rebuilding, direction: int) -> Rebuilding:
        """A clicker adds the strongest component that is missing, or drops the weakest."""
        missing = np.flatnonzero(~state.ticked).tolist()
        changing = missing[:1] if direction > 0 else state.kept[-1:]
        return _toggled(state, changing) if changing else state

    def question(self, state: Rebuilding) -> Text:
        return question_about(state, self.advance(state, 1))

    def question_before(self, state: Rebuilding, event: Event) -> Text:
        after = state if isinstance(event, Set) else self.update(state, event)
        return question_about(state, after) if after.kept != state.kept else ""

    def arguments(self, state: Rebuilding) -> dict[str, Any]:
        data: Data = state.data
        if state.own and state.data == OWN:
            cells, names = state.own
            has_names = names and len(set(names)) == len(names)
            data = dict(zip(names or (), cells.T, strict=True)) if has_names else cells
        return {
            "data": data,
            "keep": len(state.kept) if state.keeps_strongest else list(state.kept),
            "seed": state.seed,
            "standardize": state.standardize,
            "ddof": state.ddof,
        }


def _own_table(data: Data) -> tuple[OwnTable, str]:
    table, note = numeric_part(data, "data")
    (table,), _, skipped = complete_rows(table)
    if skipped:
        skipped += " The others are numbered from 1."
    cells = as_matrix(table, "data")
    if cells.size > MOST_CELLS:
        raise InputError(
            f"data has {cells.size:,} numbers, and the widget takes at most {MOST_CELLS:,}. Keep "
            f"up to {MOST_CELLS // cells.shape[1]:,} of its rows."
        )
    return OwnTable(cells, column_names(table)), f"{note} {skipped}".strip()


def _can_swap(state: Rebuilding) -> bool:
    return bool(state.kept) and not state.ticked[-1]


def _toggled(state: Rebuilding, indices: Iterable[int]) -> Rebuilding:
    return state.viewing(kept=tuple(sorted(set(state.kept) ^ set(indices))))
