"""What chips moving between two players are worth, in a field of any size."""

import numpy as np

from engine.arrays import Floats
from engine.kernels.arrays import Integers
from engine.kernels.spectrum import spectrum


def field_swings(
    stacks: Floats, jumps: Floats, heroes: Integers, villains: Integers, lows: Floats, chips: Floats
) -> tuple[Floats, Floats]:
    count = spectrum(stacks, len(jumps) + 1)
    line, field = count.timeline, count.field
    u = count.u[:, None, :]
    rate = field.weights * field.stacks * (1 - count.rung)
    h = np.zeros_like(count.g)
    for k in range(h.shape[2]):
        h[:, :, k] = (rate / (1 + count.rung * u[:, :, k, None])).sum(axis=2)
    near, far = count.weigh(jumps), count.weigh(np.append(jumps[1:], 0.0))
    values = np.empty_like(chips)
    t = line.times
    for m, (a, b) in enumerate(zip(stacks[heroes], stacks[villains], strict=True)):
        ea, eb = np.exp(-a * t)[:, :, None], np.exp(-b * t)[:, :, None]
        fa, fb = 1 / (1 + (1 - ea) * u), 1 / (1 + (1 - eb) * u)
        duel = (near * fa * fb).real.sum(axis=2)
        race = (far * fa * fb * (h - a * ea * fa - b * eb * fb)).real.sum(axis=2)
        for j, (low, won) in enumerate(zip(lows[m], chips[m], strict=True)):
            gain = won * np.exp(-(a + b) * t) * duel - np.exp(-low * t) * np.expm1(-won * t) * race
            values[m, j] = np.sum(line.durations * gain)
    return values, 1e-14 * np.abs(jumps).sum() * chips / stacks.sum()
