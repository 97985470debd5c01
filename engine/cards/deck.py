"""The 52 cards, the 1,326 combos of two cards, such as AhKh, and the 169 hands, such as AKs.

A card is the number 4 × rank + suit, from 0 for 2c to 51 for As.
"""

import re
import unicodedata
from collections.abc import Iterable
from itertools import combinations, pairwise, permutations

import numpy as np
from numpy.typing import ArrayLike

from engine.arrays import Floats, Integers
from engine.errors import ArgumentError

RANKS = "23456789TJQKA"
SUITS = "cdhs"
CARDS = tuple(rank + suit for rank in RANKS for suit in SUITS)

SUIT_SWAPS: Integers = np.array(
    [[card - card % 4 + suits[card % 4] for card in range(52)] for suits in permutations(range(4))]
)
"""What each card (column) becomes in the 24 ways to rename the suits. Row 0 is no change."""

_CARD_NAMED = {name.lower(): card for card, name in enumerate(CARDS)}
# The last two are the marks that a phone adds to draw a suit as text or as an emoji.
_SUIT_SYMBOLS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f")


def plain_text(text: str) -> str:
    """The text in lower case, with full-width letters and suit symbols as plain letters."""
    return unicodedata.normalize("NFKC", text).lower().translate(_SUIT_SYMBOLS)


def excerpt(text: object) -> str:
    """A player's text, shortened to fit in an error message."""
    whole = str(text).strip()
    return whole if len(whole) <= 30 else f"{whole[:29]}…"


def parse_cards(text: str) -> tuple[int, ...]:
    """Read cards in the order given. No card may be repeated.

    >>> format_cards(parse_cards("[as 10♥, 2C]"))
    'AsTh2c'
    """
    if not isinstance(text, str):
        raise ArgumentError("cards must be text such as Ks9d5c, not {value}", value=excerpt(text))
    letters = re.sub(r"[\s,、\[\]]", "", plain_text(text)).replace("10", "t")
    cards: list[int] = []
    for start in range(0, len(letters), 2):
        card = _CARD_NAMED.get(letters[start : start + 2])
        if card is None:
            raise ArgumentError(
                "can't read “{text}” as cards: write a rank and a suit for each, as in Ks9d5c",
                text=excerpt(text),
            )
        if card in cards:
            raise ArgumentError("the card {card} is there twice", card=CARDS[card])
        cards.append(card)
    return tuple(cards)


def parse_board(text: str) -> tuple[int, ...]:
    """Read a board of 3, 4 or 5 cards, or an empty one before the flop."""
    board = parse_cards(text)
    if len(board) not in (0, 3, 4, 5):
        raise ArgumentError("a board has 3, 4 or 5 cards, not {count}", count=len(board))
    return board


def format_cards(cards: Iterable[int]) -> str:
    return "".join(CARDS[card] for card in cards)


def card_masks(cards: ArrayLike) -> Integers:
    """Each row of cards as one bit mask, with 13 bits for each suit. The evaluator takes these.

    Two masks share a card when `a & b` is not 0, and `a | b` puts their cards together.
    """
    numbers = np.asarray(cards, dtype=np.int64)
    return np.asarray((1 << (13 * (numbers % 4) + numbers // 4)).sum(axis=-1), dtype=np.int64)


def full_boards(board: tuple[int, ...]) -> Integers:
    """Every five-card board that this one can become, as masks."""
    # `grown[n]` holds the boards that have gained n cards. One pass through the deck fills it.
    grown = [card_masks([board])] + [np.zeros(0, np.int64)] * (5 - len(board))
    for card in sorted(set(range(52)) - set(board)):
        grown[1:] = [np.append(more, fewer | card_masks([card])) for fewer, more in pairwise(grown)]
    return grown[-1]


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
"""The number of the combo that two cards make, in either order."""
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
    """Read two hole cards, and return the number of their combo.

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
    """Add up a figure for each of the 1,326 combos into a total for each of the 169 hands."""
    return np.bincount(HAND_OF_COMBO, by_combo).astype(np.float64)
