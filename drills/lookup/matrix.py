"""The bubble factor of each known seat against each other one."""

from collections.abc import Sequence
from typing import NamedTuple

from drills.tournament.situation import Situation
from engine.arrays import Floats
from engine.exact.pressure import bubble_factors


class Matrix(NamedTuple):
    seats: list[int]
    factors: Floats
    """A row for each of `seats` as the hero; NaN where there is no value."""


def matrix(spot: Situation, among: Sequence[int], most: int) -> Matrix:
    """The hero and the villain are kept, however many seats have to be left out."""
    roles = [seat for seat in (spot.hero, spot.villain) if seat is not None]
    seats = sorted([*roles, *(seat for seat in among if seat not in roles)][:most])
    factors = bubble_factors(spot.field(), spot.ladder.payouts, seats, **spot.bounty_arguments())
    return Matrix(seats, factors)
