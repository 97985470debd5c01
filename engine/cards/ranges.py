"""A range: how often a player holds each combo. `notation` reads and writes one as text."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from engine.arrays import Floats, Numbers
from engine.cards.deck import card_masks
from engine.cards.hands import COMBO_COUNTS, COMBO_MASKS, COMBOS, HAND_OF_COMBO, HANDS, sum_by_hand
from engine.cards.preflop import hand_order


@dataclass(frozen=True, eq=False)
class Range:
    weights: Floats
    """From 0 to 1, for each of the 1,326 combos."""

    @classmethod
    def of_hands(cls, frequencies: Mapping[str, float] | Numbers) -> Self:
        """From frequencies by name, or from one for each of the 169 hands in the grid's order."""
        if isinstance(frequencies, Mapping):
            frequencies = [frequencies.get(hand, 0.0) for hand in HANDS]
        return cls(np.asarray(frequencies, dtype=np.float64)[HAND_OF_COMBO])

    @classmethod
    def top(cls, width: float) -> Self:
        """The best hands, whole, that come nearest to this share of all combos; at least aces.

        >>> round(Range.top(0.25).width, 2)
        0.25
        """
        order = hand_order()
        last = np.abs(COMBO_COUNTS[order].cumsum() / len(COMBOS) - width).argmin()
        return cls(np.isin(HAND_OF_COMBO, order[: last + 1]).astype(np.float64))

    @property
    def frequencies(self) -> Floats:
        """The share of each of the 169 hands that is in the range."""
        return sum_by_hand(self.weights) / COMBO_COUNTS

    @property
    def width(self) -> float:
        """Its share of all combos, from 0 to 1."""
        return float(self.weights.mean())

    def on(self, cards: Sequence[int]) -> Self:
        """Without the combos that hold one of these cards."""
        return type(self)(self.weights * (COMBO_MASKS & card_masks(cards) == 0))

    def left_against(self) -> Floats:
        """How many of its combos, by weight, are left against each of the 1,326."""
        by_card = np.bincount(COMBOS.ravel(), self.weights.repeat(2))
        return np.asarray(self.weights.sum() - by_card[COMBOS].sum(axis=1) + self.weights)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Range) and np.array_equal(self.weights, other.weights)
