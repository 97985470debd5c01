"""The one scoring rule: a mark for the working, and a mark for accuracy against exact ICM."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from drills.questions.question import Step, Values
from drills.questions.tolerances import rp_close
from engine.mental.formulas import TWENTY_RULE_LIMIT, bf_from_rp, risk_premium, rp_twenty_rule

_HALF_SCORE_MISS = 2.0
_ROUNDING_MISS = 0.05


class Mark(NamedTuple):
    """One step of an answer. None stands for a guess not made, or a value that doesn't exist."""

    step: str
    guess: float | None
    method: float | None
    exact: float | None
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
        marks = {mark.step: mark for mark in self.marks}
        if "rp" not in marks or (rp := marks["rp"].guess) is None:
            return 0.0
        # Where BF is stated and not asked for, the method's RP gives it back.
        bf = marks["bf"].guess if "bf" in marks else bf_from_rp(marks["rp"].method or 0)
        if bf is None or not 1 < bf < TWENTY_RULE_LIMIT:
            return 0.0
        quick, defined = rp_twenty_rule(bf), risk_premium(bf)
        return (
            quick - defined if rp_close(rp, quick) and abs(rp - quick) < abs(rp - defined) else 0.0
        )

    @property
    def slips(self) -> tuple[str, ...]:
        return tuple(mark.slip for mark in self.marks if mark.slip)


def method_values(steps: Sequence[Step]) -> Values:
    """What flawless arithmetic gives."""
    values: dict[str, float] = {}
    for step in steps:
        values[step.key] = step.routes(values)[0]
    return values


def judge(
    steps: Sequence[Step], guesses: Values, exact: Values, premiums: Premiums | None
) -> Verdict:
    """An answer passes when every step of the working is right, or when it is near exact."""
    method = method_values(steps)
    near = _is_near_exact(steps, guesses, exact)
    marks = tuple(_mark(step, guesses, method, exact, name_slips=not near) for step in steps)
    passed = len(guesses) == len(steps) and (near or all(mark.right for mark in marks))
    if premiums is None or not all(map(math.isfinite, premiums)):
        return Verdict(marks, passed)
    return Verdict(marks, passed, premiums, accuracy(premiums.miss))


def accuracy(miss: float) -> int:
    """100 for the exact value as it is printed, halved by every two points of miss.

    >>> accuracy(0.04), accuracy(-2.05), accuracy(4.05)
    (100, 50, 25)
    """
    return round(100 * math.pow(0.5, max(0.0, abs(miss) - _ROUNDING_MISS) / _HALF_SCORE_MISS))


def _is_near_exact(steps: Sequence[Step], guesses: Values, exact: Values) -> bool:
    verdicts = [
        step.near_exact(guesses.get(step.key, math.nan), exact.get(step.key, math.nan))
        for step in steps
        if step.near_exact
    ]
    return bool(verdicts) and all(verdicts)


def _mark(step: Step, guesses: Values, method: Values, exact: Values, *, name_slips: bool) -> Mark:
    guess = guesses.get(step.key, math.nan)
    # Following through from the player's own earlier steps counts each slip only once.
    theirs = {**method, **guesses}
    targets = (*step.routes(theirs), *step.routes(method))
    right = any(step.tolerance(guess, target) for target in targets)
    slips = step.slips(theirs) if name_slips and not right else {}
    fitting = [slip for slip, lands in slips.items() if step.tolerance(guess, lands)]
    slip = min(fitting, key=lambda slip: abs(slips[slip] - guess), default="")
    values = (guess, method[step.key], exact.get(step.key, math.nan))
    guessed, by_method, exactly = (float(v) if math.isfinite(v) else None for v in values)
    return Mark(step.key, guessed, by_method, exactly, right, str(slip))
