"""The hero against one villain, exactly and by each mental method."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from drills.lookup.calls import Call, exact_call
from drills.lookup.doubt import bf_range
from drills.lookup.query import Query
from drills.messages import Message, message
from drills.tournament.table import Table
from engine.exact.icm import equities, to_cste
from engine.exact.pressure import bubble_factor, bubble_factors
from engine.mental.formulas import equity_needed, implied_d, needed_to_call, risk_premium
from engine.mental.methods import MethodName, estimate_bubble_factor

_NEAR_POINTS, _NEAR_SHARE = 2, 0.15


@dataclass(frozen=True)
class Duel:
    """Each figure named for a BF is NaN where it has no value."""

    query: Query
    bf: float
    bf_range: tuple[float, float] | None
    villain_bf: float
    plain_bf: float
    """With any bounties left out, as the mental methods leave them out."""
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

    def needed_by(self, method: str) -> float:
        """The same by a mental method: pot odds × (1 + pot/(D + X)). It has no side pots."""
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

    def holds(self, method: str) -> bool:
        """Whether the method is near enough to exact, in this spot, to be acted on."""
        exact = risk_premium(self.plain_bf)
        miss = abs(risk_premium(self.methods[method]) - exact)
        return miss <= max(_NEAR_POINTS, _NEAR_SHARE * exact)


def duel(query: Query) -> Duel:
    spot = query.situation
    pair, field, payouts = spot.pair, spot.field(), spot.ladder.payouts
    bounties = spot.bounty_arguments()
    (_, bf), (villain_bf, _) = bubble_factors(field, payouts, pair, **bounties).tolist()
    smaller_pot_bf = math.nan
    if query.at_stake:
        smaller_pot_bf = bubble_factor(field, payouts, *pair, at_stake=query.at_stake, **bounties)
    figures = spot.players_left, spot.average_stack, spot.hero_stack, spot.villain_stack
    equity, why_no_call = float(equities(field, payouts)[pair[0]]), _why_no_call(query.hand)
    return Duel(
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
