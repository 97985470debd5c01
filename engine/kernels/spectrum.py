"""How many clocks have rung, as a spectrum.

At one time, let q be the chance that a player's clock has rung. The count of rung clocks has the
generating function G(z) = Π(1 + q·u), with u = z − 1. The count stays inside a narrow window, so
G at that window's roots of unity says everything, and only the first few dozen are not negligible.
Leaving a player out of the count is then a division by that player's factor.
"""

import math
from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats
from engine.kernels.arrays import Complexes, Integers
from engine.kernels.bands import BandedField, banded
from engine.kernels.compiler import kernel
from engine.kernels.timeline import NEGLIGIBLE, Timeline, time_to_fill, timeline

SERIES_TERMS = 40
"""Enough for a crowd: wherever its series converges slowly, G itself is negligible."""


@dataclass(frozen=True)
class Spectrum:
    """Arrays are indexed by panel, then node, then frequency or stack, as far as they apply."""

    field: BandedField
    timeline: Timeline
    widths: Integers
    """Of each panel's window of counts, which starts at `timeline.fewest`."""
    kept: Integers
    """How many frequencies matter; `g` is zero beyond them."""
    u: Complexes
    rung: Floats
    """q for each stack of the field."""
    g: Complexes
    """G(z), counting from the start of the window."""

    def weigh(self, by_count: Floats) -> Complexes:
        """Terms whose real parts sum, over frequencies, to the mean of `by_count[count]`."""
        transform = np.zeros_like(self.u)
        _transform(by_count, self.timeline.fewest, self.widths, self.kept, transform)
        return self.g * transform[:, None, :]


def spectrum(stacks: Floats, places: int) -> Spectrum:
    """The count's spectrum at each time until the first `places` places are taken."""
    field = banded(stacks)
    end = time_to_fill(stacks, places)
    line = timeline(field.stacks, field.weights, len(stacks), places, end)
    # An odd width keeps z away from −1, where a player with q = ½ has a factor of zero.
    widths = (line.most - line.fewest + 1) | 1
    # |G| ≤ exp(−2·variance·sin²(angle/2)); leaving out two players takes up to ½ off the variance.
    sine = np.sqrt(NEGLIGIBLE / np.maximum(2 * line.variance - 1, NEGLIGIBLE))
    kept = np.minimum(widths * np.arcsin(sine) / np.pi, widths // 2).astype(np.int64) + 1
    angles = 2 * np.pi * np.arange(kept.max()) / widths[:, None]
    u = -2 * np.sin(angles / 2) ** 2 + 1j * np.sin(angles)

    rung = -np.expm1(np.multiply.outer(-line.times, field.stacks))
    g = np.zeros((*line.times.shape, kept.max()), dtype=np.complex128)
    _crowd_factor(rung, field.weights, field.loners, line.fewest, kept, angles, u, g)
    _multiply_loners(rung, field.loners, kept, u, g)
    return Spectrum(field, line, widths, kept, u, rung, g)


@kernel("(f8[:,:,::1], f8[::1], i8, i8[::1], i8[::1], f8[:,::1], c16[:,::1], c16[:,:,::1])")
def _crowd_factor(
    rung: Floats,
    weights: Floats,
    loners: int,
    fewest: Integers,
    kept: Integers,
    angles: Floats,
    u: Complexes,
    g: Complexes,
) -> None:
    """Set `g` to the crowded bands' part of G, through the power series of log(1 + q·u).

    The series needs only the sums of powers of q. For q above ½ it is run on the silent clocks
    instead, since 1 + q·u = z·(1 + (1 − q)·ū).
    """
    early, late = np.empty(SERIES_TERMS), np.empty(SERIES_TERMS)
    for panel in range(g.shape[0]):
        for node in range(g.shape[1]):
            shift = 0.0
            for term in range(SERIES_TERMS):
                early[term] = late[term] = 0.0
            for i in range(loners, len(weights)):
                q, series = rung[panel, node, i], early
                if q > 0.5:
                    q, series = 1 - q, late
                    shift += weights[i]
                power = weights[i] * q
                for term in range(SERIES_TERMS):
                    series[term] += power / (term + 1)
                    power *= -q
            for k in range(kept[panel]):
                log_early = log_late = 0j
                for term in range(SERIES_TERMS - 1, -1, -1):
                    log_early = (log_early + early[term]) * u[panel, k]
                    log_late = (log_late + late[term]) * u[panel, k]
                size = math.exp(log_early.real + log_late.real)
                phase = log_early.imag - log_late.imag + angles[panel, k] * (shift - fewest[panel])
                g[panel, node, k] = complex(size * math.cos(phase), size * math.sin(phase))


@kernel("(f8[:,:,::1], i8, i8[::1], c16[:,::1], c16[:,:,::1])")
def _multiply_loners(rung: Floats, loners: int, kept: Integers, u: Complexes, g: Complexes) -> None:
    for panel in range(g.shape[0]):
        for node in range(g.shape[1]):
            for i in range(loners):
                q = rung[panel, node, i]
                for k in range(kept[panel]):
                    g[panel, node, k] *= complex(1 + q * u[panel, k].real, q * u[panel, k].imag)


@kernel("(f8[::1], i8[::1], i8[::1], i8[::1], c16[:,::1])")
def _transform(
    by_count: Floats, fewest: Integers, widths: Integers, kept: Integers, transform: Complexes
) -> None:
    """The kept part of each window's Fourier transform, doubled to stand for its mirror image."""
    for panel in range(len(widths)):
        width = widths[panel]
        roots = np.empty(width, dtype=np.complex128)
        for j in range(width):
            angle = 2 * math.pi * j / width
            roots[j] = complex(math.cos(angle), -math.sin(angle))
        for k in range(kept[panel]):
            total, turn = 0j, 0
            for count in range(fewest[panel], min(fewest[panel] + width, len(by_count))):
                total += by_count[count] * roots[turn]
                turn += k if turn + k < width else k - width
            transform[panel, k] = total * ((2 if k else 1) / width)
