"""The distribution of the count of placed players, as a Fourier spectrum. See `timeline` first.

At one time, let q be the chance that a player is placed. The count of placed players has the
generating function G(z) = Π(1 + q·u), with u = z − 1. The count stays inside a narrow window, so G
at that window's roots of unity determines it, and only the first few dozen of those values are not
negligible. To leave a player out of the count, divide G by that player's factor.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from engine.arrays import Complexes, Floats, Integers
from engine.compiler import kernel, kernel_helper
from engine.exact.kernels.bands import BandedField
from engine.exact.kernels.timeline import NEGLIGIBLE, NODES, Span, Timeline, timeline

SERIES_TERMS = 40
"""The terms of a crowded band's power series. Where it converges too slowly, G is negligible."""
BATCH = 2**17
"""How many pairs of a time and a stack are worked on at once, which bounds the memory used."""


@dataclass(frozen=True)
class Spectrum:
    """G at a run of times. Arrays are indexed by panel, then node, then frequency or stack."""

    timeline: Timeline
    widths: Integers
    """The width of each panel's window of counts, which starts at `timeline.fewest`."""
    kept: Integers
    """How many frequencies matter; `g` is zero beyond them."""
    u: Complexes
    placed: Floats
    """The chance q that each stack of the field is placed."""
    unplaced: Floats
    """1 − q, computed directly, as a crowded band would multiply the rounding of a subtraction."""
    g: Complexes
    """G(z), counting from the start of the window."""

    def weigh(self, by_count: Floats) -> Complexes:
        """Terms whose real parts sum, over frequencies, to the mean of `by_count[count]`."""
        transform = np.zeros_like(self.u)
        for row, fewest, width, kept in zip(
            transform, self.timeline.fewest, self.widths, self.kept, strict=True
        ):
            window = by_count[fewest : fewest + width]
            if window.any():
                row[:kept] = np.fft.rfft(window, width, norm="forward")[:kept]
        transform[:, 1:] *= 2  # Each frequency stands for its complex conjugate too.
        return self.g * transform[:, None, :]


def spectra(
    stacks: Floats, field: BandedField, places: int, span: Span | None = None
) -> Iterator[Spectrum]:
    """The spectrum for one batch of panels after another, until `places` places are taken."""
    panels = max(BATCH // (NODES * len(field.stacks)), 1)
    for batch in timeline(stacks, field, places, span).batches(panels):
        yield _spectrum(field, batch)


def _spectrum(field: BandedField, line: Timeline) -> Spectrum:
    # An odd width keeps z away from −1, where a player with q = ½ has a factor of zero.
    widths = (line.most - line.fewest + 1) | 1
    # |G| ≤ exp(−2·variance·sin²(angle/2)); leaving out two players takes up to ½ off the variance.
    sine = np.sqrt(NEGLIGIBLE / np.maximum(2 * line.variance - 1, NEGLIGIBLE))
    kept = np.minimum(widths * np.arcsin(sine) / np.pi, widths // 2).astype(np.int64) + 1
    angles = 2 * np.pi * np.arange(kept.max()) / widths[:, None]
    u = -2 * np.sin(angles / 2) ** 2 + 1j * np.sin(angles)

    exponents = np.multiply.outer(-line.times, field.stacks)
    placed, unplaced = -np.expm1(exponents), np.exp(exponents)
    g = np.zeros((*line.times.shape, kept.max()), dtype=np.complex128)
    _fill_spectrum(
        placed, unplaced, field.weights, field.ungrouped, line.fewest, kept, angles, u, g
    )
    return Spectrum(line, widths, kept, u, placed, unplaced, g)


# The three helpers below keep real and imaginary parts in rows 0 and 1 of a plain array, and loop
# innermost over stacks or frequencies: that is the shape the compiler can vectorise.


@kernel_helper
def _log_series(q: Floats, unplaced: Floats, powers: Floats, early: Floats, late: Floats) -> float:
    """The power series of Σ weight·log(1 + q·u). `powers` starts as the weights, and is used up.

    A q above ½ converges too slowly, so it goes to `late` as 1 − q, by 1 + q·u = z·(1 + (1 − q)·ū).
    Returns the power of z that this leaves over.
    """
    shift = 0.0
    for i in range(len(q)):
        shift += powers[i] if q[i] > 0.5 else 0.0
    for term in range(SERIES_TERMS):
        early_sum = late_sum = 0.0
        for i in range(len(q)):
            is_late = q[i] > 0.5
            power = -powers[i] * min(q[i], unplaced[i])
            powers[i] = power
            early_sum += 0.0 if is_late else power
            late_sum += power if is_late else 0.0
        early[term], late[term] = -early_sum / (term + 1), -late_sum / (term + 1)
    return shift


@kernel_helper
def _sum_series(series: Floats, u: Floats, kept: int, total: Floats) -> None:
    """Σ series[term]·u^(term + 1) at each frequency, by Horner's rule."""
    for k in range(kept):
        total[0, k] = total[1, k] = 0.0
    for term in range(SERIES_TERMS - 1, -1, -1):
        coefficient = series[term]
        for k in range(kept):
            real, imag = total[0, k] + coefficient, total[1, k]
            total[0, k] = real * u[0, k] - imag * u[1, k]
            total[1, k] = real * u[1, k] + imag * u[0, k]


@kernel_helper
def _multiply_out(q: Floats, u: Floats, kept: int, product: Floats) -> None:
    """Π(1 + q·u) at each frequency."""
    for k in range(kept):
        product[0, k], product[1, k] = 1.0, 0.0
    for chance in q:
        for k in range(kept):
            real, imag = product[0, k], product[1, k]
            product[0, k] = real + chance * (real * u[0, k] - imag * u[1, k])
            product[1, k] = imag + chance * (real * u[1, k] + imag * u[0, k])


@kernel(
    "(f8[:,:,::1], f8[:,:,::1], f8[::1], i8, i8[::1], i8[::1], f8[:,::1], c16[:,::1], c16[:,:,::1])"
)
def _fill_spectrum(
    placed: Floats,
    unplaced: Floats,
    weights: Floats,
    ungrouped: int,
    fewest: Integers,
    kept: Integers,
    angles: Floats,
    u: Complexes,
    g: Complexes,
) -> None:
    """Fill `g`: the product of the ungrouped players' factors, times exp of the bands' series."""
    rows = (2, g.shape[2])
    step, product = np.empty(rows), np.empty(rows)
    log_early, log_late = np.empty(rows), np.empty(rows)
    early, late = np.empty(SERIES_TERMS), np.empty(SERIES_TERMS)
    powers = np.empty(len(weights) - ungrouped)
    for panel in range(g.shape[0]):
        for k in range(kept[panel]):
            step[0, k], step[1, k] = u[panel, k].real, u[panel, k].imag
        for node in range(g.shape[1]):
            for i in range(len(powers)):
                powers[i] = weights[ungrouped + i]
            q = placed[panel, node]
            shift = _log_series(
                q[ungrouped:], unplaced[panel, node, ungrouped:], powers, early, late
            )
            shift -= fewest[panel]
            _sum_series(early, step, kept[panel], log_early)
            _sum_series(late, step, kept[panel], log_late)
            _multiply_out(q[:ungrouped], step, kept[panel], product)
            for k in range(kept[panel]):
                size = math.exp(log_early[0, k] + log_late[0, k])
                phase = log_early[1, k] - log_late[1, k] + angles[panel, k] * shift
                crowded = complex(size * math.cos(phase), size * math.sin(phase))
                g[panel, node, k] = crowded * complex(product[0, k], product[1, k])
