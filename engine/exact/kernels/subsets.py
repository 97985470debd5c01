"""A small table's finishing places, by dynamic programming over who has been placed."""

import numpy as np

from engine.arrays import Floats
from engine.compiler import kernel


def place_matrix(stacks: Floats) -> Floats:
    """The chance of each seat (row) finishing in each place (column)."""
    players = len(stacks)
    places = np.zeros((players, players))
    _fill_places(stacks, places)
    return places


@kernel("(f8[::1], f8[:,::1])", allocates=True)
def _fill_places(stacks: Floats, places: Floats) -> None:
    """Fill `places`, going from the whole table down through every set of seats, as bit masks."""
    sets = 1 << len(stacks)
    chips, size, top_seat = np.zeros(sets), np.zeros(sets, np.int64), np.zeros(sets, np.int64)
    for seat in range(len(stacks)):
        for lower in range(1 << seat):
            left = lower | 1 << seat
            chips[left], size[left] = chips[lower] + stacks[seat], size[lower] + 1
            top_seat[left] = seat
    reached = np.zeros(sets)  # `reached` is the chance that exactly these seats are left to place.
    reached[-1] = 1.0
    for left in range(sets - 1, 0, -1):
        place, chance_per_chip = len(stacks) - size[left], reached[left] / chips[left]
        to_try = left
        while to_try:
            seat = top_seat[to_try]
            to_try ^= 1 << seat
            chance = chance_per_chip * stacks[seat]
            places[seat, place] += chance
            reached[left ^ 1 << seat] += chance
