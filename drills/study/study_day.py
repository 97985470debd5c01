"""Which day an answer belongs to."""

from datetime import date, datetime, timedelta

SET_BACK = timedelta(days=2)
"""How far travel or a corrected clock can plausibly move the date back."""


def calendar_day(local_time: datetime, turns_at: int) -> date:
    """By the wall clock, so that summer time makes no day shorter or longer.

    >>> str(calendar_day(datetime.fromisoformat("2027-03-28T03:59+02:00"), 4))
    '2027-03-27'
    """
    return (local_time.replace(tzinfo=None) - timedelta(hours=turns_at)).date()


def study_day(calendar: date, last_studied: date | None) -> date:
    """The day never runs back a little; but a date far ahead was a wrong clock, and can't hold it.

    `last_studied` is the log's latest day that is at most SET_BACK after `calendar`.
    """
    return max(calendar, last_studied or calendar)
