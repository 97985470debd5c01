"""Equities and finishing places in a field of any size, from the count's spectrum."""

import numpy as np

from engine.arrays import Complexes, Floats, Integers
from engine.compiler import kernel
from engine.exact.kernels.bands import banded
from engine.exact.kernels.spectrum import spectra


def field_equities(stacks: Floats, prizes: Floats) -> Floats:
    """A player who rings after `count` others wins `prizes[count]`, or nothing past their end."""
    field = banded(stacks)
    per_chip = np.zeros(len(field.stacks))
    for count in spectra(stacks, field, len(prizes)):
        prize = np.zeros_like(count.rung)
        _leave_each_out(count.rung, count.kept, count.u, count.weigh(prizes), prize)
        # A clock rings at the rate of its stack for as long as it is silent.
        per_chip += np.einsum("pn,pni,pni->i", count.timeline.durations, count.silent, prize)
    return field.spread(per_chip) * stacks


def field_places(stacks: Floats, seat: int) -> Floats:
    """The chance that `seat` rings after exactly 0, 1, 2... others."""
    places = np.zeros(len(stacks) + 2)  # the last window may overhang
    for count in spectra(stacks, banded(stacks), len(stacks)):
        line = count.timeline
        age = stacks[seat] * line.times[:, :, None]
        ringing = line.durations[:, :, None] * stacks[seat] * np.exp(-age)
        others = count.g / (1 - np.expm1(-age) * count.u[:, None, :])
        by_panel = (ringing * others).sum(axis=1)
        for fewest, width, terms in zip(line.fewest, count.widths, by_panel, strict=True):
            places[fewest : fewest + width] += np.fft.irfft(terms.conj(), width)
    return np.maximum(places[: len(stacks)], 0)


@kernel("(f8[:,:,::1], i8[::1], c16[:,::1], c16[:,:,::1], f8[:,:,::1])")
def _leave_each_out(
    rung: Floats, kept: Integers, u: Complexes, terms: Complexes, prize: Floats
) -> None:
    """The prize each stack expects for ringing now: the real part of Σ terms / (1 + q·u)."""
    for panel in range(rung.shape[0]):
        for node in range(rung.shape[1]):
            for k in range(kept[panel]):
                step, term = u[panel, k], terms[panel, node, k]
                for i in range(rung.shape[2]):
                    q = rung[panel, node, i]
                    real, imag = 1 + q * step.real, q * step.imag
                    prize[panel, node, i] += (term.real * real + term.imag * imag) / (
                        real * real + imag * imag
                    )
