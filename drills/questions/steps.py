"""The two kinds of answer, a number and a choice. Each kind marks itself.

A step's `key` is stored in the log, so it never changes.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self, TypeAlias

from drills.figures import Unit
from drills.messages import Message, Text
from drills.questions.slips import Slip
from engine.mental.formulas import risk_premium

CHOICE = "choice"

Values = Mapping[str, float]
"""Numbers by name, such as the earlier steps of an answer by their keys."""

Guess: TypeAlias = float | str
"""A number or the position of a choice. An answer from an earlier version may hold a range."""

Guesses = Mapping[str, Guess]

_POSSIBLE = {
    Unit.BF: (1.0, math.inf),
    Unit.POINTS: (0.0, 50.0),
    Unit.PERCENT: (0.0, 100.0),
}
"""Every other unit is an amount, which is never below zero."""


Tolerance = Callable[[float, float], bool]
"""Whether a guess is close to a target. Never true unless both are finite."""


def within(share: float, plus: float = 0.0) -> Tolerance:
    return lambda guess, target: abs(guess - target) <= plus + share * abs(target) < math.inf


# These tolerances allow for keeping only two digits at every step.
d_close = within(0.15)
rp_close = within(0.06, plus=0.1)


def bf_close(guess: float, target: float) -> bool:
    return within(0.10, plus=0.005)(guess - 1, target - 1)


def rp_near_exact(guess: float, exact: float) -> bool:
    return abs(guess - exact) <= max(0.25, 0.10 * abs(exact))


def rp_within_rounding(guess: float, method: float) -> bool:
    """Whether rounding at every step could explain the gap from flawless working."""
    return abs(guess - method) <= max(5.0, 0.4 * abs(method))


def bf_near_exact(guess: float, exact: float) -> bool:
    return rp_near_exact(risk_premium(guess), risk_premium(exact))


@dataclass(frozen=True)
class NumberStep:
    key: str
    label: Text
    unit: Unit
    targets: Callable[[Values], Sequence[float]]
    """The right answers, given the earlier steps: one for each taught rule, the method's first."""
    tolerance: Tolerance
    near_exact: Tolerance | None = None
    """It is set on the steps that decide a pass by being near the exact value."""
    slips: Callable[[Values], Mapping[Slip, float]] = lambda _: {}
    """The number that each well-known mistake would give."""
    close_call: float = 0.0
    """For a bet: a size that loses fewer big blinds than this passes too; see `Skill.cost`."""
    from_memory: bool = False
    """Whether the figure is recalled, and so does not depend on any earlier step."""

    def takes(self, guess: Guess) -> bool:
        return not isinstance(guess, str)

    def by_method(self, earlier: Values) -> float:
        return self.targets(earlier)[0]

    def follows(self, guess: Guess, earlier: Values) -> bool:
        return any(self.tolerance(float(guess), target) for target in self.targets(earlier))

    def is_near(self, guess: Guess, exact: Guess) -> bool:
        return self.near_exact is not None and self.near_exact(float(guess), float(exact))

    def given(self, unasked: Values) -> Self:
        """This step, when the earlier steps with these values are not asked."""
        return replace(self, targets=lambda typed: self.targets({**unasked, **typed}))

    def is_impossible(self, guess: float, *true_values: Guess | None) -> bool:
        """Whether the guess is out of range, as a BF under 1 is, while the true values are not."""
        lowest, highest = _POSSIBLE.get(self.unit, (0.0, math.inf))
        known = [value for value in true_values if isinstance(value, int | float)]
        return guess < lowest <= min(known, default=lowest) or (
            guess > highest >= max(known, default=highest)
        )

    def slip(self, guess: float, earlier: Values) -> str:
        """The well-known mistake that comes nearest to the guess, if any explains it."""
        slips = self.slips(earlier)
        fitting = [slip for slip, lands in slips.items() if self.tolerance(guess, lands)]
        return str(min(fitting, key=lambda slip: abs(slips[slip] - guess), default=""))


@dataclass(frozen=True)
class ChoiceStep:
    """The lesson's pick passes, and so does that of exact ICM, whatever came before."""

    label: Text
    choices: Sequence[Message]
    """No two begin with the same letter, since that letter picks one."""
    choose: Callable[[Values], int]
    """The position of the lesson's pick, from the earlier steps."""
    close_call: float = 0.0
    """A choice that loses fewer big blinds than this passes too; see `Solution.costs`."""
    key: str = CHOICE

    def takes(self, guess: Guess) -> bool:
        return guess in range(len(self.choices))

    def by_method(self, earlier: Values) -> float:
        return float(self.choose(earlier))

    def follows(self, guess: Guess, earlier: Values) -> bool:
        return guess == self.choose(earlier)

    def is_near(self, guess: Guess, exact: Guess) -> bool:
        return guess == exact

    def given(self, unasked: Values) -> Self:
        return replace(self, choose=lambda typed: self.choose({**unasked, **typed}))


Step: TypeAlias = NumberStep | ChoiceStep
"""One field of a question."""
