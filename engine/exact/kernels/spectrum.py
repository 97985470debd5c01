"""The distribution of the count of placed players, as a Fourier spectrum. See `timeline` first.

At one time, let q be the chance that a player is placed. The count of placed players has the
generating function G(z) = Π(1 + q·u), with u = z − 1. The count stays inside a narrow window, so G
at that window's roots of unity determines it, and only the first few dozen of those values are not
negligible. To leave a player out of the count, divide G by that player's factor.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from engine.arrays import Complexes, Floats, Integers
from engine.compiler import kernel
from engine.exact.kernels.bands import BandedField
from engine.exact.kernels.timeline import NEGLIGIBLE, NODES, Span, Timeline, timeline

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
    real, imag = np.zeros((2, *line.times.shape, kept.max()))
    real += (np.arange(kept.max()) < kept[:, None])[:, None, :]
    _multiply_out(placed, field.ungrouped, kept, u.real.copy(), u.imag.copy(), real, imag)
    g = real + 1j * imag
    if field.ungrouped == len(field.stacks):
        g *= np.exp(-1j * angles * line.fewest[:, None])[:, None, :]
    else:
        from engine.exact.kernels.crowds import multiply_by_bands

        multiply_by_bands(
            placed, unplaced, field.weights, field.ungrouped, line.fewest, kept, angles, u, g
        )
    return Spectrum(line, widths, kept, u, placed, unplaced, g)


@kernel("(f8[:,:,::1], i8, i8[::1], f8[:,::1], f8[:,::1], f8[:,:,::1], f8[:,:,::1])")
def _multiply_out(
    placed: Floats,
    ungrouped: int,
    kept: Integers,
    u_real: Floats,
    u_imag: Floats,
    real: Floats,
    imag: Floats,
) -> None:
    """Multiply by each ungrouped player's 1 + q·u. Separate parts let the compiler vectorise."""
    for panel in range(len(placed)):
        for node in range(NODES):
            for i in range(ungrouped):
                q = placed[panel, node, i]
                for k in range(kept[panel]):
                    x, y = real[panel, node, k], imag[panel, node, k]
                    step_x, step_y = u_real[panel, k], u_imag[panel, k]
                    real[panel, node, k] = x + q * (x * step_x - y * step_y)
                    imag[panel, node, k] = y + q * (x * step_y + y * step_x)
