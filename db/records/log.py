"""The log: the rows of the `answers` and `retractions` tables."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from functools import lru_cache
from itertools import chain
from typing import Any

from sqlite_utils import Database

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
_COLUMN_LIST = ", ".join(COLUMNS)
_VALUES = f"answers ({_COLUMN_LIST}) VALUES ({', '.join(f':{name}' for name in COLUMNS)})"
_UNDONE = "id IN (SELECT answer_id FROM retractions)"


def row_of(answer: Answer) -> Row:
    """An answer as a row. Raises RecordError if it could not be read back."""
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
    """A row as an export's record. It is not checked, so that an export can rescue a bad value."""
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


def append(db: Database, rows: Iterable[Row]) -> None:
    db.conn.executemany(f"INSERT INTO {_VALUES} ON CONFLICT DO NOTHING", rows)


def merge(db: Database, row: Row) -> bool:
    """Add an imported answer, and return whether its id was here with different content.

    Of two such versions, every machine keeps the same one.
    """
    stored = next(_select(db, "id = ?", [row["id"]]), row)
    if stored != row and _tie_break(row) < _tie_break(stored):
        db.execute("DELETE FROM answers WHERE id = ?", [row["id"]])
    append(db, [row])
    return stored != row


def retract(db: Database, answer_id: str, at: str) -> bool:
    """Undo an answer, and return whether the log changed. Undone twice, it keeps the first time."""
    upsert = """
        INSERT INTO retractions (answer_id, at) VALUES (?, ?)
        ON CONFLICT (answer_id) DO UPDATE SET at = excluded.at WHERE excluded.at < at
    """
    return bool(db.execute(upsert, [answer_id, at]).rowcount)


def retractions(db: Database) -> Iterator[tuple[str, str]]:
    return db.execute("SELECT answer_id, at FROM retractions ORDER BY answer_id")


def count(db: Database, until: date = date.max) -> int:
    # A bare count(*) only adds up the pages of an index, where a filter would visit each row.
    answers = db.table("answers")
    later = answers.count_where(f"day > ? AND NOT {_UNDONE}", [until.isoformat()])
    return answers.count - answers.count_where(_UNDONE) - later


def latest_day(db: Database, until: date) -> date | None:
    query = (
        f"SELECT id, day FROM answers WHERE day <= ? AND NOT {_UNDONE} ORDER BY day DESC LIMIT 1"
    )
    found = db.execute(query, [until.isoformat()]).fetchone()
    if found is None:
        return None
    with stored_in("answers", found[0]):
        return convert(found[1], date, "day")


def newest_first(
    db: Database,
    matching: Mapping[str, Sequence[object]],
    limit: int | None,
    offset: int,
    until: date = date.max,
) -> Iterator[Row]:
    """The answers that were not undone, and have a `matching` value in each named column."""
    tests = (f"{column} IN ({', '.join('?' * len(each))})" for column, each in matching.items())
    where = " AND ".join([f"day <= ? AND NOT {_UNDONE}", *tests])
    return _select(
        db,
        f"{where} ORDER BY day DESC, at DESC, id DESC LIMIT ? OFFSET ?",
        [until.isoformat(), *chain(*matching.values()), -1 if limit is None else limit, offset],
    )


def oldest_first(db: Database, after: str = "", until: date = date.max) -> Iterator[Row]:
    """The answers that were not undone, from the days later than `after`."""
    where = f"day > ? AND day <= ? AND NOT {_UNDONE} ORDER BY day, at, id"
    return _select(db, where, [after, until.isoformat()])


def undone(db: Database) -> Iterator[Row]:
    return _select(db, f"{_UNDONE} ORDER BY day, at, id", [])


def _select(db: Database, where: str, values: list[object]) -> Iterator[Row]:
    found = db.execute(f"SELECT {_COLUMN_LIST} FROM answers WHERE {where}", values)
    return (dict(zip(COLUMNS, row, strict=True)) for row in found)


def _tie_break(row: Row) -> list[str]:
    return [repr(value) for value in row.values()]
