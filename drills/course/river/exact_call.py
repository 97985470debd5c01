"""A call with real cards that ends the betting, by exact ICM."""

from typing import NamedTuple

from drills.course.river.lines import roles, table_of
from drills.questions.scoring import Cost
from drills.tournament.spot import Spot


class WeighedCall(NamedTuple):
    equity: float
    needed: float
    """Both are percentages."""
    mistake: Cost
    """What the worse choice loses."""


def weigh_call(spot: Spot, villains_range: str) -> WeighedCall:
    from engine.cards.deck import parse_board
    from engine.cards.ranges import parse_range
    from engine.exact.multiway import multiway_call

    table = table_of(spot)
    (hero, villain), seats = roles(table), table.seats
    call = multiway_call(
        [seat.stack for seat in seats],
        spot.ladder.payouts,
        hero,
        [villain],
        [table.bet(seat) for seat in range(len(seats))],
        antes=[seat.ante for seat in seats],
        others=spot.other_tables(),
    )
    ranges = {hero: parse_range(seats[hero].cards), villain: parse_range(villains_range)}
    weighed = call.weigh(ranges, parse_board(table.board))
    money = abs(weighed.gain)
    mistake = Cost(call.tournament.to_cste(money) / table.big_blind, money)
    return WeighedCall(100 * weighed.equity, 100 * weighed.break_even, mistake)
