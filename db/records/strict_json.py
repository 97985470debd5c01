"""JSON that may hold anything, made into declared types or refused with the reason."""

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
Moment = Annotated[datetime, msgspec.Meta(tz=True)]

LARGEST_WHOLE = 2**53
TOO_DEEP = message("It is nested too deeply.")
_DEEPEST = 20
_NOT_TEXT = re.compile("[\0\ud800-\udfff]")
# Far enough inside what `date` can hold that no due date or time zone overflows it.
_YEARS = range(1000, 9000)

to_json = json.JSONEncoder(separators=(",", ":"), sort_keys=True, allow_nan=False).encode
"""Equal values give equal text, which is how a merge compares them."""


class RecordError(Exception):
    """Bad input if the record is being imported, damage if it was stored, and otherwise a bug."""

    def __init__(self, fault: Message) -> None:
        super().__init__(fault)
        self.fault = fault


class NotTextError(RecordError):
    """The one fault that the player can cause in a record that is being saved."""


@contextmanager
def stored_in(table: str, key: object) -> Iterator[None]:
    """Around the reading of one row."""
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
    """The JSON in a column. Anything else there is passed on, for `convert` to refuse."""
    try:
        return msgspec.json.decode(text) if isinstance(text, str) else text
    except msgspec.DecodeError as error:
        raise RecordError(_fault(error, field)) from None


def convert(value: object, shape: type[T], field: str = "") -> T:
    try:
        return msgspec.convert(value, shape)
    except msgspec.ValidationError as error:
        raise RecordError(_fault(error, field)) from None


def builtins(thing: object) -> Any:
    """Dataclasses and declared shapes as dictionaries, and numpy's numbers as Python's."""
    return msgspec.to_builtins(thing, enc_hook=_builtin)


def checked(value: object, field: str = "", depth: int = 0) -> Any:
    """Only what any JSON tool can carry. 2.0 becomes 2, since tools write either for the other."""
    if depth > _DEEPEST:
        raise RecordError(TOO_DEEP)
    match value:
        case float() if math.isfinite(value):
            return int(value) if value.is_integer() and abs(value) <= LARGEST_WHOLE else value
        case str() if _NOT_TEXT.search(value):
            raise NotTextError(
                message("The field {field} holds characters that are not text.", field=field)
            )
        case str() | None:
            return value
        case int() if abs(value) <= LARGEST_WHOLE:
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
    """For the app's own words, which are printed as they are."""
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


def read_moment(value: object, field: str) -> datetime:
    moment = convert(value, Moment, field)
    check_year(moment, field)
    return moment


def timestamp(moment: datetime) -> str:
    """In UTC and of fixed width, so that text order is time order."""
    return moment.astimezone(UTC).isoformat(timespec="microseconds")


def _fault(error: msgspec.DecodeError, within: str) -> Message:
    """msgspec says what is wrong and where only in English: "Expected `int` - at `$.a.b`"."""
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
