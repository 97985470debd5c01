"""The days studied, and the cards due in the days ahead."""

from datetime import timedelta

from rich.cells import cell_len

from drills.messages import plural
from drills.progress.trend import forecast, longest_streak, monday_of, streak
from drills.study.student import Student
from trainer.app.views.text import Row, Span, accent, columns, dim, pad, styled
from trainer.language import dates
from trainer.language.words import tr, tr_plural

_WEEKS = 36
_DAYS_AHEAD = 8
_WIDEST_BAR = 40


def streak_row(student: Student) -> Row:
    days = streak(student.history.days, student.today)
    return styled(plural("Streak {count} day", "Streak {count} days", days), count="strong")


def habit(student: Student) -> list[Row]:
    days, today = student.history.days, student.today
    answers, size = {totals.day: totals.answers for totals in days}, student.settings.session_size
    mondays = [monday_of(today) - timedelta(weeks=ago) for ago in reversed(range(_WEEKS))]
    names = [dates.weekday(mondays[0] + timedelta(days=n)) for n in range(7)]
    margin = max(map(cell_len, names)) + 1
    months = ""
    for week, monday in enumerate(mondays[:-1]):
        if monday.day <= 7:
            months = pad(months, margin + 2 * week) + dates.month(monday)
    longest = tr("longest {days}", days=longest_streak(days))
    studied = tr_plural("{count} day studied", "{count} days studied", len(days))
    rows: list[Row] = [[*streak_row(student), dim(f" · {longest} · {studied}")], [dim(months)]]
    for weekday, name in enumerate(names):
        row = (monday + timedelta(days=weekday) for monday in mondays)
        squares = [_square(answers.get(day, 0), size) for day in row if day <= today]
        rows.append([dim(pad(name, margin)), *squares])
    key = [accent("■ "), dim(tr("a whole session")), dim("  □ "), dim(tr("part of one"))]
    return [*rows, [" " * margin, *key]]


def coming_days(student: Student) -> list[Row]:
    due = forecast(student, _DAYS_AHEAD)
    scale = min(2.0, _WIDEST_BAR / max(*due, 1))
    later = (student.today + timedelta(days=n) for n in range(2, _DAYS_AHEAD))
    names = [tr("today"), tr("tomorrow"), *map(dates.weekday_and_date, later)]
    bars = [accent("▆" * max(round(count * scale), bool(count))) for count in due]
    return columns(zip(names, map(str, due), bars, strict=True), "<><")


def _square(answers: int, session_size: int) -> Span:
    if answers == 0:
        return dim("· ")
    return accent("■ " if answers >= session_size else "□ ")
