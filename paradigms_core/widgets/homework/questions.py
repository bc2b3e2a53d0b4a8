"""What a question is made of: how its table is written, its menus, and a call to the core."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any

from paradigms_core._inputs.named import NamedTable
from paradigms_core._inputs.table_text import ReadTable
from paradigms_core.widgets.kit.setups import Setup

from .given import Given


@dataclass(frozen=True)
class Menu:
    """Its name and values go into links and saved work, so they must last. Labels may change."""

    name: str
    label: str
    # From label to value, with the default first. A function makes them from the table.
    options: Mapping[str, Any] | Callable[[NamedTable], Mapping[str, Any]]
    _: KW_ONLY
    default: Any = None  # where it is not the first
    # "My answer differs" tries every option of a convention. Each label must then read well in
    # "That is what you get with …".
    is_convention: bool = False
    when: Mapping[str, Sequence[Any]] = field(default_factory=dict)  # what other menus must say

    def labeled(self, table: NamedTable) -> Mapping[str, Any]:
        return self.options(table) if callable(self.options) else self.options

    def value(self, table: NamedTable, settings: Mapping[str, Any]) -> Any:
        """The default stands in for a choice that this table does not offer."""
        values = list(self.labeled(table).values())
        if self.name in settings and settings[self.name] in values:
            return values[values.index(settings[self.name])]
        return values[0] if self.default is None else self.default


@dataclass(frozen=True)
class Box:
    """A line of text, such as the starting centers."""

    name: str
    label: str
    _: KW_ONLY
    default: str = ""
    placeholder: str = ""
    letters: int = 20
    when: Mapping[str, Sequence[Any]] = field(default_factory=dict)

    def value(self, table: NamedTable, settings: Mapping[str, Any]) -> str:
        return str(settings.get(self.name, self.default))


@dataclass(frozen=True)
class Worked:
    result: object  # for `explain`
    # What a student may be asked for, by name: a word, a number, a list, or rows in any order.
    answers: Mapping[str, Any]
    widget: Setup | None  # the same problem in the lesson's widget
    _: KW_ONLY
    explain: Mapping[str, Any] = field(default_factory=dict)  # its options
    # Some of the answers as other books write them, by a label as for a convention.
    rewritten: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)


@dataclass(frozen=True)
class Question:
    name: str  # lasting, as a menu's is
    title: str
    how: str  # to write the table
    example: str
    fields: Sequence[Menu | Box]
    solve: Callable[[Given], Worked]
    _: KW_ONLY
    row: str = ""  # what to call rows that have no names, as in "user 1"
    column: str = "x"  # the same for columns, as in "x1"
    read: Callable[[str], ReadTable] | None = None  # for givens that are not a grid of cells

    def asked(self, table: NamedTable, settings: Mapping[str, Any]) -> list[Menu | Box]:
        """The fields that apply, given what the other menus say."""
        values = {each.name: each.value(table, settings) for each in self.fields}
        return [
            each
            for each in self.fields
            if all(values[name] in wanted for name, wanted in each.when.items())
        ]

    def work(self, table: NamedTable, settings: Mapping[str, Any]) -> Worked:
        values = {each.name: each.value(table, settings) for each in self.fields}
        return self.solve(Given(table, values, {each.name: each.label for each in self.fields}))


def counting(first: int, last: int) -> dict[str, int]:
    return {str(n): n for n in range(first, last + 1)}


def widget(name: str, **keywords: Any) -> Setup:
    return Setup(name, keywords, {})


LABEL_COLUMN = Menu("label", "labels in", lambda table: {name: name for name in reversed(table)})
