"""The reveal's comparison of the player's figures, and the details that follow it."""

from collections.abc import Sequence

from drills.figures import points
from drills.messages import Message, message
from drills.questions.panels import recap
from drills.questions.question import Problem, Solution
from drills.questions.scoring import Mark, Premiums, Verdict, is_fault
from drills.questions.steps import ChoiceStep, Guess, Step
from trainer.app.views.question import method_name, step_name, written
from trainer.app.views.table import table_rows
from trainer.app.views.text import (
    Cell,
    Row,
    accent,
    columns,
    dim,
    shorten,
    strong,
    styled,
    tick,
    width_of,
)
from trainer.language.numbers import MINUS, number, undefined
from trainer.language.words import say, tr

_STORED_RANGE_WIDTH = 18


def comparison(problem: Problem, steps: Sequence[Step], verdict: Verdict, width: int) -> list[Row]:
    """A table with a row for each step: the player's figure, the method's and the exact one."""
    units = problem.spot.units
    table = [_headings(problem, verdict)]
    table += [
        [
            accent(say(step.label)),
            strong("–" if mark.guess is None else written(mark.guess, step, units)),
            tick(False)
            if _is_wrong_choice(step, mark, verdict)
            else _tick(mark, fault=is_fault(step, mark)),
            written(mark.method, step, units),
            strong("" if mark.exact is None else written(mark.exact, step, units)),
        ]
        for step, mark in zip(steps, verdict.marks, strict=True)
    ]
    rows = columns(table, "<><>>", gap=3)
    if max(map(width_of, rows)) > width:
        rows = columns(table, "<><>>", gap=1)
    return rows


def stored_comparison(problem: Problem, verdict: Verdict) -> list[Row]:
    """The same table for an old answer. Its marks don't record units, so none are shown."""

    def bare(value: Guess | None, missing: str) -> str:
        if isinstance(value, str):
            return shorten(value or tr("no hands"), _STORED_RANGE_WIDTH)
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


def _is_wrong_choice(step: Step, mark: Mark, verdict: Verdict) -> bool:
    """Whether a choice is wrong. It gets a cross even if it follows from the player's figures."""
    wrong = mark.guess not in (None, mark.method, mark.exact)
    return isinstance(step, ChoiceStep) and wrong and not verdict.passed


def _tick(mark: Mark, *, fault: bool) -> Cell:
    """A tick, a cross, or a dot for a guess that misses the method but agrees with exact ICM."""
    if mark.guess is None:
        return ""
    return tick(mark.right) if mark.right or fault else dim("·")


def details(problem: Problem, verdict: Verdict, solution: Solution) -> list[Row]:
    """The reveal's details: the spot, where the error came from, and the notes."""
    rows: list[Row] = [[dim(say(recap(problem.spot)))]]
    if verdict.premiums:
        rows.append(styled(_miss(verdict.premiums.miss), miss="strong"))
        rows += _shares_of_error(verdict.premiums, verdict.twenty_rule_gap)
    if any(mark.step == "d" and mark.exact is not None for mark in verdict.marks):
        rows.append([tr("The exact D is the one that would give the exact answer.")])
    rows += [[say(note.text)] for note in solution.notes if not note.warning]
    return rows + _seats(problem)


def _seats(problem: Problem) -> list[Row]:
    """The table without the players who folded, repeated because the question is now hidden."""
    table = problem.spot.table
    if not (table and any(seat.cards for seat in table.seats)):
        return []
    return [[], *table_rows(table, problem.spot.units, folded=False)]


def _miss(miss: float) -> Message:
    size = points(abs(miss))
    if abs(miss) < 0.05:
        return message("Your RP is the same as exact ICM's")
    if miss < 0:
        return message("Your RP is {miss} points too loose", miss=size)
    return message("Your RP is {miss} points too tight", miss=size)


def _shares_of_error(premiums: Premiums, twenty_rule_gap: float) -> list[Row]:
    """Split the error by its causes. Values are rounded first, so that the printed parts add up."""
    guess, method, exact, gap = (round(value, 1) for value in (*premiums, twenty_rule_gap))
    shares = [
        (guess - method - gap, tr("your arithmetic")),
        *([(gap, tr("the shortcut 20 × (BF − 1)"))] if gap else []),
        (method - exact, tr("the formula's own error")),
    ]
    table = columns(([strong(_signed(share)), dim(name)] for share, name in shares), "><")
    return [["  ", *row] for row in table]


def _signed(value: float) -> str:
    return "0.0" if abs(value) < 0.05 else f"{MINUS if value < 0 else '+'}{abs(value):,.1f}"
