"""The tables that the lookup supposes for a call or a shove, and the hands that go in there."""

import math
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from drills.lookup.query import Position, Query
from drills.pricing.equilibrium import is_deep, solve
from drills.pricing.pricer import Price, Pricer
from drills.pricing.villains import with_stated
from drills.tournament.situation import Situation
from drills.tournament.table import Blinds, Table
from engine.cards.preflop import matchups
from engine.cards.ranges import Range
from engine.mental.lobby import ONE_TABLE

_USUAL_TABLE = 8
_SMALLEST_WHOLE_TABLE = 5
"""Fewer known stacks than this are taken for a part of a table."""


class Shover(StrEnum):
    TIGHT = "tight"
    NORMAL = "normal"
    ANY_TWO = "any-two"


SHOVING_WIDTHS = {Shover.TIGHT: 0.1, Shover.NORMAL: 0.3, Shover.ANY_TWO: 1.0}


class Call(NamedTuple):
    table: Table
    """The table at the hero's turn."""
    position: Position | None
    """None in a played hand."""
    price: Price
    pot_odds: float
    ways: int
    """How many players are in the showdown if the hero calls."""
    behind: int
    """How many more may still call."""
    ranges: dict[Shover, Range]
    """The hands that call each kind of shover. There are none after the flop."""


class CallingRanges(NamedTuple):
    """The hands that call a shove from the big blind, against each kind of shover."""

    stack: float
    """The shover's stack."""
    big_blinds: float
    """The smaller of the two stacks."""
    needed: float
    ranges: dict[Shover, Range]


def exact_call(query: Query) -> Call | None:
    """The hero's call of the villain's shove, or None if the blinds are not known."""
    situation, position = query.situation, None
    if query.hand and situation.pair == (query.hand.hero, query.hand.villain):
        situation = situation.with_table(query.hand)
        if not query.hand.is_facing_all_in(situation.pair[0]):
            situation = _facing_a_shove(situation)
    elif query.blinds:
        situation, position = _seated(situation, query.blinds, query.position)
        situation = _facing_a_shove(situation)
    else:
        return None
    pricer = Pricer(situation)
    already_in = sum(pricer.seats.values())
    behind = len(pricer.seats) - already_in
    price, ways = pricer.break_even(), 1 + already_in
    ranges = {} if math.isnan(price.needed) else _ranges(pricer)
    return Call(pricer.table, position, price, pricer.pot_odds, ways, behind, ranges)


def calling_ranges(situation: Situation, blinds: Blinds, villain: int) -> CallingRanges | None:
    """`villain` may be any player of the field. None where the hand would change nothing."""
    seated, _ = _seated(replace(situation, villain=villain), blinds, Position.BIG_BLIND)
    pricer = Pricer(_facing_a_shove(seated))
    if math.isnan(needed := pricer.break_even().needed):
        return None
    depth = seated.at_stake / blinds.big
    return CallingRanges(seated.villain_stack, depth, needed, _ranges(pricer))


def calls_with_equity(needed: float) -> dict[Shover, Range]:
    """The hands that have the equity needed against each kind of shover."""
    equities = (
        matchups().against(Range.top(w).frequencies).equity for w in SHOVING_WIDTHS.values()
    )
    return dict(zip(Shover, (Range.of_hands(1.0 * (e > needed)) for e in equities), strict=True))


def shoving_width(situation: Situation, blinds: Blinds, behind: list[int]) -> float | None:
    """The share of hands that the hero shoves first in, with these players of the field behind.

    None if the stacks are too deep for push/fold, or if the hero has no choice.
    """
    assert situation.hero is not None
    # The players who have folded are left out, and the big blind posts their antes.
    folded = max(_table_size(situation) - len(behind) - 1, 0)
    blinds = blinds._replace(big_blind_ante=blinds.big_blind_ante + folded * blinds.ante)
    seated = situation.seated([situation.hero, *behind], blinds)
    if is_deep(seated.hand, 0) or any(map(seated.hand.is_all_in, seated.hand.order)):
        return None
    return solve(seated).width(0, ())


def _ranges(pricer: Pricer) -> dict[Shover, Range]:
    if pricer.table.board:
        return {}
    (_, shover), ranges = pricer.table.pair, {}
    for kind, width in SHOVING_WIDTHS.items():
        if len(pricer.seats) == 1:
            price = pricer.price_against(shover, Range.top(width))
        else:
            price = pricer.price(with_stated(pricer.villains, {shover: Range.top(width)}))
        if price.range:
            ranges[kind] = price.range
    return ranges


def _facing_a_shove(situation: Situation) -> Situation:
    """The situation if the villain shoves, and everyone else who has more to call folds."""
    hero, villain = situation.pair
    table = situation.hand.supposing_shove(villain)
    others = [seat for seat in table.betting.live if seat != hero and table.to_call(seat)]
    return situation.with_table(table.supposing_folds(others))


def _seated(situation: Situation, blinds: Blinds, position: Position) -> tuple[Situation, Position]:
    """The blinds that neither of the two posts come from the first players who can pay them."""
    (hero, villain), field, size = situation.pair, situation.field(), _table_size(situation)
    nearby = np.flatnonzero(field)[:size].tolist()
    others = [player for player in nearby if player not in (hero, villain)][: size - 2]
    # A bystander who could not cover what they post would be a third player all in.
    others = [player for player in others if field[player] > blinds.ante]
    able = [p for p in others if field[p] > blinds.big + blinds.ante + blinds.big_blind_ante]
    if position is not Position.SMALL_BLIND and len(able) < 1 + (position is Position.OTHER):
        position = Position.BLIND_AGAINST_BLIND
    in_the_blinds = {
        Position.BIG_BLIND: [*able[:1], hero],
        Position.BLIND_AGAINST_BLIND: [villain, hero],
        Position.SMALL_BLIND: [hero, [*able, villain][0]],
        Position.OTHER: able[:2],
    }[position]
    players = [player for player in (*others, villain, hero) if player not in in_the_blinds]
    return situation.seated([*players, *in_the_blinds], blinds), position


def _table_size(situation: Situation) -> int:
    if situation.players_left <= ONE_TABLE:
        return situation.players_left
    known = len(situation.live)
    return known if _SMALLEST_WHOLE_TABLE <= known <= ONE_TABLE else _USUAL_TABLE
