"""The orders in which hands can finish at a showdown.

An order gives each player a rank: 0 for the best hand, 1 for the next, and the same for a tie.
"""

from functools import cache
from itertools import product

import numpy as np

from engine.arrays import Floats, Integers

FOLDED = 99
"""The rank of a seat that is not in the showdown."""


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


def pot_shares(orders: Integers) -> Floats:
    """Each player's share of a pot that all of them are in, which is what equity is the mean of."""
    best = orders == orders.min(axis=-1, keepdims=True)
    return np.asarray(best / best.sum(axis=-1, keepdims=True))
