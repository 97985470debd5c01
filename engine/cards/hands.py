"""Hole cards: the 1,326 combos, such as AhKh, and the 169 hands they fall into, such as AKs."""

from itertools import combinations

import numpy as np

from engine.arrays import Floats, Integers
from engine.cards.deck import RANKS, SUIT_SWAPS, card_masks, excerpt, format_cards, parse_cards
from engine.errors import ArgumentError


def hand_name(high: int, low: int, suited: bool) -> str:
    """The hand of two ranks, each from 0 for a deuce to 12 for an ace."""
    return RANKS[high] + RANKS[low] + ("" if high == low else "s" if suited else "o")


HANDS = tuple(
    hand_name(max(row, column), min(row, column), suited=row > column)
    for row in reversed(range(13))
    for column in reversed(range(13))
)
"""The 13×13 grid, row by row: AA, AKs, ... A2s, AKo, KK, KQs, ... 22."""
HAND_INDEX = {name: hand for hand, name in enumerate(HANDS)}

COMBOS: Integers = np.array(list(combinations(reversed(range(52)), 2)))
"""The two cards of each combo, the higher first."""
COMBO_MASKS = card_masks(COMBOS)
COMBO_INDEX: Integers = np.full((52, 52), -1)
"""The combo of two cards, in either order."""
COMBO_INDEX[*COMBOS.T] = COMBO_INDEX[*COMBOS.T[::-1]] = np.arange(len(COMBOS))

HAND_OF_COMBO: Integers = np.array(
    [HAND_INDEX[hand_name(a // 4, b // 4, a % 4 == b % 4)] for a, b in COMBOS.tolist()]
)
COMBO_COUNTS: Integers = np.bincount(HAND_OF_COMBO)
"""How many combos each hand has: 6 for a pair, 4 suited and 12 offsuit."""
FIRST_COMBO: Integers = np.unique(HAND_OF_COMBO, return_index=True)[1]
"""One combo of each hand, to stand for the others where suits don't matter."""
COMBO_SWAPS: Integers = COMBO_INDEX[SUIT_SWAPS[:, COMBOS[:, 0]], SUIT_SWAPS[:, COMBOS[:, 1]]]
"""What each combo (column) becomes under each row of `SUIT_SWAPS`."""
_COMBOS_BY_HAND = np.split(HAND_OF_COMBO.argsort(kind="stable"), COMBO_COUNTS.cumsum()[:-1])


def parse_combo(text: str) -> int:
    """Two hole cards.

    >>> combo = parse_combo("Kh Ah")
    >>> combo_name(combo), HANDS[HAND_OF_COMBO[combo]]
    ('AhKh', 'AKs')
    """
    cards = parse_cards(text)
    if len(cards) != 2:
        raise ArgumentError("“{text}” is not two cards, such as AhKh", text=excerpt(text))
    return int(COMBO_INDEX[cards])


def combo_name(combo: int) -> str:
    return format_cards(COMBOS[combo])


def combos_of(hand: str) -> Integers:
    return _COMBOS_BY_HAND[HAND_INDEX[hand]].copy()


def sum_by_hand(by_combo: Floats) -> Floats:
    """From a figure for each of the 1,326 combos to their total for each of the 169 hands."""
    return np.bincount(HAND_OF_COMBO, by_combo).astype(np.float64)
