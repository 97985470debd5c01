"""The history up to some past day, stored so that starting the app needn't replay the log.

Triggers delete it when the log changes on or before its last day.
"""

import hashlib
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from datetime import date

import fsrs
import msgspec
from sqlite_utils import Database

import drills.study.history
from db.errors import StoreError, UnusableFileError, write_errors
from db.file.connection import pragma, transaction
from db.file.live import File
from db.records import log
from db.records.log import Row, answer_of
from drills.questions.question import StudyCard
from drills.study.history import History
from drills.study.schedule import Memory

_BUSY_TIMEOUT_MS = 50


def history(file: File, today: date) -> History:
    """The history up to and including `today`. It saves a checkpoint of the days before today."""
    with file.connected() as db:
        with transaction(db):
            stored = load(db, today)
            rows = list(log.oldest_first(db, _last_day(stored), today))
            data_version = pragma(db, "data_version")
        todays_date = today.isoformat()
        past = summarise(stored, (row for row in rows if row["day"] != todays_date))
        present = summarise(past, (row for row in rows if row["day"] == todays_date))
        if len(past.days) > len(stored.days):
            _try_to_save(file, db, past, data_version)
        return present


def summarise(start: History, rows: Iterable[Row]) -> History:
    return start.after(map(answer_of, rows))


def load(db: Database, today: date) -> History:
    """The stored history; an empty one if it is missing, outdated, damaged or ahead of `today`."""
    query = "SELECT CAST(seal AS BLOB), CAST(history AS BLOB) FROM checkpoint WHERE last_day <= ?"
    for checksum, text in db.execute(query, [today.isoformat()]).fetchall():
        if checksum == _checksum(text).encode():
            with suppress(msgspec.DecodeError):
                return _decode(text)
    return History()


def _try_to_save(file: File, db: Database, past: History, data_version: int) -> None:
    text = _encode(past)
    row = [_last_day(past), _checksum(text.encode()), text]
    db.execute(f"PRAGMA busy_timeout = {_BUSY_TIMEOUT_MS}")
    try:
        with write_errors(file.path), file.changing(db):
            # Another connection may have changed a past day since the rows were read.
            if pragma(db, "data_version") == data_version:
                db.execute("DELETE FROM checkpoint")
                db.execute("INSERT INTO checkpoint (last_day, seal, history) VALUES (?, ?, ?)", row)
    except UnusableFileError:
        raise
    except StoreError:
        pass  # The file is read-only, full or busy, so the next start replays these days again.


def _last_day(history: History) -> str:
    return history.days[-1].day.isoformat() if history.days else ""


def _checksum(text: bytes) -> str:
    """A hash of the text and of the scheduling rules, so that a change to either invalidates it."""
    rules = drills.study.history.REVISION, fsrs.Scheduler().parameters
    return hashlib.sha256(repr(rules).encode() + text).hexdigest()


def _encode(history: History) -> str:
    # A study card can't be the key of a JSON object, so the cards are stored as a list of pairs.
    return msgspec.json.encode([replace(history, cards={}), [*history.cards.items()]]).decode()


def _decode(text: bytes) -> History:
    rest, cards = msgspec.json.decode(text, type=tuple[History, list[tuple[StudyCard, Memory]]])
    return replace(rest, cards=dict(cards))
