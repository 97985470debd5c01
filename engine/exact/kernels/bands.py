"""Shrink a field to a few hundred weighted stacks.

Everything the engine sums over players is smooth in log(stack). So a crowd of similar stacks can
be replaced by a few Chebyshev points, and answers at those points interpolated back to the crowd.
"""

from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats, Integers
from engine.compiler import kernel

BAND_WIDTH = 0.7
"""In log(stack): a band's largest stack is about twice its smallest."""
POINTS = 16
CROWD = 96
"""A band with fewer players keeps them as they are: their count is too lumpy to interpolate."""

_ANGLES = np.pi * (np.arange(POINTS) + 0.5) / POINTS
_OFFSETS = (1 + np.cos(_ANGLES)) / 2
# Turns values at the points (columns) into Chebyshev coefficients (rows).
_TO_COEFFICIENTS = np.cos(np.outer(np.arange(POINTS), _ANGLES)) * 2 / POINTS
_TO_COEFFICIENTS[0] /= 2


@dataclass(frozen=True)
class BandedField:
    """The first `loners` of `stacks` are real players; the rest stand for the crowded bands."""

    stacks: Floats
    weights: Floats
    """How many players each stack stands for."""
    loners: int
    _band: Integers
    """For each real player, which crowded band holds them; -1 for a loner."""
    _position: Floats
    """For each real player, where they stand in their band, from -1 to 1."""

    def spread(self, values: Floats) -> Floats:
        """From a value for each of `stacks`, a value for each real player."""
        result = np.empty(len(self._band))
        result[self._band < 0] = values[: self.loners]
        coefficients = values[self.loners :].reshape(-1, POINTS) @ _TO_COEFFICIENTS.T
        _interpolate(self._band, self._position, coefficients, result)
        return result


def banded(stacks: Floats) -> BandedField:
    smallest = stacks.min()
    height = np.log(stacks / smallest) / BAND_WIDTH
    level = height.astype(np.int64)
    position = 2 * (height - level) - 1
    crowded = np.bincount(level) >= CROWD
    band = np.where(crowded, np.cumsum(crowded) - 1, -1)[level]

    moments = np.zeros((np.count_nonzero(crowded), POINTS))
    _sum_polynomials(band, position, moments)
    points = smallest * np.exp(BAND_WIDTH * np.add.outer(np.flatnonzero(crowded), _OFFSETS))
    loners = stacks[band < 0]
    return BandedField(
        np.concatenate([loners, points.ravel()]),
        np.concatenate([np.ones(len(loners)), _weights(moments, len(stacks)).ravel()]),
        len(loners),
        band,
        position,
    )


def _weights(moments: Floats, players: int) -> Floats:
    """Each band's weights, which add up to its head count exactly and in any order.

    Even a trillionth of a player too many would show as a ripple in the count's distribution.
    """
    grid = np.spacing(4.0 * players)
    weights: Floats = np.round(moments @ _TO_COEFFICIENTS / grid) * grid
    weights[:, POINTS // 2] += moments[:, 0] - weights.sum(axis=1)
    return weights


@kernel("(i8[::1], f8[::1], f8[:, ::1])")
def _sum_polynomials(band: Integers, position: Floats, moments: Floats) -> None:
    """Add up each Chebyshev polynomial over each band's players."""
    for player in range(len(band)):
        if band[player] >= 0:
            x = position[player]
            polynomial, following = 1.0, x
            for degree in range(POINTS):
                moments[band[player], degree] += polynomial
                polynomial, following = following, 2 * x * following - polynomial


@kernel("(i8[::1], f8[::1], f8[:, ::1], f8[::1])")
def _interpolate(band: Integers, position: Floats, coefficients: Floats, result: Floats) -> None:
    for player in range(len(band)):
        if band[player] >= 0:
            x = position[player]
            polynomial, following, value = 1.0, x, 0.0
            for degree in range(POINTS):
                value += coefficients[band[player], degree] * polynomial
                polynomial, following = following, 2 * x * following - polynomial
            result[player] = value
