"""Builds the course as a static site, on which every widget runs in the reader's browser."""

import argparse
import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from paradigms_core import _course
from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.settings import one_of
from paradigms_core._topics import TOPICS
from paradigms_core.practice.catalog import KIND_BY_NAME, load_course
from paradigms_core.widgets.catalog import MODULES, widget_class
from paradigms_core.widgets.kit.setups import Setup

from . import cache, contents, frames, front, licenses, pages, runtime
from .cache import ROOT
from .cells import Shown, show_code_cells

_STAMP = ".learning-paradigms-site"  # only a folder with this in it is ever replaced
_NEEDS_CONTENT = ("Card", "Deck")


@dataclass
class _Drawn:
    notebooks: dict[Path, Shown]
    widgets: dict[str, str]  # the place of each, on a page of its own
    covers: dict[str, str]


def build(
    output: Path, repository: str | None = None, branch: str = "HEAD", only: Sequence[str] = ()
) -> None:
    if output.exists() and any(output.iterdir()) and not (output / _STAMP).exists():
        raise InputError(f"{output} holds other files. Choose a new or empty folder with --output.")
    if repository and not re.fullmatch(r"[\w.-]+/[\w.-]+", repository):
        raise InputError(f"--repository must be OWNER/NAME on GitHub, not {repository!r}.")
    load_course()
    texts = {page.address: page for each in contents.addresses() for page in pages.read(each)}
    _check_sections(texts)
    cards = front.cards(texts)
    notebooks, widgets = _chosen(only)
    runtime.install_node_modules()

    with tempfile.TemporaryDirectory() as temporary:
        scratch = Path(temporary)
        site, live = scratch / "site", scratch / "live"
        print("1/3 Running the notebooks, and drawing their widgets", flush=True)
        drawn = _draw(notebooks, widgets, live, scratch / "frames")

        print("2/3 Writing the pages", flush=True)
        bundled = runtime.write_scripts(live, scratch)
        (scratch / "frames").rename(live / "frames")
        site.mkdir()
        # Its name changes with its contents, so no cache can mix two builds.
        live = live.rename(site / f"live-{cache.digest(*cache.files_in(live))}")
        shared = {
            "course": _course.current(),
            "live": live.name,
            "cards": cards,
            "is_numbered": [card.page.number for card in cards]
            == [str(n + 1) for n in range(len(cards))],
            "further": [texts[contents.addresses()[each]] for each in contents.further()],
            "pages": texts,
            "binder": repository and f"https://mybinder.org/v2/gh/{repository}/{branch}",
        }
        writer = pages.Writer(site, shared)
        _write_pages(writer, texts, drawn)
        writer.write("licenses.html", "licenses", licenses=licenses.gather(bundled))

        print("3/3 Typesetting the formulas, and indexing the text", flush=True)
        runtime.node("web/tools/finish.mjs", site)
        shutil.copy(site / "index.html", site / f"{contents.START.stem}.html")
        _write_service_worker(site, live)
        for marker in (_STAMP, ".nojekyll"):
            (site / marker).touch()
        shutil.rmtree(output, ignore_errors=True)
        shutil.copytree(site, output, dirs_exist_ok=True)
    cache.drop_unused()


def _check_sections(texts: dict[str, pages.Page]) -> None:
    """A file of questions links to a heading of its lesson."""
    for file in _course.current().questions:
        kind = KIND_BY_NAME[file.stem]
        if kind.section and (notebook := contents.lessons().get(kind.lesson)):
            headings = texts[contents.addresses()[notebook]].prose.headings[1:]
            one_of(kind.section, f"{file.name}: section", [each.text for each in headings])


def _chosen(only: Sequence[str]) -> tuple[list[Path], list[str]]:
    """The notebooks to run, and the widgets that get a page of their own."""
    notebooks = [path for path in contents.addresses() if path.suffix == ".ipynb"]
    dropped = [TOPICS[name] for name in TOPICS if name not in _course.current().lessons]
    left_out = {*_NEEDS_CONTENT, *(name for topic in dropped for name in topic.widgets)}
    widgets = [name for name in MODULES if name not in left_out]
    if clashes := [path for path in notebooks if path.stem in (*MODULES, "link")]:
        raise InputError(f"{clashes[0]} has the name of one of the site's pages. Rename it.")
    names = [*(path.stem for path in notebooks), *widgets]
    wanted = [one_of(name, "--only", names) for name in only] or names
    return [each for each in notebooks if each.stem in wanted], [w for w in widgets if w in wanted]


def _draw(notebooks: list[Path], widgets: list[str], live: Path, folder: Path) -> _Drawn:
    """All the slow work, on every core. Each part of it keeps its result for the next build."""
    folder.mkdir()
    cache.package()
    lessons = contents.lessons() if contents.START in notebooks else {}
    pool = ProcessPoolExecutor()
    try:
        python = pool.submit(runtime.write_python, live)
        runs = {path: pool.submit(show_code_cells, path, folder) for path in notebooks}
        covers = {name: pool.submit(front.cover, name, folder) for name in lessons}
        setups = {name: json.dumps(Setup(name, {}, {}).to_json()) for name in widgets}
        places = {name: pool.submit(frames.place, setups[name], {}, folder) for name in widgets}
        python.result()
        shown = {}
        for path, run in runs.items():
            shown[path] = run.result()
            print(f"    {path.stem}", flush=True)
        return _Drawn(
            shown,
            {name: place.result() for name, place in places.items()},
            {name: cover.result() for name, cover in covers.items()},
        )
    finally:
        pool.shutdown(cancel_futures=True)


def _write_pages(writer: pages.Writer, texts: dict[str, pages.Page], drawn: _Drawn) -> None:
    path_through = [*contents.lessons().values(), contents.REVIEW]
    in_order = [texts[contents.addresses()[source]] for source in path_through]
    topics = {source: TOPICS[name] for name, source in contents.lessons().items()}
    for address, page in texts.items():
        source = page.prose.source
        shown = drawn.notebooks.get(source, Shown({}))
        values = {"page": page, "sections": page.sections(shown.cells)}
        for name, file in page.prose.files.items():
            writer.copy(name, file)
        if address == "index.html":
            writer.write(address, "front", covers=drawn.covers, **values)
            continue
        notebook = ""
        if source.suffix == ".ipynb" and source != contents.START:
            notebook = f"notebooks/{address.removesuffix('.html')}.ipynb"
            writer.copy(notebook, source)
        deck = f"embed/{source.stem}.html" if shown.deck else ""
        if deck:
            writer.write(deck, "bare", title=page.title, place=shown.deck)
        writer.write(
            address,
            "article",
            notebook=notebook,
            in_repository=source.relative_to(ROOT).as_posix()
            if source.is_relative_to(ROOT)
            else "",
            deck=deck,
            topic=topics.get(source),
            in_order=in_order,
            **values,
        )
    for name, place in drawn.widgets.items():
        writer.write(f"embed/{name}.html", "bare", title=widget_class(name).title, place=place)
    writer.write(
        "embed/link.html", "bare", title="A shared widget", place='<div class="live"></div>'
    )
    writer.write("docs/index.html", "manual")
    writer.write("search.html", "search")
    writer.write("offline.html", "offline")


def _write_service_worker(site: Path, live: Path) -> None:
    on_front = re.findall(r'data-frames?="(\w+)"', (site / "index.html").read_text("utf-8"))
    files = [file for name in on_front for file in sorted(live.glob(f"frames/{name}*.json"))]
    addresses = ", ".join(f'"{file.relative_to(site).as_posix()}"' for file in files)
    worker = (ROOT / "web" / "page" / "offline.js").read_text("utf-8")
    worker = worker.replace("BUILD", cache.digest(live.name, *sorted(site.rglob("*.html"))))
    (site / "offline.js").write_text(worker.replace('"FRONT_FRAMES"', addresses), encoding="utf-8")


def _main() -> None:
    parser = argparse.ArgumentParser(prog="python course.py site", description=__doc__)
    parser.add_argument("--output", type=Path, default=ROOT / "site", help="default: site")
    parser.add_argument("--repository", help="OWNER/NAME on GitHub, for links to Binder")
    parser.add_argument("--branch", default="HEAD", help="the one that Binder opens")
    parser.add_argument(
        "--only",
        nargs="+",
        default=[],
        metavar="NAME",
        help="for a preview: run just these notebooks and widgets, such as 06_kmeans PCAExplorer",
    )
    options = parser.parse_args()
    try:
        build(options.output.resolve(), options.repository, options.branch, options.only)
    except (InputError, OSError, subprocess.CalledProcessError) as error:
        sys.exit(str(error))
    print("Built. To look at it, run this and open http://localhost:8000/")
    print(f'  python3 -m http.server --bind 127.0.0.1 --directory "{options.output}"')


if __name__ == "__main__":
    _main()
