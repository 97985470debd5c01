"""The one scoring rule: a mark for the working, and a mark for accuracy against exact ICM."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from drills.questions.steps import ChoiceStep, Guess, Guesses, NumberStep, Step, Values
from drills.questions.tolerances import rp_close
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
    """Of CSTE, so that tournaments can be compared."""
    money: float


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
    def working_right(self) -> bool:
        return all(mark.right for mark in self.marks)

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
    def slips(self) -> tuple[str, ...]:
        return tuple(mark.slip for mark in self.marks if mark.slip)


def numbers_in(answer: Mapping[str, Guess | None]) -> Values:
    """Without the ranges, which no later step follows on from."""
    return {key: value for key, value in answer.items() if isinstance(value, int | float)}


def flawless_answer(steps: Sequence[Step]) -> Guesses:
    """What following the lesson gives, with no rounding."""
    answer: dict[str, Guess] = {}
    for step in steps:
        answer[step.key] = step.by_method(numbers_in(answer))
    return answer


def method_values(steps: Sequence[Step]) -> Values:
    return numbers_in(flawless_answer(steps))


def judge(
    steps: Sequence[Step],
    guesses: Guesses,
    exact: Guesses,
    premiums: Premiums | None,
    cost: Cost | None = None,
) -> Verdict:
    """An answer passes when every step of the working is right, or when it is near exact."""
    method = flawless_answer(steps)
    near = _is_near_exact(steps, guesses, exact, cost)
    marks = tuple(_mark(step, guesses, method, exact, name_slips=not near) for step in steps)
    followed = all(
        mark.right or _is_close_call(step, cost) for step, mark in zip(steps, marks, strict=True)
    )
    passed = len(guesses) == len(steps) and (near or followed)
    if premiums is None or not all(map(math.isfinite, premiums)):
        return Verdict(marks, passed, cost=cost)
    return Verdict(marks, passed, premiums, accuracy(premiums.miss), cost)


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


def _is_near_exact(
    steps: Sequence[Step], guesses: Guesses, exact: Guesses, cost: Cost | None
) -> bool:
    def is_near(step: Step) -> bool:
        known = step.key in guesses and step.key in exact
        return _is_close_call(step, cost) or (
            known and step.is_near(guesses[step.key], exact[step.key])
        )

    deciding = [step for step in steps if not isinstance(step, NumberStep) or step.near_exact]
    return bool(deciding) and all(map(is_near, deciding))


def _is_close_call(step: Step, cost: Cost | None) -> bool:
    return isinstance(step, ChoiceStep) and cost is not None and cost.big_blinds < step.close_call


def _mark(
    step: Step, guesses: Guesses, method: Guesses, exact: Guesses, *, name_slips: bool
) -> Mark:
    guess, by_method, exactly = (_defined(each.get(step.key)) for each in (guesses, method, exact))
    if guess is None:
        return Mark(step.key, None, by_method, exactly, right=False)
    # Following through from the player's own earlier steps counts each slip only once.
    theirs = numbers_in({**method, **guesses})
    right = step.follows(guess, theirs) or step.follows(guess, numbers_in(method))
    if right or not name_slips or not isinstance(step, NumberStep):
        return Mark(step.key, guess, by_method, exactly, right)
    return Mark(step.key, guess, by_method, exactly, right, step.slip(float(guess), theirs))


def _defined(value: Guess | None) -> Guess | None:
    if value is None or isinstance(value, str):
        return value
    return float(value) if math.isfinite(value) else None
