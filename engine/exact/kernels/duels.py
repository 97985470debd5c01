"""What chips moving between two players are worth, as one integral of terms that never cancel.

Let the pair hold C chips together, and let jumps[k] be the prize for ringing after k others less
the prize for ringing after k + 1. Counting only the rest of the field, at time t:

- `duel` is the mean jump that the first of the pair to ring gains over the second;
- `race` is the rate at which jumps are lost, by one who waits behind the other, as the rest ring.

Then taking `chips` from the opponent, on top of a stack of `low`, is worth

    ∫ chips·exp(−C·t)·duel + exp(−low·t)·(1 − exp(−chips·t))·race dt.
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
"""Relative to the value itself, until that is so small a part of the prizes that it underflows."""
UNDERFLOW = 1e-280


def spectral_swings(
    stacks: Floats, jumps: Floats, pairs: Integers, lows: Floats, chips: Floats
) -> tuple[Floats, Floats]:
    """Values and error bounds, in any field. All the pairs share one spectrum."""
    field = banded(stacks)
    rounding = ROUNDING * math.sqrt(len(stacks))
    totals = np.zeros((*chips.shape, 2))
    for count in spectra(stacks, field, len(jumps) + 1):
        times, durations = count.timeline.times, count.timeline.durations
        rates = field.weights * field.stacks * count.silent
        ringing = np.zeros_like(count.g)
        _ringing(count.rung, rates, count.kept, count.u, ringing)
        this_jump, next_jump = count.weigh(jumps), count.weigh(jumps[1:])
        curves = np.empty((*times.shape, 4))
        curves[..., 2] = rounding * np.abs(this_jump).sum(axis=2)
        curves[..., 3] = rounding * np.abs(next_jump).sum(axis=2) * np.abs(rates).sum(axis=2)
        for row, (one, two) in enumerate(stacks[pairs]):
            _leave_two_out(
                one, two, times, count.kept, count.u, this_jump, next_jump, ringing, curves
            )
            _integrate(one + two, lows[row], chips[row], times, durations, curves, totals[row])
    return totals[..., 0], totals[..., 1]


def counted_swings(
    stacks: Floats, jumps: Floats, pairs: Integers, lows: Floats, chips: Floats
) -> tuple[Floats, Floats]:
    """The same by plain counting: slow, but it only adds, so the tiniest value keeps its digits."""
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
        duel = np.einsum("k,kt->t", jumps, exactly[1:]).reshape(times.shape)
        race = np.einsum("k,kt->t", jumps[1:], passing[1:-1]).reshape(times.shape)
        curves = np.dstack([duel, race, COUNTED_ERROR * duel, COUNTED_ERROR * race])
        _integrate(stacks[pair].sum(), lows[row], chips[row], times, durations, curves, totals[row])
    return totals[..., 0], totals[..., 1] + UNDERFLOW * jumps.sum()


@kernel("(f8[:,:,::1], f8[:,:,::1], i8[::1], c16[:,::1], c16[:,:,::1])")
def _ringing(rung: Floats, rates: Floats, kept: Integers, u: Complexes, ringing: Complexes) -> None:
    """Σ rate / (1 + q·u). Times G, it gives the rate at which each count is left behind."""
    for panel in range(rung.shape[0]):
        for node in range(rung.shape[1]):
            for k in range(kept[panel]):
                step = u[panel, k]
                total_real = total_imag = 0.0
                for i in range(rung.shape[2]):
                    q = rung[panel, node, i]
                    real, imag = 1 + q * step.real, q * step.imag
                    scale = rates[panel, node, i] / (real * real + imag * imag)
                    total_real += scale * real
                    total_imag -= scale * imag
                ringing[panel, node, k] = complex(total_real, total_imag)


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
    ringing: Complexes,
    curves: Floats,
) -> None:
    """`duel` and `race` for the pair with these two stacks, by dividing their factors out."""
    for panel in range(times.shape[0]):
        for node in range(times.shape[1]):
            silent1 = math.exp(-first * times[panel, node])
            silent2 = math.exp(-second * times[panel, node])
            duel = race = 0.0
            for k in range(kept[panel]):
                factor1 = 1 + (1 - silent1) * u[panel, k]
                factor2 = 1 + (1 - silent2) * u[panel, k]
                both = factor1 * factor2
                without = both.conjugate() * (1 / (both.real**2 + both.imag**2))
                own = (first * silent1 * factor2 + second * silent2 * factor1) * without
                duel += (this_jump[panel, node, k] * without).real
                race += (next_jump[panel, node, k] * without * (ringing[panel, node, k] - own)).real
            curves[panel, node, 0], curves[panel, node, 1] = duel, race


@kernel("(f8[::1], f8[::1], i8, f8[:,::1], f8[:,::1])")
def _count(rest: Floats, times: Floats, lowest: int, exactly: Floats, passing: Floats) -> None:
    """Add the rest of the field one by one, keeping the counts that can still reach `lowest`.

    Row k + 1 becomes the chance that exactly k have rung, and the rate of passing on to k + 1.
    """
    rung, silent = np.empty(len(times)), np.empty(len(times))
    for t in range(len(times)):
        exactly[1, t] = 1.0
    for added in range(len(rest)):
        stack, to_come = rest[added], len(rest) - added - 1
        for t in range(len(times)):
            rung[t], silent[t] = -math.expm1(-stack * times[t]), math.exp(-stack * times[t])
        for row in range(min(added + 2, len(exactly) - 1), max(lowest - to_come, 0), -1):
            same, fewer = exactly[row], exactly[row - 1]
            same_rate, fewer_rate = passing[row], passing[row - 1]
            for t in range(len(times)):
                same_rate[t] = (same_rate[t] + stack * same[t]) * silent[t] + fewer_rate[t] * rung[
                    t
                ]
                same[t] = same[t] * silent[t] + fewer[t] * rung[t]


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
    """Add each move's value and error to `totals`. `curves` has duel, race and their errors."""
    for panel in range(times.shape[0]):
        for node in range(times.shape[1]):
            time, duration, curve = times[panel, node], durations[panel, node], curves[panel, node]
            both_silent = math.exp(-together * time)
            for move in range(len(chips)):
                duel = duration * chips[move] * both_silent
                race = duration * math.exp(-lows[move] * time) * -math.expm1(-chips[move] * time)
                totals[move, 0] += duel * curve[0] + race * curve[1]
                totals[move, 1] += duel * curve[2] + race * curve[3]
