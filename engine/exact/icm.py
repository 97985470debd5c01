"""Exact Malmuth–Harville ICM for any field and any ladder: equities, places and swings in equity.

The kernels are imported on first use, because loading numba takes most of a second.
"""

import math
from typing import NamedTuple

import numpy as np

from engine.arrays import Floats, Integers, Numbers
from engine.checks import checked_payouts, checked_seat, checked_stacks

SMALL_TABLE = 12
"""Up to this many players, going through every subset of them is the quicker way."""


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
    """Money as chips, at the rate of all the chips for all the prizes; NaN with no prizes left.

    >>> to_cste(5, chips_in_play=1000, prizes_left=100)
    50.0
    """
    return chips_in_play * money / prizes_left if prizes_left > 0 else math.nan


def prizes_left(payouts: Floats, players: int) -> Floats:
    """A prize for each place still open: those below are already paid, and unpaid places get 0."""
    prizes = np.zeros(players)
    prizes[: len(payouts)] = payouts[:players]
    return prizes


def warm_up() -> None:
    """Load the kernels for equities and calls, compiling any that are not cached."""
    from engine.exact.kernels import (
        duels,  # noqa: F401
        large_field,  # noqa: F401
        subsets,  # noqa: F401
    )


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


TRUSTED = 1e5
"""A figure is reported only when it is this many times its own error bound."""
PRECISE = 1e10
"""A swing that is less than this many times its error bound is worked out again, the slow way..."""
RECOUNT_LIMIT = 200
"""...in a field of up to this many players."""


class ChipTransfers(NamedTuple):
    """A row for each pair of players, and in `lows` and `chips` a column for each of their moves.

    In a move the stack of one of the pair goes from `lows` up by `chips`, which the other gives up.
    """

    pairs: Integers
    lows: Floats
    chips: Floats


def swings(stacks: Floats, payouts: Floats, moves: ChipTransfers) -> tuple[Floats, Floats]:
    """The equity that each move gains, and a bound on its error; 0 if lost in that error.

    Both of a pair must have chips in `stacks`, which tells what they hold together.
    Anyone already at zero busted earlier, and finishes below a player who busts in a move.
    """
    alive = stacks > 0
    prizes = prizes_left(payouts, int(np.count_nonzero(alive)))
    jumps = np.trim_zeros(prizes[:-1] - prizes[1:], "b")
    if not jumps.any():
        return np.zeros_like(moves.chips), np.zeros_like(moves.chips)
    from engine.exact.kernels.duels import counted_swings, spectral_swings

    field, pairs = stacks[alive], (np.cumsum(alive) - 1)[moves.pairs]
    values, errors = spectral_swings(field, jumps, pairs, moves.lows, moves.chips)
    doubtful = (values <= PRECISE * errors).any(axis=1, where=moves.chips > 0)
    if doubtful.any() and len(field) <= RECOUNT_LIMIT and jumps.min() >= 0:
        values[doubtful], errors[doubtful] = counted_swings(
            field, jumps, pairs[doubtful], moves.lows[doubtful], moves.chips[doubtful]
        )
    return np.where(np.abs(values) > errors, values, 0.0), errors
