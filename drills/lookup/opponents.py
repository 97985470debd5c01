"""The three opponents that a plan is made against: a short, an average and a covering stack."""

from enum import StrEnum

import numpy as np

from engine.arrays import Floats
from engine.exact.pressure import bubble_factors
from engine.mental.formulas import risk_premium

_SHORT, _BIG = 1 / 3, 2
"""In average stacks."""


class Opponent(StrEnum):
    SHORT = "short"
    AVERAGE = "average"
    COVERING = "covering"


def find_opponents(field: Floats, hero: int) -> dict[Opponent, int]:
    """The seat that comes nearest to each. A chip leader has no covering one."""
    live = np.flatnonzero(field)
    average, others = field[live].mean(), live[live != hero]
    covering = others[field[others] >= field[hero]]
    wanted = {
        Opponent.SHORT: (others, _SHORT * average),
        Opponent.AVERAGE: (others, average),
        Opponent.COVERING: (covering, _BIG * average),
    }
    return {
        opponent: int(seats[np.abs(field[seats] - stack).argmin()])
        for opponent, (seats, stack) in wanted.items()
        if len(seats)
    }


def premiums(
    field: Floats,
    payouts: Floats,
    hero: int,
    bounties: Floats | None = None,
    cash_share: float | None = None,
) -> dict[Opponent, float]:
    """The hero's exact RP against each; NaN where there is nothing to win."""
    opponents = find_opponents(field, hero)
    seats = [hero, *sorted(set(opponents.values()))]
    factors = bubble_factors(field, payouts, seats, bounties=bounties, cash_share=cash_share)[0]
    return {who: risk_premium(float(factors[seats.index(at)])) for who, at in opponents.items()}
