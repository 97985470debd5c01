"""The main parts of the reveal: what to do at the table, what went wrong, and the working."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence

from rich.cells import cell_len

from drills.figures import PERCENT, Figure, Unit, big_blinds, points, significant
from drills.messages import Message, Text, message
from drills.questions.question import Problem, Solution
from drills.questions.scoring import Cost, Mark, Verdict, is_fault, is_impossible, numbers_in
from drills.questions.slips import describe
from drills.questions.steps import CHOICE, ChoiceStep, NumberStep, Step
from drills.questions.working import WorkedStep
from trainer.app.views.question import step_name, written
from trainer.app.views.text import (
    Row,
    Span,
    accent,
    dim,
    lines,
    pad,
    strong,
    styled,
    warning,
    width_of,
)
from trainer.language.words import say, tr

_WORKED_LINE = 76
_GAPS = 3
"""The total width of the gaps between a worked line's columns."""


def opening(
    problem: Problem, steps: Sequence[Step], verdict: Verdict, solution: Solution
) -> list[Row]:
    """The reveal's first rows: the verdict and advice, the wrong steps, the cost and warnings."""
    advice = solution.advice or _default_advice(problem, steps, verdict)
    guesses = numbers_in({m.step: m.method if m.guess is None else m.guess for m in verdict.marks})
    faults: dict[str, list[str]] = defaultdict(list)
    for step, mark in zip(steps, verdict.marks, strict=True):
        if is_fault(step, mark):
            follows = isinstance(step, NumberStep) and step.follows(guesses[step.key], guesses)
            fault = _what_went_wrong(step, mark, first=step is steps[0], follows=follows)
            faults[say(fault)].append(say(step.label))
    return [
        [_result(verdict), "  ", strong(say(advice))],
        *lines([say(solution.contrast)] if solution.contrast else [], "accent"),
        *_faults(faults, verdict),
        *(_own_cost(problem, verdict) or _cheapest_mistake(problem, steps, solution)),
        *(warning(say(note.text)) for note in solution.notes if note.warning),
    ]


def stored_opening(problem: Problem, verdict: Verdict) -> list[Row]:
    """The reveal's first rows for an old answer, of which only the marks can be shown."""
    slips = {say(describe(m.slip)): [step_name(problem, m.step)] for m in verdict.marks if m.slip}
    return [
        [_result(verdict)],
        *_faults(slips, verdict),
        *_own_cost(problem, verdict),
        warning(tr("Another version of icmdrill asked this, so only its marks can be shown.")),
    ]


def worked_steps(
    working: Sequence[WorkedStep], width: int = _WORKED_LINE, height: float = math.inf
) -> list[Row]:
    """Each step's formula, with its arithmetic beside it, or below it if that is too long.

    If the rows would exceed `height`, the earliest long steps are shown without their formulas.
    """
    texts = [tuple(map(say, line)) for line in working]
    symbol_width = max((cell_len(symbol) for symbol, *_ in texts), default=0)
    tails: list[Row] = [
        [f"{arithmetic} ≈ " if arithmetic else "", strong(result)]
        for *_, arithmetic, result in texts
    ]
    rooms = [width - _GAPS - symbol_width - width_of(tail) for tail in tails]
    rules = [cell_len(rule) for _, rule, *_ in texts]
    fitting = [rule for rule, room in zip(rules, rooms, strict=True) if rule <= room]
    column, excess = max(fitting, default=0), 2 * len(texts) - len(fitting) - height
    rows: list[Row] = []
    for (symbol, rule, arithmetic, _), tail, room in zip(texts, tails, rooms, strict=True):
        head: Row = [accent(pad(symbol, symbol_width)), " "]
        if cell_len(rule) <= room:
            rows.append([*head, dim(pad(rule, min(column, room)) + "  "), *tail])
        elif arithmetic and excess > 0 and width_of(head + tail) <= width:
            excess -= 1
            rows.append([*head, *tail])
        else:
            indent = min(width_of(head), width - width_of(tail))
            rows += [[*head, dim(rule)], [" " * indent, *tail]]
    return rows


def _result(verdict: Verdict) -> Span:
    if verdict.gave_up:
        return Span("– " + tr("Not answered"), "warn")
    return Span("✓ " + tr("Passed"), "good") if verdict.passed else Span("✗ " + tr("Missed"), "bad")


def _default_advice(problem: Problem, steps: Sequence[Step], verdict: Verdict) -> Text:
    """Advice from the last step's exact value, or from the method's if there is no exact one."""
    step, mark = steps[-1], verdict.marks[-1]
    best = mark.method if mark.exact is None else mark.exact
    answer = written(best, step, problem.spot.units)
    if isinstance(step, ChoiceStep):
        return message("The best choice here is “{choice}”.", choice=answer)
    if step.key == "needed":
        return message("Call with {needed} equity or more; fold with less.", needed=answer)
    if verdict.premiums:
        rp = points(verdict.premiums.exact)
        return message("Add {rp} points to the pot odds before you call here.", rp=rp)
    return message("{step} comes to {value} here.", step=step.label, value=answer)


def _faults(steps_by_fault: Mapping[str, Sequence[str]], verdict: Verdict) -> list[Row]:
    named = [
        tr("{steps}: {fault}", steps=", ".join(steps), fault=fault)
        for fault, steps in steps_by_fault.items()
    ]
    return [[Span("✗ " + " · ".join(named), "warn" if verdict.passed else "bad")]] if named else []


def _what_went_wrong(step: Step, mark: Mark, *, first: bool, follows: bool) -> Message:
    if mark.slip:
        return describe(mark.slip)
    if is_impossible(step, mark):
        return message("an impossible figure")
    if follows:
        return message("the small errors before it add up")
    if isinstance(step, ChoiceStep):
        return message("the wrong choice")
    if step.from_memory:
        return message("remembered wrongly")
    times = float(mark.guess) / float(mark.method) if mark.guess and mark.method else 0
    # A later step builds on the player's earlier figures, so comparing it with the method misleads.
    if times <= 0 or not first or step.unit is Unit.BF:
        return message("the arithmetic is off")
    if step.unit is Unit.PERCENT:
        miss = points(abs(float(mark.guess or 0) - float(mark.method or 0)))
        high = message("{miss} points too high", miss=miss)
        return high if times > 1 else message("{miss} points too low", miss=miss)
    if times >= 2:
        return message("{times} times too high", times=Figure(significant(times, 2)))
    if times <= 1 / 2:
        return message("{times} times too low", times=Figure(significant(1 / times, 2)))
    if times > 1:
        return message("{share:.0%} too high", share=times - 1)
    return message("{share:.0%} too low", share=1 - times)


def _own_cost(problem: Problem, verdict: Verdict) -> list[Row]:
    if not (verdict.cost and verdict.cost.money):
        return []
    priced = _cost_values(problem, verdict.cost)
    cost = message("Your decision costs {money}, equivalent to {blinds}.", **priced)
    return [styled(cost, money="strong", blinds="strong")]


def _cheapest_mistake(problem: Problem, steps: Sequence[Step], solution: Solution) -> list[Row]:
    """What the cheapest wrong choice would have cost, for a player who chose correctly."""
    mistakes = [(cost, position) for position, cost in enumerate(solution.costs) if cost.money]
    if not mistakes:
        return []
    cost, position = min(mistakes)
    step = next(step for step in steps if step.key == CHOICE)
    sentence = message(
        "Choosing “{choice}” would cost {money}, equivalent to {blinds}.",
        choice=written(position, step, problem.spot.units),
        **_cost_values(problem, cost),
    )
    return [[say(sentence)]]


def _cost_values(problem: Problem, cost: Cost) -> dict[str, Text]:
    """A cost in money and in big blinds. With a ladder in percent, it is a share of the pool."""
    money: Text = problem.spot.units.money(cost.money)
    if problem.spot.units.currency == PERCENT:
        money = message("{share} of the prize pool", share=money)
    return {"money": money, "blinds": big_blinds(significant(cost.big_blinds, 2))}
