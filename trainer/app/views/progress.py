"""Views of a player's history that the review and the drill's summary share."""

from collections.abc import Sequence
from datetime import timedelta

from rich.cells import cell_len

from drills.figures import Figure, big_blinds, points
from drills.messages import plural
from drills.progress.trend import forecast, longest_streak, monday_of, streak
from drills.questions.slips import describe
from drills.study.answer import Answer
from drills.study.student import Student
from trainer.app.views.question import skill_name, stage_name, step_name
from trainer.app.views.text import (
    Cell,
    Row,
    Span,
    accent,
    columns,
    dim,
    pad,
    styled,
    tick,
)
from trainer.language import dates
from trainer.language.dates import short_date
from trainer.language.numbers import duration
from trainer.language.words import say, tr, tr_plural

_WEEKS = 36
_DAYS_AHEAD = 8
_WIDEST_BAR = 40


def streak_row(student: Student) -> Row:
    days = streak(student.history.days, student.today)
    return styled(plural("Streak {count} day", "Streak {count} days", days), count="strong")


def study_calendar(student: Student) -> list[Row]:
    """A calendar of the days studied, with a column for each week."""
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
    """A bar chart of the study cards that are due on each of the next days."""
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


def loss(blinds: float) -> Figure:
    """A loss in big blinds, rounded to a hundredth because further digits would be noise."""
    return big_blinds(round(blinds, 2))


def answer_table(answers: Sequence[Answer], *, timed: bool, dated: bool = False) -> list[Row]:
    """A heading, and then a row for each answer."""
    names = (
        "",
        tr("skill"),
        tr("stage"),
        tr("your RP"),
        tr("exact"),
        tr("time") if timed else "",
        "",
    )
    header = [*map(dim, (tr("day") if dated else "", *names))]
    rows = ([dim(short_date(each.day) if dated else ""), *_cells(each, timed)] for each in answers)
    return columns([header, *rows], "<<<<>>><", gap=1 if dated else 2)


def _cells(answer: Answer, timed: bool) -> list[Cell]:
    verdict = answer.verdict
    return [
        tick(verdict.passed),
        skill_name(answer.problem.skill),
        stage_name(answer.card.stage),
        say(points(verdict.premiums.guess)) if verdict.premiums else "",
        say(points(verdict.premiums.exact)) if verdict.premiums else "",
        duration(answer.seconds) if timed else "",
        dim(_remark(answer)),
    ]


def _remark(answer: Answer) -> str:
    verdict = answer.verdict
    if verdict.gave_up:
        return tr("not answered")
    if verdict.cost and loss(verdict.cost.big_blinds).value:
        return tr("lost {lost}", lost=loss(verdict.cost.big_blinds))
    if verdict.slips:
        return say(describe(verdict.slips[0]))
    if verdict.passed:
        return tr("with a hint") if answer.hinted else ""
    wrong = [step_name(answer.problem, mark.step) for mark in verdict.marks if not mark.right]
    return tr("{steps} off", steps=", ".join(wrong))
