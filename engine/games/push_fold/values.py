"""What folding and going in are worth to every hand at every decision, given everyone's ranges."""

from functools import cache
from typing import NamedTuple

import numpy as np

from engine.arrays import Floats
from engine.cards.hands import HANDS
from engine.cards.ranges import Range
from engine.games.push_fold.endings import Showdowns
from engine.games.push_fold.showdowns import DEALT, card_removal
from engine.games.push_fold.tree import Tree
from engine.threads import one_thread

SLIP = 1e-7
"""Every action is taken at least this often, so that the decisions after it have a meaning."""
SLIP_WIDTH = 0.1
"""A player who goes in where no hand should is taken to hold one of this share of best hands."""


class Values(NamedTuple):
    """By decision and hand."""

    go_in: Floats
    gains: Floats
    """Going in less folding."""
    reached: Floats
    """The chance of being dealt the hand and coming to the decision."""


class Valuer:
    """`payoffs` has a row for each order of each ending, and a column for each seat."""

    def __init__(self, tree: Tree, payoffs: Floats) -> None:
        self._actions = tree.actions
        self._showdowns = Showdowns(tree, payoffs)

    def values(self, frequencies: Floats) -> Values:
        from engine.games.push_fold.kernels import add_up_endings

        ranges = np.ones((2 * len(frequencies) + 1, len(HANDS)), np.float32)
        ranges[:-1:2], ranges[1::2] = 1 + SLIP - frequencies, frequencies + _slips()
        ranges *= DEALT
        chances = ranges.sum(axis=1)
        ranges /= chances[:, None]
        with one_thread():
            removal = ranges @ card_removal()
            by_hand, overall = self._showdowns.worth(ranges)

        totals = np.zeros((2, *ranges.shape))
        shown = self._showdowns.rows
        add_up_endings(self._actions, chances, ranges, removal, shown, by_hand, overall, totals)
        reached, worth = totals[:, :-1]
        means = worth / reached
        return Values(means[1::2], means[1::2] - means[::2], reached[::2] * DEALT)


@cache
def _slips() -> Floats:
    return SLIP * Range.top(SLIP_WIDTH).frequencies
