"""The spots on which a newcomer learns the chain with the classic D, and the one that ends that.

Quick and tuned stand in for exact ICM, because dealing never waits for the engine.
"""

from statistics import fmean

from drills.figures import PERCENT
from drills.methods.classic import CLASSIC
from drills.methods.quick import QUICK
from drills.methods.tuned import TUNED
from drills.tournament.situation import Situation
from engine.mental.lobby import Stage

CLASSIC_STAGES = (Stage.LAST_TABLES, Stage.DEEP, Stage.FINAL_TABLE)
"""Those with spots where classic holds and the pressure matters. Early on it never does."""

# All in RP points.
_HOLDS_WITHIN = 0.75
_WORTH_A_THOUGHT = 3.0
_PLAINLY_LOW = 8.0

_ABOUT_TO_BUST = 0.3
"""Of the average. A third player this short raises the pressure, and no formula sees it."""


def suits_a_newcomer(spot: Situation) -> bool:
    """On a bubble, classic plainly fails and quick doesn't; elsewhere it holds, and matters.

    The prizes are in money, so that a first decision can be priced in it.
    """
    if spot.units.currency == PERCENT:
        return False
    methods = CLASSIC, QUICK, TUNED
    classic, quick, tuned = (method.chain(spot)["rp"] for method in methods)
    likely = fmean((quick, tuned))
    if spot.stage is Stage.BUBBLE:
        quick_holds = abs(quick - tuned) <= 2 * _HOLDS_WITHIN
        return spot.covered and quick_holds and likely - classic >= _PLAINLY_LOW
    if any(stack < _ABOUT_TO_BUST * spot.average_stack for stack in spot.stacks[2:]):
        return False
    miss = max(abs(classic - likely), abs(classic - tuned))
    return miss <= _HOLDS_WITHIN and classic >= _WORTH_A_THOUGHT
