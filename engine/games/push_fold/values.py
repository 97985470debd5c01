"""What folding and going in are worth to every hand at every decision, given everyone's ranges."""

from functools import cache
from typing import NamedTuple

import numpy as np

from engine.arrays import Floats, Singles
from engine.cards.deck import HANDS
from engine.cards.ranges import Range
from engine.cards.showdown import finishing_orders
from engine.games.push_fold.game import Tree
from engine.games.push_fold.showdowns import (
    HAND_PROBABILITIES,
    card_removal,
    three_way,
    two_way_after_folds,
)
from engine.threads import one_thread

TREMBLE = 1e-7
"""Every action is taken at least this often, so that the decisions after it can be solved."""
TREMBLE_WIDTH = 0.1
"""A player who goes all in where no hand should is assumed to hold this share of the best hands."""


class Values(NamedTuple):
    """The values of the actions, for each decision (row) and hand (column)."""

    go_in: Floats
    gains: Floats
    """What going all in gains over folding."""
    reached: Floats
    """The chance of being dealt the hand and coming to the decision."""


class ActionEvaluator:
    """Values every action, given all the ranges.

    `payoffs` has a row for each order of each ending, and a column for each seat.
    """

    def __init__(self, tree: Tree, payoffs: Floats) -> None:
        self._actions = tree.actions
        self._showdowns = _EndingValues(tree, payoffs)
        by_seat = np.empty((tree.seats, len(HANDS)), np.float32)
        self._room = np.empty_like(by_seat[0]), by_seat, np.empty(tree.seats)

    def values(self, frequencies: Floats) -> Values:
        from engine.games.push_fold.kernels import add_up_endings

        ranges = np.ones((2 * len(frequencies) + 1, len(HANDS)), np.float32)
        ranges[:-1:2], ranges[1::2] = 1 + TREMBLE - frequencies, frequencies + _trembles()
        ranges *= HAND_PROBABILITIES
        chances = ranges.sum(axis=1)
        ranges /= chances[:, None]
        with one_thread():
            removal = ranges @ card_removal()
            by_hand, overall = self._showdowns.worth(ranges)

        totals = np.zeros((2, *ranges.shape))
        shown = self._showdowns.rows
        add_up_endings(
            self._actions, chances, ranges, removal, shown, by_hand, overall, totals, *self._room
        )
        reached, worth = totals[:, :-1]
        means = worth / reached
        return Values(means[1::2], means[1::2] - means[::2], reached[::2] * HAND_PROBABILITIES)


@cache
def _trembles() -> Floats:
    return TREMBLE * Range.top(TREMBLE_WIDTH).frequencies


MIN_WEIGHT = 1e-6
"""The least weight that a hand is given. The three-way table can give an impossible deal less."""


class _EndingValues:
    """Values each ending for each seat, given the ranges that reach it."""

    def __init__(self, tree: Tree, payoffs: Floats) -> None:
        alone, self._two, self._three = (_EndingsOfSize(tree, payoffs, size) for size in (1, 2, 3))
        self._uncontested = alone.payoffs[:, 0]
        self.rows = np.full(tree.actions.shape, -1)
        """Each seat's row in the values by hand, for each ending; −1 if its hand is not shown."""
        row = 0
        for kind in self._two, self._three:
            numbers = row + np.arange(kind.seats.size).reshape(kind.seats.shape)
            self.rows[kind.endings[:, None], kind.seats] = numbers
            row += kind.seats.size
        own = [kind.own[:, 0] for kind in (self._two, self._three)]
        self._worst = np.concatenate([payoffs.min(axis=1, keepdims=True) for payoffs in own])
        self._best = np.concatenate([payoffs.max(axis=1, keepdims=True) for payoffs in own])
        self._seconds, self._second_of = np.unique(self._three.actions[:, 1], return_inverse=True)
        folds = np.arange(0, 2 * len(tree.decisions), 2)
        self._folded = (tree.actions[self._two.endings, :, None] == folds).sum(axis=1, dtype="f4")

    def worth(self, ranges: Singles) -> tuple[Singles, Singles]:
        """Given each action's range, each shown hand's value and each seat's mean by ending."""
        two_by_hand, two_overall = self._two_way(ranges)
        three_by_hand, three_overall = self._three_way(ranges)
        sums = np.concatenate([two_by_hand, three_by_hand])
        by_hand = sums[:, 0] / np.maximum(sums[:, 1], MIN_WEIGHT)
        np.minimum(np.maximum(by_hand, self._worst, out=by_hand), self._best, out=by_hand)
        return by_hand, np.concatenate([self._uncontested, two_overall, three_overall])

    def _two_way(self, ranges: Singles) -> tuple[Singles, Singles]:
        kind = self._two
        first, second = ranges[kind.actions.T]
        folded = self._folded @ (ranges[:-1:2] - HAND_PROBABILITIES)
        weights = two_way_after_folds(second, folded.repeat(2, axis=0))
        return kind.own @ weights, kind.overall(weights[::2], first[::2])

    def _three_way(self, ranges: Singles) -> tuple[Singles, Singles]:
        kind, table = self._three, three_way()
        first, third = ranges[kind.actions[::3, 0]], ranges[kind.actions[:, 2]]
        weights = table.against_shared(ranges[self._seconds], self._second_of, third)
        patterns = table.result_patterns
        sums = (kind.own @ weights).reshape(-1, len(patterns)) @ patterns
        overall = kind.overall(weights[::3], first @ patterns.T)
        return sums.reshape(-1, 2, patterns.shape[1]), overall


class _EndingsOfSize:
    """The endings in which the same number of hands, `players`, are shown."""

    def __init__(self, tree: Tree, payoffs: Floats, players: int) -> None:
        orders = finishing_orders(players)
        sizes = np.array([len(ending.shown) for ending in tree.endings])
        self.endings = np.flatnonzero(sizes == players)
        seats = [tree.endings[ending].shown for ending in self.endings]
        self.seats = np.array(seats, np.int64).reshape(-1, players)
        rows = payoffs[sizes[tree.ending_of] == players].astype(np.float32)
        self.payoffs = rows.reshape(-1, len(orders), tree.seats)
        """The payoffs, indexed by ending, order and seat."""

        # Each player in turn is the tables' first player, and the others keep their order.
        turns = np.array([[first, *np.delete(range(players), first)] for first in range(players)])
        actions = tree.actions[self.endings[:, None], self.seats]
        self.actions = actions[:, turns].reshape(-1, players)
        number = {tuple(order): index for index, order in enumerate(orders.tolist())}
        as_seated = [
            [number[tuple(order)] for order in orders[:, turn.argsort()].tolist()] for turn in turns
        ]
        own = self.payoffs[np.arange(len(seats))[:, None, None], as_seated, self.seats[..., None]]
        self.own = np.stack([own, np.ones_like(own)], axis=2).reshape(-1, 2, len(orders))
        """For each player in turn: its payoff in each order, and ones that add up the weights."""

    def overall(self, weights: Singles, first: Singles) -> Singles:
        """Each seat's mean payoff in each ending, from the first player's weights and range."""
        chances = np.maximum(first[:, None, :] @ weights.transpose(0, 2, 1), MIN_WEIGHT)
        means: Singles = (chances @ self.payoffs)[:, 0] / chances.sum(axis=2)
        return means
