"""Calling the villain's shove: the table that the lookup supposes, and what the call needs."""

import math
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from drills.lookup.query import Position, Query
from drills.pricing.pricer import Price, Pricer
from drills.tournament.situation import Situation
from drills.tournament.table import Blinds, Table
from engine.cards.ranges import Range
from engine.mental.lobby import ONE_TABLE

_USUAL_TABLE = 8
_SMALLEST_WHOLE_TABLE = 5
"""Fewer known stacks than this are taken for a part of a table."""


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


class Shover(StrEnum):
    TIGHT = "tight"
    NORMAL = "normal"
    ANY_TWO = "any-two"


SHOVING_WIDTHS = {Shover.TIGHT: 0.1, Shover.NORMAL: 0.3, Shover.ANY_TWO: 1.0}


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
    return Call(
        pricer.table, position, pricer.break_even(), pricer.pot_odds, 1 + already_in, behind
    )


def calling_ranges(situation: Situation, blinds: Blinds, villain: int) -> CallingRanges | None:
    """`villain` may be any player of the field. None where the hand would change nothing."""
    seated, _ = _seated(replace(situation, villain=villain), blinds, Position.BIG_BLIND)
    pricer, (_, shover) = Pricer(_facing_a_shove(seated)), seated.pair
    if math.isnan(needed := pricer.break_even().needed):
        return None
    ranges = {}
    for kind, width in SHOVING_WIDTHS.items():
        if calls := pricer.price_against(shover, Range.top(width)).range:
            ranges[kind] = calls
    return CallingRanges(seated.villain_stack, seated.at_stake / blinds.big, needed, ranges)


def _facing_a_shove(situation: Situation) -> Situation:
    """The situation if the villain shoves and the rest fold."""
    table, (hero, villain) = situation.hand, situation.pair
    others = [s for s in table.betting.live if s not in (hero, villain) and table.behind(s)]
    return situation.with_table(table.supposing_shove(villain).supposing_folds(others))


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
