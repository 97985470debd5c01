"""Rules of thumb that turn a bubble factor into strategy. They assume similar stacks."""

import math

from engine.mental.formulas import ratio

SMALLER_BETS_FROM = 1.25
TIGHTER_PREFLOP_FROM = 1.33
KEEP_BACK_FROM = 1.5

SHORT_STACK_SPR = 1.1
"""The deepest stack, in pots, at which `short_stack_bet` is near the solved game."""


def adjustments_begun(bf: float) -> int:
    """How many of these apply at this BF: smaller bets, tighter preflop, keeping chips back."""
    return sum(bf >= start for start in (SMALLER_BETS_FROM, TIGHTER_PREFLOP_FROM, KEEP_BACK_FROM))


def preflop_cutoff(bf: float, chips_moved: float = 1.0) -> float:
    """The chip EV that pays for a swing of `chips_moved` at this BF.

    On the hyperbola, a swing of √stack at its own BF costs what one big blind does at the all-in
    BF, which is the rule of thumb.
    """
    return chips_moved * ratio(bf - 1, bf + 1)


def similar_ranges_bet(bf: float, pot: float) -> float:
    """The river bet when neither range is the stronger."""
    return ratio(pot, bf)


def short_stack_bet(bf: float, stack: float) -> float:
    """The river bet with similar ranges and about one pot behind."""
    return stack * ratio(bf + 1, 6 * bf - 4)


def polar_bet(rp: float, spr: float) -> float:
    """The river bet with nuts or air, in pots, which may come to more than the stack.

    The solved game bets (√(1 + 100·SPR/RP) − 1)/2; this leaves out the 1 under the root.

    >>> polar_bet(rp=10, spr=2.5)
    2.0
    """
    return 5 * math.sqrt(ratio(spr, rp)) - 0.5
