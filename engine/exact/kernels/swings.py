"""What chips moving between two players are worth, as one integral of terms that never cancel.

See `timeline` for the model. Let the pair hold C chips together, and let jumps[k] be the pay jump
between being placed after k others and after k + 1. Counting only the rest of the field, at time t:

- `gap` is the expected pay jump between the pair, if both are placed now;
- `decay` is the rate at which the second of the pair loses prize money, as others are placed.

Then taking `chips` from the opponent, on top of a stack of `low`, is worth

    ∫ chips·exp(−C·t)·gap + exp(−low·t)·(1 − exp(−chips·t))·decay dt.
"""

import math

import numpy as np

from engine.arrays import Complexes, Floats, Integers
from engine.compiler import kernel
from engine.exact.kernels.bands import banded
from engine.exact.kernels.complexes import product
from engine.exact.kernels.spectrum import spectra

ROUNDING = 2e-15
"""The error of a sum over frequencies, relative to the sizes of its terms, in a small field."""
PAIRS_AT_ONCE = 16
"""How many pairs are integrated together, which bounds the memory used."""


def spectral_swings(
    stacks: Floats, jumps: Floats, pairs: Integers, lows: Floats, chips: Floats
) -> tuple[Floats, Floats]:
    """Each swing and its error bound, in a field of any size. All the pairs share one spectrum."""
    field = banded(stacks)
    rounding = ROUNDING * math.sqrt(len(stacks))
    totals = np.zeros((*chips.shape, 2))
    for count in spectra(stacks, field, len(jumps) + 1):
        times, durations = count.timeline.times, count.timeline.durations
        rates = field.weights * field.stacks * count.unplaced
        placing = np.zeros_like(count.g)
        _placing_rates(count.placed, rates, count.kept, count.u, placing)
        this_jump, next_jump = count.weigh(jumps), count.weigh(jumps[1:])
        curves = np.empty((*times.shape, 4))
        curves[..., 2] = rounding * np.abs(this_jump).sum(axis=2)
        curves[..., 3] = rounding * np.abs(next_jump).sum(axis=2) * np.abs(rates).sum(axis=2)
        for start in range(0, len(pairs), PAIRS_AT_ONCE):
            rows = slice(start, start + PAIRS_AT_ONCE)
            held = stacks[pairs[rows]]
            by_pair = curves[None].repeat(len(held), axis=0)
            for (one, two), curve in zip(held.tolist(), by_pair, strict=True):
                _leave_two_out(
                    one, two, times, count.kept, count.u, this_jump, next_jump, placing, curve
                )
            totals[rows] += integrate(held, lows[rows], chips[rows], times, durations, by_pair)
    return totals[..., 0], totals[..., 1]


def integrate(
    held: Floats, lows: Floats, chips: Floats, times: Floats, durations: Floats, curves: Floats
) -> Floats:
    """Each swing and its error, with a row for each pair.

    `held` has the pair's two stacks, and `curves` its `gap`, its `decay` and their errors.
    """
    time = -times.ravel()
    curves = curves.reshape(len(held), -1, 4) * durations.reshape(-1, 1)
    both_unplaced = np.exp(held.sum(axis=1)[:, None, None] * time)
    between = np.exp(lows[..., None] * time) * np.expm1(chips[..., None] * time)
    totals: Floats = chips[..., None] * (both_unplaced @ curves[..., ::2])
    totals -= between @ curves[..., 1::2]
    return totals


@kernel("(f8[:,:,::1], f8[:,:,::1], i8[::1], c16[:,::1], c16[:,:,::1])")
def _placing_rates(
    placed: Floats, rates: Floats, kept: Integers, u: Complexes, placing: Complexes
) -> None:
    """Fill `placing` with Σ rate / (1 + q·u). Times G, it is the rate at which a count grows."""
    for panel in range(placed.shape[0]):
        for node in range(placed.shape[1]):
            for k in range(kept[panel]):
                step = u[panel, k]
                total_real = total_imag = 0.0
                for i in range(placed.shape[2]):
                    q = placed[panel, node, i]
                    real, imag = 1 + q * step.real, q * step.imag
                    scale = rates[panel, node, i] / (real * real + imag * imag)
                    total_real += scale * real
                    total_imag -= scale * imag
                placing[panel, node, k] = complex(total_real, total_imag)


@kernel(
    "(f8, f8, f8[:,::1], i8[::1], c16[:,::1],"
    " c16[:,:,::1], c16[:,:,::1], c16[:,:,::1], f8[:,:,::1])"
)
def _leave_two_out(
    first: float,
    second: float,
    times: Floats,
    kept: Integers,
    u: Complexes,
    this_jump: Complexes,
    next_jump: Complexes,
    placing: Complexes,
    curves: Floats,
) -> None:
    """Fill `curves` with the pair's `gap` and `decay`, by dividing their two factors out of G."""
    for panel in range(times.shape[0]):
        for node in range(times.shape[1]):
            unplaced1 = math.exp(-first * times[panel, node])
            unplaced2 = math.exp(-second * times[panel, node])
            rate1, rate2 = first * unplaced1, second * unplaced2
            gap = decay = 0.0
            for k in range(kept[panel]):
                step = u[panel, k]
                real1, imag1 = 1 + (1 - unplaced1) * step.real, (1 - unplaced1) * step.imag
                real2, imag2 = 1 + (1 - unplaced2) * step.real, (1 - unplaced2) * step.imag
                both = product(complex(real1, imag1), complex(real2, imag2))
                scale = 1 / (both.real * both.real + both.imag * both.imag)
                without = complex(both.real * scale, -both.imag * scale)
                own = complex(rate1 * real2 + rate2 * real1, rate1 * imag2 + rate2 * imag1)
                rest = placing[panel, node, k] - product(own, without)
                gap += product(this_jump[panel, node, k], without).real
                decay += product(product(next_jump[panel, node, k], without), rest).real
            curves[panel, node, 0], curves[panel, node, 1] = gap, decay
