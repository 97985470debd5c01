"""The made hand or draw that each combo has. The drills' dealer uses this, as it needs no numba."""

from enum import IntEnum

import numpy as np

from engine.arrays import Integers
from engine.cards.deck import COMBOS

_HIGH, _LOW = np.ascontiguousarray(COMBOS.T // 4)
_SUITS = np.ascontiguousarray(COMBOS.T % 4)
_STRAIGHTS = np.array([0b1_0000_0000_1111, *(0b11111 << low for low in range(9))])
_TOWARDS_STRAIGHT = np.bitwise_count(np.arange(1 << 13) & _STRAIGHTS[:, None]).max(axis=0)
"""For each set of ranks, as a bit mask, the most of them that lie in any one straight."""


class Holding(IntEnum):
    """A class of hand. On a plain river each beats all those before it, and there are no draws."""

    NOTHING = 0
    DRAW = 1
    """A flush draw or a straight draw, gutshots included, with no pair."""
    LOW_PAIR = 2
    MIDDLE_PAIR = 3
    """A pair of the board's second-highest card, or a pocket pair above that card."""
    TOP_PAIR = 4
    GOOD_TOP_PAIR = 5
    """Top pair with one of the two best kickers."""
    OVERPAIR = 6
    TWO_PAIR = 7
    SET = 8
    STRAIGHT = 9
    FLUSH = 10


def is_plain(board: tuple[int, ...]) -> bool:
    """Whether the board is plain: it has no pair, and no four cards of a straight or a flush."""
    ranks, suits = _rank_bits(board), [card % 4 for card in board]
    unpaired = ranks.bit_count() == len(board)
    return bool(unpaired and max(map(suits.count, suits)) < 4 and _TOWARDS_STRAIGHT[ranks] < 4)


def holdings(board: tuple[int, ...]) -> Integers:
    """The `Holding` of each of the 1,326 combos on a plain flop, turn or river."""
    ranks = _rank_bits(board)
    top, second, *_ = sorted((card // 4 for card in board), reverse=True)
    second_best_kicker = [rank for rank in range(13) if not ranks >> rank & 1][-2]
    high_hits, low_hits, pocket = ranks >> _HIGH & 1 == 1, ranks >> _LOW & 1 == 1, _HIGH == _LOW
    pair = np.where(high_hits | pocket, _HIGH, np.where(low_hits, _LOW, -1))
    straight = _TOWARDS_STRAIGHT[ranks | 1 << _HIGH | 1 << _LOW]
    on_board = np.bincount([card % 4 for card in board], minlength=4)
    flush = on_board[_SUITS].max(axis=0) + 1 + (_SUITS[0] == _SUITS[1])
    worst_first = {
        Holding.DRAW: ((flush == 4) | (straight == 4)) & (len(board) < 5),
        Holding.LOW_PAIR: pair >= 0,
        Holding.MIDDLE_PAIR: pair >= second,
        Holding.TOP_PAIR: pair == top,
        Holding.GOOD_TOP_PAIR: (pair == top) & (second_best_kicker <= _HIGH + _LOW - pair),
        Holding.OVERPAIR: pair > top,
        Holding.TWO_PAIR: high_hits & low_hits,
        Holding.SET: pocket & high_hits,
        Holding.STRAIGHT: straight == 5,
        Holding.FLUSH: flush == 5,
    }
    made = np.zeros(len(COMBOS), np.int64)
    for holding, combos in worst_first.items():
        made[combos] = holding.value
    return made


def _rank_bits(board: tuple[int, ...]) -> int:
    return sum({1 << card // 4 for card in board})
