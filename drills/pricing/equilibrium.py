"""The push/fold equilibrium of a table, and the one rule for when it describes a decision."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

import numpy as np

from drills.messages import message
from drills.tournament.situation import Situation
from drills.tournament.table import Seat, Street, Table
from engine.arrays import Floats
from engine.betting import Post
from engine.cards.ranges import Range
from engine.exact.outcomes import IcmModel, checked_table
from engine.games.push_fold.game import MAX_ALL_IN, Decision, PushFoldGame
from engine.games.push_fold.solver import FINE_PRECISION, PushFold
from engine.mental.ranges import PUSH_FOLD_LIMIT

NOT_CONVERGED = message("The solver did not converge at this table, so its ranges are rough.")


def is_deep(table: Table, seat: int) -> bool:
    """Whether the seat has too much at stake for push/fold, so that it would also raise or call."""
    return table.effective_stack(seat) > PUSH_FOLD_LIMIT


def is_push_fold(table: Table) -> bool:
    """Whether everyone before the hero has folded or shoved, and whoever shoves first is short."""
    assert table.hero is not None
    shovers = shovers_at(table)
    if table.street is not Street.PREFLOP or len(shovers) >= MAX_ALL_IN:
        return False
    if len({action.seat for action in table.actions} - {table.hero}) != len(table.actions):
        return False
    for seat in shovers:
        put_in = (table.bet(seat) + table.seats[seat].ante) / table.big_blind
        if table.behind(seat) and put_in < table.effective_stack(seat):
            return False
    return not any(is_deep(table, seat) for seat in shovers or [table.hero])


def shovers_at(table: Table) -> list[int]:
    """The seats that have chosen to put chips in, in the order that they did."""
    return [action.seat for action in table.actions if action.chips]


def decision_of(table: Table, seat: int, all_in: list[int]) -> Decision:
    """A decision as the solver names it. The solver numbers the seats in their order of action."""
    return Decision(table.order.index(seat), tuple(map(table.order.index, all_in)))


def icm_model(situation: Situation, seats: list[int]) -> IcmModel:
    """The engine's model of the situation, with the table's seats in this order."""
    field, heads, size = situation.field(), situation.heads, len(seats)
    if heads is not None:
        heads = np.concatenate([heads[seats], heads[size:]])
    payouts = situation.ladder.payouts
    return IcmModel.for_table(field[seats], payouts, field[size:], heads, situation.cash_share)


def solve(
    situation: Situation,
    fixed: Mapping[Decision, Range] | None = None,
    precision: float = FINE_PRECISION,
) -> PushFold:
    """The equilibrium of the hand from its start, in which everyone adjusts to the fixed ranges."""
    table = situation.hand
    seats = tuple(Seat(seat.stack, ante=seat.ante, blind=seat.blind) for seat in table.seats)
    start = Table(seats, table.button, table.big_blind_seat, table.big_blind)
    ranges = tuple((at, tuple(held.frequencies)) for at, held in (fixed or {}).items())
    return _solved(replace(situation, hero=None, villain=None, table=start), ranges, precision)


@lru_cache(maxsize=32)
def _solved(
    situation: Situation, ranges: tuple[tuple[Decision, tuple[float, ...]], ...], precision: float
) -> PushFold:
    """It is cached because sit and gos begin alike, and a hand can have several decisions."""
    table = situation.hand
    seats = [table.seats[seat] for seat in table.order]
    stacks = checked_table([seat.stack for seat in seats])
    posts = [Post(seat.ante, seat.blind) for seat in seats]
    game = PushFoldGame.of(stacks, posts, table.big_blind, icm_model(situation, table.order))
    fixed: dict[int, Floats] = {game.tree.decisions[at]: np.array(held) for at, held in ranges}
    return PushFold(game, precision, fixed)
