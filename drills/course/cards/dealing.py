"""Seats a whole table around a dealt spot, and deals the hero a hand. Nothing here is solved."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

import numpy as np

from drills.course.chain.links import by_method
from drills.figures import as_printed
from drills.tournament.spot import Spot
from drills.tournament.table import Blinds, Seat, Table
from engine.arrays import Booleans
from engine.betting import Move
from engine.cards.deck import HANDS, combo_name, combos_of
from engine.mental.methods import Method
from engine.mental.ranges import shoving_edge, shoving_width

BLINDS = Blinds(0.5, 1.0, big_blind_ante=1.0)

_MOST_SEATS = 9
_AVERAGE_STACKS = (12, 30)
_SHORTEST_STACK = 3
"""Both are in big blinds."""
_STACK_SHAPE = 2.8
"""Of the gamma distribution that real chip counts follow."""


def deal_table(spot: Spot, rng: Random) -> Spot | None:
    """The same tournament with the blinds posted at one table, in whole big blinds.

    Nobody has acted, and there is no hero yet. None if the table would hold too many of the chips.
    """
    left, average = spot.players_left, float(rng.randint(*_AVERAGE_STACKS))
    if left <= _MOST_SEATS:
        shares = [stack / spot.average_stack for stack in spot.field().tolist()]
    else:
        size = min(rng.choice((6, 8, _MOST_SEATS)), left // 2)
        shares = [rng.gammavariate(_STACK_SHAPE, 1 / _STACK_SHAPE) for _ in range(size)]
    stacks = [float(max(round(average * share), _SHORTEST_STACK)) for share in shares]
    rng.shuffle(stacks)
    if len(stacks) == left:
        average = sum(stacks) / left
    elif left * average - sum(stacks) < (left - len(stacks)) * average / 2:
        return None
    table = Table.posted([Seat(stack) for stack in stacks], BLINDS)
    return Spot(spot.ladder, left, average, tuple(stacks), BLINDS.big, table)


def seated(spot: Spot, table: Table) -> Spot:
    """The spot with this table, which has a hero and a villain, in place of its own."""
    elsewhere = spot.stacks[len(table.seats) :]
    return Spot.at_table(spot.ladder, spot.players_left, spot.average_stack, table, elsewhere)


def between(spot: Spot, hero: int, villain: int) -> Spot:
    """The spot from the side of another two seats."""
    assert spot.table
    return seated(spot, replace(spot.table, hero=hero, villain=villain))


def folded_by(table: Table, seats: Sequence[int]) -> Table:
    for seat in seats:
        table = table.after(seat, Move.FOLD)
    return table


def seats_after(table: Table, seat: int) -> list[int]:
    return table.order[table.order.index(seat) + 1 :]


def against_biggest(spot: Spot, seat: int) -> Spot:
    """The spot from this seat, with the biggest stack behind it as the villain."""
    table = spot.table
    assert table
    return between(spot, seat, max(seats_after(table, seat), key=lambda at: table.seats[at].stack))


def turned_round(spot: Spot) -> Spot:
    """The spot as the villain sees it."""
    return replace(spot, stacks=(spot.villain, spot.hero, *spot.stacks[2:]), table=None)


def depth(spot: Spot) -> float:
    """What is at stake, in big blinds."""
    assert spot.big_blind
    return as_printed(spot.at_stake / spot.big_blind)


def width_by_rule(spot: Spot, seat: int, method: str = Method.QUICK) -> float:
    """How wide this seat shoves when it is first in, by the rule for the head."""
    assert spot.table
    duel = against_biggest(spot, seat)
    theirs, yours = (by_method(side, method)["rp"] for side in (turned_round(duel), duel))
    return shoving_width(
        depth(duel), len(seats_after(spot.table, seat)), shoving_edge(theirs, yours)
    )


def holding_one_of(spot: Spot, hands: Booleans, rng: Random) -> Spot:
    """The hero is dealt one of the 169 hands that are marked."""
    table = spot.table
    assert table
    assert table.hero is not None
    hand = HANDS[rng.choice(np.flatnonzero(hands).tolist())]
    seats = list(table.seats)
    cards = combo_name(rng.choice(combos_of(hand).tolist()))
    seats[table.hero] = replace(seats[table.hero], cards=cards)
    return replace(spot, table=replace(table, seats=tuple(seats)))
