"""What each way for a hand to end is worth to each seat: ICM in the whole field, and bounties."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from engine.arrays import Booleans, Floats, Integers, Numbers
from engine.checks import checked_amounts, checked_payouts
from engine.errors import ArgumentError
from engine.exact.bounties import BountyPool, bounty_pool
from engine.exact.icm import prizes_left, to_cste
from engine.exact.side_pots import ChipsIn, settle_pots

MAX_TABLE = 10


@dataclass(frozen=True)
class Tournament:
    """What lies beyond the table's chips."""

    others: Floats
    """The stacks at the other tables, without any that have busted."""
    prizes: Floats
    """One for each player left."""
    pool: BountyPool

    @classmethod
    def around(
        cls,
        table: Floats,
        payouts: Numbers,
        others: Numbers = (),
        bounties: Numbers | None = None,
        cash_share: float | None = None,
    ) -> Self:
        """`bounties` lists the table's heads, then the others'."""
        field = checked_amounts(others, "others", may_be_empty=True)
        pool = bounty_pool(np.concatenate([table, field]), bounties, cash_share)
        field = field[field > 0]
        return cls(field, prizes_left(checked_payouts(payouts), len(table) + len(field)), pool)

    @property
    def prizes_left(self) -> float:
        """The prizes and bounties still to be paid."""
        return float(self.prizes.sum()) + self.pool.total

    def in_chips(self, money: float) -> float:
        """As CSTE."""
        return to_cste(money, self.pool.chips_in_play, self.prizes_left)


def checked_table(stacks: Numbers) -> Floats:
    """The stacks of those who are dealt in."""
    table = checked_amounts(stacks, "stacks")
    if not 2 <= len(table) <= MAX_TABLE:
        raise ArgumentError(
            "a table has 2 to {limit} seats, not {seats:,}", limit=MAX_TABLE, seats=len(table)
        )
    if table.min() == 0:
        raise ArgumentError("every seat at the table must have chips")
    if table.min() < 1e-9 * table.sum():
        raise ArgumentError("a stack must hold at least a billionth of the chips at its table")
    return table


def outcome_values(betting: ChipsIn, tournament: Tournament, outcomes: Integers) -> Floats:
    """In money, for each outcome (row) and seat. An outcome ranks each seat, or has it `FOLDED`."""
    stacks, knockouts = settle_pots(betting, outcomes)
    pool = tournament.pool
    cash = pool.cash[: len(betting.stacks)] @ knockouts
    heads_left = pool.total - cash.sum(axis=1, keepdims=True)
    bounties: Floats = cash + heads_left * stacks / pool.chips_in_play
    busted = _prizes_for_busting(betting.stacks, stacks == 0, tournament.prizes)
    return np.where(stacks == 0, busted, _live_equities(stacks, tournament)) + bounties


def _prizes_for_busting(began: Floats, busted: Booleans, prizes: Floats) -> Floats:
    """Of those who bust in one hand, whoever began with more finishes higher; equals share."""
    lower = busted @ (began[:, None] < began).astype(np.int64)
    level = busted @ (began[:, None] == began).astype(np.int64)
    from_last = np.append(0, prizes[::-1][: len(began)].cumsum())
    shared: Floats = (from_last[lower + level] - from_last[lower]) / np.maximum(level, 1)
    return shared


def _live_equities(stacks: Floats, tournament: Tournament) -> Floats:
    from engine.exact.kernels.one_table import table_equities

    # Everyone is sure of the last prize, and setting it aside makes a flat ladder exact.
    sure = float(tournament.prizes[-1])
    contested = np.trim_zeros(tournament.prizes - sure, "b")
    if not len(contested):
        return np.full(stacks.shape, sure)
    different, row = np.unique(stacks, axis=0, return_inverse=True)
    return sure + table_equities(different, tournament.others, contested)[row.ravel()]
