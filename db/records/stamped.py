"""Settings, ladders, saved spots and tournaments, where the latest change wins."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, Generic, NamedTuple, TypeVar

from sqlite_utils import Database

from db.records import fields, validate
from db.records.rows import decoding, encode_ladder, encode_spot, timestamp, to_json
from drills.study.saved_spot import SavedSpot
from drills.tournament.ladder import Ladder

T = TypeVar("T")

_TICK = timedelta(microseconds=1)


class Change(NamedTuple):
    key: str
    changed_at: str
    value: str | None
    """JSON; None marks a removal, which stays so that a merge can't bring the thing back."""


@dataclass(frozen=True)
class Kind(Generic[T]):
    name: str
    encode: Callable[[T], object]
    decode: Callable[[str, object], T]
    """From the key and the value, which it validates."""
    by_recency: bool = False
    """Whether it is listed with the latest change first, rather than by key."""

    @property
    def table(self) -> str:
        return f"{self.name}s"

    def text(self, key: str, thing: T) -> str:
        """Raises ValueError for anything that couldn't be read back, or imported."""
        value = self.encode(thing)
        self.decode(key, value)
        return to_json(value)


def _nameless(ladder: Ladder) -> object:
    return {field: value for field, value in encode_ladder(ladder).items() if field != "name"}


def _ladder(key: str, value: object) -> Ladder:
    return validate.ladder(value | {"name": key} if isinstance(value, dict) else value)


def _saved_spot(key: str, value: object) -> SavedSpot:
    return SavedSpot(key, fields.field(value, "name", fields.text), validate.spot(value))


SETTINGS = Kind[object]("setting", fields.any_json, lambda _, value: fields.any_json(value))
LADDERS = Kind[Ladder]("ladder", _nameless, _ladder)
SAVED_SPOTS = Kind[SavedSpot](
    "saved_spot", lambda saved: {"name": saved.name, **encode_spot(saved.spot)}, _saved_spot
)
TOURNAMENTS = Kind[dict[str, str]](
    "tournament", dict, lambda _, value: fields.mapping_of(fields.text)(value), by_recency=True
)
KINDS: tuple[Kind[Any], ...] = (SETTINGS, LADDERS, SAVED_SPOTS, TOURNAMENTS)


def changes(db: Database, kind: Kind[T]) -> list[Change]:
    order = "changed_at DESC, key" if kind.by_recency else "key"
    query = f"SELECT key, changed_at, value FROM {kind.table} ORDER BY {order}"
    return list(map(Change._make, db.execute(query)))


def current(db: Database, kind: Kind[T]) -> dict[str, T]:
    with decoding(f"the {kind.table} table"):
        return {
            change.key: kind.decode(change.key, json.loads(change.value))
            for change in changes(db, kind)
            if change.value is not None
        }


def change(db: Database, kind: Kind[T], key: str, value: str | None, now: datetime) -> None:
    """Stamped later than what it has to beat, even if the clock was set back."""
    query = f"SELECT max(changed_at) FROM {kind.table} WHERE key = ? OR ?"
    (to_beat,) = db.execute(query, [key, kind.by_recency]).fetchone()
    if to_beat is not None:
        with decoding(f"the {kind.table} table"):
            now = max(now, datetime.fromisoformat(to_beat) + _TICK)
    merge(db, kind, Change(key, timestamp(now), value))


def merge(db: Database, kind: Kind[T], incoming: Change) -> bool:
    """Whether it won. At the same instant the greater text does, so any value beats a removal."""
    upsert = f"""
        INSERT INTO {kind.table} (key, changed_at, value) VALUES (?, ?, ?)
        ON CONFLICT (key) DO UPDATE SET changed_at = excluded.changed_at, value = excluded.value
        WHERE (excluded.changed_at, ifnull(excluded.value, '')) > (changed_at, ifnull(value, ''))
    """
    return bool(db.execute(upsert, incoming).rowcount)
