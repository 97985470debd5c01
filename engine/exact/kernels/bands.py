"""Shrink a field to a few hundred weighted stacks.

Everything that the engine sums over players is smooth in log(stack). So the stacks are sorted into
bands of similar size, and a crowded band is replaced by a few Chebyshev points. Answers at those
points are then interpolated back to its players.
"""

from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats, Integers

BAND_WIDTH = 0.7
"""A band's width in log(stack). Its largest stack is about twice its smallest."""
POINTS = 16
CROWD = 96
"""The fewest players in a crowded band. Smaller bands are kept as they are, for accuracy."""

_ANGLES = np.pi * (np.arange(POINTS) + 0.5) / POINTS
_OFFSETS = (1 + np.cos(_ANGLES)) / 2
# This turns values at the points (columns) into Chebyshev coefficients (rows).
_TO_COEFFICIENTS = np.cos(np.outer(np.arange(POINTS), _ANGLES)) * 2 / POINTS
_TO_COEFFICIENTS[0] /= 2


@dataclass(frozen=True)
class BandedField:
    """A smaller field. The first `ungrouped` stacks are real, and the rest stand for the bands."""

    stacks: Floats
    weights: Floats
    """How many players each stack stands for."""
    ungrouped: int
    _band: Integers
    """For each real player, which crowded band holds them, or -1 if none does."""
    _position: Floats
    """For each real player, where they stand in their band, from -1 to 1."""

    def spread(self, values: Floats) -> Floats:
        """Interpolate from a value for each of `stacks` to a value for each real player."""
        if self.ungrouped == len(self.stacks):
            return values
        from engine.exact.kernels.crowds import interpolate

        result = np.empty(len(self._band))
        result[self._band < 0] = values[: self.ungrouped]
        coefficients = values[self.ungrouped :].reshape(-1, POINTS) @ _TO_COEFFICIENTS.T
        interpolate(self._band, self._position, coefficients, result)
        return result


def banded(stacks: Floats) -> BandedField:
    smallest = stacks.min()
    height = np.log(stacks / smallest) / BAND_WIDTH
    level = height.astype(np.int64)
    position = 2 * (height - level) - 1
    crowded = np.bincount(level) >= CROWD
    band = np.where(crowded, np.cumsum(crowded) - 1, -1)[level]
    if not crowded.any():
        return BandedField(stacks, np.ones(len(stacks)), len(stacks), band, position)
    from engine.exact.kernels.crowds import sum_polynomials

    moments = np.zeros((np.count_nonzero(crowded), POINTS))
    sum_polynomials(band, position, moments)
    points = smallest * np.exp(BAND_WIDTH * np.add.outer(np.flatnonzero(crowded), _OFFSETS))
    ungrouped = stacks[band < 0]
    return BandedField(
        np.concatenate([ungrouped, points.ravel()]),
        np.concatenate([np.ones(len(ungrouped)), _weights(moments, len(stacks)).ravel()]),
        len(ungrouped),
        band,
        position,
    )


def _weights(moments: Floats, players: int) -> Floats:
    """Each band's weights, which add up to its number of players exactly, in any order.

    Even a trillionth of a player too many would distort the distribution of the number placed.
    """
    grid = np.spacing(4.0 * players)
    weights: Floats = np.round(moments @ _TO_COEFFICIENTS / grid) * grid
    weights[:, POINTS // 2] += moments[:, 0] - weights.sum(axis=1)
    return weights
