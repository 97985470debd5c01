"""The hands that call a shove from the big blind, against a tight, a normal and any-two range."""

import math
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from drills.lookup.query import Position, Query
from drills.lookup.shove import exact_call, seat_shove, value_of_a_tie
from engine.arrays import Floats
from engine.cards.preflop import matchups
from engine.cards.ranges import Range
from engine.mental.ranges import NORMAL, TIGHT


class Shover(StrEnum):
    TIGHT = "tight"
    NORMAL = "normal"
    ANY_TWO = "any-two"


SHOVING_WIDTHS = {Shover.TIGHT: TIGHT / 100, Shover.NORMAL: NORMAL / 100, Shover.ANY_TWO: 1.0}
"""As in the lessons, so that the equities learnt there hold here."""


class Calling(NamedTuple):
    stack: float
    """The shover's."""
    big_blinds: float
    """The smaller of the two stacks."""
    needed: float
    ranges: dict[Shover, Range]


def calling(query: Query, field: Floats, hero: int, villain: int) -> Calling | None:
    """None without blinds, or where the hand would change nothing."""
    if query.blinds is None:
        return None
    shove = seat_shove(replace(query, position=Position.BIG_BLIND), field, hero, villain)
    call = exact_call(query, field, shove)
    if math.isnan(call.required_equity):
        return None
    on_a_tie = value_of_a_tie(query, field, shove, call) - call.fold

    def callers(width: float) -> Range:
        win, tie, _ = matchups().against(Range.top(width).frequencies)
        gains = win * call.reward + tie * on_a_tie - (1 - win - tie) * call.risk
        return Range.of_hands((gains >= 0).astype(float))

    ranges = {shover: callers(width) for shover, width in SHOVING_WIDTHS.items()}
    depth = float(field[[hero, villain]].min()) / query.blinds.big
    return Calling(float(field[villain]), depth, call.required_equity, ranges)
