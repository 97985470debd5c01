"""How each of the 169 hands finishes against one range or two.

A range here is the chance of each hand, summing to 1. Results are weights: the chance of an order
times the chance that the hands share no card, so dividing by their sum removes the cards held.
"""

from functools import cache
from math import comb
from pathlib import Path
from typing import NamedTuple

import numpy as np

from engine.arrays import Integers, Singles
from engine.cards.deck import COMBO_COUNTS, COMBOS
from engine.cards.preflop import matchups
from engine.cards.showdown import finishing_orders

TABLE_FILE = Path(__file__).with_name("three_way.npz")
"""`build_table` makes this file."""
HAND_PROBABILITIES: Singles = (COMBO_COUNTS / len(COMBOS)).astype(np.float32)
"""The chance of being dealt each hand, which is also the range of any two cards."""


class ThreeWay(NamedTuple):
    """The table of all 169³ showdowns, compressed to a few patterns of ranges and of results."""

    range_patterns: Singles
    """Indexed by hand and pattern. A range times this gives how much of each pattern it holds."""
    core: Singles
    """Indexed by the second player's pattern, the third's, the order, and a pattern of results."""
    result_patterns: Singles
    """Indexed by pattern and the first player's hand."""

    def against(self, second: Singles, third: Singles) -> Singles:
        """For each pair of ranges (row) and each order, the weight of each pattern of results."""
        pairs = (second @ self.range_patterns)[:, :, None] * (third @ self.range_patterns)[:, None]
        size = self.core.shape[0] * self.core.shape[1]
        weights = pairs.reshape(-1, size) @ self.core.reshape(size, -1)
        return weights.reshape(-1, *self.core.shape[2:])

    def against_shared(self, seconds: Singles, second_of: Integers, third: Singles) -> Singles:
        """The same as `against` for `seconds[second_of]`, and quicker where many rows share one."""
        from engine.games.push_fold.kernels import add_third_ranges

        patterns = len(self.core)
        by_second = seconds @ self.range_patterns @ self.core.reshape(patterns, -1)
        by_second = by_second.reshape(-1, patterns, self.core[0, 0].size)
        weights = np.zeros((len(third), by_second.shape[2]), np.float32)
        add_third_ranges(by_second, second_of, third @ self.range_patterns, weights)
        return weights.reshape(-1, *self.core.shape[2:])


@cache
def three_way() -> ThreeWay:
    with np.load(TABLE_FILE) as table:
        return ThreeWay(*(table[name] for name in ThreeWay._fields))


def two_way_after_folds(second: Singles, folded: Singles) -> Singles:
    """For each range (row), the weight of each order with each of the first player's hands.

    `folded` adds up how the range of each player who folded differs from any two cards. A folder
    is a third hand that can't win, so the three-way table knows what those cards change.
    """
    exact = (second @ _two_way().reshape(len(HAND_PROBABILITIES), -1)).reshape(
        -1, 3, len(HAND_PROBABILITIES)
    )
    table = _with_third_folded()
    change = table.against(second, folded).reshape(-1, len(table.result_patterns))
    changed = exact + (change @ table.result_patterns).reshape(exact.shape)
    # Adding the folders' effects would overshoot if they all held the same few cards.
    return np.maximum(changed, exact / 10)


@cache
def _with_third_folded() -> ThreeWay:
    """The three-way table when the third player has folded, so only the first two are ranked."""
    table, ranks = three_way(), finishing_orders(3)
    orders = finishing_orders(2)
    agree = np.sign(orders[:, :1] - orders[:, 1:]) == np.sign(ranks[:, 0] - ranks[:, 1])
    # `apart` is the chance that a third hand shares no card with the other two.
    apart = comb(48, 2) / len(COMBOS)
    return table._replace(core=(agree / apart @ table.core).astype(np.float32))


@cache
def _two_way() -> Singles:
    """Exact two-way weights, by the second player's hand, the order and the first player's hand."""
    win, tie, combos = matchups()
    weights = np.array([tie, win, win.T]) * combos / COMBO_COUNTS
    return np.ascontiguousarray(weights.transpose(2, 0, 1), np.float32)


@cache
def card_removal() -> Singles:
    """How many times as likely a hand (row) is, once another (column) is dealt."""
    combos = matchups().combos
    return np.ascontiguousarray(
        (combos / combos.sum(axis=1)[:, None] / HAND_PROBABILITIES).T, np.float32
    )
