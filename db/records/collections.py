"""Records that are stored under a key, such as settings and ladders.

To store a new kind of record, add a `Collection` to `COLLECTIONS`. Its table is then made,
exported, merged and checked with the rest.
"""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, Generic, NamedTuple, TypeVar

from sqlite_utils import Database

from db.records.shapes import StoredLadder, StoredNotes, StoredPlayedTable, StoredSavedSpot
from db.records.strict_json import (
    Json,
    builtins,
    checked,
    convert,
    parse,
    read_timestamp,
    stored_in,
    timestamp,
    to_json,
)
from drills.hands.notes import Notes
from drills.messages import Message, message
from drills.play.record import PlayedTable
from drills.study.saved_spot import SavedSpot
from drills.tournament.ladder import Ladder

T = TypeVar("T")

_TICK = timedelta(microseconds=1)


class StoredChange(NamedTuple):
    key: str
    changed_at: str
    value: str | None
    """The record as JSON. None marks a removal, so that an import can't bring the record back."""


@dataclass(frozen=True)
class Collection(Generic[T]):
    """One kind of record, which has a table of its own."""

    record_type: str
    title: Message
    dump: Callable[[T], object]
    """Converts a record to a `Shape` or to plain JSON values."""
    load: Callable[[str, object], T]
    """Checks the JSON values, and builds the record from them and its key."""
    latest_first: bool = False
    """Whether the records are listed by their last change, and not by key."""
    default: T | None = None
    """What a window starts from when there is no record yet."""
    linked_keys: tuple[str, ...] = ()
    """Keys of a record that hold one value between them, so that a merge takes them together."""

    @property
    def table(self) -> str:
        return f"{self.record_type}s"

    def encode(self, key: str, record: T) -> str:
        """The record as JSON text. Raises RecordError if it could not be read back."""
        value = builtins(self.dump(record))
        self.load(checked(key, "key"), checked(value, "value"))
        return to_json(value)


def _dump_ladder(ladder: Ladder) -> Json:
    fields: Json = builtins(convert(checked(builtins(ladder)), StoredLadder))
    del fields["name"]  # It is the key.
    return fields


def _load_ladder(key: str, value: object) -> Ladder:
    return convert(convert(value, dict, "value") | {"name": key}, StoredLadder, "value").load()


SETTINGS = Collection[object](
    "setting", message("Settings"), lambda value: checked(value, "value"), lambda _, value: value
)
LADDERS = Collection[Ladder]("ladder", message("Ladders"), _dump_ladder, _load_ladder)
SAVED_SPOTS = Collection[SavedSpot](
    "saved_spot",
    message("Saved spots"),
    StoredSavedSpot.of,
    lambda key, value: convert(value, StoredSavedSpot, "value").load(key),
)
TOURNAMENTS = Collection[dict[str, str]](
    "tournament",
    message("Tournaments"),
    dict,
    lambda _, value: convert(value, dict[str, str], "value"),
    latest_first=True,
    linked_keys=("stacks", "pasted"),
)
PLAYED = Collection[Notes](
    "played_tournament",
    message("Played tournaments"),
    StoredNotes.of,
    lambda _, value: convert(value, StoredNotes, "value").load(),
    default=Notes(),
)
TABLES = Collection[PlayedTable](
    "played_table",
    message("Played tables"),
    StoredPlayedTable.of,
    lambda key, value: convert(value, StoredPlayedTable, "value").load(key),
    latest_first=True,
)
COLLECTIONS: tuple[Collection[Any], ...] = (
    SETTINGS,
    LADDERS,
    SAVED_SPOTS,
    TOURNAMENTS,
    PLAYED,
    TABLES,
)


def of_type(record_type: str) -> Collection[Any] | None:
    return next((each for each in COLLECTIONS if each.record_type == record_type), None)


def changes(db: Database, collection: Collection[T]) -> list[StoredChange]:
    order = "changed_at DESC, key" if collection.latest_first else "key"
    query = f"SELECT key, changed_at, value FROM {collection.table} ORDER BY {order}"
    return list(map(StoredChange._make, db.execute(query)))


def current(db: Database, collection: Collection[T]) -> dict[str, T]:
    """Every record that has not been removed, by key."""
    return {
        key: _decode(collection, key, value)
        for key, _, value in changes(db, collection)
        if value is not None
    }


def get(db: Database, collection: Collection[T], key: str) -> T | None:
    query = f"SELECT value FROM {collection.table} WHERE key = ? AND value IS NOT NULL"
    row = db.execute(query, [key]).fetchone()
    return None if row is None else _decode(collection, key, row[0])


def change(
    db: Database, collection: Collection[T], key: str, value: str | None, now: datetime
) -> None:
    """Store a value, or None to remove it.

    It is dated later than the value that it replaces, even if the clock was set back.
    """
    query = f"SELECT max(changed_at) FROM {collection.table} WHERE key = ? OR ?"
    (latest,) = db.execute(query, [key, collection.latest_first]).fetchone()
    if latest is not None:
        with stored_in(collection.table, key):
            now = max(now, read_timestamp(latest, "changed_at") + _TICK)
    merge(db, collection, StoredChange(key, timestamp(now), value))


def merge(db: Database, collection: Collection[T], incoming: StoredChange) -> bool:
    """Store `incoming` if it is later than the stored change, and return whether it was.

    A tie goes to the greater JSON text, so any value beats a removal.
    """
    upsert = f"""
        INSERT INTO {collection.table} (key, changed_at, value) VALUES (?, ?, ?)
        ON CONFLICT (key) DO UPDATE SET changed_at = excluded.changed_at, value = excluded.value
        WHERE (excluded.changed_at, ifnull(excluded.value, '')) > (changed_at, ifnull(value, ''))
    """
    return bool(db.execute(upsert, incoming).rowcount)


def _decode(collection: Collection[T], key: str, value: str) -> T:
    with stored_in(collection.table, key):
        return collection.load(convert(key, str, "key"), parse(value, "value"))
