"""The thorough check: every page, every row, and the checkpoint against the log."""

from datetime import date
from enum import StrEnum
from typing import NamedTuple

from sqlite_utils import Database

from db.exchange.export import records
from db.exchange.merge import Export
from db.file.connection import pragma
from db.records import checkpoint, log, stamped
from db.records.rows import decoding
from db.store import Store
from drills.study.history import History


class Checkpoint(StrEnum):
    ABSENT = "none yet"
    AGREES = "agrees with the log"
    DIFFERS = "differs from the log"


class CheckResult(NamedTuple):
    version: int
    counts: dict[str, int]
    """The things in use, by the name of their table."""
    checkpoint: Checkpoint


def check(store: Store) -> CheckResult:
    """Raises UnusableFileError at the first damage."""
    with store.file.snapshot() as db:
        _check_rows(db)
        counts = {"answers": log.count(db), "retractions": db.table("retractions").count}
        counts |= {kind.table: len(stamped.current(db, kind)) for kind in stamped.KINDS}
        return CheckResult(pragma(db, "user_version"), counts, _compare_checkpoint(db))


def _check_rows(db: Database) -> None:
    """By the rules of an import, so that a sound file is one whose export will be accepted."""
    with decoding("a row"):
        for record in records(db):
            name = record.get("id") or record.get("answer_id") or record.get("key")
            with decoding(f"{record['type']} {name!r}"):
                Export().add(record)


def _compare_checkpoint(db: Database) -> Checkpoint:
    stored = checkpoint.load(db, date.max)
    if not stored.days:
        return Checkpoint.ABSENT
    fresh = checkpoint.fold(History(), log.oldest_first(db, until=stored.days[-1].day))
    return Checkpoint.AGREES if stored == fresh else Checkpoint.DIFFERS
