"""The hero against one villain, exactly and by each mental method."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from drills.lookup.doubt import bf_range
from drills.lookup.query import Query
from drills.lookup.shove import Shove, exact_call, multiway_exact_call, seat_shove
from drills.messages import Message, message
from engine.arrays import Floats
from engine.exact.calls import Call
from engine.exact.icm import equities, to_cste
from engine.exact.pressure import bubble_factor, bubble_factors
from engine.mental.formulas import equity_needed, implied_d, needed_to_call, risk_premium
from engine.mental.methods import Method, estimate_bubble_factor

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
    methods: Mapping[Method, float]
    equity: float
    cste: float
    shove: Shove | None
    call: Call | None
    why_no_call: Message | None

    @property
    def needed(self) -> float:
        """The equity to act on, 0 to 1: the real call's if the blinds are known."""
        return self.call.required_equity if self.call else equity_needed(self.bf)

    def needed_by(self, method: Method) -> float:
        """The same by a mental method: pot odds × (1 + pot/(D + X)). It has no side pots."""
        bf, call, spot = self.methods[method], self.call, self.query.spot()
        if call is None or self.shove is None:
            return equity_needed(bf)
        if self.shove.others_all_in:
            return math.nan
        if bf <= 1:
            return call.pot_odds
        table = self.shove.table
        assert table.hero is not None
        d = implied_d(bf, spot.hero, spot.at_stake)
        needed = needed_to_call(call.to_call, call.pot - call.to_call, d, table.behind(table.hero))
        return min(needed / 100, 1.0)

    def holds(self, method: Method) -> bool:
        """Whether the method is near enough to exact, in this spot, to be acted on."""
        exact = risk_premium(self.plain_bf)
        miss = abs(risk_premium(self.methods[method]) - exact)
        return miss <= max(_NEAR_POINTS, _NEAR_SHARE * exact)


def duel(query: Query) -> Duel:
    assert query.pair is not None
    (hero, villain), field, terms = query.pair, query.field(), query.bounty_terms()
    payouts, spot = query.ladder.payouts, query.spot()
    (_, bf), (villain_bf, _) = bubble_factors(field, payouts, query.pair, **terms).tolist()
    smaller_pot_bf = math.nan
    if query.at_stake:
        smaller_pot_bf = bubble_factor(
            field, payouts, hero, villain, at_stake=query.at_stake, **terms
        )
    lobby = query.players_left, query.average_stack
    equity = float(equities(field, payouts)[hero])
    shove = _shove(query, field, hero, villain)
    why_no_call = _why_no_call(query, shove) if shove else None
    return Duel(
        query=query,
        bf=bf,
        bf_range=bf_range(query),
        villain_bf=villain_bf,
        plain_bf=bubble_factor(field, payouts, hero, villain) if query.bounties else bf,
        smaller_pot_bf=smaller_pot_bf,
        methods={
            method: estimate_bubble_factor(method, payouts, *lobby, spot.hero, spot.villain)
            for method in Method
        },
        equity=equity,
        cste=to_cste(equity, query.lobby.chips, query.lobby.prizes_left),
        shove=shove,
        call=_call(query, field, shove) if shove and not why_no_call else None,
        why_no_call=why_no_call,
    )


def _shove(query: Query, field: Floats, hero: int, villain: int) -> Shove | None:
    if query.hand:
        return Shove(query.hand, list(range(len(query.seats))), None)
    return seat_shove(query, field, hero, villain) if query.blinds else None


def _call(query: Query, field: Floats, shove: Shove) -> Call:
    return (multiway_exact_call if shove.others_all_in else exact_call)(query, field, shove)


def _why_no_call(query: Query, shove: Shove) -> Message | None:
    table = shove.table
    for at, seat in enumerate(table.seats):
        if seat.ante + table.bet(at) > seat.stack * (1 + 1e-12):
            return message("A stack is smaller than what it put in, so there is no real call.")
    if shove.others_all_in and not (query.hand and {table.hero, table.villain} <= {*query.order}):
        return message("A third player is all in. This is for the two of you alone.")
    return None
