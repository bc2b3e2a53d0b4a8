"""Reads a class's downloads, and writes a page, a spreadsheet and a deck of what to reteach."""

import argparse
import sys
from pathlib import Path

from paradigms_core._inputs.errors import InputError
from paradigms_core._wording import count, with_and
from paradigms_core.practice.catalog import load_course
from paradigms_core.practice.printing import save

from .downloads import read_all
from .files import deck, spreadsheet
from .page import CAUTION, class_page, troubles
from .tally import tally_of

_SUFFIXES = (".html", ".csv", ".ipynb")


def report(downloads: Path, output: Path, site: str = "", overwrite: bool = False) -> str:
    """Writes the files, and returns what there is to say."""
    if site and not site.startswith(("http://", "https://")):
        raise InputError(f"--site must begin with https:// or http://, and is {site!r}.")
    load_course()
    name = output.with_suffix("") if output.suffix in _SUFFIXES else output
    page, sheet, slides = (Path(f"{name}{suffix}") for suffix in _SUFFIXES)
    handed_in = read_all(downloads, but=(page, sheet, slides))
    tally = tally_of(handed_in)
    lines = [f"Not counted: {line}" for line in troubles(handed_in, tally)]
    if not tally.standings:
        cure = "Students get their file from Download, under Your progress."
        raise InputError("\n".join([*lines, f"{downloads} holds no saved work. {cure}"]))
    files: dict[Path, str | bytes] = {
        page: class_page(handed_in, tally, site).encode(errors="replace"),
        sheet: spreadsheet(handed_in, tally),
    }
    if tally.missed:
        files[slides] = deck(tally)
    else:
        lines.append("Nobody missed a problem, so there is no deck.")
    save(files, overwrite)
    wrote = f"Read {count(len(tally.standings), 'download')}, and wrote {with_and(files)}."
    return "\n".join([*lines, wrote, CAUTION])


def _main() -> None:
    parser = argparse.ArgumentParser(prog="class", description=__doc__)
    parser.add_argument("downloads", type=Path, help="a folder or a zip")
    parser.add_argument(
        "--output", type=Path, default="reteach", help="the three files' name (default: reteach)"
    )
    parser.add_argument("--site", default="", help="your site's address, for links to the lessons")
    parser.add_argument("--overwrite", action="store_true")
    try:
        said = report(**vars(parser.parse_args()))
    except (InputError, OSError) as error:
        sys.exit(str(error))
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]  # for any file's name
    print(said)


if __name__ == "__main__":
    _main()
