"""Imports an export: a union of the two logs, and the latest change to everything else."""

from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from typing import Annotated, Any, BinaryIO, NamedTuple

from msgspec import UNSET, Meta, Struct

from db.exchange import json_lines
from db.exchange.export import FORMAT_VERSION
from db.file.migrations import first_par
from db.records import collections, log
from db.records.collections import Collection, StoredChange
from db.records.rows import Row, stored_row
from db.records.shapes import Name, StoredAnswer
from db.records.strict_json import (
    Json,
    RecordError,
    checked,
    convert,
    printable,
    read_moment,
    timestamp,
)
from db.store import Store
from drills.errors import InputError
from drills.messages import message

_NOT_AN_EXPORT = message(
    "An export begins with a row of type format; make one with `icmdrill export`."
)


class _Typed(Struct):
    type: str


class _Format(Struct):
    application: str
    version: Annotated[int, Meta(ge=1)]


class _Retraction(Struct):
    answer_id: Name
    at: str


class _Change(Struct):
    key: str
    changed_at: str
    value: Any = UNSET
    removed: bool = False


class Merged(NamedTuple):
    answers: int
    """New here, and not undone."""
    retractions: int
    changes: int
    """To settings, ladders, saved spots and tournaments."""
    conflicts: int
    """Answers that were already here with other content."""


@dataclass
class Export:
    """The checked rows of one export, or of several joined end to end."""

    answers: list[Row] = field(default_factory=list)
    retractions: list[tuple[str, str]] = field(default_factory=list)
    changes: list[tuple[Collection[Any], StoredChange]] = field(default_factory=list)
    version: int = FORMAT_VERSION
    unfinished: bool = False

    def add(self, record: object) -> None:
        if not isinstance(record, dict):
            raise RecordError(message("Each row must be a JSON object."))
        fields: Json = _with_standard_times(checked(record))
        match convert(fields, _Typed).type:
            case "format":
                self._begin(convert(fields, _Format))
            case "end":
                self.unfinished = False
            case "answer" | "undone":
                if self.version == 1:
                    fields["par_seconds"] = first_par(str(fields.get("skill")))
                self.answers.append(stored_row(convert(fields, StoredAnswer)))
            case "retraction":
                undo = convert(fields, _Retraction)
                at = timestamp(read_moment(undo.at, "at"))
                self.retractions.append((printable(undo.answer_id, "answer_id"), at))
            case name if collection := collections.of_type(name):
                self.changes.append((collection, _change(collection, convert(fields, _Change))))
            case other:
                raise RecordError(
                    message("An export has no rows of type {type}.", type=repr(other[:40]))
                )

    def _begin(self, header: _Format) -> None:
        if header.application != "icmdrill":
            raise RecordError(_NOT_AN_EXPORT)
        if header.version > FORMAT_VERSION:
            raise RecordError(
                message(
                    "The export is from a newer icmdrill (format {version}; this one reads up to "
                    "{latest}), so upgrade icmdrill to import it.",
                    version=header.version,
                    latest=FORMAT_VERSION,
                )
            )
        if self.unfinished:
            raise RecordError(message("The export before this line was cut short."))
        self.version, self.unfinished = header.version, True


def read_export(stream: BinaryIO) -> Export:
    """Raises InputError, naming the first bad line."""
    export, number = Export(), 0
    for position, (number, line) in enumerate(json_lines.numbered_lines(stream)):
        try:
            if position == 0 and not (line.startswith("{") and '"format"' in line):
                raise RecordError(_NOT_AN_EXPORT)
            export.add(json_lines.parse(line))
        except RecordError as error:
            raise InputError(
                message("Line {line}: {fault}", line=number, fault=error.fault)
            ) from None
    if not number:
        raise InputError(message("The file is empty."))
    if export.unfinished:
        raise InputError(
            message(
                "The file was cut short: it stops at line {line}, with no row of type end.",
                line=number,
            )
        )
    return export


def merge(store: Store, export: Export) -> Merged:
    """All or nothing."""
    with store.file.writing() as db:
        retractions = sum(log.retract(db, *retraction) for retraction in export.retractions)
        before = log.count(db)
        conflicts = sum(log.merge(db, row) for row in export.answers)
        changes = sum(collections.merge(db, *change) for change in export.changes)
        merged = Merged(log.count(db) - before, retractions, changes, conflicts)
    # Rebuilds the checkpoint now, not at the next start. Before the day turns it is yesterday.
    store.history(store.clock().date() - timedelta(days=1))
    return merged


def _with_standard_times(fields: Json) -> Json:
    """Any ISO 8601 time will do, such as one with no seconds; msgspec reads only RFC 3339."""
    for name, kind in (("at", datetime), ("changed_at", datetime), ("day", date)):
        if isinstance(text := fields.get(name), str):
            with suppress(ValueError):  # It is refused by name when the row is read.
                fields[name] = kind.fromisoformat(text).isoformat()
    return fields


def _change(collection: Collection[Any], record: _Change) -> StoredChange:
    key, changed_at = record.key, timestamp(read_moment(record.changed_at, "changed_at"))
    if record.removed:
        return StoredChange(key, changed_at, None)
    if record.value is UNSET:
        raise RecordError(message("The field {field} is missing.", field="value"))
    return StoredChange(key, changed_at, collection.text(key, collection.load(key, record.value)))
