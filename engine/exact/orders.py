"""The orders in which hands can finish at a showdown.

An order gives each player a rank: 0 for the best hand, 1 for the next, and the same for a tie.
"""

from functools import cache
from itertools import permutations, product
from math import perm

import numpy as np

from engine.arrays import Floats, Integers

FOLDED = 99
"""The rank of a seat that is not in the showdown."""
MOST_CHOICES = 120


@cache
def finishing_orders(players: int) -> Integers:
    """Every order (row), ties included: 3 for two players, 13 for three, 75 for four.

    >>> finishing_orders(2).tolist()
    [[0, 0], [0, 1], [1, 0]]
    """
    rankings = product(range(players), repeat=players)
    orders = np.array([ranks for ranks in rankings if len(set(ranks)) == max(ranks) + 1])
    orders.flags.writeable = False
    return orders


@cache
def random_places(players: int, hands: int) -> list[list[int]]:
    """Equally likely places, with no ties, for this many unknown hands among the players.

    Where the choices are too many, it is a fixed sample in which each takes every place as often.

    >>> random_places(3, 1)
    [[0], [1], [2]]
    """
    if perm(players, hands) <= MOST_CHOICES:
        return [list(places) for places in permutations(range(players), hands)]
    rng = np.random.default_rng(0)
    starts = [rng.permutation(players)[:hands] for _ in range(MOST_CHOICES // players)]
    return [((start + turn) % players).tolist() for start in starts for turn in range(players)]


def pot_shares(orders: Integers) -> Floats:
    """Each player's share of a pot that all of them are in, which is what equity is the mean of."""
    best = orders == orders.min(axis=-1, keepdims=True)
    return np.asarray(best / best.sum(axis=-1, keepdims=True))
