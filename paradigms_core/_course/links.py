"""The address of a section of a lesson, for pages that stand outside the course."""

import re
import unicodedata
from urllib.parse import quote

from paradigms_core._topics import TOPICS

from . import IS_INSTALLED

_JUPYTERLAB = "http://localhost:8888/lab/tree"


def anchor_for(heading: str) -> str:
    """As in released addresses: "6. k-means" is at #k-means. page/live.js does the same."""
    letters = unicodedata.normalize("NFKD", heading.lower())
    words = re.sub(r"[^a-z0-9]+", "-", letters.encode("ascii", "ignore").decode())
    return words.lstrip("-0123456789").rstrip("-")


def address_of(lesson: str, section: str, site: str = "") -> str:
    """On the site at that address, or else in the JupyterLab that the course starts."""
    notebook = TOPICS[lesson].notebook
    if site:
        return (
            f"{site.removesuffix('index.html').rstrip('/')}/{notebook}.html#{anchor_for(section)}"
        )
    folder = _JUPYTERLAB if IS_INSTALLED else f"{_JUPYTERLAB}/notebooks"
    return f"{folder}/{notebook}.ipynb#{quote(section.replace(' ', '-'))}"
