"""An answer as a row of the `answers` table, and as a record in an export."""

from functools import lru_cache
from typing import Any

from db.records.shapes import StoredAnswer, StoredLadder
from db.records.strict_json import Json, builtins, convert, parse, stored_in, timestamp, to_json
from drills.study.answer import Answer

Row = dict[str, Any]

_FLAGS = ("passed", "hinted", "covered")
_JSON_COLUMNS = ("stacks", "given", "marks")
COLUMNS = (
    *("id", "at", "day", "session", "mode", "skill", "stage", "method", "revision", "saved_spot"),
    *("passed", "hinted", "seconds", "accuracy", "guess_rp", "method_rp", "exact_rp", "covered"),
    *("players_left", "average_stack", "big_blind", *_JSON_COLUMNS, "ladder"),
    *("par_seconds", "cost_big_blinds", "cost_money", "details"),
)
"""`stage` and `covered` follow from the spot, and are there for the player's SQL. `details` is a
JSON object of every field that has no column of its own."""


def row_of(answer: Answer) -> Row:
    """Raises RecordError for an answer that could not be read back."""
    return stored_row(StoredAnswer.of(answer))


def stored_row(stored: StoredAnswer) -> Row:
    spot, fields = stored.load().problem.spot, builtins(stored)
    fields |= {"at": timestamp(stored.at), "stage": str(spot.stage), "covered": spot.covered}
    fields |= {name: int(fields[name]) for name in _FLAGS}
    fields |= {name: to_json(fields[name]) for name in (*_JSON_COLUMNS, "ladder")}
    row = {name: fields.pop(name, None) for name in COLUMNS}
    return row | {"details": to_json(fields) if fields else None}


def answer_of(row: Row) -> Answer:
    with stored_in("answers", row["id"]):
        return convert(_unpacked(row, _ladder(row["ladder"])), StoredAnswer).load()


def record_of(row: Row) -> Json:
    """Its values are not checked, so that an export can rescue a file with a bad one."""
    with stored_in("answers", row["id"]):
        return _unpacked(row, parse(row["ladder"], "ladder"))


def _unpacked(row: Row, ladder: object) -> Json:
    fields = row | {"ladder": ladder}
    for name in _FLAGS:
        fields[name] = bool(row[name])
    for name in _JSON_COLUMNS:
        fields[name] = parse(row[name], name)
    if details := fields.pop("details"):
        fields |= convert(parse(details, "details"), dict, "details")
    return fields


@lru_cache(maxsize=256)
def _ladder(text: str) -> StoredLadder:
    return convert(parse(text, "ladder"), StoredLadder, "ladder")
