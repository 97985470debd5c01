"""The spots on which a newcomer learns the chain with the classic D, and the one that ends that.

The mean of quick and tuned stands in for exact ICM, because dealing never waits for the engine.
"""

from statistics import fmean

from drills.course.chain.links import by_method
from drills.tournament.spot import Spot
from engine.mental.methods import Method
from engine.mental.stages import Stage

CLASSIC_STAGES = (Stage.LAST_TABLES, Stage.DEEP, Stage.FINAL_TABLE)
"""Those with spots where classic holds and the pressure matters. Early on it never does."""

# All in RP points.
_HOLDS_WITHIN = 0.75
_WORTH_A_THOUGHT = 3.0
_PLAINLY_LOW = 8.0


def suits_a_newcomer(spot: Spot) -> bool:
    """On a bubble, classic plainly fails; anywhere else it holds, with pressure worth a thought."""
    methods = Method.CLASSIC, Method.QUICK, Method.TUNED
    classic, *better = (by_method(spot, method)["rp"] for method in methods)
    likely = fmean(better)
    if spot.stage is Stage.BUBBLE:
        return spot.covered and likely - classic >= _PLAINLY_LOW
    return abs(classic - likely) <= _HOLDS_WITHIN and classic >= _WORTH_A_THOUGHT
