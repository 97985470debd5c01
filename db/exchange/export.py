"""The whole file as JSON Lines."""

import json
import math
from collections.abc import Iterator

from sqlite_utils import Database

from db.errors import DamageError
from db.records import collections, log
from db.records.rows import record_of
from db.records.strict_json import Json, parse, stored_in
from db.store import Store
from drills.messages import message

FORMAT_VERSION = 2


def json_lines(store: Store) -> Iterator[str]:
    """ASCII lines in an order that depends only on the content, so equal histories diff equal."""
    with store.file.snapshot() as db:
        yield from (f"{json.dumps(record, allow_nan=False)}\n" for _, record in records(db))


def records(db: Database) -> Iterator[tuple[str, Json]]:
    """Each record, after the name of the table that it comes from."""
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
