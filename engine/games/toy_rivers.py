"""Two river games under ICM: one player bets or checks, and the other calls or folds.

Chips are counted in pots. Both players have the same stack behind, and value x chips at
U(x) = x/(A + x), with A set by the bubble factor of an all-in for that stack.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from engine.mental.formulas import ratio

NUTS_SHARE = 0.25
"""The share of a polar range that is the nuts. It scales the game's value, but not the best bet."""

_BET_SIZES = 1_000


class Stakes(NamedTuple):
    """What each part of a hand is worth to a player."""

    pot: float
    bet_won: float
    """What winning the opponent's call is worth, on top of the pot."""
    bet_lost: float

    @property
    def bluffs_per_value_bet(self) -> float:
        """The mix at which a bluff-catcher gains nothing by calling."""
        return self.bet_lost / (self.pot + self.bet_won)


class RiverSolution(NamedTuple):
    bet: float
    chip_bet: float
    """The best bet if chips were money."""
    chip_strategy_loss: float
    """What betting as if chips were money gives up, against a caller who defends by ICM."""


@dataclass(frozen=True)
class ToyRiver:
    bf: float
    spr: float

    def worth(self, chips: float) -> float:
        """What chips are worth: A·U(chips). At BF 1, where A is infinite, it is just the chips."""
        return chips / (1 + chips * (self.bf - 1) / (2 * self.spr))

    def stakes(self, bet: float) -> Stakes:
        worth, stack = self.worth, self.spr
        return Stakes(
            pot=worth(stack + 1) - worth(stack),
            bet_won=worth(stack + 1 + bet) - worth(stack + 1),
            bet_lost=worth(stack) - worth(stack - bet),
        )


def solve_polar(river: ToyRiver) -> RiverSolution:
    """Solve the game of nuts or air against a bluff-catcher.

    >>> round(solve_polar(ToyRiver(bf=1.464, spr=2.5)).bet / 2.5, 2)
    0.85
    """

    def value(bet: float) -> float:
        # The caller calls just often enough that a bluff gains nothing, so only the nuts profit.
        stakes = river.stakes(bet)
        calls = stakes.pot / (stakes.pot + stakes.bet_lost)
        return NUTS_SHARE * calls * stakes.bet_won

    # The value peaks where 2·bet·(bet + 1) = A + stack.
    reach = river.spr * ratio(river.bf + 1, river.bf - 1) if river.bf > 1 else math.inf
    bet = min((math.sqrt(1 + 2 * reach) - 1) / 2, river.spr)
    return RiverSolution(bet, river.spr, value(bet) - value(river.spr))


def solve_linear(river: ToyRiver) -> RiverSolution:
    """Solve the game of equal ranges: each hand is a number from 0 to 1, and the higher one wins.

    >>> round(solve_linear(ToyRiver(bf=1.25, spr=2.5)).bet, 2)
    0.77
    """

    def value(bet: float) -> float:
        stakes = river.stakes(bet)
        return _gain_over_checking(stakes, _equilibrium(stakes))

    bet = max(np.linspace(0, river.spr, _BET_SIZES + 1)[1:].tolist(), key=value)
    chip_bet = min(1.0, river.spr)
    stakes = river.stakes(chip_bet)
    by_chips = _equilibrium(Stakes(1.0, chip_bet, chip_bet))
    faced = by_chips._replace(call_above=_equilibrium(stakes).call_above)
    return RiverSolution(bet, chip_bet, value(bet) - _gain_over_checking(stakes, faced))


class _Ranges(NamedTuple):
    bluff_below: float
    value_above: float
    call_above: float


def _equilibrium(stakes: Stakes) -> _Ranges:
    """The three hands at which a player is indifferent."""
    bluffs = stakes.bluffs_per_value_bet
    calls = 1 + stakes.bet_lost / stakes.bet_won
    value_bets = stakes.pot / (stakes.pot * bluffs + calls * (stakes.pot + stakes.bet_lost))
    return _Ranges(bluffs * value_bets, 1 - value_bets, 1 - calls * value_bets)


def _gain_over_checking(stakes: Stakes, ranges: _Ranges) -> float:
    """What the bettor gains by betting these ranges, over checking every hand."""
    call = ranges.call_above

    def betting_up_to(hand: float) -> float:
        below, above = min(hand, call), max(hand - call, 0)
        better_folds = call * below - below**2 / 2
        worse_calls = above**2 / 2
        better_calls = (1 - call) * hand - worse_calls
        return (
            better_folds * stakes.pot
            + worse_calls * stakes.bet_won
            - better_calls * stakes.bet_lost
        )

    return betting_up_to(ranges.bluff_below) + betting_up_to(1) - betting_up_to(ranges.value_above)
