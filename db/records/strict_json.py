"""Converts untrusted JSON to declared types, or refuses it with the reason."""

import json
import math
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, date, datetime
from typing import Annotated, Any, TypeVar

import msgspec
import numpy as np

from db.errors import DamageError
from drills.messages import Message, message

T = TypeVar("T")
Json = dict[str, Any]
Timestamp = Annotated[datetime, msgspec.Meta(tz=True)]

MAX_SAFE_INTEGER = 2**53
TOO_DEEP = message("It is nested too deeply.")
_MAX_DEPTH = 20
_NOT_TEXT = re.compile("[\0\ud800-\udfff]")
# These years are so far inside the range of `date` that no due date or time zone overflows it.
_YEARS = range(1000, 9000)

to_json = json.JSONEncoder(separators=(",", ":"), sort_keys=True, allow_nan=False).encode
"""Encodes equal values as equal text, which is how an import compares them."""


class RecordError(Exception):
    """An invalid record: bad input in an import, damage if stored, and otherwise a bug."""

    def __init__(self, fault: Message) -> None:
        super().__init__(fault)
        self.fault = fault


class NotTextError(RecordError):
    """The one fault that the player can cause in a record that is being saved."""


@contextmanager
def stored_in(table: str, key: object) -> Iterator[None]:
    """Report a RecordError in the block as damage to this row."""
    try:
        yield
    except RecordError as error:
        finding = message(
            "Row {key} of {table} cannot be read. {fault}",
            key=repr(key),
            table=table,
            fault=error.fault,
        )
        raise DamageError(finding) from error


def parse(text: object, field: str) -> Any:
    """Decode a column's JSON. A value that is not text is returned as it is, for `convert`."""
    try:
        return msgspec.json.decode(text) if isinstance(text, str) else text
    except msgspec.DecodeError as error:
        raise RecordError(_describe_error(error, field)) from None


def convert(value: object, shape: type[T], field: str = "") -> T:
    try:
        return msgspec.convert(value, shape)
    except msgspec.ValidationError as error:
        raise RecordError(_describe_error(error, field)) from None


def builtins(thing: object) -> Any:
    """Convert dataclasses and shapes to dictionaries, and numpy's numbers to Python's."""
    return msgspec.to_builtins(thing, enc_hook=_builtin)


def checked(value: object, field: str = "", depth: int = 0) -> Any:
    """Return the value if every JSON tool could read it back, and otherwise raise RecordError.

    2.0 becomes 2, since tools write either for the other.
    """
    if depth > _MAX_DEPTH:
        raise RecordError(TOO_DEEP)
    match value:
        case float() if math.isfinite(value):
            return int(value) if value.is_integer() and abs(value) <= MAX_SAFE_INTEGER else value
        case str() if _NOT_TEXT.search(value):
            raise NotTextError(
                message("The field {field} holds characters that are not text.", field=field)
            )
        case str() | None:
            return value
        case int() if abs(value) <= MAX_SAFE_INTEGER:
            return value
        case list() | tuple():
            return [checked(each, field, depth + 1) for each in value]
        case dict() if all(isinstance(key, str) for key in value):
            return {
                checked(key, field): checked(each, repr(key)[1:-1][:40], depth + 1)
                for key, each in value.items()
            }
        case int() | float():
            raise RecordError(
                message("The field {field} needs a number of a usable size.", field=field)
            )
    raise TypeError(f"{value!r} is not JSON")


def printable(text: str, field: str) -> str:
    """Refuse control characters in a name that the app prints as it is, such as a skill's."""
    if not text.isprintable():
        raise RecordError(message("The field {field} needs printable text.", field=field))
    return text


def check_year(when: date, field: str) -> None:
    if when.year not in _YEARS:
        raise RecordError(
            message(
                "The field {field} needs a year from {first:d} to {last:d}.",
                field=field,
                first=_YEARS[0],
                last=_YEARS[-1],
            )
        )


def read_timestamp(value: object, field: str) -> datetime:
    moment = convert(value, Timestamp, field)
    check_year(moment, field)
    return moment


def timestamp(moment: datetime) -> str:
    """The time as text, in UTC and of fixed width, so that text order is time order."""
    return moment.astimezone(UTC).isoformat(timespec="microseconds")


def _describe_error(error: msgspec.DecodeError, within: str) -> Message:
    """Make a translatable message of msgspec's English, such as "Expected `int` - at `$.a.b`"."""
    reason, _, place = str(error).partition(" - at `$")
    field = within + place.removesuffix("`")
    if missing := re.fullmatch(r"Object missing required field `(\w+)`", reason):
        return message("The field {field} is missing.", field=f"{field}.{missing[1]}".lstrip("."))
    field = field.lstrip(".")
    if "`datetime`" in reason or reason.endswith("encoded datetime"):
        return message(
            "The field {field} needs a time with its zone, such as 2027-03-28T19:30:00+00:00.",
            field=field,
        )
    if "`date`" in reason or reason.endswith("encoded date"):
        return message("The field {field} needs a date, such as 2027-03-28.", field=field)
    return message("The field {field} can't be used ({reason}).", field=field, reason=reason[:100])


def _builtin(thing: object) -> object:
    if isinstance(thing, np.generic):
        return thing.item()
    if isinstance(thing, Mapping):
        return dict(thing)
    raise TypeError(f"{thing!r} cannot be stored")
