"""The push/fold equilibrium of a played hand, where the hand was push/fold."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from drills.hands.all_ins import AllIn, depth
from drills.hands.notes import Play
from drills.hands.setting import Setting
from drills.tournament.table import Street, Table
from engine.arrays import Floats, Singles
from engine.betting import Post
from engine.cards.deck import HANDS
from engine.exact.outcomes import IcmModel
from engine.games.push_fold.game import MAX_ALL_IN, PushFoldGame
from engine.games.push_fold.solver import PushFold
from engine.mental.ranges import PUSH_FOLD_LIMIT


class SolvedRanges(NamedTuple):
    """The part of a solved table that one decision needs, which is small enough to keep."""

    frequencies: dict[int, Singles]
    """By seat: the range that went in before the hero, or that would follow the hero in."""
    gains: Floats | None
    """Going in less folding for each hand, where a showdown alone would not tell."""


def is_push_fold(all_in: AllIn, table: Table) -> bool:
    """Whether everyone so far has folded or gone all in, with short stacks."""
    entered = _entered(table)
    if table.street is not Street.PREFLOP or len(entered) >= MAX_ALL_IN:
        return False
    if len({action.seat for action in table.actions} - {all_in.hero}) != len(table.actions):
        return False
    for seat in entered:
        put_in = (table.bet(seat) + table.seats[seat].ante) / table.big_blind
        if table.behind(seat) and put_in < depth(table, seat):
            return False
    return all(depth(table, seat) <= PUSH_FOLD_LIMIT for seat in entered or [all_in.hero])


def solve(all_in: AllIn, table: Table, setting: Setting) -> SolvedRanges:
    order = table.order
    hero, entered = order.index(all_in.hero), [order.index(seat) for seat in _entered(table)]
    seats = [table.seats[seat] for seat in order]
    solved = _solved(
        _Key(
            tuple(seat.stack for seat in seats),
            tuple(Post(seat.ante, seat.blind) for seat in seats),
            table.big_blind,
            setting.tournament(all_in, order),
        )
    )
    after = {turn: entered[:before] for before, turn in enumerate(entered)}
    if len(entered) + 1 < MAX_ALL_IN:
        after |= {turn: [*entered, hero] for turn in range(hero + 1, len(order))}
    frequencies = {
        order[turn]: np.fromiter(solved.frequencies(turn, earlier).values(), np.float32, len(HANDS))
        for turn, earlier in after.items()
    }
    closes = hero == len(order) - 1
    # The solver takes a call for an all-in, which would overstate a deep caller's risk.
    is_deep_call = all_in.choice is not Play.SHOVE and depth(table, all_in.hero) > PUSH_FOLD_LIMIT
    if closes or is_deep_call:
        return SolvedRanges(frequencies, None)
    return SolvedRanges(frequencies, np.array(list(solved.gains(hero, entered).values())))


def _entered(table: Table) -> list[int]:
    return [action.seat for action in table.actions if action.chips]


class _Key:
    """A table in its tournament, equal to any other that has the same solution."""

    def __init__(
        self, stacks: tuple[float, ...], posts: tuple[Post, ...], blind: float, around: IcmModel
    ) -> None:
        self.arguments = np.array(stacks), list(posts), blind, around
        arrays = around.others, around.prizes, around.pool.cash
        self._facts = stacks, posts, blind, around.pool.total, *(a.tobytes() for a in arrays)

    def __hash__(self) -> int:
        return hash(self._facts)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Key) and self._facts == other._facts


@lru_cache(maxsize=32)
def _solved(key: _Key) -> PushFold:
    """Sit and goes begin alike, so one table can come up in many hands."""
    return PushFold(PushFoldGame.of(*key.arguments))
