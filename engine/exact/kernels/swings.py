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
from engine.exact.kernels.spectrum import spectra
from engine.exact.kernels.timeline import PANEL_GROWTH, gauss_legendre, time_to_fill

ROUNDING = 2e-15
"""The error of a sum over frequencies, relative to the sizes of its terms, in a small field."""
COUNTED_ERROR = 1e-11
"""The error of `counted_swings`, relative to the swing. `UNDERFLOW` adds a share of the prizes."""
UNDERFLOW = 1e-280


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
        for row, (one, two) in enumerate(stacks[pairs]):
            _leave_two_out(
                one, two, times, count.kept, count.u, this_jump, next_jump, placing, curves
            )
            _integrate(one + two, lows[row], chips[row], times, durations, curves, totals[row])
    return totals[..., 0], totals[..., 1]


def counted_swings(
    stacks: Floats, jumps: Floats, pairs: Integers, lows: Floats, chips: Floats
) -> tuple[Floats, Floats]:
    """The same as `spectral_swings`, by counting. It is slow, but a tiny swing keeps its digits."""
    # A tiny value comes from the far tail of the count, so panels are short enough for any tail.
    growth = 1 + min(PANEL_GROWTH, 4 / math.sqrt(len(stacks)))
    start, end = 2 / stacks.sum(), time_to_fill(stacks, len(jumps) + 1)
    edges = np.geomspace(start, end, math.ceil(math.log(end / start, growth)) + 1)
    times, durations = gauss_legendre(np.append(0, edges))
    first_jump = int(np.flatnonzero(jumps)[0])

    totals = np.zeros((*chips.shape, 2))
    for row, pair in enumerate(pairs):
        exactly, passing = np.zeros((2, len(jumps) + 1, times.size))
        _count(np.delete(stacks, pair), times.ravel(), first_jump - 1, exactly, passing)
        gap = np.einsum("k,kt->t", jumps, exactly[1:]).reshape(times.shape)
        decay = np.einsum("k,kt->t", jumps[1:], passing[1:-1]).reshape(times.shape)
        curves = np.dstack([gap, decay, COUNTED_ERROR * gap, COUNTED_ERROR * decay])
        _integrate(stacks[pair].sum(), lows[row], chips[row], times, durations, curves, totals[row])
    return totals[..., 0], totals[..., 1] + UNDERFLOW * jumps.sum()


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
            gap = decay = 0.0
            for k in range(kept[panel]):
                factor1 = 1 + (1 - unplaced1) * u[panel, k]
                factor2 = 1 + (1 - unplaced2) * u[panel, k]
                both = factor1 * factor2
                without = both.conjugate() * (1 / (both.real**2 + both.imag**2))
                own = (first * unplaced1 * factor2 + second * unplaced2 * factor1) * without
                gap += (this_jump[panel, node, k] * without).real
                decay += (
                    next_jump[panel, node, k] * without * (placing[panel, node, k] - own)
                ).real
            curves[panel, node, 0], curves[panel, node, 1] = gap, decay


@kernel("(f8[::1], f8[::1], i8, f8[:,::1], f8[:,::1])")
def _count(rest: Floats, times: Floats, lowest: int, exactly: Floats, passing: Floats) -> None:
    """Add the rest of the field one by one, keeping only the counts that can still reach `lowest`.

    In row k + 1, `exactly` gets the chance that exactly k players are placed, and `passing` gets
    the rate at which that count rises to k + 1.
    """
    placed, unplaced = np.empty(len(times)), np.empty(len(times))
    for t in range(len(times)):
        exactly[1, t] = 1.0
    for added in range(len(rest)):
        stack, to_come = rest[added], len(rest) - added - 1
        for t in range(len(times)):
            placed[t], unplaced[t] = -math.expm1(-stack * times[t]), math.exp(-stack * times[t])
        for row in range(min(added + 2, len(exactly) - 1), max(lowest - to_come, 0), -1):
            same, fewer = exactly[row], exactly[row - 1]
            same_rate, fewer_rate = passing[row], passing[row - 1]
            for t in range(len(times)):
                same_rate[t] = (same_rate[t] + stack * same[t]) * unplaced[t] + (
                    fewer_rate[t] * placed[t]
                )
                same[t] = same[t] * unplaced[t] + fewer[t] * placed[t]


@kernel("(f8, f8[::1], f8[::1], f8[:,::1], f8[:,::1], f8[:,:,::1], f8[:,::1])")
def _integrate(
    together: float,
    lows: Floats,
    chips: Floats,
    times: Floats,
    durations: Floats,
    curves: Floats,
    totals: Floats,
) -> None:
    """Add each swing and its error to `totals`. `curves` holds `gap`, `decay` and their errors."""
    for panel in range(times.shape[0]):
        for node in range(times.shape[1]):
            time, duration, curve = times[panel, node], durations[panel, node], curves[panel, node]
            both_unplaced = math.exp(-together * time)
            for transfer in range(len(chips)):
                gap = duration * chips[transfer] * both_unplaced
                decay = (
                    duration
                    * math.exp(-lows[transfer] * time)
                    * -math.expm1(-chips[transfer] * time)
                )
                totals[transfer, 0] += gap * curve[0] + decay * curve[1]
                totals[transfer, 1] += gap * curve[2] + decay * curve[3]
