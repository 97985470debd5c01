"""Push/fold ranges for a real table, under ICM and as they would be for chips.

Seats here count in order of action, so the big blind is the last.
"""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from drills.lookup.query import Query
from drills.tournament.table import Seat, Table
from engine.betting import Post
from engine.cards.ranges import Range, format_range
from engine.exact.outcomes import IcmModel, checked_table
from engine.games.push_fold.game import Decision, PushFoldGame
from engine.games.push_fold.solver import PushFold

SHORT_STACK = 20
"""In big blinds. With more at stake, good players also make smaller raises."""


def dealt_table(query: Query) -> Table:
    """The seats that are dealt in, with their blinds and antes posted."""
    assert query.blinds
    order, hand = query.order, query.hand
    hero, villain = (order.index(at) if at in order else None for at in (query.hero, query.villain))
    seats = [query.seats[at] for at in order]
    if hand is None or not {hand.button, hand.big_blind_seat} <= set(order):
        return Table.posted(seats, query.blinds, hero, villain)
    # A played hand keeps its own posts, since its small blind may be dead.
    posted = tuple(map(_within_stack, seats))
    return Table(posted, order.index(hand.button), len(order) - 1, hand.big_blind, hero, villain)


def _within_stack(seat: Seat) -> Seat:
    ante = min(seat.ante, seat.stack)
    return replace(seat, ante=ante, blind=min(seat.blind, seat.stack - ante))


def choosers(table: Table) -> list[int]:
    """The seats that are not all in by posting."""
    return [seat for seat in table.order if not table.is_all_in(seat)]


def first_in(table: Table) -> list[int]:
    """The seats that have a choice when the rest have folded; the big blind has then won."""
    free = choosers(table)
    return free[:-1] if len(free) == len(table.seats) else free


def shover_of(decision: Decision) -> int:
    return (*decision.all_in, decision.seat)[0]


def is_deep(table: Table, seat: int) -> bool:
    """Whether the seat's shove puts too much at stake for push/fold to be advice."""
    own, *behind = (each.stack for each in table.seats[seat:])
    return min(own, max(behind, default=0)) > SHORT_STACK * table.big_blind


def written(held: Range) -> str:
    """As the grid has it: a solver leaves traces of both actions in a hand, which this drops."""
    shares = held.frequencies
    whole = np.where((shares > 0.1) & (shares < 0.9), shares.round(1), shares.round())
    return format_range(Range.of_hands(whole))


@dataclass(frozen=True)
class TableRanges:
    query: Query
    table: Table
    icm: PushFold
    chips: PushFold
    typed: int | None = None
    """The seat whose shove was given, not solved."""

    @classmethod
    def of(cls, query: Query) -> Self:
        table, field, order = dealt_table(query), query.field(), list(query.order)
        stacks, others = checked_table(field[order]), np.delete(field, order)
        terms = query.bounty_terms()
        if (heads := terms["bounties"]) is not None:
            terms["bounties"] = np.concatenate([heads[order], np.delete(heads, order)])
        tournament = IcmModel.for_table(stacks, query.ladder.payouts, others, **terms)
        posts = [Post(seat.ante, seat.blind) for seat in table.seats]
        solved = PushFold(PushFoldGame.of(stacks, posts, table.big_blind, tournament))
        return cls(query, table, solved, solved.for_chips())

    def against(self, shover: int, held: Range | None) -> Self:
        """When that seat shoves `held`, and the others adjust to it."""
        if held is None:
            return self
        icm, chips = (solved.against(shover, held) for solved in (self.icm, self.chips))
        return replace(self, icm=icm, chips=chips, typed=shover)
