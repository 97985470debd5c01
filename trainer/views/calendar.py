"""The days studied, and the cards due in the days ahead."""

from datetime import timedelta

from drills.notation import counted
from drills.progress.trend import forecast, longest_streak, monday_of, streak
from drills.study.student import Student
from trainer.views.text import Row, Span, accent, columns, dim, strong

_WEEKS = 36
_DAYS_AHEAD = 8
_WIDEST_BAR = 40


def habit(student: Student) -> list[Row]:
    days, today = student.history.days, student.today
    answers = {totals.day: totals.answers for totals in days}
    mondays = [monday_of(today) - timedelta(weeks=ago) for ago in reversed(range(_WEEKS))]
    months = ""
    for week, monday in enumerate(mondays[:-1]):
        if monday.day <= 7:
            months = months.ljust(2 * week) + f"{monday:%b}"
    rows: list[Row] = [
        [
            "Streak ",
            strong(counted(streak(days, today), "day")),
            dim(f" · longest {longest_streak(days):,} · {counted(len(days), 'day')} studied"),
        ],
        [dim(f"    {months}")],
    ]
    for weekday in range(7):
        dates = [monday + timedelta(days=weekday) for monday in mondays]
        size = student.settings.session_size
        cells = [_square(answers.get(day, 0), size) for day in dates if day <= today]
        rows.append([dim(f"{dates[0]:%a} "), *cells])
    return [*rows, [dim("    "), accent("■"), dim(" a whole session  □ part of one")]]


def coming_days(student: Student) -> list[Row]:
    due = forecast(student, _DAYS_AHEAD)
    scale = min(2.0, _WIDEST_BAR / max(*due, 1))
    names = ["today", "tomorrow"]
    names += [f"{student.today + timedelta(days=n):%a %d %b}" for n in range(2, _DAYS_AHEAD)]
    bars = [accent("▆" * max(round(count * scale), bool(count))) for count in due]
    return columns(zip(names, map(str, due), bars, strict=True), "<><")


def _square(answers: int, session_size: int) -> Span:
    if answers == 0:
        return dim("· ")
    return accent("■ " if answers >= session_size else "□ ")
