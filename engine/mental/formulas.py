"""The formulas for D, the hyperbola, and the conversions between BF, RP and D.

Each is defined for every input: where it has no value, the result is NaN.
"""

import math
from typing import NamedTuple

TWENTY_RULE_LIMIT = 1.6


def ratio(top: float, bottom: float) -> float:
    """`top / bottom`, or NaN unless `bottom` is above zero."""
    return top / bottom if bottom > 0 else math.nan


def rounded(value: float) -> int:
    """The nearest whole number. A half goes up, as it does at school but not in `round`."""
    return math.floor(value + 0.5)


def k_ratio(first_prize: float, average_prize: float, bust_prize: float) -> float:
    """How top-heavy the prizes left are.

    >>> round(k_ratio(12_100_000, 941_000, 188_400), 1)
    14.8
    """
    return ratio(first_prize - average_prize, average_prize - bust_prize)


def hyperbola_equity(first_prize: float, bust_prize: float, d: float, stack: float) -> float:
    return bust_prize + (first_prize - bust_prize) * ratio(stack, d + stack)


def bf_from_d(d: float, stack: float, at_stake: float) -> float:
    """BF = (D + X + ΔX)/(D + X − ΔX), in a form that keeps the digits of BF − 1."""
    return 1 + ratio(2 * at_stake, d + stack - at_stake)


def implied_d(bf: float, stack: float, at_stake: float) -> float:
    """The D that would give this BF. It can be negative on a bubble."""
    return at_stake * ratio(bf + 1, bf - 1) - stack


def equity_needed(bf: float) -> float:
    """The chance of winning, 0 to 1, at which an all-in with no dead money breaks even."""
    return ratio(bf, 1 + bf)


def risk_premium(bf: float) -> float:
    """RP by its definition, in percentage points.

    >>> risk_premium(1.5)
    10.0
    """
    return 100 * equity_needed(bf) - 50


def bf_from_rp(rp: float) -> float:
    return ratio(50 + rp, 50 - rp)


def rp_twenty_rule(bf: float) -> float:
    """RP by the rule of 20. It is close below `TWENTY_RULE_LIMIT`, and far too high above it."""
    return 20 * (bf - 1)


def rp_shortcut(d: float, stack: float, at_stake: float) -> float:
    """RP straight from D. It equals the definition exactly."""
    return ratio(50 * at_stake, d + stack)


def a_from_bf(bf: float, stack: float) -> float:
    """The A of U(x) = x/(A + x) that gives a covered stack this all-in BF.

    >>> a_from_bf(1.25, 40)
    320.0
    """
    return ratio(2 * stack, bf - 1)


def a_from_ladder(k: float, chips_in_play: float, players_left: int) -> float:
    """The A of U(x) = x/(A + x) for a ladder. It is NaN if the winner takes all."""
    return ratio(k * chips_in_play, players_left - 1 - k)


def pot_odds(to_call: float, pot: float) -> float:
    """The percentage that a call needs if chips are money; `pot` is without the call."""
    return ratio(100 * to_call, pot + to_call)


def needed_to_call(to_call: float, pot: float, d: float, stack: float) -> float:
    """The percentage that any call needs; for an even all-in it is 50 + RP.

    >>> needed_to_call(to_call=10, pot=10, d=40, stack=10)
    60.0
    """
    return pot_odds(to_call, pot) * (1 + ratio(pot, d + stack))


KEPT_WEIGHT = 4


class Coefficients(NamedTuple):
    """A and b in D = A + b·X + 4L, the formula that the quick and the fitted methods share.

    X is the hero's stack, and L is what the hero keeps after a loss. A and b hold against every
    opponent until the lobby changes.
    """

    a: float
    """A is in chips. It is infinite where there is no pressure."""
    b: float

    def d(self, hero: float, villain: float) -> float:
        """D against this villain.

        >>> Coefficients(a=30_000, b=2).d(hero=20_000, villain=15_000)
        90000
        """
        return self.a + self.b * hero + KEPT_WEIGHT * max(hero - villain, 0)

    def bubble_factor(self, hero: float, villain: float) -> float:
        return bf_from_d(self.d(hero, villain), hero, min(hero, villain))
