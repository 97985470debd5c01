"""Bubble factors: what losing an all-in costs, for each unit that winning it gains."""

import numpy as np

from engine.arrays import Floats, Integers, Numbers, Seats
from engine.checks import (
    checked_opponents,
    checked_payouts,
    checked_positive,
    checked_seats,
    checked_stacks,
)
from engine.errors import ArgumentError
from engine.exact.bounties import BountyPool, bounty_pool
from engine.exact.icm import MIN_ERROR_RATIO, ChipTransfers, swings

MAX_SEATS = 200
"""The most seats in one matrix. The field around them can be of any size."""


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
    stake = effective if at_stake is None else checked_positive(at_stake, "at_stake")
    if stake > effective:
        raise ArgumentError(
            "{stake:,.15g} chips cannot be at stake: the shorter stack has {stack:,.15g}",
            stake=stake,
            stack=effective,
        )
    if stake == 0:
        return np.nan
    return float(
        _factors(chips, prizes, pool, np.array([[hero, villain]]), np.array([stake]))[0, 0]
    )


def bubble_factors(
    stacks: Numbers,
    payouts: Numbers,
    seats: Seats,
    *,
    bounties: Numbers | None = None,
    cash_share: float | None = None,
) -> Floats:
    """The all-in bubble factor of each of `seats` (row) against each other one (column).

    The diagonal is NaN, as are the row and column of a seat without chips.
    """
    chips, prizes = checked_stacks(stacks), checked_payouts(payouts)
    table = _checked_matrix_seats(seats, len(chips))
    pool = bounty_pool(chips, bounties, cash_share)
    stakes = np.minimum.outer(chips[table], chips[table])
    rows, columns = np.nonzero(np.triu(stakes, 1))
    matrix = np.full(stakes.shape, np.nan)
    if len(rows):
        pairs = np.column_stack([table[rows], table[columns]])
        factors = _factors(chips, prizes, pool, pairs, stakes[rows, columns])
        matrix[rows, columns], matrix[columns, rows] = factors.T
    return matrix


def _factors(
    stacks: Floats, payouts: Floats, pool: BountyPool, pairs: Integers, stakes: Floats
) -> Floats:
    """For each pair (row), the bubble factor of each of its two seats against the other."""
    now, stake, opponents = stacks[pairs], stakes[:, None], pairs[:, ::-1]
    # A loss is valued as the transfer that would bring the stack back up to its present size, and a
    # win as the transfer up from there.
    transfers = ChipTransfers(pairs, np.hstack([now - stake, now]), np.tile(stake, 4))
    values, errors = swings(stacks, payouts, transfers)
    loss, gain = np.hsplit(values + pool.per_chip * stake, 2)
    loss_error, gain_error = np.hsplit(errors, 2)
    gain += np.where(stake == stacks[opponents], pool.knockout(opponents, now + stake), 0)
    with np.errstate(all="ignore"):
        factors = loss / gain
    known = (
        (loss >= MIN_ERROR_RATIO * loss_error)
        & (gain > MIN_ERROR_RATIO * gain_error)
        & np.isfinite(factors)
    )
    return np.where(known, factors, np.nan)


def _checked_matrix_seats(seats: Seats, players: int) -> Integers:
    table = checked_seats(seats, "seats", players)
    if not 1 <= len(table) <= MAX_SEATS:
        raise ArgumentError(
            "a table of bubble factors takes 1 to {limit} seats, not {seats:,}",
            limit=MAX_SEATS,
            seats=len(table),
        )
    return np.array(table, dtype=np.int64)
