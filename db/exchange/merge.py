"""Imports an export: a union of the two logs, and the latest change to everything else."""

from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any, BinaryIO, NamedTuple

from db.exchange import json_lines
from db.exchange.export import FORMAT_VERSION
from db.records import fields, log, stamped, validate
from db.records.rows import AnswerRow, encode_answer, timestamp
from db.records.stamped import Change, Kind
from db.store import Store

_KINDS = {kind.name: kind for kind in stamped.KINDS}
_NOT_AN_EXPORT = "an export begins with a row of type format; make one with `icmdrill export`"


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
    """The validated rows of one export, or of several joined end to end."""

    answers: list[AnswerRow] = field(default_factory=list)
    retractions: list[tuple[str, str]] = field(default_factory=list)
    changes: list[tuple[Kind[Any], Change]] = field(default_factory=list)
    unfinished: bool = False

    def add(self, record: object) -> None:
        match fields.field(record, "type", fields.text):
            case "format":
                _check_format(record)
                if self.unfinished:
                    raise ValueError("the export before this line was cut short")
                self.unfinished = True
            case "end":
                self.unfinished = False
            case "answer" | "undone":
                self.answers.append(encode_answer(validate.answer(record)))
            case "retraction":
                answer_id = fields.field(record, "answer_id", fields.name)
                self.retractions.append((answer_id, _stamp(record, "at")))
            case name if name in _KINDS:
                self.changes.append((_KINDS[name], _change(_KINDS[name], record)))
            case other:
                raise ValueError(f"type: {other[:40]!r} is not a kind of row that an export has")


def read_export(stream: BinaryIO) -> Export:
    """Raises ValueError, naming the first bad line."""
    export, number = Export(), 0
    for position, (number, line) in enumerate(json_lines.numbered_lines(stream)):
        try:
            if position == 0 and not (line.startswith("{") and '"format"' in line):
                raise ValueError(_NOT_AN_EXPORT)
            export.add(json_lines.parse(line))
        except ValueError as error:
            raise ValueError(f"Line {number:,}: {error}.") from None
    if not number:
        raise ValueError("The file is empty.")
    if export.unfinished:
        raise ValueError(
            f'The file was cut short: it stops at line {number:,}, with no {{"type": "end"}} row.'
        )
    return export


def merge(store: Store, export: Export) -> Merged:
    """All or nothing."""
    with store.file.writing() as db:
        retractions = sum(log.retract(db, *retraction) for retraction in export.retractions)
        before = log.count(db)
        conflicts = sum(log.merge(db, row) for row in export.answers)
        changes = sum(stamped.merge(db, kind, change) for kind, change in export.changes)
        merged = Merged(log.count(db) - before, retractions, changes, conflicts)
    # Rebuilds the checkpoint now, not at the next start. Before the day turns it is yesterday.
    store.history(store.clock().date() - timedelta(days=1))
    return merged


def _check_format(record: object) -> None:
    if fields.field(record, "application", fields.text) != "icmdrill":
        raise ValueError(_NOT_AN_EXPORT)
    version = fields.field(record, "version", fields.whole(1))
    if version > FORMAT_VERSION:
        raise ValueError(
            f"the export is from a newer icmdrill (format {version}; this one reads up to "
            f"{FORMAT_VERSION}), so upgrade icmdrill to import it"
        )


def _change(kind: Kind[Any], record: object) -> Change:
    key = fields.field(record, "key", fields.text)
    changed_at = _stamp(record, "changed_at")
    if isinstance(record, dict) and record.get("removed") is True:
        return Change(key, changed_at, None)
    thing = fields.field(record, "value", lambda value: kind.decode(key, value))
    return Change(key, changed_at, kind.text(key, thing))


def _stamp(record: object, name: str) -> str:
    return timestamp(fields.field(record, name, fields.moment))
