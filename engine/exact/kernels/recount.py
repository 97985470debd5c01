"""The slow way to work out a swing, which only a tiny one needs. See `swings` first."""

import math

import numpy as np

from engine.arrays import Floats, Integers
from engine.compiler import kernel
from engine.exact.kernels.swings import integrate
from engine.exact.kernels.timeline import PANEL_GROWTH, gauss_legendre, time_to_fill

COUNTED_ERROR = 1e-11
"""The error of `counted_swings`, relative to the swing. `UNDERFLOW` adds a share of the prizes."""
UNDERFLOW = 1e-280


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
        held = stacks[pair][None]
        totals[row] = integrate(held, lows[[row]], chips[[row]], times, durations, curves)[0]
    return totals[..., 0], totals[..., 1] + UNDERFLOW * jumps.sum()


@kernel("(f8[::1], f8[::1], i8, f8[:,::1], f8[:,::1])", allocates=True)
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
