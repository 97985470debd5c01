"""The thorough check: every page, every row, and the checkpoint against the log."""

from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from sqlite_utils import Database

from db import checkpoint
from db.exchange.export import records
from db.exchange.merge import Export
from db.records import collections, log
from db.records.strict_json import stored_in
from db.store import Store
from drills.messages import Message
from drills.study.history import History


class Checkpoint(Enum):
    ABSENT = auto()
    AGREES = auto()
    DIFFERS = auto()


class CheckResult(NamedTuple):
    version: int
    answers: int
    retractions: int
    kept: dict[Message, int]
    """The number of records in each collection, by its title."""
    checkpoint: Checkpoint


def check(store: Store) -> CheckResult:
    """Raises UnusableFileError at the first damage. It never writes, even to an older file."""
    with store.file.snapshot() as db:
        _check_rows(db)
        return CheckResult(
            store.file.version(),
            log.count(db),
            db.table("retractions").count,
            {each.title: len(collections.current(db, each)) for each in collections.COLLECTIONS},
            _compare_checkpoint(db),
        )


def _check_rows(db: Database) -> None:
    """Check each row as an import would, so that a sound file's export is always accepted."""
    for table, record in records(db):
        with stored_in(table, record.get("id") or record.get("answer_id") or record.get("key")):
            Export().add(record)


def _compare_checkpoint(db: Database) -> Checkpoint:
    stored = checkpoint.load(db, date.max)
    if not stored.days:
        return Checkpoint.ABSENT
    fresh = checkpoint.summarise(History(), log.oldest_first(db, until=stored.days[-1].day))
    return Checkpoint.AGREES if stored == fresh else Checkpoint.DIFFERS
