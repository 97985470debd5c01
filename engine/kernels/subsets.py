"""A small table's finishing places, by dynamic programming over who has been placed."""

import numpy as np

from engine.arrays import Floats
from engine.kernels.compiler import kernel


def place_matrix(stacks: Floats) -> Floats:
    """The chance of each seat (row) finishing in each place (column)."""
    players = len(stacks)
    places = np.zeros((players, players))
    _deal_places(stacks, np.zeros(1 << players), places)
    return places


@kernel("(f8[::1], f8[::1], f8[:, ::1])")
def _deal_places(stacks: Floats, reached: Floats, places: Floats) -> None:
    """`reached[placed]` becomes the chance that the seats in that bit set take the top places."""
    players = len(stacks)
    reached[0] = 1.0
    for placed in range(len(reached) - 1):
        # Multiplying by a bit is much quicker here than branching on it.
        place, chips_left = 0, 0.0
        for seat in range(players):
            place += placed >> seat & 1
            chips_left += stacks[seat] * (~placed >> seat & 1)
        chance_per_chip = reached[placed] / chips_left
        for seat in range(players):
            chance = chance_per_chip * (stacks[seat] * (~placed >> seat & 1))
            places[seat, place] += chance
            reached[placed | 1 << seat] += chance
