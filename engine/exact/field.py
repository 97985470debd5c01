"""Model the stacks of a field from its lobby figures. Results that use it are estimates."""

import math
from functools import lru_cache

import numpy as np

from engine.arrays import Floats, Numbers
from engine.checks import (
    checked_players_left,
    checked_positive,
    checked_stacks,
)
from engine.errors import ArgumentError

# These are shapes of the gamma distribution of stacks. Real fields fit 2.3 to 3.2, so the steep and
# the flat shape leave a margin.
STEEP_SHAPE = 1.5
USUAL_SHAPE = 2.8
FLAT_SHAPE = 6.0
_SHAPES = (0.2, 1000)


def fill_field(
    players_left: int, average_stack: float, known: Numbers, *, shape: float = USUAL_SHAPE
) -> Floats:
    """Every stack in the field: the known ones in order, then the unseen from the largest down.

    The unseen stacks are evenly spaced quantiles of a gamma distribution, scaled to hold the rest
    of the chips. When every stack is known, the average is not used.

    >>> fill_field(5, 100, [250, 50]).round().tolist()
    [250.0, 50.0, 107.0, 62.0, 31.0]
    """
    players_left = checked_players_left(players_left)
    average_stack = checked_positive(average_stack, "average_stack")
    if not _SHAPES[0] <= checked_positive(shape, "shape") <= _SHAPES[1]:
        raise ArgumentError(
            "the shape must be from {low:g} to {high:g}, not {shape:g}",
            low=_SHAPES[0],
            high=_SHAPES[1],
            shape=shape,
        )
    seen = checked_stacks(known) if np.size(known) else np.empty(0)
    unseen = players_left - len(seen)
    if unseen < 0:
        raise ArgumentError(
            "{known:,} stacks are known, but only {left:,} are left",
            known=len(seen),
            left=players_left,
        )
    if unseen == 0:
        return seen
    chips_in_play = players_left * average_stack
    if seen.sum() >= chips_in_play:
        raise ArgumentError(
            "the known stacks hold {held:,.15g} chips, but {left:,} players "
            "averaging {average:,.15g} have {chips:,.15g} in all, "
            "which leaves none for the other {unseen:,}",
            held=float(seen.sum()),
            left=players_left,
            average=average_stack,
            chips=chips_in_play,
            unseen=unseen,
        )
    ranks = (np.arange(unseen, 0, -1) - 0.5) / unseen
    quantiles = np.exp(np.interp(ranks, *_gamma_table(float(shape))))
    return np.concatenate([seen, quantiles * ((chips_in_play - seen.sum()) / quantiles.sum())])


@lru_cache(maxsize=8)
def _gamma_table(shape: float) -> tuple[Floats, Floats]:
    """The gamma distribution function, and the log(stack) at which it takes each value."""
    # Less than 1e-12 of the distribution lies beyond either end.
    lowest = (math.log(1e-12) + math.lgamma(shape + 1)) / shape
    highest = math.log(shape + 8 * math.sqrt(shape) + 28)
    logs = np.linspace(lowest, highest, 8192)
    density = np.exp(shape * logs - np.exp(logs) - math.lgamma(shape))
    below = np.concatenate([[0], np.cumsum(density[:-1] + density[1:])])
    return below / below[-1], logs
