"""ICM as a race in time, and the times at which its integrals are evaluated.

Give each player a random time, from an exponential distribution whose rate is their stack. At that
time the player is *placed*: they take the best place that is still free. This gives the finishing
orders of ICM, first place first, so equities are integrals over time. Time is cut into panels, each
short enough for one Gauss–Legendre rule.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from engine.arrays import Floats, Integers
from engine.compiler import kernel
from engine.exact.kernels.bands import BandedField

NODES = 16
PANEL_DEVIATIONS = 5.0
"""During one panel, the count of placed players moves by at most this many standard deviations."""
PANEL_GROWTH = 1.5
"""A panel lasts at most this many times as long as the time that has already passed."""
NEGLIGIBLE = 39.0
"""exp(−39) is 1e-17, which is lost in rounding."""

Span = tuple[float, float]

_ROOTS, _WEIGHTS = np.polynomial.legendre.leggauss(NODES)


class Timeline(NamedTuple):
    """The times to integrate over, with a row for each panel."""

    times: Floats
    durations: Floats
    """The quadrature weight of each time."""
    fewest: Integers
    most: Integers
    """Throughout the panel, between `fewest` and `most` players are placed."""
    variance: Floats
    """The variance of that count, at whichever end of the panel it is smaller."""

    def batches(self, panels: int) -> Iterator["Timeline"]:
        for start in range(0, len(self.times), panels):
            yield Timeline._make(column[start : start + panels] for column in self)


def timeline(stacks: Floats, field: BandedField, places: int, span: Span | None = None) -> Timeline:
    """Panels from time zero until the first `places` places are surely taken.

    `span` overrides when the first panel ends and when the last does, for a caller with players who
    are not in `stacks`.
    """
    time, end = span or (4 / float(stacks.sum()), time_to_fill(stacks, places))
    edges = [(0.0, 0.0, 0.0, 0.0)]
    while True:
        mean, variance, pace = _count_at(time, field.stacks, field.weights)
        # The count strays this far less than once in 1e17; the 16 is for its skew when small.
        margin = 8.5 * math.sqrt(variance) + 16
        edges.append((time, mean - margin, mean + margin, variance))
        if mean - margin >= places or time >= end:
            break
        time += time * PANEL_DEVIATIONS / max(pace, PANEL_DEVIATIONS / PANEL_GROWTH)
    edge, low, high, variances = np.array(edges).T
    return Timeline(
        *gauss_legendre(edge),
        fewest=np.maximum(low[:-1], 0).astype(np.int64),
        most=np.minimum(high[1:] + 1, len(stacks)).astype(np.int64),
        variance=np.minimum(variances[:-1], variances[1:]),
    )


def gauss_legendre(edges: Floats) -> tuple[Floats, Floats]:
    """The times, and their weights, that integrate over each panel between these edges."""
    half = np.diff(edges)[:, None] / 2
    return edges[:-1, None] + half * (1 + _ROOTS), half * _WEIGHTS


def time_to_fill(stacks: Floats, places: int) -> float:
    """A time by which the `places` largest stacks are all but sure to be placed."""
    slowest = np.partition(stacks, -places)[-places]
    return (NEGLIGIBLE + math.log(places)) / float(slowest)


@kernel("(f8, f8[::1], f8[::1])")
def _count_at(time: float, stacks: Floats, weights: Floats) -> tuple[float, float, float]:
    """The mean and variance of the count of placed players, and its pace.

    The pace is the root of the Fisher information about log(time): a bound on how many standard
    deviations the count moves while time grows by a factor of e.
    """
    mean = variance = information = 0.0
    for i in range(len(stacks)):
        age = stacks[i] * time
        if age > 2 * NEGLIGIBLE:
            mean += weights[i]
            continue
        placed = -math.expm1(-age)
        mean += weights[i] * placed
        variance += weights[i] * placed * (1 - placed)
        information += weights[i] * (1 - placed) * age * (age / placed)
    return mean, abs(variance), math.sqrt(abs(information))
