"""The reveal: how the answer compares, where it went wrong, and the worked steps."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from rich.cells import cell_len

from drills.figures import Unit, big_blinds, points
from drills.messages import Message, message
from drills.questions.question import Problem, Solution
from drills.questions.scoring import Mark, Premiums, Verdict
from drills.questions.slips import describe
from drills.questions.steps import CHOICE, ChoiceStep, Guess, RangeStep, Step, overlap
from drills.questions.working import WorkedStep
from trainer.input.guesses import NO_HANDS
from trainer.language.numbers import MINUS, number, undefined
from trainer.language.words import say, tr
from trainer.views.names import method_name, step_name
from trainer.views.question import written
from trainer.views.text import (
    Cell,
    Row,
    Span,
    accent,
    columns,
    dim,
    pad,
    shorten,
    strong,
    styled,
    tick,
    warning,
)

_WORKED_LINE = 70
_RANGE_LINE = 62
_STORED_RANGE = 18


def headline(verdict: Verdict) -> Row:
    if verdict.gave_up:
        return [
            Span("– " + tr("Not answered"), "warn"),
            "  ",
            dim(tr("Follow the worked steps below.")),
        ]
    if not verdict.passed:
        row: Row = [Span("✗ " + tr("Missed"), "bad")]
    else:
        passed = message("Passed")
        by_working = message("{passed}, working right", passed=passed)
        by_accuracy = message("{passed}, near exact", passed=passed)
        why = by_working if verdict.working_right else by_accuracy
        row = [Span("✓ ", "good"), *styled(why, "dim", passed="good")]
    if verdict.premiums and verdict.accuracy is not None:
        row += ["    ", *styled(_accuracy(verdict.accuracy, verdict.premiums.miss), score="strong")]
    return row


def comparison(
    problem: Problem, steps: Sequence[Step], verdict: Verdict, solution: Solution
) -> list[Row]:
    """For each step: the guess, the method's value, any other method's, and the exact one."""
    units = problem.spot.units
    has_exact = any(mark.exact is not None for mark in verdict.marks)
    table = [[*_headings([problem.method, *solution.beside], has_exact), ""]]
    for step, mark in zip(steps, verdict.marks, strict=True):
        others = [
            written(values[step.key], step, units) if step.key in values else ""
            for values in solution.beside.values()
        ]
        implied = step.key == "d" and has_exact
        table.append(
            [
                accent(say(step.label)),
                strong("–" if mark.guess is None else written(mark.guess, step, units)),
                _working_mark(mark, verdict),
                written(mark.method, step, units),
                *map(dim, others),
                strong(
                    written(mark.exact, step, units) if mark.exact is not None or implied else ""
                ),
                dim(tr("implied") if implied and mark.exact is not None else ""),
            ]
        )
    rows = columns(table, "<><" + ">" * (len(solution.beside) + 2) + "<", gap=3)
    return rows + _ranges_in_full(problem.method, verdict.marks)


def findings(
    problem: Problem, steps: Sequence[Step], verdict: Verdict, solution: Solution
) -> list[Row]:
    rows: list[Row] = []
    if not verdict.passed:
        faults: dict[str, list[str]] = defaultdict(list)
        for step, mark in zip(steps, verdict.marks, strict=True):
            if mark.guess is not None and not mark.right:
                fault = _what_went_wrong(step, mark, first=step is steps[0])
                faults[say(fault)].append(say(step.label))
        rows += _faults(faults)
    if verdict.premiums:
        rows.append(_split(verdict.premiums, verdict.twenty_rule_gap))
    rows += _own_cost(problem, verdict) or _cheapest_mistake(problem, steps, solution)
    return rows + [warning(say(n.text)) if n.warning else [say(n.text)] for n in solution.notes]


def stored_comparison(problem: Problem, verdict: Verdict) -> list[Row]:
    """From the marks alone, which don't record their units."""

    def bare(value: Guess | None, missing: str) -> str:
        if isinstance(value, str):
            return shorten(value or say(NO_HANDS), _STORED_RANGE)
        return missing if value is None else number(value)

    table = [_headings([problem.method], any(mark.exact is not None for mark in verdict.marks))]
    table += [
        [
            accent(step_name(problem, mark.step)),
            strong(bare(mark.guess, "–")),
            _working_mark(mark, verdict),
            bare(mark.method, undefined()),
            strong(bare(mark.exact, "")),
        ]
        for mark in verdict.marks
    ]
    return columns(table, "<><>>", gap=3)


def stored_findings(problem: Problem, verdict: Verdict) -> list[Row]:
    slips = {say(describe(m.slip)): [step_name(problem, m.step)] for m in verdict.marks if m.slip}
    return [
        *_faults(slips),
        *([_split(verdict.premiums, verdict.twenty_rule_gap)] if verdict.premiums else []),
        *_own_cost(problem, verdict),
        warning(tr("Another version of icmdrill asked this, so only its marks can be shown.")),
    ]


def worked_steps(lines: Sequence[WorkedStep]) -> list[Row]:
    """Rules in one column and arithmetic in the next, unless that is too wide to line up."""
    said = [tuple(map(say, line)) for line in lines]
    rule_width = max((cell_len(rule) for _, rule, arithmetic, _ in said if arithmetic), default=0)
    symbol_width = max((cell_len(symbol) for symbol, *_ in said), default=0)
    rows: list[Row] = []
    for symbol, rule, arithmetic, result in said:
        room = _WORKED_LINE - symbol_width - cell_len(arithmetic + result)
        rule = pad(rule, min(rule_width, room)) + "  "
        equals = f"{arithmetic} ≈ " if arithmetic else ""
        rows.append([accent(pad(symbol, symbol_width)), " ", dim(rule), equals, strong(result)])
    return rows


def _accuracy(accuracy: int, miss: float) -> Message:
    score, size = f"{accuracy}/100", points(abs(miss))
    if accuracy == 100:
        return message("Accuracy {score}, on the exact value", score=score)
    if miss < 0:
        return message("Accuracy {score}, {miss} points too loose", score=score, miss=size)
    return message("Accuracy {score}, {miss} points too tight", score=score, miss=size)


def _headings(methods: Sequence[str], has_exact: bool) -> list[Cell]:
    names = (dim(method_name(method) or tr("method")) for method in methods)
    return ["", dim(tr("you")), "", *names, dim(tr("exact") if has_exact else "")]


def _ranges_in_full(method: str, marks: Sequence[Mark]) -> list[Row]:
    names = tr("you"), method_name(method) or tr("method"), tr("exact")
    table: list[list[Cell]] = [
        [dim(name), shorten(hands or say(NO_HANDS), _RANGE_LINE)]
        for mark in marks
        for name, hands in zip(names, (mark.guess, mark.method, mark.exact), strict=True)
        if isinstance(hands, str)
    ]
    return columns(table, "<<")


def _working_mark(mark: Mark, verdict: Verdict) -> Cell:
    if mark.guess is None:
        return ""
    return dim("·") if verdict.passed and not mark.right else tick(mark.right)


def _faults(steps_by_fault: Mapping[str, Sequence[str]]) -> list[Row]:
    named = [
        tr("{steps}: {fault}", steps=", ".join(steps), fault=fault)
        for fault, steps in steps_by_fault.items()
    ]
    return [[Span("✗ " + " · ".join(named), "bad")]] if named else []


def _what_went_wrong(step: Step, mark: Mark, *, first: bool) -> Message:
    if mark.slip:
        return describe(mark.slip)
    if isinstance(step, ChoiceStep):
        return message("the wrong choice")
    if isinstance(step, RangeStep):
        shared = overlap(str(mark.guess), str(mark.method))
        return message(
            "{shared:.0%} overlap with the lesson's range; {least:.0%} passes",
            shared=shared,
            least=step.least_overlap,
        )
    times = float(mark.guess) / float(mark.method) if mark.guess and mark.method else 0
    # A later step follows through from the player's own, so its distance from the method misleads.
    if times <= 0 or not first or step.unit is Unit.BF:
        return message("the arithmetic is off")
    if times >= 2:
        return message("{times:,.1f} times too high", times=times)
    if times > 1:
        return message("{share:.0%} too high", share=times - 1)
    return message("{share:.0%} too low", share=1 - times)


def _own_cost(problem: Problem, verdict: Verdict) -> list[Row]:
    if not (verdict.cost and verdict.cost.money):
        return []
    money, blinds = problem.spot.units.money(verdict.cost.money), verdict.cost.big_blinds
    cost = message(
        "Your decision costs {money}, which is {blinds} in CSTE.",
        money=money,
        blinds=big_blinds(blinds),
    )
    return [styled(cost, money="strong", blinds="strong")]


def _cheapest_mistake(problem: Problem, steps: Sequence[Step], solution: Solution) -> list[Row]:
    """For a player who made none: what was at stake."""
    mistakes = [(cost, position) for position, cost in enumerate(solution.costs) if cost.money]
    if not mistakes:
        return []
    cost, position = min(mistakes)
    step = next(step for step in steps if step.key == CHOICE)
    sentence = message(
        "Choosing “{choice}” would cost {money}, which is {blinds} in CSTE.",
        choice=written(position, step, problem.spot.units),
        money=problem.spot.units.money(cost.money),
        blinds=big_blinds(cost.big_blinds),
    )
    return [[say(sentence)]]


def _split(premiums: Premiums, twenty_rule_gap: float) -> Row:
    """The parts are rounded first, so that the printed sum adds up."""
    exact, method, guess = (round(v, 1) for v in (premiums.exact, premiums.method, premiums.guess))
    gap = round(twenty_rule_gap, 1)

    def signed(value: float) -> str:
        return "0.0" if abs(value) < 0.05 else f"{MINUS if value < 0 else '+'}{abs(value):,.1f}"

    parts = {
        "miss": signed(guess - exact),
        "yours": signed(guess - method - gap),
        "rule": signed(gap),
        "formula": signed(method - exact),
    }
    sentence = message(
        "RP miss {miss}: your arithmetic {yours}, the formula's own error {formula}", **parts
    )
    if gap:
        sentence = message(
            "RP miss {miss}: your arithmetic {yours}, 20× rule {rule}, "
            "the formula's own error {formula}",
            **parts,
        )
    return styled(sentence, "dim", miss="strong", yours="strong", rule="strong", formula="strong")
