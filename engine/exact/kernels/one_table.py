"""One table's equities after each of many outcomes, in a field that stays as it is.

See `timeline` for the model. The rest of the field matters only through the expected prize for
being placed at each time, given how many of the table are placed already. That is worked out once,
so each outcome costs only as much as a field of one table.
"""

import math

import numpy as np

from engine.arrays import Floats, Integers
from engine.compiler import kernel
from engine.exact.kernels.bands import banded
from engine.exact.kernels.timeline import NEGLIGIBLE, PANEL_GROWTH, gauss_legendre


def table_equities(stacks: Floats, others: Floats, prizes: Floats) -> Floats:
    """For each row of `stacks`, each seat's equity; 0 for a seat without chips."""
    start = 4 / float(stacks[0].sum() + others.sum())
    end = NEGLIGIBLE / float(stacks[stacks > 0].min())
    times, durations, prize = _prizes_in_time(others, prizes, stacks.shape[1], (start, end))
    # Few of the stacks differ, since most seats end most outcomes as they began.
    sizes, size_of = np.unique(stacks, return_inverse=True)
    unplaced = np.exp(-np.outer(sizes, times))
    per_chip = np.zeros(stacks.shape)
    prize = prize * durations
    before, after = np.zeros((len(prize), *prize.shape)), np.empty_like(prize)
    before[0, 0] = 1
    _integrate(size_of.reshape(stacks.shape), unplaced, prize, per_chip, before, after)
    return per_chip * stacks


def _prizes_in_time(
    others: Floats, prizes: Floats, seats: int, span: tuple[float, float]
) -> tuple[Floats, Floats, Floats]:
    """The times to integrate over, their weights, and the expected prizes.

    `prize[k, t]` is the expected prize for being placed at time t, when k of the table's seats are
    placed already.
    """
    if not len(others):
        panels = math.ceil(math.log(span[1] / span[0], 1 + PANEL_GROWTH))
        times, durations = gauss_legendre(np.append(0, np.geomspace(*span, panels + 1)))
        return times.ravel(), durations.ravel(), np.pad(prizes, (0, seats - len(prizes)))[:, None]
    from engine.exact.kernels.spectrum import spectra

    counts = list(spectra(others, banded(others), len(prizes), span))
    prize = [
        np.concatenate(
            [count.weigh(prizes[n_placed:]).real.sum(axis=2).ravel() for count in counts]
        )
        for n_placed in range(seats)
    ]
    return (
        np.concatenate([count.timeline.times.ravel() for count in counts]),
        np.concatenate([count.timeline.durations.ravel() for count in counts]),
        np.array(prize),
    )


@kernel("(i8[:,::1], f8[:,::1], f8[:,::1], f8[:,::1], f8[:,:,::1], f8[:,::1])")
def _integrate(
    size_of: Integers,
    unplaced: Floats,
    prize: Floats,
    per_chip: Floats,
    before: Floats,
    after: Floats,
) -> None:
    """Fill `per_chip` with each seat's equity per chip, in each outcome.

    Each seat needs the number placed among all the others, so the seats before it and after it are
    counted separately. `before[seat, k]` is the chance that k of the earlier seats are placed.
    `after[k]` is then the expected prize, averaged over how many of the later seats are. Both come
    from the caller, with `before` all zeros but for `before[0, 0]`, which is ones.
    """
    seats, times = prize.shape
    for outcome in range(len(size_of)):
        for seat in range(1, seats):
            waiting = unplaced[size_of[outcome, seat - 1]]
            for k in range(seat + 1):  # Row −1 of an earlier seat is all zeros.
                same, fewer, chance = before[seat - 1, k], before[seat - 1, k - 1], before[seat, k]
                for t in range(times):
                    chance[t] = fewer[t] + (same[t] - fewer[t]) * waiting[t]
        for k in range(seats):
            for t in range(times):
                after[k, t] = prize[k, t]
        for seat in range(seats - 1, -1, -1):
            waiting, total = unplaced[size_of[outcome, seat]], 0.0
            for k in range(seat + 1):
                for t in range(times):
                    total += before[seat, k, t] * after[k, t] * waiting[t]
            per_chip[outcome, seat] = total
            for k in range(seat):
                same, more = after[k], after[k + 1]
                for t in range(times):
                    same[t] = more[t] + (same[t] - more[t]) * waiting[t]
