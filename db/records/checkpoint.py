"""The history up to some past day, stored so that starting the app needn't replay the log.

Triggers delete it when the log changes on or before its last day.
"""

import hashlib
import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import astuple
from datetime import date

import fsrs
from sqlite_utils import Database

import drills.study.history
from db.errors import StoreError, UnusableFileError, write_errors
from db.file.connection import pragma, transaction
from db.file.live import File
from db.records import log
from db.records.rows import AnswerRow, decode_answer, decoding
from drills.course.catalogue import SKILLS
from drills.questions.study_card import StudyCard
from drills.study.history import DayTotals, History, Stumble
from drills.study.schedule import Memory
from engine.mental.stages import Stage

_PATIENCE_MS = 50


def history(file: File, today: date) -> History:
    """The fold of the log up to and including `today`; the days before it are stored."""
    with file.connected() as db:
        with transaction(db):
            stored = load(db, today)
            rows = list(log.oldest_first(db, _last_day(stored), today))
            data_version = pragma(db, "data_version")
        todays_date = today.isoformat()
        past = fold(stored, (row for row in rows if row.day != todays_date))
        present = fold(past, (row for row in rows if row.day == todays_date))
        if len(past.days) > len(stored.days):
            _try_to_save(file, db, past, data_version)
        return present


def fold(start: History, rows: Iterable[AnswerRow]) -> History:
    with decoding("the log"):
        return start.after(map(decode_answer, rows))


def load(db: Database, today: date) -> History:
    """The stored history, or an empty one if that is no use."""
    query = "SELECT CAST(seal AS BLOB), CAST(history AS BLOB) FROM checkpoint WHERE last_day <= ?"
    for seal, text in db.execute(query, [today.isoformat()]).fetchall():
        if seal == _seal(text).encode():
            with suppress(ValueError, TypeError, LookupError):
                return _decode(text)
    return History()


def _try_to_save(file: File, db: Database, past: History, data_version: int) -> None:
    text = _encode(past)
    row = [_last_day(past), _seal(text.encode()), text]
    db.execute(f"PRAGMA busy_timeout = {_PATIENCE_MS}")
    try:
        with write_errors(file.path), file.changing(db):
            # A write during the fold may have changed the past, with no checkpoint there to drop.
            if pragma(db, "data_version") == data_version:
                db.execute("DELETE FROM checkpoint")
                db.execute("INSERT INTO checkpoint (last_day, seal, history) VALUES (?, ?, ?)", row)
    except UnusableFileError:
        raise
    except StoreError:
        pass  # Read-only, full or busy: the next start folds these days again.


def _last_day(history: History) -> str:
    return history.days[-1].day.isoformat() if history.days else ""


def _seal(text: bytes) -> str:
    """Matches only the same text, under the same rules for folding."""
    pars = sorted((name, skill.par_seconds) for name, skill in SKILLS.items())
    rules = drills.study.history.REVISION, pars, fsrs.Scheduler().parameters
    return hashlib.sha256(repr(rules).encode() + text).hexdigest()


def _encode(history: History) -> str:
    fields = vars(history) | {
        "cards": [(card, astuple(memory)) for card, memory in history.cards.items()],
        "known": sorted(history.known),
    }
    return json.dumps(fields, default=date.isoformat, separators=(",", ":"))


def _decode(text: bytes) -> History:
    fields = json.loads(text)
    day = date.fromisoformat
    fields["days"] = tuple(DayTotals(day(when), *totals) for when, *totals in fields["days"])
    fields["cards"] = {
        StudyCard(skill, Stage(stage), saved_spot): Memory(day(first), day(last), day(due), *rest)
        for (skill, stage, saved_spot), (first, last, due, *rest) in fields["cards"]
    }
    fields["known"] = frozenset(fields["known"])
    fields["runs"] = {skill: tuple(run) for skill, run in fields["runs"].items()}
    fields["stumbles"] = tuple(found and Stumble(*found) for found in fields["stumbles"])
    return History(**fields)
