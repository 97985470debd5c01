"""The reveal: how the answer compares, where it went wrong, and the worked steps."""

from collections import defaultdict
from collections.abc import Sequence

from drills.notation import MINUS, UNDEFINED, Unit
from drills.questions.question import Problem, Solution, Step
from drills.questions.scoring import Mark, Premiums, Verdict
from drills.questions.slips import describe
from drills.questions.working import WorkedStep
from trainer.language.words import say
from trainer.views.question import written
from trainer.views.text import Cell, Row, Span, accent, columns, dim, strong, tick, warning
from trainer.views.words import lean


def headline(verdict: Verdict) -> Row:
    if verdict.gave_up:
        return [Span("– Not answered", "warn"), dim("  Follow the worked steps below.")]
    if verdict.passed:
        why = "working right" if verdict.working_right else "near exact"
        row: Row = [Span("✓ Passed", "good"), dim(f", {why}")]
    else:
        row = [Span("✗ Missed", "bad")]
    if verdict.premiums and verdict.accuracy is not None:
        miss = "on the exact value" if verdict.accuracy == 100 else lean(verdict.premiums.miss)
        row += ["    Accuracy ", strong(f"{verdict.accuracy}/100"), dim(f", {miss}")]
    return row


def comparison(
    problem: Problem, steps: Sequence[Step], verdict: Verdict, solution: Solution
) -> list[Row]:
    """For each step: the guess, the method's value, any other method's, and the exact one."""
    notation = problem.spot.notation
    has_exact = any(mark.exact is not None for mark in verdict.marks)
    names = [problem.method or "method", *solution.beside, "exact" if has_exact else ""]
    table: list[list[Cell]] = [["", dim("you"), "", *map(dim, names), ""]]
    for step, mark in zip(steps, verdict.marks, strict=False):
        others = [
            written(values[step.key], step, notation) if step.key in values else ""
            for values in solution.beside.values()
        ]
        implied = step.key == "d" and has_exact
        exact = written(mark.exact, step, notation) if mark.exact is not None or implied else ""
        table.append(
            [
                accent(step.label),
                strong("–" if mark.guess is None else written(mark.guess, step, notation)),
                _working_mark(mark, verdict),
                written(mark.method, step, notation),
                *map(dim, others),
                strong(exact),
                dim("implied" if implied and exact != UNDEFINED else ""),
            ]
        )
    return columns(table, "<><" + ">" * len(names) + "<", gap=3)


def findings(steps: Sequence[Step], verdict: Verdict, solution: Solution) -> list[Row]:
    rows: list[Row] = []
    if not verdict.passed:
        faults: dict[str, list[str]] = defaultdict(list)
        for step, mark in zip(steps, verdict.marks, strict=False):
            if mark.guess is not None and not mark.right:
                faults[_what_went_wrong(step, mark, first=step is steps[0])].append(step.label)
        if wrong := [f"{', '.join(labels)}: {fault}" for fault, labels in faults.items()]:
            rows.append([Span(f"✗ {'; '.join(wrong)}.", "bad")])
    if verdict.premiums:
        rows.append(_split(verdict.premiums, verdict.twenty_rule_gap))
    return rows + [warning(note.text) if note.warning else [note.text] for note in solution.notes]


def worked_steps(lines: Sequence[WorkedStep]) -> list[Row]:
    """Rules in one column and arithmetic in the next, unless that is too wide to line up."""
    rule_width = max((len(line.rule) for line in lines if line.arithmetic), default=0)
    symbol_width = max((len(line.symbol) for line in lines), default=0)
    rows: list[Row] = []
    for symbol, rule, arithmetic, result in lines:
        room = 70 - symbol_width - len(arithmetic) - len(result)
        rule = rule.ljust(min(rule_width, room)) + "  "
        equals = f"{arithmetic} ≈ " if arithmetic else ""
        rows.append([accent(symbol.ljust(symbol_width)), " ", dim(rule), equals, strong(result)])
    return rows


def _working_mark(mark: Mark, verdict: Verdict) -> Cell:
    if mark.guess is None:
        return ""
    return dim("·") if verdict.passed and not mark.right else tick(mark.right)


def _what_went_wrong(step: Step, mark: Mark, *, first: bool) -> str:
    if mark.slip:
        return say(describe(mark.slip))
    if step.unit is Unit.CHOICE:
        return "the wrong choice"
    times = mark.guess / mark.method if mark.guess and mark.method else 0
    # A later step follows through from the player's own, so its distance from the method misleads.
    if times <= 0 or not first or step.unit is Unit.BF:
        return "the arithmetic is off"
    if times >= 2:
        return f"{times:,.1f} times too high"
    return f"{abs(times - 1):.0%} too {'high' if times > 1 else 'low'}"


def _split(premiums: Premiums, twenty_rule_gap: float) -> Row:
    """The parts are rounded first, so that the printed sum adds up."""
    exact, method, guess = (round(v, 1) for v in (premiums.exact, premiums.method, premiums.guess))

    def signed(value: float) -> Span:
        return strong("0.0" if abs(value) < 0.05 else f"{value:+,.1f}".replace("-", MINUS))

    gap = round(twenty_rule_gap, 1)
    return [
        "RP miss ",
        signed(guess - exact),
        dim(": your arithmetic "),
        signed(guess - method - gap),
        *([dim(", 20× rule "), signed(gap)] if gap else []),
        dim(", the formula's own error "),
        signed(method - exact),
    ]
