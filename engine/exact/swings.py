"""What chips won from one opponent are worth, worked out without subtracting two equities.

A bubble factor is a ratio of two differences, each of which can be a billionth of an equity. The
kernels integrate the difference itself, and say how much of it could be rounding.
"""

from typing import NamedTuple

import numpy as np

from engine.arrays import Floats, Integers
from engine.exact.icm import prizes_left

TRUSTED = 1e5
"""A figure is reported only when it is this many times its own error bound."""
PRECISE = 1e10
"""A swing that is less than this many times its error bound is worked out again, the slow way..."""
RECOUNT_LIMIT = 200
"""...in a field of up to this many players."""


class Moves(NamedTuple):
    """A row for each pair of players, and in `lows` and `chips` a column for each of their moves.

    In a move the stack of one of the pair goes from `lows` up by `chips`, which the other gives up.
    """

    pairs: Integers
    lows: Floats
    chips: Floats


def swings(stacks: Floats, payouts: Floats, moves: Moves) -> tuple[Floats, Floats]:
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
