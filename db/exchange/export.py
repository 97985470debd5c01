"""The whole file as JSON Lines."""

import json
from collections.abc import Iterator

from sqlite_utils import Database

from db.records import log, stamped
from db.records.rows import Json, as_json, decoding
from db.store import Store

FORMAT_VERSION = 1

_to_line = json.JSONEncoder(allow_nan=False).encode


def json_lines(store: Store) -> Iterator[str]:
    """ASCII lines in an order that depends only on the content, so equal histories diff equal."""
    with store.file.snapshot() as db, decoding("a row"):
        yield from (f"{_to_line(record)}\n" for record in records(db))


def records(db: Database) -> Iterator[Json]:
    yield {"type": "format", "application": "icmdrill", "version": FORMAT_VERSION}
    for row in log.oldest_first(db):
        yield {"type": "answer", **as_json(row)}
    for row in log.undone(db):
        yield {"type": "undone", **as_json(row)}
    for answer_id, at in log.retractions(db):
        yield {"type": "retraction", "answer_id": answer_id, "at": at}
    for kind in stamped.KINDS:
        for key, changed_at, value in stamped.changes(db, kind):
            content = {"removed": True} if value is None else {"value": json.loads(value)}
            yield {"type": kind.name, "key": key, "changed_at": changed_at, **content}
    yield {"type": "end"}
