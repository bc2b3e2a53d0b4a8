"""The controls under a picture, as plain data. The live painter draws them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, TypeAlias

from paradigms_core.drawing.text import number


@dataclass(frozen=True)
class _Named:
    name: str  # in Set and Press events
    label: str
    _: KW_ONLY
    enabled: bool = True  # disable a control rather than drop it, so that the row stays put
    under: str = ""  # where the panels stack: the key of the panel to stand beneath, or "title"


@dataclass(frozen=True)
class Files:
    """What a file chooser takes. The page does not even read a file that is too large."""

    accept: str  # endings, as in ".csv,.txt"
    most_bytes: int
    entry: str = "Open a file…"  # in a menu


@dataclass(frozen=True)
class Select(_Named):
    options: Mapping[str, Any] | Sequence[Any]  # a mapping is from label to value
    value: Any
    files: Files | None = None  # adds a last entry, which opens a file and sends Opened

    def labeled(self) -> Mapping[str, Any]:
        options = self.options
        return options if isinstance(options, Mapping) else {str(each): each for each in options}


@dataclass(frozen=True)
class Slider(_Named):
    values: Sequence[float]  # ascending and spaced as you like; `value` need not be among them
    value: float
    spell: Callable[[Any], str] = lambda value: number(value, 3)

    def notches(self) -> list[float]:
        return sorted({*self.values, self.value})


@dataclass(frozen=True)
class Toggle(_Named):
    value: bool


@dataclass(frozen=True)
class Button(_Named):
    primary: bool = False


@dataclass(frozen=True)
class TextBox(_Named):
    """Sends Set at each keystroke, and on Enter presses the button named `submit`.

    Where several boxes name the same button, Enter goes on to the next, and only the last presses.
    """

    value: str
    placeholder: str = ""
    submit: str | None = None
    letters: int = 22


@dataclass(frozen=True)
class TextArea(_Named):
    """Several lines. Sends Set at each keystroke. What was typed stays until `value` changes."""

    value: str
    placeholder: str = ""
    rows: int = 6
    most_letters: int = 20_000


@dataclass(frozen=True)
class Print(_Named):
    """Prints the widget's title, panels and caption, without the page around it."""


@dataclass(frozen=True)
class Download(_Named):
    """Saves the student's work as a file."""


@dataclass(frozen=True)
class Upload(_Named):
    """A button that opens a file, and sends Opened."""

    files: Files


@dataclass(frozen=True)
class Clock(_Named):
    """Counts down in the page, and sends Press at zero."""

    seconds: float


Control: TypeAlias = (
    Select | Slider | Toggle | Button | TextBox | TextArea | Print | Download | Upload | Clock
)


def encode_control(control: Control) -> dict[str, Any]:
    named: dict[str, Any] = {
        "kind": type(control).__name__.lower(),
        "name": control.name,
        "label": control.label,
        "enabled": bool(control.enabled),
        "under": control.under,
    }
    if isinstance(control, Select | Upload):
        named["files"] = control.files and vars(control.files)
    if isinstance(control, Select):
        options = control.labeled()
        chosen = [label for label, value in options.items() if value == control.value]
        return named | {"options": list(options), "value": chosen[0]}
    if isinstance(control, Slider):
        values = control.notches()
        texts = [control.spell(value) for value in values]
        return named | {"values": values, "texts": texts, "index": values.index(control.value)}
    return vars(control) | named
