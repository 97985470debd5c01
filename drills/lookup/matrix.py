"""The bubble factor of each known seat against each other one."""

from collections.abc import Sequence
from typing import NamedTuple

from drills.lookup.query import Query
from engine.arrays import Floats
from engine.exact.pressure import bubble_factors


class Matrix(NamedTuple):
    seats: list[int]
    factors: Floats
    """A row for each of `seats` as the hero; NaN where there is no value."""


def matrix(query: Query, among: Sequence[int], most: int) -> Matrix:
    """The hero and the villain are kept, however many seats have to be left out."""
    roles = [seat for seat in (query.hero, query.villain) if seat is not None]
    seats = sorted([*roles, *(seat for seat in among if seat not in roles)][:most])
    factors = bubble_factors(query.field(), query.ladder.payouts, seats, **query.bounty_terms())
    return Matrix(seats, factors)
