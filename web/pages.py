"""Turns the notebooks and docs into Markdown for Sphinx, with a place for each live widget."""

import ast
import html
import json
import os
import re
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from paradigms_core._inputs.errors import InputError
from paradigms_core._jupyter.save_hook import MARK

from .frames import Frames
from .stills import run_notebook

ROOT = Path(__file__).parents[1]
START = "00_start_here"
_LINK = re.compile(r"\]\((?!https?:|mailto:)([^)#\s]*)(#[^)\s]*)?\)")
_NEEDS_NOTEBOOK = "*To put in your own numbers, download the notebook from the top of this page.*"


def sources() -> dict[Path, Path]:
    """From each file of the repository that becomes a page, to that page."""
    notebooks = [*ROOT.glob("notebooks/*.ipynb"), *ROOT.glob("notebooks/recitations/*.ipynb")]
    ours = [path for path in notebooks if not re.search(r"-mine\d*$|^Untitled", path.stem)]
    return (
        {path: path.relative_to(ROOT / "notebooks").with_suffix(".md") for path in sorted(ours)}
        | {path: path.relative_to(ROOT) for path in sorted(ROOT.glob("docs/**/*.md"))}
        | {ROOT / "paradigms_core/datasets/CREDITS.md": Path("credits.md")}
    )


@dataclass
class Pages:
    folder: Path  # Sphinx's sources
    extras: Path  # copied to the site as it is
    frames: Frames
    repository: str | None
    branch: str
    decks: dict[str, str] = field(default_factory=dict)  # the place of each recitation's deck

    def write_all(self) -> Iterator[Path]:
        kernels = ThreadPoolExecutor(2)
        notebooks = {
            source: kernels.submit(run_notebook, source, self.frames.folder)
            for source in sources()
            if source.suffix == ".ipynb"
        }
        try:
            yield from self._write_each(notebooks)
        finally:
            kernels.shutdown(cancel_futures=True)

    def _write_each(self, notebooks: dict[Path, Future[Any]]) -> Iterator[Path]:
        for source, page in sources().items():
            if source in notebooks:
                text = self._from_notebook(notebooks[source].result(), source, page)
            else:
                text = self._relinked(source.read_text("utf-8"), source, page)
            if page.stem == START:
                text += _contents()
            (self.folder / page).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / page).write_text(text, encoding="utf-8")
            yield page

    def _from_notebook(self, notebook: Any, source: Path, page: Path) -> str:
        parts = []
        for cell in notebook.cells:
            if "notebook-only" in _tags(cell):
                continue
            if cell.cell_type == "markdown":
                parts.append(self._relinked(cell.source, source, page))
                if "homework" in _tags(cell):
                    parts.append(_NEEDS_NOTEBOOK)
            elif cell.cell_type == "code" and cell.source.strip():
                parts += self._from_code(cell, page)
        title, _, rest = "\n\n".join(parts).partition("\n")
        ways_out = "" if page.stem == START else self._ways_out(source, page)
        return f"{title}\n\n{ways_out}\n{rest}\n"

    def _ways_out(self, source: Path, page: Path) -> str:
        name = source.relative_to(ROOT).as_posix()
        self._add_file(name, source.read_bytes())
        links = [f'<a href="{_up(page)}{name}" download>Download the notebook</a>']
        if self.repository:
            address = f"https://mybinder.org/v2/gh/{self.repository}/{self.branch}"
            links.append(
                f'<a href="{html.escape(address)}?urlpath=lab/tree/{name}">Run it on Binder</a>'
            )
        if page.parent.name == "recitations":
            links.append(f'<a href="../embed/{page.stem}.html">The deck alone</a>')
        return f'<p class="ways-out">{" · ".join(links)}</p>\n'

    def _from_code(self, cell: Any, page: Path) -> list[str]:
        code = _fenced(cell.source, "python")
        if "exercise" in _tags(cell):
            name = f"{page.stem}/{_first_function(cell.source)}"
            stub = f"<pre>{html.escape(cell.source)}</pre>"
            return [_raw(f'<div class="exercise" data-name="{html.escape(name)}">{stub}</div>')]
        outputs = [self._from_output(output, page) for output in cell.outputs]
        is_widget = any(MARK in output.get("metadata", {}) for output in cell.outputs)
        if is_widget or "listing" in _tags(cell):
            return outputs  # Copy code gives a widget's call, and a listing is code already
        # Code that works out a folded answer would give it away, and imports say nothing.
        if outputs and all("<details>" in each or 'class="still"' in each for each in outputs):
            return [
                *outputs,
                f'<details class="code"><summary>Code</summary>\n\n{code}\n\n</details>',
            ]
        is_imports = all(re.match(r"$|from |import ", line) for line in cell.source.splitlines())
        return [] if is_imports else [code, *outputs]

    def _from_output(self, output: Any, page: Path) -> str:
        data, ours = output.get("data", {}), output.get("metadata", {}).get(MARK, {})
        if "setup" in ours:
            place = self.frames.place(ours["setup"], ours["functions"])
            if json.loads(ours["setup"])["widget"] == "Deck":
                self.decks[page.stem] = place
            return _raw(place)
        if "text/markdown" in data:
            return str(data["text/markdown"])
        if "text/html" in data:
            return _raw(f'<div class="output">{data["text/html"]}</div>')
        if "image/png" in data:  # an instructor's own plot
            return _raw(f'<img alt="A plot" src="data:image/png;base64,{data["image/png"]}">')
        return _fenced(output.get("text") or data.get("text/plain", ""), "text")

    def _relinked(self, text: str, source: Path, page: Path) -> str:
        pages = sources() | {ROOT / "README.md": Path(f"{START}.md")}

        def relink(found: re.Match[str]) -> str:
            target = (source.parent / found[1]).resolve() if found[1] else source
            if target in pages:
                anchor = re.sub(r"[^\w#-]", "", (found[2] or "").lower())
                return f"]({os.path.relpath(pages[target], page.parent)}{anchor})".replace(
                    "\\", "/"
                )
            # Sphinx offers any other file of the repository as a download.
            copy = self.folder / "files" / target.with_suffix(target.suffix or ".txt").name
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(target.read_bytes())
            return f"]({_up(page)}files/{copy.name})"

        return _LINK.sub(relink, text)

    def _add_file(self, name: str, content: bytes) -> None:
        (self.extras / name).parent.mkdir(parents=True, exist_ok=True)
        (self.extras / name).write_bytes(content)


def _tags(cell: Any) -> list[str]:
    """docs/site.md lists the tags that the site heeds."""
    return cell.metadata.get("tags", [])


def _first_function(code: str) -> str:
    for node in ast.parse(code).body:
        if isinstance(node, ast.FunctionDef):
            return node.name
    raise InputError(f"A cell with the tag exercise must define a function: {code[:60]!r}")


def _contents() -> str:
    pages = [page.with_suffix("").as_posix() for page in sources().values()]
    groups = {
        "Lessons": [page for page in pages if page[0].isdigit() and page != START],
        "Teaching": ["docs/teaching", *(page for page in pages if page.startswith("recitations/"))],
        "Reference": [page for page in pages if page.startswith("docs/reference/")],
    }
    groups["About"] = [p for p in pages if p != START and not any(p in g for g in groups.values())]
    return "".join(
        "\n".join(["\n```{toctree}", ":hidden:", f":caption: {caption}", "", *listed, "```\n"])
        for caption, listed in groups.items()
    )


def _up(page: Path) -> str:
    return "../" * (len(page.parts) - 1)


def _fenced(text: str, language: str) -> str:
    return f"`````{language}\n{text.rstrip()}\n`````"


def _raw(markup: str) -> str:
    return _fenced(markup, "{raw} html")
