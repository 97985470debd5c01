"""The kernels for crowded bands, which a small field never compiles. See `bands` and `spectrum`."""

import math

import numpy as np

from engine.arrays import Complexes, Floats, Integers
from engine.compiler import kernel, kernel_helper
from engine.exact.kernels.complexes import product

SERIES_TERMS = 40
"""The terms of a crowded band's power series. Where it converges too slowly, G is negligible."""


@kernel("(i8[::1], f8[::1], f8[:, ::1])")
def sum_polynomials(band: Integers, position: Floats, moments: Floats) -> None:
    """Add up each Chebyshev polynomial over each band's players."""
    for player in range(len(band)):
        if band[player] >= 0:
            x = position[player]
            polynomial, following = 1.0, x
            for degree in range(moments.shape[1]):
                moments[band[player], degree] += polynomial
                polynomial, following = following, 2 * x * following - polynomial


@kernel("(i8[::1], f8[::1], f8[:, ::1], f8[::1])")
def interpolate(band: Integers, position: Floats, coefficients: Floats, result: Floats) -> None:
    for player in range(len(band)):
        if band[player] >= 0:
            x = position[player]
            polynomial, following, value = 1.0, x, 0.0
            for degree in range(coefficients.shape[1]):
                value += coefficients[band[player], degree] * polynomial
                polynomial, following = following, 2 * x * following - polynomial
            result[player] = value


# The two helpers below keep real and imaginary parts in rows 0 and 1 of a plain array, and loop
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


@kernel(
    "(f8[:,:,::1], f8[:,:,::1], f8[::1], i8, i8[::1], i8[::1], f8[:,::1], c16[:,::1],"
    " c16[:,:,::1])",
    allocates=True,
)
def multiply_by_bands(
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
    """Multiply `g` by exp of the bands' series, and count from the start of each window."""
    rows = (2, g.shape[2])
    step, log_early, log_late = np.empty(rows), np.empty(rows), np.empty(rows)
    early, late = np.empty(SERIES_TERMS), np.empty(SERIES_TERMS)
    powers = np.empty(len(weights) - ungrouped)
    for panel in range(g.shape[0]):
        for k in range(kept[panel]):
            step[0, k], step[1, k] = u[panel, k].real, u[panel, k].imag
        for node in range(g.shape[1]):
            for i in range(len(powers)):
                powers[i] = weights[ungrouped + i]
            q = placed[panel, node, ungrouped:]
            shift = _log_series(q, unplaced[panel, node, ungrouped:], powers, early, late)
            shift -= fewest[panel]
            _sum_series(early, step, kept[panel], log_early)
            _sum_series(late, step, kept[panel], log_late)
            for k in range(kept[panel]):
                size = math.exp(log_early[0, k] + log_late[0, k])
                phase = log_early[1, k] - log_late[1, k] + angles[panel, k] * shift
                crowded = complex(size * math.cos(phase), size * math.sin(phase))
                g[panel, node, k] = product(crowded, g[panel, node, k])
