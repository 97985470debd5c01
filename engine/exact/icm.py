"""Exact Malmuth–Harville ICM for any field and any ladder: equities, places and swings in equity.

The kernels are imported on first use, because loading numba takes most of a second.
"""

import math
from typing import NamedTuple

import numpy as np

from engine.arrays import Floats, Integers, Numbers
from engine.checks import checked_payouts, checked_seat, checked_stacks

SMALL_TABLE = 12
"""Up to this many players, going through every subset of them is quicker than integrating."""


def equities(stacks: Numbers, payouts: Numbers) -> Floats:
    """Each seat's expected prize.

    `payouts` runs from first place and is used as given. Zero stacks share the lowest places.

    >>> equities([50, 30, 20], [70, 30]).round(2).tolist()
    [45.18, 32.25, 22.57]
    """
    chips = checked_stacks(stacks)
    prizes = prizes_left(checked_payouts(payouts), len(chips))
    alive = chips > 0
    left = np.count_nonzero(alive)
    if left == len(chips):
        return _live_equities(chips, prizes)
    result = np.full(len(chips), prizes[left:].mean())
    result[alive] = _live_equities(chips[alive], prizes[:left])
    return result


def place_probabilities(stacks: Numbers, seat: int) -> Floats:
    """The chance that `seat` finishes first, second, and so on down to last.

    >>> place_probabilities([4, 3, 2, 1], 0).round(4).tolist()
    [0.4, 0.3159, 0.2063, 0.0778]
    """
    chips = checked_stacks(stacks)
    seat = checked_seat(seat, "seat", len(chips))
    live = chips[chips > 0]
    live_seat = int(np.count_nonzero(chips[:seat]))
    chances = np.zeros(len(chips))
    if chips[seat] == 0:
        chances[len(live) :] = 1 / (len(chips) - len(live))
    elif len(live) <= SMALL_TABLE:
        from engine.exact.kernels.subsets import place_matrix

        chances[: len(live)] = place_matrix(live)[live_seat]
    else:
        from engine.exact.kernels.large_field import field_places

        chances[: len(live)] = field_places(live, live_seat)
    return chances


def chances_to_cash(stacks: Numbers, payouts: Numbers) -> Floats:
    """Each seat's chance of finishing in a place that pays."""
    paid = checked_payouts(payouts) > 0
    return np.clip(equities(stacks, paid.astype(np.float64)), 0, 1)


def cste(stacks: Numbers, payouts: Numbers) -> Floats:
    """Chip-scaled tournament equity: each seat's equity, scaled so that they sum to the chips."""
    chips, prizes = checked_stacks(stacks), checked_payouts(payouts)
    per_unit = to_cste(1.0, float(chips.sum()), float(prizes[: len(chips)].sum()))
    return equities(chips, prizes) * per_unit


def to_cste(money: float, chips_in_play: float, prizes_left: float) -> float:
    """Convert money to chips, valuing all the chips at all the prizes left. NaN if none are left.

    >>> to_cste(5, chips_in_play=1000, prizes_left=100)
    50.0
    """
    return chips_in_play * money / prizes_left if prizes_left > 0 else math.nan


def prizes_left(payouts: Floats, players: int) -> Floats:
    """The prize for each place that is still open, with 0 for the places that are not paid."""
    prizes = np.zeros(players)
    prizes[: len(payouts)] = payouts[:players]
    return prizes


def _live_equities(stacks: Floats, prizes: Floats) -> Floats:
    # Everyone is sure of the last prize. Setting it aside makes a flat ladder exact, and lets the
    # integral stop at the last place that pays more.
    sure = float(prizes[-1])
    contested = prizes - sure
    if len(stacks) <= SMALL_TABLE:
        from engine.exact.kernels.subsets import place_matrix

        return sure + place_matrix(stacks) @ contested
    if not contested.any():
        return np.full(len(stacks), sure)
    from engine.exact.kernels.large_field import field_equities

    shares = field_equities(stacks, contested[: np.flatnonzero(contested)[-1] + 1])
    # Rounding must not lift a locked-up seat above the prize itself.
    return np.clip(sure + shares, prizes.min(), prizes.max())


MIN_ERROR_RATIO = 1e5
"""A figure is reported only when it is at least this many times its own error bound."""
RECOUNT_BELOW = 1e10
"""A swing that is less than this many times its error bound is worked out again, the slow way."""
RECOUNT_LIMIT = 200
"""The most players for which the slow way is tried."""


class ChipTransfers(NamedTuple):
    """Chips that move between two players: a row for each pair, and a column for each transfer.

    In a transfer one player's stack rises from `lows` by `chips`, and the other's falls by as much.
    """

    pairs: Integers
    lows: Floats
    chips: Floats


def swings(stacks: Floats, payouts: Floats, transfers: ChipTransfers) -> tuple[Floats, Floats]:
    """The equity that each transfer gains, and a bound on its error. A smaller gain is given as 0.

    A bubble factor is a ratio of two such swings, each of which can be a billionth of an equity. So
    the kernels integrate the swing itself, and never subtract two equities.

    Both players of a pair must have chips in `stacks`, which gives their total. Anyone already at
    zero busted earlier, and finishes below a player who busts in a transfer.
    """
    alive = stacks > 0
    prizes = prizes_left(payouts, int(np.count_nonzero(alive)))
    jumps = np.trim_zeros(prizes[:-1] - prizes[1:], "b")
    if not jumps.any():
        return np.zeros_like(transfers.chips), np.zeros_like(transfers.chips)
    from engine.exact.kernels.swings import spectral_swings

    field, pairs = stacks[alive], (np.cumsum(alive) - 1)[transfers.pairs]
    values, errors = spectral_swings(field, jumps, pairs, transfers.lows, transfers.chips)
    doubtful = (values <= RECOUNT_BELOW * errors).any(axis=1, where=transfers.chips > 0)
    if doubtful.any() and len(field) <= RECOUNT_LIMIT and jumps.min() >= 0:
        from engine.exact.kernels.recount import counted_swings

        values[doubtful], errors[doubtful] = counted_swings(
            field, jumps, pairs[doubtful], transfers.lows[doubtful], transfers.chips[doubtful]
        )
    return np.where(np.abs(values) > errors, values, 0.0), errors
