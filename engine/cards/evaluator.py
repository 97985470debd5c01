"""The strength of the best five of up to seven cards. Importing this loads numba.

Cards come as the masks of `deck.card_masks`. A strength is a number that is higher for the better
hand and equal in a tie. From the top it holds the category, then 13 bits for the ranks that make
the hand, then 13 for its kickers.
"""

import numpy as np
from numpy.typing import NDArray

from engine.arrays import Integers
from engine.compiler import kernel, kernel_helper

Strengths = NDArray[np.int32]

IMPOSSIBLE = 0
"""The strength of a hand that shares a card with the board. It is below every real strength."""
CATEGORY_SHIFT = 26
HIGH_CARD, PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH = range(9)


def strengths(hands: Integers, boards: Integers) -> Strengths:
    """The strength of every hand (row) on every board (column)."""
    hands, boards = np.array(hands, np.int64), np.array(boards, np.int64)
    result = np.empty((len(hands), len(boards)), np.int32)
    _rank_hands(hands, boards, result)
    return result


def strengths_of(cards: Integers) -> Strengths:
    """The strength of each mask of five to seven cards, in an array of any shape."""
    return strengths(np.zeros(1, np.int64), cards.ravel()).reshape(cards.shape)


def count_wins(heroes: Strengths, villains: Strengths) -> Integers:
    """On how many boards each hero (row) beats each villain (column), given their `strengths`.

    A board counts only where both hands are possible. The caller must leave out pairs of hands that
    share a card.
    """
    unbeatable = np.where(villains == IMPOSSIBLE, np.iinfo(np.int32).max, villains)
    wins = np.zeros((len(heroes), len(villains)), np.int32)
    _count_wins(np.ascontiguousarray(heroes.T), np.ascontiguousarray(unbeatable.T), wins)
    return wins.astype(np.int64)


def _rank_tables() -> tuple[NDArray[np.uint8], NDArray[np.uint16], NDArray[np.uint8]]:
    """For each set of ranks: its size, its highest 0 to 5 ranks, and its best straight or 0."""
    sets = np.arange(1 << 13)
    highest = np.zeros((6, len(sets)), np.uint16)
    for rank in range(13):
        for kept in range(6):
            highest[kept, np.bitwise_count(sets >> rank) <= kept] |= 1 << rank
    straight = np.zeros(len(sets), np.uint8)
    with_low_ace = sets << 1 | sets >> 12
    for bottom in range(10):
        straight[with_low_ace >> bottom & 0b11111 == 0b11111] = bottom + 1
    return np.bitwise_count(sets), (highest & sets).astype(np.uint16), straight


_SIZE, _HIGHEST, _STRAIGHT = _rank_tables()


@kernel_helper
def _pack(category: int, ranks: int, kickers: int) -> int:
    return category << CATEGORY_SHIFT | ranks << 13 | kickers


@kernel_helper
def _strength(cards: int) -> int:
    c, d, h, s = cards & 0x1FFF, cards >> 13 & 0x1FFF, cards >> 26 & 0x1FFF, cards >> 39 & 0x1FFF
    # Seven cards that hold a flush or a straight have too few left for quads or a full house.
    for suit in (c, d, h, s):
        if _SIZE[suit] >= 5:
            if _STRAIGHT[suit]:
                return _pack(STRAIGHT_FLUSH, _STRAIGHT[suit], 0)
            return _pack(FLUSH, _HIGHEST[5, suit], 0)
    held = c | d | h | s
    if _STRAIGHT[held]:
        return _pack(STRAIGHT, _STRAIGHT[held], 0)
    twice = (c & d) | (h & s) | ((c | d) & (h | s))
    thrice = (c & d & (h | s)) | (h & s & (c | d))
    if not thrice:
        pairs = _HIGHEST[2, twice]
        count = _SIZE[pairs]  # This is also the category: high card, a pair or two pair.
        return _pack(count, pairs, _HIGHEST[5 - 2 * count, held ^ pairs])
    quads, trips = c & d & h & s, _HIGHEST[1, thrice]
    if quads:
        return _pack(QUADS, quads, _HIGHEST[1, held ^ quads])
    if twice != trips:
        return _pack(FULL_HOUSE, trips, _HIGHEST[1, twice ^ trips])
    return _pack(TRIPS, trips, _HIGHEST[2, held ^ trips])


@kernel("(i8[::1], i8[::1], i4[:,::1])")
def _rank_hands(hands: Integers, boards: Integers, result: Strengths) -> None:
    for row in range(len(hands)):
        for column in range(len(boards)):
            hand, board = hands[row], boards[column]
            result[row, column] = IMPOSSIBLE if hand & board else _strength(hand | board)


@kernel("(i4[:,::1], i4[:,::1], i4[:,::1])")
def _count_wins(heroes: Strengths, villains: Strengths, wins: NDArray[np.int32]) -> None:
    for hero in range(wins.shape[0]):
        for board in range(len(heroes)):
            strength = heroes[board, hero]
            for villain in range(wins.shape[1]):
                wins[hero, villain] += strength > villains[board, villain]
