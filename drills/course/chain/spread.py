"""Thins out the commonest premiums, so that a question with one figure can't be guessed."""

from random import Random

from drills.methods.quick import QUICK
from drills.tournament.situation import Situation
from engine.mental.lobby import Stage

_COMMON_RPS = {
    Stage.EARLY: (0.5, 0.5, 3.5),
    Stage.APPROACH: (2, 7, 8),
    Stage.BUBBLE: (9, 12, 14),
    Stage.CASHED: (1.5, 3.5, 5.5),
    Stage.DEEP: (1.5, 3, 6),
    Stage.LAST_TABLES: (1.5, 3, 9),
    Stage.FINAL_TABLE: (3.5, 10, 16),
    Stage.SHORT_HANDED: (2, 5.5, 14),
    Stage.SIT_AND_GO: (1.5, 7, 8),
}
"""By quick: RPs from the first to the second are common, and from there to the third, commonest.

`tests.benchmarks.course_fairness` shows whether they still suit what is dealt.
"""
_COMMON_KEPT, _COMMONEST_KEPT = 0.4, 0.2


def is_one_too_many(spot: Situation, rng: Random) -> bool:
    """Whether to deal again."""
    if spot.stage not in _COMMON_RPS:
        return False
    common, commonest, rare = _COMMON_RPS[spot.stage]
    rp = QUICK.chain(spot)["rp"]
    kept = _COMMONEST_KEPT if rp > commonest else _COMMON_KEPT
    return common < rp < rare and rng.random() > kept
