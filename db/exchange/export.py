"""Exports: the whole database as JSON Lines, or the answers as CSV."""

import csv
import io
import json
import math
from collections.abc import Callable, Iterable, Iterator, Mapping

from sqlite_utils import Database

from db.errors import DamageError
from db.records import collections, log
from db.records.log import answer_of, record_of
from db.records.strict_json import Json, parse, stored_in
from db.store import Store
from drills.messages import message
from drills.study.answer import Answer

FORMAT_VERSION = 3

_FORMULA_SIGNS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")
_DIGITS = 12


def json_lines(store: Store) -> Iterator[str]:
    """The export as ASCII lines. The same content always gives the same lines in the same order."""
    with store.file.snapshot() as db:
        yield from (f"{json.dumps(record, allow_nan=False)}\n" for _, record in records(db))


def records(db: Database) -> Iterator[tuple[str, Json]]:
    """Yield each record of the export as a pair: the name of its table, and the record."""
    yield "", {"type": "format", "application": "icmdrill", "version": FORMAT_VERSION}
    for table, record in _stored_records(db):
        # SQLite lets any column hold these, and JSON has no way to write them.
        if any(isinstance(v, bytes) or v in (math.inf, -math.inf) for v in record.values()):
            raise DamageError(message("A row of {table} holds raw bytes or infinity.", table=table))
        yield table, record
    yield "", {"type": "end"}


def _stored_records(db: Database) -> Iterator[tuple[str, Json]]:
    for row in log.oldest_first(db):
        yield "answers", {"type": "answer", **record_of(row)}
    for row in log.undone(db):
        yield "answers", {"type": "undone", **record_of(row)}
    for answer_id, at in log.retractions(db):
        yield "retractions", {"type": "retraction", "answer_id": answer_id, "at": at}
    for collection in collections.COLLECTIONS:
        for key, changed_at, value in collections.changes(db, collection):
            record = {"type": collection.record_type, "key": key, "changed_at": changed_at}
            with stored_in(collection.table, key):
                content = {"removed": True} if value is None else {"value": parse(value, "value")}
            yield collection.table, record | content


def _premium(part: str) -> Callable[[Answer], object]:
    return lambda answer: getattr(answer.verdict.premiums, part, None)


def _step(key: str, part: str) -> Callable[[Answer], object]:
    return lambda answer: next(
        (getattr(mark, part) for mark in answer.verdict.marks if mark.step == key), None
    )


_CSV_COLUMNS: Mapping[str, Callable[[Answer], object]] = {
    "day": lambda answer: answer.day,
    "at_utc": lambda answer: f"{answer.at:%Y-%m-%d %H:%M:%S}",
    "mode": lambda answer: answer.mode,
    "skill": lambda answer: answer.problem.skill,
    "stage": lambda answer: answer.problem.spot.stage,
    "method": lambda answer: answer.problem.method,
    "passed": lambda answer: int(answer.verdict.passed),
    "hinted": lambda answer: int(answer.hinted),
    "seconds": lambda answer: round(answer.seconds, 1),
    "accuracy": lambda answer: answer.verdict.accuracy,
    **{
        f"{part}_{key}": _premium(part) if key == "rp" else _step(key, part)
        for key in ("d", "bf", "rp")
        for part in ("guess", "method", "exact")
    },
    "miss": _premium("miss"),
    "slips": lambda answer: " ".join(answer.verdict.slips),
    "ladder": lambda answer: answer.problem.spot.ladder.name,
    "paid": lambda answer: answer.problem.spot.ladder.paid,
    "players_left": lambda answer: answer.problem.spot.players_left,
    "average_stack": lambda answer: answer.problem.spot.average_stack,
    "hero_stack": lambda answer: answer.problem.spot.hero_stack,
    "villain_stack": lambda answer: answer.problem.spot.villain_stack,
    "big_blind": lambda answer: answer.problem.spot.big_blind,
    "covered": lambda answer: int(answer.problem.spot.covered),
    "session": lambda answer: answer.session,
    "id": lambda answer: answer.id,
    "par_seconds": lambda answer: answer.par_seconds,
    "cost_big_blinds": lambda answer: getattr(answer.verdict.cost, "big_blinds", None),
    "cost_money": lambda answer: getattr(answer.verdict.cost, "money", None),
}


def csv_lines(store: Store) -> Iterator[str]:
    """The answers as CSV, oldest first. The byte order mark makes Excel read the file as UTF-8."""
    with store.file.snapshot() as db:
        yield "\ufeff" + _csv_line(_CSV_COLUMNS)
        for answer in map(answer_of, log.oldest_first(db)):
            yield _csv_line(read(answer) for read in _CSV_COLUMNS.values())


def _csv_line(values: Iterable[object]) -> str:
    line = io.StringIO()
    csv.writer(line).writerow(map(_csv_cell, values))
    return line.getvalue()


def _csv_cell(value: object) -> object:
    """Text that a spreadsheet would run as a formula gets a leading apostrophe."""
    if isinstance(value, float):
        return f"{value:.{_DIGITS}g}"
    if isinstance(value, str) and value.lstrip().startswith(_FORMULA_SIGNS):
        return f"'{value}"
    return value
