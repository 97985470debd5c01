"""Everything that the exact engine says about a query."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypedDict

from drills.lookup.query import Query
from engine.arrays import Floats
from engine.exact.calls import Call, call
from engine.exact.field import bubble_factor_range, fill_field
from engine.exact.icm import equities, to_cste
from engine.exact.pressure import bubble_factor, bubble_factors
from engine.mental.methods import Method, estimate_bubble_factor


class _Terms(TypedDict):
    bounties: Floats | None
    cash_share: float | None


@dataclass(frozen=True)
class Duel:
    """The hero against the villain. Each figure named for a BF is NaN where it has no value."""

    bf: float
    bf_range: tuple[float, float] | None
    """Over flatter and steeper fields; None when every stack is known."""
    villain_bf: float
    plain_bf: float
    """With any bounties left out."""
    smaller_pot_bf: float
    methods: Mapping[Method, float]
    equity: float
    cste: float
    call: Call | None
    why_no_call: str


@dataclass(frozen=True)
class LookupResult:
    query: Query
    duel: Duel | None
    seats: Sequence[int]
    matrix: Floats
    """The BF of each of `seats` (row) against each other one."""


def look_up(query: Query, most_seats: int) -> LookupResult:
    field = fill_field(query.players_left, query.average_stack, query.stacks)
    terms = _Terms(bounties=query.heads(), cash_share=query.bounties and query.bounties.cash_share)
    pair = query.pair or ()
    others = [seat for seat in range(len(query.stacks)) if seat not in pair]
    seats = sorted([*pair, *others][:most_seats])
    matrix = bubble_factors(field, query.ladder.payouts, seats, **terms)
    duel = None
    if query.pair:
        row, column = map(seats.index, query.pair)
        bfs = float(matrix[row, column]), float(matrix[column, row])
        duel = _duel(query, field, terms, query.pair, bfs)
    return LookupResult(query, duel, seats, matrix)


def _duel(
    query: Query, field: Floats, terms: _Terms, pair: tuple[int, int], bfs: tuple[float, float]
) -> Duel:
    (hero, villain), (bf, villain_bf) = pair, bfs
    payouts, spot = query.ladder.payouts, query.spot()
    lobby = query.players_left, query.average_stack
    bf_range, smaller_pot_bf, real_call, why_no_call = None, math.nan, None, ""
    if spot.modelled:
        bf_range = bubble_factor_range(*lobby, query.stacks, payouts, hero, villain, **terms)
    if query.at_stake:
        smaller_pot_bf = bubble_factor(
            field, payouts, hero, villain, at_stake=query.at_stake, **terms
        )
    if query.pot:
        posted, antes = query.for_everyone(query.pot.posted), query.for_everyone(query.pot.antes)
        try:
            real_call = call(field, payouts, hero, villain, posted, antes=antes, **terms)
        except ValueError as error:  # Such as a third player all in; the rest still stands.
            why_no_call = str(error)
    equity = float(equities(field, payouts)[hero])
    return Duel(
        bf=bf,
        bf_range=bf_range,
        villain_bf=villain_bf,
        plain_bf=bubble_factor(field, payouts, hero, villain) if query.bounties else bf,
        smaller_pot_bf=smaller_pot_bf,
        methods={
            method: estimate_bubble_factor(method, payouts, *lobby, spot.hero, spot.villain)
            for method in Method
        },
        equity=equity,
        cste=to_cste(equity, spot.lobby.chips, spot.lobby.prizes_left),
        call=real_call,
        why_no_call=why_no_call,
    )
