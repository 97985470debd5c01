"""An answer in columns: the player's figures, their method's, and the exact ones."""

from collections.abc import Sequence

from drills.questions.question import Problem
from drills.questions.scoring import Mark, Verdict, is_fault
from drills.questions.steps import ChoiceStep, Guess, Step
from trainer.app.views.names import method_name, step_name
from trainer.app.views.question import written
from trainer.app.views.text import Cell, Row, accent, columns, dim, shorten, strong, tick, width_of
from trainer.input.answers import NO_HANDS
from trainer.language.numbers import number, undefined
from trainer.language.words import say, tr

_STORED_RANGE = 18


def comparison(problem: Problem, steps: Sequence[Step], verdict: Verdict, width: int) -> list[Row]:
    units = problem.spot.units
    table = [_headings(problem, verdict)]
    table += [
        [
            accent(say(step.label)),
            strong("–" if mark.guess is None else written(mark.guess, step, units)),
            tick(False)
            if _led_astray(step, mark, verdict)
            else _tick(mark, fault=is_fault(step, mark)),
            written(mark.method, step, units),
            strong("" if mark.exact is None else written(mark.exact, step, units)),
        ]
        for step, mark in zip(steps, verdict.marks, strict=True)
    ]
    rows = columns(table, "<><>>", gap=3)
    if max(map(width_of, rows)) > width:
        rows = columns(table, "<><>>", gap=1)
    return rows + _ranges_in_full(problem.method, verdict.marks, width)


def stored_comparison(problem: Problem, verdict: Verdict) -> list[Row]:
    """From the marks alone, which don't record their units."""

    def bare(value: Guess | None, missing: str) -> str:
        if isinstance(value, str):
            return shorten(value or say(NO_HANDS), _STORED_RANGE)
        return missing if value is None else number(value)

    table = [_headings(problem, verdict)]
    table += [
        [
            accent(step_name(problem, mark.step)),
            strong(bare(mark.guess, "–")),
            _tick(mark, fault=bool(mark.slip) or not verdict.passed),
            bare(mark.method, undefined()),
            strong(bare(mark.exact, "")),
        ]
        for mark in verdict.marks
    ]
    return columns(table, "<><>>", gap=3)


def _headings(problem: Problem, verdict: Verdict) -> list[Cell]:
    exact = tr("exact") if any(mark.exact is not None for mark in verdict.marks) else ""
    return ["", dim(tr("you")), "", dim(method_name(problem.method) or tr("method")), dim(exact)]


def _ranges_in_full(method: str, marks: Sequence[Mark], width: int) -> list[Row]:
    names = tr("you"), method_name(method) or tr("method"), tr("exact")
    room = width - max(width_of([name]) for name in names) - 2
    table: list[list[Cell]] = [
        [dim(name), shorten(hands or say(NO_HANDS), room)]
        for mark in marks
        for name, hands in zip(names, (mark.guess, mark.method, mark.exact), strict=True)
        if isinstance(hands, str)
    ]
    return columns(table, "<<")


def _led_astray(step: Step, mark: Mark, verdict: Verdict) -> bool:
    """A wrong choice gets no tick, though it follows from the player's own wrong figure."""
    wrong = mark.guess not in (None, mark.method, mark.exact)
    return isinstance(step, ChoiceStep) and wrong and not verdict.passed


def _tick(mark: Mark, *, fault: bool) -> Cell:
    """A dot is a figure that the method doesn't give, but exact ICM does."""
    if mark.guess is None:
        return ""
    return tick(mark.right) if mark.right or fault else dim("·")
