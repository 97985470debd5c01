"""What a bubble factor means for opens and river bets, where those rules hold."""

from typing import NamedTuple

from drills.lookup.duel import Duel
from engine.games.toy_rivers import ToyRiver, solve_polar
from engine.mental.lobby import is_satellite
from engine.mental.strategy import preflop_cutoff, similar_ranges_bet

SPRS = (1.0, 2.5, 5.0)
_STEEPEST_BF = 3
_SIMILAR_STACKS = 2
_PLAYS_A_RIVER_FROM = 15
"""Big blinds. Shorter stacks are all in before it."""


class RulesOfThumb(NamedTuple):
    cutoff: float
    """The chip EV, in big blinds, below which a hand is dropped."""
    like_ranges: float
    """The river bet, in pots."""
    polar: list[float]
    """The river bet at each of SPRS, as a share of the stack."""


def rules_of_thumb(duel: Duel) -> RulesOfThumb | None:
    """They assume a smooth ladder, no bounties, and two similar stacks that can see a river."""
    spot, bf = duel.query.situation, duel.bf
    if (
        not 1 < bf <= _STEEPEST_BF
        or is_satellite(spot.lobby)
        or spot.heads is not None
        or max(spot.hero_stack, spot.villain_stack) > _SIMILAR_STACKS * spot.at_stake
        or spot.at_stake < _PLAYS_A_RIVER_FROM * (spot.big_blind or 0)
    ):
        return None
    polar = [solve_polar(ToyRiver(bf, spr)).bet / spr for spr in SPRS]
    return RulesOfThumb(preflop_cutoff(bf), similar_ranges_bet(bf, 1), polar)
