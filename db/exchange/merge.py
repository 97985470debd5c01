"""Imports an export. The two logs are joined, and for every other record the later change wins."""

import codecs
import io
import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from typing import Annotated, Any, BinaryIO, NamedTuple, cast

from msgspec import UNSET, Meta, Struct

from db.exchange.export import FORMAT_VERSION
from db.file.migrations import version_1_par
from db.records import collections, log
from db.records.collections import Collection, StoredChange
from db.records.log import Row, stored_row
from db.records.shapes import Name, StoredAnswer
from db.records.strict_json import (
    MAX_SAFE_INTEGER,
    TOO_DEEP,
    Json,
    RecordError,
    checked,
    convert,
    printable,
    read_timestamp,
    timestamp,
)
from db.store import Store
from drills.errors import InputError
from drills.messages import message

MAX_BYTES = 1_000_000_000
MAX_LINE = 50_000_000

# A decoding error would not say which line is bad. So bad bytes are decoded as NUL, and
# `_parse_line` refuses the line that has one.
_REPLACE_WITH_NUL = "icmdrill-mark"
codecs.register_error(_REPLACE_WITH_NUL, lambda error: ("\0", cast(UnicodeDecodeError, error).end))

_PADDING = " \t\n\x1a\ufeff\u00a0\u200b"
_OTHER_FILES = {
    b"SQLite format 3": message(
        "This is a database, not an export. `icmdrill restore FILE` puts it in use, and "
        "`icmdrill export --db FILE` turns it into an export that can be merged."
    ),
    b"\x1f\x8b": message("This file is compressed; unpack it first."),
    b"PK\x03\x04": message("This file is an archive or a workbook, not an export."),
}
_NOT_AN_EXPORT = message(
    "An export begins with a row of type format; make one with `icmdrill export`."
)


class _RecordType(Struct):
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
    """What an import changed."""

    answers: int
    """The number of new answers, without those that were undone."""
    retractions: int
    changes: int
    """The number of settings, ladders, saved spots and tournaments that changed."""
    conflicts: int
    """The number of answers that were already here with different content."""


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
        match convert(fields, _RecordType).type:
            case "format":
                self._begin(convert(fields, _Format))
            case "end":
                self.unfinished = False
            case "answer" | "undone":
                if self.version == 1:
                    fields["par_seconds"] = version_1_par(str(fields.get("skill")))
                self.answers.append(stored_row(convert(fields, StoredAnswer)))
            case "retraction":
                undo = convert(fields, _Retraction)
                at = timestamp(read_timestamp(undo.at, "at"))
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
    """Read and check a whole export. Raises InputError, naming the first bad line."""
    export, number = Export(), 0
    for position, (number, line) in enumerate(_numbered_lines(stream)):
        try:
            if position == 0 and not (line.startswith("{") and '"format"' in line):
                raise RecordError(_NOT_AN_EXPORT)
            export.add(_parse_line(line))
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
    """Merge an export into the database, in one transaction."""
    with store.file.writing() as db:
        retractions = sum(log.retract(db, *retraction) for retraction in export.retractions)
        before = log.count(db)
        conflicts = sum(log.merge(db, row) for row in export.answers)
        changes = sum(collections.merge(db, *change) for change in export.changes)
        merged = Merged(log.count(db) - before, retractions, changes, conflicts)
    # This rebuilds the checkpoint now, not at the next start. It asks for yesterday, which may
    # still be the current study day.
    store.history(store.clock().date() - timedelta(days=1))
    return merged


def _with_standard_times(fields: Json) -> Json:
    """Rewrite ISO 8601 times, such as one with no seconds, as RFC 3339, which msgspec needs."""
    for name, kind in (("at", datetime), ("changed_at", datetime), ("day", date)):
        if isinstance(text := fields.get(name), str):
            with suppress(ValueError):  # It is refused by name when the row is read.
                fields[name] = kind.fromisoformat(text).isoformat()
    return fields


def _change(collection: Collection[Any], record: _Change) -> StoredChange:
    key, changed_at = record.key, timestamp(read_timestamp(record.changed_at, "changed_at"))
    if record.removed:
        return StoredChange(key, changed_at, None)
    if record.value is UNSET:
        raise RecordError(message("The field {field} is missing.", field="value"))
    return StoredChange(key, changed_at, collection.encode(key, collection.load(key, record.value)))


class _LimitedStream(io.RawIOBase):
    """A stream, possibly a pipe, that is refused past MAX_BYTES. `head` has its first bytes."""

    def __init__(self, stream: BinaryIO) -> None:
        if stream.seekable():
            start = stream.tell()
            _check_size(stream.seek(0, io.SEEK_END) - start)
            stream.seek(start)
        self.head = stream.read(16)
        self._stream, self._sent = stream, 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: memoryview) -> int:  # type: ignore[override]
        data = self.head[self._sent :][: len(buffer)] or self._stream.read(len(buffer))
        self._sent += len(data)
        _check_size(self._sent)
        buffer[: len(data)] = data
        return len(data)


def _numbered_lines(stream: BinaryIO) -> Iterator[tuple[int, str]]:
    """The lines that are not blank. `_parse_line` refuses any bytes that did not decode."""
    source = _LimitedStream(stream)
    for signature, advice in _OTHER_FILES.items():
        if source.head.startswith(signature):
            raise InputError(advice)
    text = io.TextIOWrapper(
        io.BufferedReader(source), json.detect_encoding(source.head), _REPLACE_WITH_NUL
    )
    for number, line in enumerate(iter(lambda: text.readline(MAX_LINE + 1), ""), 1):
        if len(line) > MAX_LINE:
            raise InputError(
                message(
                    "Line {line} is too long; the limit is {limit} characters.",
                    line=number,
                    limit=MAX_LINE,
                )
            )
        if content := line.strip(_PADDING):
            yield number, content


def _parse_line(line: str) -> object:
    if "\0" in line:
        raise RecordError(message("It holds bytes that are not text; save the file as UTF-8."))
    try:
        return json.loads(line, parse_int=_parse_integer)
    except json.JSONDecodeError as error:
        raise RecordError(
            message("It is not a whole JSON row; see column {column}.", column=error.colno)
        ) from None
    except RecursionError:
        raise RecordError(TOO_DEEP) from None


def _parse_integer(digits: str) -> float:
    """Read a huge integer as a float, since some tools write a large float with all its digits."""
    return int(digits) if abs(float(digits)) < MAX_SAFE_INTEGER else float(digits)


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(
            message("The file is too large; the limit is {limit} MB.", limit=MAX_BYTES // 10**6)
        )
