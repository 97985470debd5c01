"""Equities and finishing places in a field of any size. See `timeline` and `spectrum` first."""

import numpy as np

from engine.arrays import Complexes, Floats, Integers
from engine.compiler import kernel
from engine.exact.kernels.bands import banded
from engine.exact.kernels.spectrum import spectra


def field_equities(stacks: Floats, prizes: Floats) -> Floats:
    """Each player's equity. Being placed after k others pays `prizes[k]`, or 0 past its end."""
    field = banded(stacks)
    per_chip = np.zeros(len(field.stacks))
    for count in spectra(stacks, field, len(prizes)):
        prize = np.zeros_like(count.placed)
        _leave_each_out(count.placed, count.kept, count.u, count.weigh(prizes), prize)
        # A player who is not yet placed is placed at a rate equal to their stack.
        per_chip += np.einsum("pn,pni,pni->i", count.timeline.durations, count.unplaced, prize)
    return field.spread(per_chip) * stacks


def field_places(stacks: Floats, seat: int) -> Floats:
    """The chance that `seat` finishes first, second, and so on."""
    places = np.zeros(len(stacks) + 2)  # The last window of counts may run past the end.
    for count in spectra(stacks, banded(stacks), len(stacks)):
        line = count.timeline
        age = stacks[seat] * line.times[:, :, None]
        placing = line.durations[:, :, None] * stacks[seat] * np.exp(-age)
        others = count.g / (1 - np.expm1(-age) * count.u[:, None, :])
        by_panel = (placing * others).sum(axis=1)
        for fewest, width, terms in zip(line.fewest, count.widths, by_panel, strict=True):
            places[fewest : fewest + width] += np.fft.irfft(terms.conj(), width)
    return np.maximum(places[: len(stacks)], 0)


@kernel("(f8[:,:,::1], i8[::1], c16[:,::1], c16[:,:,::1], f8[:,:,::1])")
def _leave_each_out(
    placed: Floats, kept: Integers, u: Complexes, terms: Complexes, prize: Floats
) -> None:
    """Fill `prize` with each stack's expected prize if placed now: Σ real(terms / (1 + q·u))."""
    for panel in range(placed.shape[0]):
        for node in range(placed.shape[1]):
            for k in range(kept[panel]):
                step, term = u[panel, k], terms[panel, node, k]
                for i in range(placed.shape[2]):
                    q = placed[panel, node, i]
                    real, imag = 1 + q * step.real, q * step.imag
                    prize[panel, node, i] += (term.real * real + term.imag * imag) / (
                        real * real + imag * imag
                    )
