"""What the reveal keeps a key away: the spot, where the error came from, and other methods."""

from collections.abc import Sequence

from drills.figures import points
from drills.messages import Message, message
from drills.questions.panels import recap
from drills.questions.question import Problem, Solution
from drills.questions.scoring import Premiums, Verdict
from drills.questions.steps import Step
from trainer.app.views.names import method_name
from trainer.app.views.question import written
from trainer.app.views.table import table_rows
from trainer.app.views.text import Row, columns, dim, strong, styled
from trainer.language.numbers import MINUS
from trainer.language.words import say, tr


def details(
    problem: Problem, steps: Sequence[Step], verdict: Verdict, solution: Solution
) -> list[Row]:
    rows: list[Row] = [[dim(say(recap(problem.spot)))]]
    if verdict.premiums and verdict.accuracy is not None:
        rows.append(styled(_accuracy(verdict.accuracy, verdict.premiums.miss), score="strong"))
        rows += _shares_of_error(verdict.premiums, verdict.twenty_rule_gap)
    for method, values in solution.beside.items():
        figures = " · ".join(
            f"{say(step.label)} {written(values[step.key], step, problem.spot.units)}"
            for step in steps
            if step.key in values
        )
        rows.append([tr("By {method}: {figures}", method=method_name(method), figures=figures)])
    if any(mark.step == "d" and mark.exact is not None for mark in verdict.marks):
        rows.append([tr("The exact D is the one that would give the exact answer.")])
    rows += [[say(note.text)] for note in solution.notes if not note.warning]
    return rows + _seats(problem)


def _seats(problem: Problem) -> list[Row]:
    """The table once more, less those who folded, since the question is no longer in sight."""
    table = problem.spot.table
    if not (table and any(seat.cards for seat in table.seats)):
        return []
    return [[], *table_rows(table, problem.spot.units, folded=False)]


def _accuracy(accuracy: int, miss: float) -> Message:
    score, size = f"{accuracy}/100", points(abs(miss))
    if accuracy == 100:
        return message("Accuracy {score}, on the exact value", score=score)
    if miss < 0:
        return message("Accuracy {score}, {miss} points too loose", score=score, miss=size)
    return message("Accuracy {score}, {miss} points too tight", score=score, miss=size)


def _shares_of_error(premiums: Premiums, twenty_rule_gap: float) -> list[Row]:
    """The parts are rounded first, so that they add up as printed."""
    guess, method, exact, gap = (round(value, 1) for value in (*premiums, twenty_rule_gap))
    shares = [
        (guess - method - gap, tr("your arithmetic")),
        *([(gap, tr("the 20× rule"))] if gap else []),
        (method - exact, tr("the formula's own error")),
    ]
    table = columns(([strong(_signed(share)), dim(name)] for share, name in shares), "><")
    return [["  ", *row] for row in table]


def _signed(value: float) -> str:
    return "0.0" if abs(value) < 0.05 else f"{MINUS if value < 0 else '+'}{abs(value):,.1f}"
