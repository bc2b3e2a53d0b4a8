"""Reads the notebooks and docs as pages, and writes them through the templates."""

import re
import shutil
import textwrap
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import jinja2
import nbformat

from paradigms_core._inputs.errors import InputError

from . import contents
from .cells import tags
from .prose import Heading, Prose

_STARTS_PAGE = "page-"  # a tag: from this cell on, the start page's notebook fills another page
_NUMBERED = re.compile(r"(\d+)\. (.*)")
_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


@dataclass
class Page:
    prose: Prose
    parts: list[str | int] = field(default_factory=list)  # HTML, or the position of a code cell

    @property
    def address(self) -> str:
        return self.prose.address

    @property
    def heading(self) -> Heading:
        untitled = Heading(1, "title", self.prose.source.stem)
        return self.prose.headings[0] if self.prose.headings else untitled

    @property
    def number(self) -> str:
        """A lesson keeps its number in any course, since the other lessons call it by that."""
        numbered = _NUMBERED.fullmatch(self.heading.text)
        return numbered[1] if numbered else ""

    @property
    def title(self) -> str:
        return self.heading.text.removeprefix(f"{self.number}. ")

    @property
    def description(self) -> str:
        first = self.prose.paragraphs[0] if self.prose.paragraphs else self.title
        return textwrap.shorten(first, 300, placeholder="…")

    @property
    def contents(self) -> list[Heading]:
        return [heading for heading in self.prose.headings[1:] if heading.level == 2]

    def sections(self, code_cells: Mapping[int, str]) -> list[str]:
        """Its HTML, cut at each main heading. The template writes the title."""
        parts = [code_cells.get(each, "") if isinstance(each, int) else each for each in self.parts]
        title = rf'<h(\d) id="{self.heading.anchor}">.*?</h\1>'
        return re.split("(?=<h2 id=)", re.sub(title, "", "".join(parts), count=1))


def read(source: Path) -> Iterator[Page]:
    """This runs nothing, so a broken link or notebook is found before any slow work."""
    page = Page(Prose(source, contents.addresses()[source]))
    if source.suffix == ".md":
        page.parts.append(page.prose.render(source.read_text("utf-8")))
    for position, cell in enumerate(cells_of(source) if source.suffix == ".ipynb" else []):
        for tag in tags(cell):
            if tag.startswith(_STARTS_PAGE) and source == contents.START:
                yield page
                page = Page(Prose(source, f"{tag.removeprefix(_STARTS_PAGE)}.html"))
        if cell.cell_type == "code":
            page.parts.append(position)
        elif cell.cell_type == "markdown" and not {"notebook-only", "lessons"} & set(tags(cell)):
            page.parts.append(page.prose.render(cell.source, cell.get("attachments")))
    yield page


def cells_of(notebook: Path) -> list[Any]:
    try:
        return nbformat.read(notebook, as_version=4).cells
    except (ValueError, nbformat.ValidationError) as error:
        raise InputError(f"{notebook} is not a notebook that Jupyter can open. {error}") from None


@dataclass
class Writer:
    site: Path
    shared: dict[str, Any]  # what every template knows

    def write(self, address: str, template: str, **values: Any) -> None:
        here = {"address": address, "up": contents.way_up(address)}
        text = _TEMPLATES.get_template(f"{template}.html").render(self.shared | here | values)
        self._file(address).write_text(text, encoding="utf-8")

    def copy(self, address: str, source: Path) -> None:
        shutil.copyfile(source, self._file(address))

    def _file(self, address: str) -> Path:
        (self.site / address).parent.mkdir(parents=True, exist_ok=True)
        return self.site / address
