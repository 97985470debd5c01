"""Exact showdowns between two hands or ranges, with card removal, on any board."""

from math import comb
from typing import NamedTuple

import numpy as np

from engine.arrays import Integers
from engine.cards.deck import card_masks, format_cards, full_boards, parse_board
from engine.cards.hands import COMBO_MASKS
from engine.cards.notation import parse_range
from engine.cards.preflop import preflop_wins
from engine.cards.ranges import Range
from engine.errors import ArgumentError


class Odds(NamedTuple):
    win: float
    tie: float

    @property
    def equity(self) -> float:
        return self.win + self.tie / 2


def hand_equity(hero: str, villain: str, board: str = "") -> float:
    """The hero's share of the pot at a showdown, from 0 to 1. Each may be a hand or a range.

    >>> round(hand_equity("AhKh", "QsQd"), 3)
    0.462
    """
    return showdown_odds(parse_range(hero), parse_range(villain), parse_board(board)).equity


def showdown_odds(hero: Range, villain: Range, board: tuple[int, ...] = ()) -> Odds:
    """The hero's chances to win and to tie, over every deal that the cards allow."""
    heroes, villains = live_combos(hero, board), live_combos(villain, board)
    deals = np.outer(hero.weights[heroes], villain.weights[villains])
    deals *= can_meet(heroes, villains)
    wins, losses = _wins_and_losses(heroes, villains, board)
    boards = comb(48 - len(board), 5 - len(board))
    win, tie = (
        np.average(count / boards, weights=deals) for count in (wins, boards - wins - losses)
    )
    return Odds(float(win), float(tie))


def live_combos(held: Range, board: tuple[int, ...]) -> Integers:
    """The combos of a range that the board leaves, of which there must be one."""
    combos = np.flatnonzero((held.weights > 0) & (COMBO_MASKS & card_masks(board) == 0))
    if board and not len(combos):
        raise ArgumentError(
            "the board {board} holds a card of every hand in one of the ranges",
            board=format_cards(board),
        )
    return combos


def can_meet(heroes: Integers, villains: Integers) -> Integers:
    """1 where a hero's combo (row) and a villain's (column) share no card; some pair must."""
    apart = COMBO_MASKS[heroes, None] & COMBO_MASKS[villains] == 0
    if not apart.any():
        raise ArgumentError("the two players can't both be dealt in: their hands share a card")
    return np.where(apart, 1, 0)


def _wins_and_losses(
    heroes: Integers, villains: Integers, board: tuple[int, ...]
) -> tuple[Integers, Integers]:
    if not board:
        return preflop_wins(heroes, villains), preflop_wins(villains, heroes).T
    from engine.cards.evaluator import count_wins, strengths

    boards = full_boards(board)
    ours, theirs = (strengths(COMBO_MASKS[combos], boards) for combos in (heroes, villains))
    return count_wins(ours, theirs), count_wins(theirs, ours).T
