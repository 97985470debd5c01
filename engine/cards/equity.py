"""Exact showdowns between two hands or ranges, with card removal, on any board."""

from math import comb
from typing import NamedTuple

import numpy as np

from engine.arrays import Integers
from engine.cards.deck import format_cards, full_boards, parse_board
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
    check_can_meet(heroes, villains)
    deals = np.outer(hero.weights[heroes], villain.weights[villains])
    deals *= COMBO_MASKS[heroes, None] & COMBO_MASKS[villains] == 0
    wins, losses = _wins_and_losses(heroes, villains, board)
    boards = comb(48 - len(board), 5 - len(board))
    win, tie = (
        np.average(count / boards, weights=deals) for count in (wins, boards - wins - losses)
    )
    return Odds(float(win), float(tie))


def live_combos(held: Range, board: tuple[int, ...]) -> Integers:
    """The combos of a range that the board leaves, of which there must be one."""
    combos = np.flatnonzero(held.on(board).weights)
    if board and not len(combos):
        raise ArgumentError(
            "the board {board} holds a card of every hand in one of the ranges",
            board=format_cards(board),
        )
    return combos


def check_can_meet(heroes: Integers, villains: Integers) -> None:
    if all((mask & COMBO_MASKS[villains]).all() for mask in COMBO_MASKS[heroes]):
        raise ArgumentError("the two players can't both be dealt in: their hands share a card")


def _wins_and_losses(
    heroes: Integers, villains: Integers, board: tuple[int, ...]
) -> tuple[Integers, Integers]:
    if not board:
        return preflop_wins(heroes, villains), preflop_wins(villains, heroes).T
    from engine.cards.evaluator import count_wins, strengths

    boards = full_boards(board)
    ours, theirs = (strengths(COMBO_MASKS[combos], boards) for combos in (heroes, villains))
    return count_wins(ours, theirs), count_wins(theirs, ours).T
