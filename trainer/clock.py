"""The only place that reads the wall clock."""

import os
from collections.abc import Callable
from datetime import UTC, datetime, timedelta

from drills.errors import InputError
from drills.messages import message

_YEARS = range(1971, 3000)


def local_clock() -> Callable[[], datetime]:
    """The local time. ICMDRILL_NOW shifts it, and it runs on from there."""
    shift = _shift(os.environ.get("ICMDRILL_NOW", "").strip())
    return lambda: (datetime.now(UTC) + shift).astimezone()


def _shift(text: str) -> timedelta:
    if not text:
        return timedelta()
    try:
        start = datetime.fromisoformat(text)
    except ValueError:
        start = None
    if start is None or start.year not in _YEARS:
        raise InputError(
            message(
                "ICMDRILL_NOW is {text}; write an ISO time, like 2027-01-31T18:00.", text=repr(text)
            )
        )
    return start.astimezone() - datetime.now(UTC)
