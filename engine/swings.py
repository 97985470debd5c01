"""What chips won from one opponent are worth, worked out without subtracting two equities.

A bubble factor is a ratio of two differences, each of which can be a billionth of an equity. The
kernels integrate the difference itself, and say how much of it could be rounding.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.arrays import Floats
from engine.icm import prizes_left

TRUSTED = 1e5
"""A figure is reported only when it is this many times its own error bound."""


class Moves(NamedTuple):
    """A row for each pair of players, and in `lows` and `chips` a column for each of their moves.

    In a move the hero's stack goes from `lows` up by `chips`, which the villain gives up.
    """

    heroes: NDArray[np.int64]
    villains: NDArray[np.int64]
    lows: Floats
    chips: Floats


def swings(stacks: Floats, payouts: Floats, moves: Moves) -> tuple[Floats, Floats]:
    """The equity that each move gains its hero, and a bound on the error of that.

    Heroes and villains must have chips in `stacks`, which tells what each pair holds together.
    Anyone already at zero busted earlier, and finishes below a player who busts in a move.
    """
    alive = stacks > 0
    prizes = prizes_left(payouts, int(np.count_nonzero(alive)))
    jumps = np.trim_zeros(prizes[:-1] - prizes[1:], "b")
    if not jumps.any():
        return np.zeros_like(moves.chips), np.zeros_like(moves.chips)
    seat = np.cumsum(alive) - 1
    from engine.kernels.large_swings import field_swings

    return field_swings(
        stacks[alive], jumps, seat[moves.heroes], seat[moves.villains], moves.lows, moves.chips
    )
