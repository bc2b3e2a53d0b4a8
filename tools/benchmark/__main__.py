"""python -m tools.benchmark [part ...] prints each part's table in Markdown."""

import argparse
import os
import platform
import tempfile
from importlib import import_module

PARTS = ("algorithms", "drag", "controls", "notebooks", "growth", "saved_work", "reteach", "site")

# Before numpy loads, here and in every kernel that is started from here.
for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"):
    os.environ[variable] = "1"

home = tempfile.TemporaryDirectory()  # not a real user's saved work
os.environ.update(PARADIGMS_HOME=home.name, TQDM_DISABLE="1")

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("parts", nargs="*", help=f"default: all of {', '.join(PARTS)}")
parts = parser.parse_args().parts or PARTS
if unknown := set(parts) - set(PARTS):
    parser.error(f"no such part: {', '.join(unknown)}")

print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
for part in parts:
    heading, *rows = import_module(f"tools.benchmark.{part}").table()
    print()
    for cells in (heading, ["---"] * len(heading), *rows):
        print("|", " | ".join(cells), "|", flush=True)
