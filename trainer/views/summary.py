"""The end of a session."""

from collections.abc import Sequence
from statistics import fmean

from drills.notation import counted, duration, points
from drills.progress.trend import forecast, streak
from drills.questions.slips import describe
from drills.study.answer import Answer, Mode
from drills.study.history import TEST_PASSES
from drills.study.session import Session
from drills.study.student import Student
from trainer.language.words import say
from trainer.views.text import Cell, Row, Span, columns, dim, strong, tick
from trainer.views.words import step_name


def summary(session: Session, student: Student) -> list[Row]:
    """`student` is as the log stands now, with the session in it."""
    answers = session.answers
    rows = [_result(session)]
    if scored := [answer.verdict for answer in answers if answer.verdict.premiums]:
        premiums = [verdict.premiums for verdict in scored if verdict.premiums]
        rows.append(
            [
                "Accuracy ",
                strong(f"{fmean(verdict.accuracy or 0 for verdict in scored):.0f}/100"),
                dim(f" · {points(fmean(abs(p.miss) for p in premiums))} points from exact"),
                dim(f" · the formula alone: {points(fmean(abs(p.formula) for p in premiums))}"),
            ]
        )
    days = streak(student.history.days, student.today)
    due_today, due_tomorrow = forecast(student, 2)
    ahead = f"{counted(due_tomorrow, 'card')} due tomorrow"
    if due_today:
        ahead = f"{counted(due_today, 'card')} still due today"
    return [*rows, ["Streak ", strong(counted(days, "day")), dim(f" · {ahead}")]]


def answer_table(answers: Sequence[Answer], *, dated: bool = False) -> list[Row]:
    names = ("day" if dated else "", "", "skill", "stage", "your RP", "exact", "time", "")
    rows = ([dim(f"{a.day:%d %b %y}" if dated else ""), *_cells(a)] for a in answers)
    return columns([[*map(dim, names)], *rows], "<<<<>>><")


def _cells(answer: Answer) -> list[Cell]:
    verdict = answer.verdict
    return [
        tick(verdict.passed),
        answer.problem.skill,
        answer.card.stage,
        points(verdict.premiums.guess) if verdict.premiums else "",
        points(verdict.premiums.exact) if verdict.premiums else "",
        duration(answer.seconds),
        dim(_remark(answer)),
    ]


def _remark(answer: Answer) -> str:
    verdict = answer.verdict
    if verdict.gave_up:
        return "not answered"
    if verdict.passed:
        return "with a hint" if answer.hinted else ""
    if verdict.slips:
        return say(describe(verdict.slips[0]))
    return ", ".join(step_name(mark.step) for mark in verdict.marks if not mark.right) + " off"


def _result(session: Session) -> Row:
    answers, mode = session.answers, session.plan.mode
    clean = sum(answer.clean for answer in answers)
    if mode is Mode.SPRINT:
        best = session.student.history.best_sprint
        record = Span("  ★ a new personal best", "good") if clean > best else dim(f" · best {best}")
        return [strong(f"{clean} right in two minutes"), record]
    passed = sum(answer.verdict.passed for answer in answers)
    row: Row = [
        strong(f"{passed} of {len(answers)} passed"),
        dim(f" in {duration(sum(answer.seconds for answer in answers))}"),
    ]
    if mode is Mode.TEST_OUT:
        known = clean >= TEST_PASSES
        again = f"  It takes {TEST_PASSES} without a hint."
        row.append(Span("  ✓ You know this skill.", "good") if known else dim(again))
    return row
