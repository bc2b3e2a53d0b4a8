"""The format of saved work, which docs/formats.md describes. It is a set of records, by key."""

import json
from collections.abc import Mapping
from typing import Any

from paradigms_core._inputs.errors import InputError

FORMAT, VERSION = "paradigms-work", 2

Record = dict[str, Any]  # "at" and "value", and at times "order" and "first"
Records = dict[str, Record]


def order(record: Record) -> float:
    """Of two records with one key, the higher stands. It is the time, until a clock goes wrong."""
    return float(record.get("order") or record["at"])


def first_order(record: Record) -> float:
    """A record that was loaded or brought back keeps the place in the history that it first had."""
    number: float = record["first"] if "first" in record else order(record)
    return number


def oldest_first(records: Mapping[str, Record]) -> Records:
    """Those that have a value."""
    standing = [each for each in records.items() if each[1]["value"] is not None]
    return dict(sorted(standing, key=lambda each: first_order(each[1])))


def merged(ours: Records, theirs: Records) -> Records:
    later = {k: r for k, r in theirs.items() if k not in ours or order(r) >= order(ours[k])}
    return ours | later


def written(records: Records) -> str:
    file = {"format": FORMAT, "version": VERSION, "records": records}
    return json.dumps(file, separators=(",", ":"))


def parsed(text: str | bytes, name: str) -> tuple[Records, int]:
    """The sound records of a file of any version, and how many others it has."""
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        data = None
    match data:
        case {"format": "paradigms-work", "version": int(version)} if version > VERSION:
            raise InputError(f"{name} was saved by a newer version of the course. Update this one.")
        case {"format": "paradigms-work", "version": 1 | 2, "records": dict(records)}:
            kept = sound(records)
            return kept, len(records) - len(kept)
    raise InputError(f"{name} is damaged, or is not a file of saved work.")


def sound(records: Mapping[str, Any]) -> Records:
    """A value is checked by whoever reads it, and skipped if it is of no use."""
    return {key: record for key, record in records.items() if _is_sound(record)}


def _is_sound(record: Any) -> bool:
    if not isinstance(record, dict) or "value" not in record:
        return False
    for number in (record.get("at"), record.get("order", 0), record.get("first", 0)):
        if not isinstance(number, (int, float)) or not 0 <= number < 1e12:
            return False
    return True
