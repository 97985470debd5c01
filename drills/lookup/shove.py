"""The table at which the villain shoves, when only the blinds and the hero's seat are known."""

from typing import NamedTuple

import numpy as np

from drills.lookup.query import Position, Query
from drills.tournament.table import Seat, Table
from engine.arrays import Floats
from engine.exact.bounties import bounty_pool
from engine.exact.calls import Call
from engine.exact.icm import equities
from engine.exact.multiway import multiway_call
from engine.mental.lobby import ONE_TABLE

_USUAL_TABLE = 8
_SHORTEST_WHOLE_TABLE = 5


class Shove(NamedTuple):
    table: Table
    players: list[int]
    """Who sits in each of the table's seats, as a position in the query's field."""
    position: Position | None
    """None in a played hand."""

    @property
    def others_all_in(self) -> list[int]:
        """The table's seats, besides the two players', that have no chips left to fold with."""
        table = self.table
        return [
            at
            for at, seat in enumerate(table.seats)
            if at not in (table.hero, table.villain) and seat.stack and not table.behind(at)
        ]


def seat_shove(query: Query, field: Floats, hero: int, villain: int) -> Shove:
    """The blinds that neither of the two posts come from the first seats that can pay them."""
    blinds, position = query.blinds, query.position
    assert blinds is not None
    size = _table_size(query)
    nearby = map(int, np.flatnonzero(field)[:size])
    others = [seat for seat in nearby if seat not in (hero, villain)][: size - 2]
    # A bystander who couldn't cover what they post would be a third player all in.
    others = [seat for seat in others if field[seat] > blinds.ante]
    able = [s for s in others if field[s] > blinds.big + blinds.ante + blinds.big_blind_ante]
    if position is not Position.SMALL_BLIND and len(able) < 1 + (position is Position.OTHER):
        position = Position.BLIND_AGAINST_BLIND
    in_the_blinds = {
        Position.BIG_BLIND: [*able[:1], hero],
        Position.BLIND_AGAINST_BLIND: [villain, hero],
        Position.SMALL_BLIND: [hero, [*able, villain][0]],
        Position.OTHER: able[:2],
    }[position]
    players = [seat for seat in (*others, villain, hero) if seat not in in_the_blinds]
    players += in_the_blinds
    seats = [Seat(float(field[player])) for player in players]
    table = Table.posted(seats, blinds, players.index(hero), players.index(villain))
    return Shove(table, players, position)


def exact_call(query: Query, field: Floats, shove: Shove) -> Call:
    elsewhere = np.delete(np.arange(len(field)), shove.players)
    terms = query.bounty_terms()
    heads = terms["bounties"]
    if heads is not None:
        heads = np.concatenate([heads[shove.players], heads[elsewhere]])
    payouts = query.ladder.payouts
    return shove.table.exact_call(field[elsewhere], payouts, heads, terms["cash_share"])


def multiway_exact_call(query: Query, field: Floats, shove: Shove) -> Call:
    """Against the villain and everyone else who is all in. Only a played hand has such players."""
    table = shove.table
    assert table.hero is not None
    assert table.villain is not None
    shoved = table.after_shove(table.villain)
    dealt_in = list(query.order)
    elsewhere = np.delete(np.arange(len(field)), dealt_in)
    terms = query.bounty_terms()
    heads = terms["bounties"]
    return multiway_call(
        field[dealt_in],
        query.ladder.payouts,
        dealt_in.index(table.hero),
        [dealt_in.index(seat) for seat in (table.villain, *shove.others_all_in)],
        [shoved.bet(seat) for seat in dealt_in],
        antes=[table.seats[seat].ante for seat in dealt_in],
        others=field[elsewhere],
        bounties=None if heads is None else heads[[*dealt_in, *elsewhere]],
        cash_share=terms["cash_share"],
    ).without_ranges()


def value_of_a_tie(query: Query, field: Floats, shove: Shove, call: Call) -> float:
    """The hero's, in money. Under ICM it is worth more than half a win and half a loss."""
    table, after = shove.table, field.copy()
    assert table.hero is not None
    assert table.villain is not None
    hero, villain = shove.players[table.hero], shove.players[table.villain]
    after[shove.players] = [table.behind(seat) for seat in range(len(table.seats))]
    after[hero] += call.pot / 2 - call.to_call
    after[villain] += field.sum() - after.sum()
    per_chip = bounty_pool(field, **query.bounty_terms()).per_chip
    return float(equities(after, query.ladder.payouts)[hero] + per_chip * after[hero])


def _table_size(query: Query) -> int:
    if query.players_left <= ONE_TABLE:
        return query.players_left
    known = len(query.live)
    return known if _SHORTEST_WHOLE_TABLE <= known <= ONE_TABLE else _USUAL_TABLE
