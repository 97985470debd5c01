"""The one scoring rule: a mark for the working, and a mark for accuracy against exact ICM."""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from drills.questions.steps import (
    Guess,
    Guesses,
    NumberStep,
    Step,
    Values,
    rp_close,
    rp_within_rounding,
)
from engine.mental.formulas import TWENTY_RULE_LIMIT, bf_from_rp, risk_premium, rp_twenty_rule

_HALF_SCORE_MISS = 2.0
_ROUNDING_MISS = 0.05


class Mark(NamedTuple):
    """One step of an answer. None stands for a guess not made, or a value that doesn't exist."""

    step: str
    guess: Guess | None
    method: Guess | None
    exact: Guess | None
    right: bool
    slip: str = ""


class Premiums(NamedTuple):
    """What the player, the method and the engine each make the risk premium, in points."""

    guess: float
    method: float
    exact: float

    @property
    def miss(self) -> float:
        """Below zero is too loose: the player would call with too little."""
        return self.guess - self.exact

    @property
    def formula(self) -> float:
        return self.method - self.exact


class Cost(NamedTuple):
    """What a decision lost against the best one; zero if it was the best."""

    big_blinds: float
    """The loss in CSTE, so that tournaments can be compared."""
    money: float


def choice_costs(gain: Cost) -> list[Cost]:
    """The cost of going in and the cost of folding, given what going in gains."""
    lost, none = Cost(abs(gain.big_blinds), abs(gain.money)), Cost(0.0, 0.0)
    return [none, lost] if gain.money > 0 else [lost, none]


@dataclass(frozen=True)
class Verdict:
    marks: tuple[Mark, ...]
    passed: bool
    premiums: Premiums | None = None
    accuracy: int | None = None
    """0 to 100; None where the skill has no exact risk premium, or none was guessed."""
    cost: Cost | None = None
    """None where the question asks for no decision."""

    @property
    def gave_up(self) -> bool:
        return any(mark.guess is None for mark in self.marks)

    @property
    def twenty_rule_gap(self) -> float:
        """What the 20× rule took off RP, if the player used it: that is not their arithmetic."""
        guessed = numbers_in({mark.step: mark.guess for mark in self.marks})
        by_method = numbers_in({mark.step: mark.method for mark in self.marks})
        if (rp := guessed.get("rp")) is None:
            return 0.0
        # Where BF is stated and not asked for, the method's RP gives it back.
        asked = any(mark.step == "bf" for mark in self.marks)
        bf = guessed.get("bf") if asked else bf_from_rp(by_method.get("rp", 0))
        if bf is None or not 1 < bf < TWENTY_RULE_LIMIT:
            return 0.0
        quick, defined = rp_twenty_rule(bf), risk_premium(bf)
        return (
            quick - defined if rp_close(rp, quick) and abs(rp - quick) < abs(rp - defined) else 0.0
        )

    @property
    def own_miss(self) -> float | None:
        """The player's own error in points: the distance to the method's RP or the exact one."""
        if self.premiums is None:
            return None
        guess, method, exact = self.premiums
        return min(abs(guess - target) for target in (method, method + self.twenty_rule_gap, exact))

    @property
    def slips(self) -> tuple[str, ...]:
        return tuple(mark.slip for mark in self.marks if mark.slip)


def numbers_in(answer: Mapping[str, Guess | None]) -> Values:
    """The numbers in an answer, without the steps that have none."""
    return {key: value for key, value in answer.items() if isinstance(value, int | float)}


def method_values(steps: Sequence[Step]) -> Values:
    """What following the lesson gives, with no rounding of the player's own."""
    values: dict[str, float] = {}
    for step in steps:
        values[step.key] = step.by_method(values)
    return values


def only(steps: Sequence[Step], asked: Collection[str]) -> list[Step]:
    """The steps with these keys. They take it that the others were done right in the head."""
    unasked = {key: value for key, value in method_values(steps).items() if key not in asked}
    return [step.given(unasked) for step in steps if step.key in asked]


def mark_answer(
    steps: Sequence[Step],
    guesses: Guesses,
    exact: Guesses,
    premiums: Premiums | None,
    cost: Cost | None = None,
) -> Verdict:
    """An answer passes when it ends near exact, by any route, or when every step is right."""
    method = method_values(steps)
    marks = tuple(_mark(step, guesses, method, exact) for step in steps)
    if premiums and not all(map(math.isfinite, premiums)):
        premiums = None
    if premiums and all(mark.right for mark in marks) and not rp_within_rounding(*premiums[:2]):
        marks = _last_figure_wrong(steps, marks)
    followed = all(
        mark.right or _is_close_call(step, cost) for step, mark in zip(steps, marks, strict=True)
    )
    passed = len(guesses) == len(steps) and (followed or _ends_near_exact(steps, marks, cost))
    return Verdict(marks, passed, premiums, accuracy(premiums.miss) if premiums else None, cost)


def is_fault(step: Step, mark: Mark) -> bool:
    """Whether to name this step as wrong. A guess that agrees with exact ICM is not."""
    if mark.guess is None or mark.right:
        return False
    if mark.slip or mark.exact is None or is_impossible(step, mark):
        return True
    if isinstance(step, NumberStep) and step.tolerance(float(mark.guess), float(mark.exact)):
        return False
    return not step.is_near(mark.guess, mark.exact)


def is_impossible(step: Step, mark: Mark) -> bool:
    if not isinstance(step, NumberStep) or mark.guess is None:
        return False
    return step.is_impossible(float(mark.guess), mark.method, mark.exact)


def accuracy(miss: float) -> int:
    """100 for the exact value as it is printed, halved by every two points of miss.

    >>> accuracy(0.04), accuracy(-2.05), accuracy(4.05)
    (100, 50, 25)
    """
    return round(100 * math.pow(0.5, max(0.0, abs(miss) - _ROUNDING_MISS) / _HALF_SCORE_MISS))


def marks_fit(marks: Sequence[Mark], steps: Sequence[Step]) -> bool:
    """Whether marks from the log are for these steps: a skill may have changed since."""
    return [mark.step for mark in marks] == [step.key for step in steps] and all(
        value is None or step.takes(value)
        for mark, step in zip(marks, steps, strict=True)
        for value in (mark.guess, mark.method, mark.exact)
    )


def _ends_near_exact(steps: Sequence[Step], marks: Sequence[Mark], cost: Cost | None) -> bool:
    """Whether the last comparable figure, and every choice, are near exact ICM."""

    def is_near(step: Step, mark: Mark) -> bool:
        if mark.guess is None or mark.exact is None or is_impossible(step, mark):
            return False
        return step.is_near(mark.guess, mark.exact)

    pairs = list(zip(steps, marks, strict=True))
    figures = [pair for pair in pairs if isinstance(pair[0], NumberStep) and pair[0].near_exact]
    deciding = figures[-1:] + [pair for pair in pairs if not isinstance(pair[0], NumberStep)]
    return bool(deciding) and all(
        is_near(step, mark) or _is_close_call(step, cost) for step, mark in deciding
    )


def _last_figure_wrong(steps: Sequence[Step], marks: Sequence[Mark]) -> tuple[Mark, ...]:
    """Mark the last figure wrong, when small errors that each pass add up to a large one."""
    last = [step.key for step in steps if isinstance(step, NumberStep)][-1:]
    return tuple(mark._replace(right=False) if mark.step in last else mark for mark in marks)


def _is_close_call(step: Step, cost: Cost | None) -> bool:
    return cost is not None and cost.big_blinds < step.close_call


def _mark(step: Step, guesses: Guesses, method: Guesses, exact: Guesses) -> Mark:
    guess, by_method, exactly = (_defined(each.get(step.key)) for each in (guesses, method, exact))
    mark = Mark(step.key, guess, by_method, exactly, right=False)
    if guess is None:
        return mark
    # Following through from the player's own earlier steps counts each slip only once.
    theirs = numbers_in({**method, **guesses})
    follows = step.follows(guess, theirs) or step.follows(guess, numbers_in(method))
    mark = mark._replace(right=follows and not is_impossible(step, mark))
    if isinstance(step, NumberStep) and not follows and is_fault(step, mark):
        return mark._replace(slip=step.slip(float(guess), theirs))
    return mark


def _defined(value: Guess | None) -> Guess | None:
    if value is None or isinstance(value, str):
        return value
    return float(value) if math.isfinite(value) else None
