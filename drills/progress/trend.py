"""Error and speed over time, streaks of study days, and the reviews that are coming."""

import math
from collections.abc import Sequence
from datetime import date, timedelta
from itertools import groupby
from typing import NamedTuple

from drills.study.history import DayTotals
from drills.study.student import Student
from engine.mental.formulas import ratio


class Period(NamedTuple):
    """Averages over a day or more. The errors are in RP points."""

    start: date
    answers: int
    scored: int
    pass_rate: float
    error: float
    """The player's error against exact ICM."""
    formula_error: float
    """The method's error against exact ICM."""
    seconds: float
    own_error: float
    decisions: int
    big_blinds_lost: float
    """The mean loss per decision."""


def period(days: Sequence[DayTotals], start: date | None = None) -> Period:
    answers, scored = sum(day.answers for day in days), sum(day.scored for day in days)
    decisions = sum(day.decisions for day in days)
    return Period(
        start=start or days[0].day,
        answers=answers,
        scored=scored,
        pass_rate=ratio(sum(day.passed for day in days), answers),
        error=ratio(math.fsum(day.miss for day in days), scored),
        formula_error=ratio(math.fsum(day.formula_miss for day in days), scored),
        seconds=ratio(math.fsum(day.seconds for day in days), answers),
        own_error=ratio(math.fsum(day.own_miss for day in days), scored),
        decisions=decisions,
        big_blinds_lost=ratio(math.fsum(day.big_blinds_lost for day in days), decisions),
    )


def by_day(days: Sequence[DayTotals]) -> list[Period]:
    return [period([day]) for day in days]


def by_week(days: Sequence[DayTotals]) -> list[Period]:
    weeks = groupby(days, key=lambda totals: monday_of(totals.day))
    return [period(list(week), monday) for monday, week in weeks]


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())


def streak(days: Sequence[DayTotals], today: date) -> int:
    """The number of study days in a row, up to today or, if today has no answer yet, yesterday."""
    studied = {totals.day for totals in days}
    last = today if today in studied else today - timedelta(days=1)
    length = 0
    while last - timedelta(days=length) in studied:
        length += 1
    return length


def longest_streak(days: Sequence[DayTotals]) -> int:
    runs = groupby(totals.day.toordinal() - position for position, totals in enumerate(days))
    return max((len(list(run)) for _, run in runs), default=0)


def forecast(student: Student, days: int) -> list[int]:
    """The number of study cards due on each day from today. Today's includes the overdue ones."""
    waits = [(student.history.cards[card].due - student.today).days for card in student.started()]
    return [sum(max(wait, 0) == ahead for wait in waits) for ahead in range(days)]
