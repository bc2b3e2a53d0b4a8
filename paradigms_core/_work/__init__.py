"""The student's saved work. Nothing here sends it anywhere, and failing to save stops nothing."""

import time
import uuid
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from .records import Record, Records, first_order, oldest_first, parsed, sound, written
from .stores import FileStore, MemoryStore

store: MemoryStore = FileStore()  # a host may put in its own

LONGEST_FILE = 2**25  # bytes, for a download that is loaded
_NOTHING: Records = {}


class Edit(NamedTuple):
    """A change to something that a student made, for `keep`. None stands for nothing.

    The saved value is set aside if this removes it, or if the view never showed it.
    """

    shown: Any
    value: Any
    what: str  # names it among the removed work


class Removal(NamedTuple):
    key: str
    at: float
    what: str
    records: Records


def section(name: str) -> Records:
    """The records whose keys begin with `name/`. It is the same object until one changes."""
    store.refresh()
    return store.sections.get(name, _NOTHING)


def records() -> Records:
    """All the work that stands, oldest first."""
    store.refresh()
    return oldest_first({key: record for part in _work_sections() for key, record in part.items()})


def is_empty() -> bool:
    store.refresh()
    return all(r["value"] is None for part in _work_sections() for r in part.values())


def values(prefix: str) -> dict[str, Any]:
    """Oldest first, by what follows `prefix` in the key."""
    found = {k: r for k, r in section(prefix.partition("/")[0]).items() if k.startswith(prefix)}
    return {k.removeprefix(prefix): r["value"] for k, r in oldest_first(found).items()}


def keep(new: Mapping[str, Any]) -> str:
    """Takes values or `Edit`s. Returns a notice the first time that there is trouble, or ""."""
    store.refresh()
    changed: Records = {}
    aside: dict[str, Records] = defaultdict(dict)
    for key, given in new.items():
        saved, value = _standing(key), given.value if isinstance(given, Edit) else given
        if value == (saved and saved["value"]):
            continue
        changed[key] = {"at": _now(), "value": value}
        if saved and isinstance(given, Edit) and (value is None or given.shown != saved["value"]):
            aside[given.what][key] = saved
    _add(changed, aside)
    is_news, store.told = store.trouble != store.told, store.trouble
    return store.trouble if is_news else ""


def exported() -> str:
    return written(records())


def load(content: bytes) -> tuple[int, int]:
    """Merges a download into the work here. Returns how many records were sound, and damaged."""
    loaded, damaged = parsed(content, "That file")
    store.refresh()
    later: Records = {}
    replaced: Records = {}
    for key, record in oldest_first(loaded).items():
        saved = _standing(key)
        if saved is None:
            later[key] = _again(record)
        elif saved["value"] != record["value"] and first_order(record) > first_order(saved):
            later[key], replaced[key] = _again(record), saved
    _add(later, {"Work that a download replaced": replaced})
    return len(loaded), damaged


def erase() -> None:
    """Sets all the work aside."""
    erased = records()
    _add({key: {"at": _now(), "value": None} for key in erased}, {"All your work": erased})


def removals() -> list[Removal]:
    """What has been set aside, the latest first."""
    found = []
    for key, record in oldest_first(section("removed")).items():
        match record["value"]:
            case {"what": str(what), "records": dict(removed)}:
                found.append(Removal(key, record["at"], what, removed))
    return found[::-1]


def bring_back(removal: Removal) -> None:
    """Whatever has taken its place since is set aside in its turn."""
    store.refresh()
    back = oldest_first(sound(removal.records))
    replaced = {
        key: saved
        for key, record in back.items()
        if (saved := _standing(key)) and saved["value"] != record["value"]
    }
    changed = {key: _again(record) for key, record in back.items()}
    changed[removal.key] = {"at": _now(), "value": None}
    _add(changed, {"Work whose earlier version you brought back": replaced})


def delete_for_good(removed: Sequence[Removal]) -> str:
    """Returns a note on any copy that is left."""
    _add({each.key: {"at": _now(), "value": None} for each in removed}, {})
    return store.scrub()


def _work_sections() -> list[Records]:
    return [part for name, part in store.sections.items() if name != "removed"]


def _now() -> float:
    return round(time.time(), 3)


def _standing(key: str) -> Record | None:
    record = store.sections.get(key.partition("/")[0], _NOTHING).get(key)
    return record if record and record["value"] is not None else None


def _again(record: Record) -> Record:
    return {"at": record["at"], "first": first_order(record), "value": record["value"]}


def _add(changed: Records, aside: Mapping[str, Records]) -> None:
    """Each new record stands over all that came before it, whatever the clock says."""
    # These go first, so that a browser that runs out of room has removed nothing.
    new: Records = {
        f"removed/{uuid.uuid4().hex[:8]}": {"at": _now(), "value": {"what": what, "records": some}}
        for what, some in aside.items()
        if some
    } | changed
    highest = store.highest
    for record in new.values():
        highest = max(record["at"], first_order(record), round(highest + 0.001, 3))
        if highest != record["at"]:
            record["order"] = highest
    if new:
        store.add(new)
