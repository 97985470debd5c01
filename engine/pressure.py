"""Bubble factors: what losing an all-in costs, for each unit that winning it gains."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from engine.arrays import Floats, Numbers
from engine.bounties import BountyPool, bounty_pool
from engine.checks import (
    checked_opponents,
    checked_payouts,
    checked_positive,
    checked_seat,
    checked_stacks,
)
from engine.swings import TRUSTED, Moves, swings

MAX_SEATS = 200
"""In one matrix; the field around them can be of any size."""


def bubble_factor(
    stacks: Numbers,
    payouts: Numbers,
    hero: int,
    villain: int,
    *,
    at_stake: float | None = None,
    bounties: Numbers | None = None,
    cash_share: float | None = None,
) -> float:
    """The hero's bubble factor against the villain, all in or for `at_stake` chips each.

    It is NaN where there is nothing to gain, or too little to tell from rounding.

    >>> round(bubble_factor([200, 100, 150, 180, 250, 300], [100, 60, 40, 25, 10], 0, 5), 4)
    2.0014
    """
    chips, prizes = checked_stacks(stacks), checked_payouts(payouts)
    hero, villain = checked_opponents(hero, villain, len(chips))
    pool = bounty_pool(chips, bounties, cash_share)
    effective = float(min(chips[hero], chips[villain]))
    stake = effective if at_stake is None else checked_positive(at_stake, "the amount at stake")
    if stake > effective:
        raise ValueError(
            f"{stake:,.15g} chips cannot be at stake: the shorter stack has {effective:,.15g}"
        )
    if stake == 0:
        return np.nan
    heroes, villains = np.array([hero]), np.array([villain])
    return float(_factors(chips, prizes, pool, heroes, villains, np.array([stake]))[0])


def bubble_factors(
    stacks: Numbers,
    payouts: Numbers,
    seats: Sequence[int] | NDArray[np.integer],
    *,
    bounties: Numbers | None = None,
    cash_share: float | None = None,
) -> Floats:
    """The all-in bubble factor of each of `seats` (row) against each other one (column).

    The diagonal is NaN, as are the row and column of a seat without chips.
    """
    chips, prizes = checked_stacks(stacks), checked_payouts(payouts)
    table = _checked_table(seats, len(chips))
    pool = bounty_pool(chips, bounties, cash_share)
    stakes = np.minimum.outer(chips[table], chips[table])
    np.fill_diagonal(stakes, 0)
    rows, columns = np.nonzero(stakes)
    matrix = np.full(stakes.shape, np.nan)
    if len(rows):
        matrix[rows, columns] = _factors(
            chips, prizes, pool, table[rows], table[columns], stakes[rows, columns]
        )
    return matrix


def _factors(
    stacks: Floats,
    payouts: Floats,
    pool: BountyPool,
    heroes: NDArray[np.int64],
    villains: NDArray[np.int64],
    stakes: Floats,
) -> Floats:
    now = stacks[heroes]
    # Losing is the move up to the present stack, and winning the move up from it.
    moves = Moves(
        heroes, villains, np.column_stack([now - stakes, now]), np.column_stack([stakes] * 2)
    )
    values, errors = swings(stacks, payouts, moves)
    loss, gain = (values + pool.per_chip * moves.chips).T
    gain += np.where(stakes == stacks[villains], pool.knockout(villains, now + stakes), 0)
    known = (loss >= TRUSTED * errors[:, 0]) & (gain > TRUSTED * errors[:, 1])
    with np.errstate(all="ignore"):
        factors = loss / gain
    return np.where(known & np.isfinite(factors), factors, np.nan)


def _checked_table(seats: Sequence[int] | NDArray[np.integer], players: int) -> NDArray[np.int64]:
    try:
        size = len(seats)
    except TypeError:
        raise ValueError(f"seats must be a list of seat numbers, not {seats!r}") from None
    if not 1 <= size <= MAX_SEATS:
        raise ValueError(f"a table of bubble factors takes 1 to {MAX_SEATS} seats, not {size:,}")
    table = [checked_seat(seat, "each seat", players) for seat in seats]
    for seat in table:
        if table.count(seat) > 1:
            raise ValueError(f"seat {seat} is listed more than once")
    return np.array(table, dtype=np.int64)
