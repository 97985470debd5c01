"""The hero against one villain, exactly and by each mental method, and the BF of every pair."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

import numpy as np

from drills.lookup.calls import Call, Shover, calls_with_equity, exact_call
from drills.lookup.query import Query
from drills.messages import Message, message
from drills.tournament.ladder_model import likely_ladders
from drills.tournament.situation import Situation
from drills.tournament.table import Table
from engine.arrays import Floats
from engine.cards.ranges import Range
from engine.exact.field import FLAT_SHAPE, STEEP_SHAPE, USUAL_SHAPE
from engine.exact.icm import equities, to_cste
from engine.exact.pressure import bubble_factor, bubble_factors
from engine.games.toy_rivers import ToyRiver, solve_polar
from engine.mental.formulas import equity_needed, implied_d, needed_to_call, risk_premium
from engine.mental.lobby import is_satellite
from engine.mental.methods import MethodName, estimate_bubble_factor
from engine.mental.strategy import preflop_cutoff, similar_ranges_bet

_NEAR_POINTS, _NEAR_SHARE = 2, 0.15
SPRS = (1.0, 2.5, 5.0)
_STEEPEST_BF = 3
_SIMILAR_STACKS = 2
_PLAYS_A_RIVER_FROM = 15
"""Stacks of fewer big blinds than this are all in before the river."""


@dataclass(frozen=True)
class Matchup:
    """The hero against one villain. A BF that has no value is NaN."""

    query: Query
    bf: float
    bf_range: tuple[float, float] | None
    villain_bf: float
    plain_bf: float
    """The BF without bounties, which is what the mental methods estimate."""
    smaller_pot_bf: float
    methods: Mapping[str, float]
    equity: float
    cste: float
    call: Call | None
    why_no_call: Message | None

    @property
    def needed(self) -> float:
        """The equity to act on, 0 to 1: the real call's if the blinds are known."""
        return self.call.price.needed if self.call else equity_needed(self.bf)

    @property
    def ranges(self) -> dict[Shover, Range]:
        """The hands that call each kind of shover."""
        if self.why_no_call or not self.query.is_holdem:
            return {}
        return self.call.ranges if self.call else calls_with_equity(self.needed)

    def needed_by(self, method: str) -> float:
        """The equity needed by a mental method: pot odds × (1 + pot/(D + X)). NaN if multiway."""
        bf, call, spot = self.methods[method], self.call, self.query.situation
        if call is None:
            return equity_needed(bf)
        if call.ways > 2:
            return math.nan
        if bf <= 1:
            return call.pot_odds
        table, (hero, _) = call.table, call.table.pair
        d = implied_d(bf, spot.hero_stack, spot.at_stake)
        needed = needed_to_call(table.to_call(hero), table.pot(hero), d, table.behind(hero))
        return min(needed / 100, 1.0)

    def is_accurate(self, method: str) -> bool:
        """Whether the method is near enough to exact, in this spot, to be acted on."""
        exact = risk_premium(self.plain_bf)
        miss = abs(risk_premium(self.methods[method]) - exact)
        return miss <= max(_NEAR_POINTS, _NEAR_SHARE * exact)


def matchup(query: Query) -> Matchup:
    spot = query.situation
    pair, field, payouts = spot.pair, spot.field(), spot.ladder.payouts
    bounties = spot.bounty_arguments()
    (_, bf), (villain_bf, _) = bubble_factors(field, payouts, pair, **bounties).tolist()
    smaller_pot_bf = math.nan
    if query.at_stake:
        smaller_pot_bf = bubble_factor(field, payouts, *pair, at_stake=query.at_stake, **bounties)
    shortest = None if spot.modelled else spot.shortest_stack(without=pair)
    figures = spot.players_left, spot.average_stack, spot.hero_stack, spot.villain_stack, shortest
    equity, why_no_call = float(equities(field, payouts)[pair[0]]), _why_no_call(query.hand)
    return Matchup(
        query=query,
        bf=bf,
        bf_range=bf_range(spot),
        villain_bf=villain_bf,
        plain_bf=bf if spot.heads is None else bubble_factor(field, payouts, *pair),
        smaller_pot_bf=smaller_pot_bf,
        methods={
            name.value: estimate_bubble_factor(name, payouts, *figures) for name in MethodName
        },
        equity=equity,
        cste=to_cste(equity, spot.lobby.chips, spot.lobby.prizes_left),
        call=None if why_no_call else exact_call(query),
        why_no_call=why_no_call,
    )


def _why_no_call(hand: Table | None) -> Message | None:
    """A stack that the player typed over a played hand's may be too small for its posts."""
    for at, seat in enumerate(hand.seats if hand else ()):
        if hand and seat.ante + hand.bet(at) > seat.stack + hand.betting.rounding:
            return message("A stack is smaller than what it put in, so there is no real call.")
    return None


def likely_cases(spot: Situation) -> list[tuple[Floats, Floats]]:
    """Each likely field with each likely list of prizes; none if nothing is modelled."""
    if not (spot.unseen or spot.ladder.modelled):
        return []
    shapes = (FLAT_SHAPE, USUAL_SHAPE, STEEP_SHAPE) if spot.unseen else (USUAL_SHAPE,)
    ladders = spot.ladder, *likely_ladders(spot.ladder)
    return list(product(map(spot.field, shapes), (ladder.payouts for ladder in ladders)))


def bf_range(spot: Situation) -> tuple[float, float] | None:
    """The lowest and highest BF against the villain. Both are NaN if any case's is."""
    factors = [
        bubble_factor(field, payouts, *spot.pair, **spot.bounty_arguments())
        for field, payouts in likely_cases(spot)
    ]
    return (float(np.min(factors)), float(np.max(factors))) if factors else None


class RulesOfThumb(NamedTuple):
    cutoff: float
    """The chip EV, in big blinds, below which a hand is dropped."""
    similar_ranges: float
    """The river bet between similar ranges, as a share of the pot."""
    polar: list[float]
    """The river bet at each of SPRS, as a share of the stack."""


def rules_of_thumb(matchup: Matchup) -> RulesOfThumb | None:
    """The rules need a smooth ladder, no bounties, and two similar stacks that see a river."""
    spot, bf = matchup.query.situation, matchup.bf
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


def matrix(spot: Situation, among: Sequence[int], most: int) -> tuple[list[int], Floats]:
    """Up to `most` seats, always with the hero and the villain, and a row of BFs for each."""
    roles = [seat for seat in (spot.hero, spot.villain) if seat is not None]
    seats = sorted([*roles, *(seat for seat in among if seat not in roles)][:most])
    factors = bubble_factors(spot.field(), spot.ladder.payouts, seats, **spot.bounty_arguments())
    return seats, factors
