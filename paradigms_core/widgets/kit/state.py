"""The base of every widget's immutable state."""

import copy
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Self


@dataclass(frozen=True, eq=False)
class State:
    """Subclasses hold settings as fields, and what follows from them as `cached_property`.

    `view_fields` names the fields that only change what is shown, as `step` does. No cached
    property may read one of those.
    """

    view_fields: ClassVar[tuple[str, ...]] = ()

    step: int = field(default=0, kw_only=True)
    remark: str = field(default="", kw_only=True)  # shown once, when a change brings it

    @property
    def last_step(self) -> int | None:
        """None for a widget that has no steps."""
        return None

    def changed(self, **settings: Any) -> Self:
        """A copy with new settings. It computes everything afresh."""
        return replace(self, **settings)

    def viewing(self, **settings: Any) -> Self:
        """A copy that keeps what was computed: for the step, a selection, and the like."""
        if others := settings.keys() - {"step", "remark", *self.view_fields}:
            raise TypeError(
                f"{', '.join(sorted(others))}: not among the view_fields of "
                f"{type(self).__name__}. Check the spelling, or use changed()."
            )
        state = copy.copy(self)
        vars(state).update(settings)
        return state
