"""Each notebook's time, kernel start included, and its kernel's peak memory."""

from pathlib import Path

import nbformat
from nbclient import NotebookClient

from .timing import Table, seconds

NOTEBOOKS = Path(__file__).parents[2] / "notebooks"
# Linux only. getrusage would report the parent's peak, which a child inherits.
PEAK_KIB = "print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"


def table() -> Table:
    yield ["Notebook", "Time (s)", "Peak memory (MB)"]
    for path in sorted(NOTEBOOKS.glob("*.ipynb")):
        notebook = nbformat.read(path, as_version=4)
        notebook.cells.append(nbformat.v4.new_code_cell(PEAK_KIB))
        time = seconds(NotebookClient(notebook).execute)
        peak = int(notebook.cells[-1].outputs[0].text) * 1024 / 1e6
        yield [path.stem, f"{time:.1f}", f"{peak:.0f}"]
