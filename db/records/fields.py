"""Typed reading of JSON from outside. Each ValueError names the field and what it should be."""

import reprlib
import sys
from collections.abc import Callable
from datetime import UTC, date, datetime
from enum import StrEnum
from typing import TypeVar

T = TypeVar("T")
E = TypeVar("E", bound=StrEnum)
Reader = Callable[[object], T]

_LARGEST_WHOLE = 2**53
_DEEPEST = 20
# Far enough inside what `date` can hold that no due date or time zone overflows it.
_YEARS = range(1000, 9000)


def field(record: object, name: str, read: Reader[T]) -> T:
    if not isinstance(record, dict):
        raise _expected("a JSON object", record)
    if name not in record:
        raise ValueError(f"{name} is missing")
    try:
        return read(record[name])
    except ValueError as error:
        raise ValueError(f"{name}: {error}") from None


def text(value: object) -> str:
    if not isinstance(value, str) or "\0" in value:
        raise _expected("text", value)
    try:
        value.encode()
    except UnicodeEncodeError:
        raise _expected("valid Unicode", value) from None
    return value


def label(value: object) -> str:
    """One of the app's own words, which is printed as it is."""
    if not isinstance(value, str) or not value.isprintable():
        raise _expected("printable text", value)
    return value


def name(value: object) -> str:
    if value == "":
        raise ValueError("it must not be empty")
    return label(value)


def member(options: type[E]) -> Reader[E]:
    def read(value: object) -> E:
        if value not in list(options):
            raise _expected(f"one of {', '.join(options)}", value)
        return options(text(value))

    return read


def flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise _expected("true or false", value)
    return value


def number(low: float = -sys.float_info.max, high: float = sys.float_info.max) -> Reader[float]:
    def read(value: object) -> float:
        if isinstance(value, bool) or not isinstance(value, int | float):
            raise _expected("a number", value)
        if not low <= value <= high:
            raise _expected(f"a number from {low:g} to {high:g}", value)
        return float(value) + 0.0

    return read


def whole(low: int = -_LARGEST_WHOLE, high: int = _LARGEST_WHOLE) -> Reader[int]:
    def read(value: object) -> int:
        if isinstance(value, bool) or not isinstance(value, int | float):
            raise _expected("a whole number", value)
        if not low <= value <= high or value % 1:
            raise _expected(f"a whole number from {low:,} to {high:,}", value)
        return int(value)

    return read


def day(value: object) -> date:
    try:
        found = date.fromisoformat(text(value))
    except ValueError:
        raise _expected("a date such as 2027-03-28", value) from None
    _check_year(found)
    return found


def moment(value: object) -> datetime:
    try:
        found = datetime.fromisoformat(text(value))
    except ValueError:
        found = None
    if found is None or found.tzinfo is None:
        raise _expected("a time with its zone, such as 2027-03-28T19:30:00+00:00", value)
    _check_year(found)
    return found.astimezone(UTC)


def optional(read: Reader[T]) -> Reader[T | None]:
    return lambda value: None if value is None else read(value)


def list_of(read: Reader[T]) -> Reader[tuple[T, ...]]:
    def read_each(value: object) -> tuple[T, ...]:
        if not isinstance(value, list | tuple):
            raise _expected("a list", value)
        return tuple(map(read, value))

    return read_each


def mapping_of(read: Reader[T]) -> Reader[dict[str, T]]:
    def read_each(value: object) -> dict[str, T]:
        if not isinstance(value, dict):
            raise _expected("a JSON object", value)
        return {text(key): field(value, key, read) for key in value}

    return read_each


def any_json(value: object, depth: int = 0) -> object:
    if depth > _DEEPEST:
        raise ValueError("it is nested too deeply")
    match value:
        case None | bool():
            return value
        case int():
            return whole()(value)
        case float():
            return number()(value)
        case list() | tuple():
            return [any_json(each, depth + 1) for each in value]
        case dict():
            return mapping_of(lambda each: any_json(each, depth + 1))(value)
        case _:
            return text(value)


def _check_year(when: date) -> None:
    if when.year not in _YEARS:
        raise _expected(f"a year from {_YEARS[0]} to {_YEARS[-1]}", when.year)


def _expected(kind: str, value: object) -> ValueError:
    return ValueError(f"expected {kind}, not {reprlib.repr(value)}")
