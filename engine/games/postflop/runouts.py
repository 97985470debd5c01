"""The boards that can come, and the hands that each player can hold on each."""

from collections import Counter
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from engine.arrays import Integers
from engine.cards.deck import COMBO_MASKS, COMBO_SWAPS, COMBOS, SUIT_SWAPS, card_masks
from engine.cards.ranges import Range
from engine.games.postflop.game import PLAYERS, PostflopGame

Indices = NDArray[np.uint16]

LANES = 16
"""The kernels take this many hands or ends at a time, so arrays are padded to a multiple of it."""

# The hands that a player can hold on a board are listed weakest first, with a row for each. These
# are the columns of that row.
COMBO = 0
HIGH_CARD, LOW_CARD = 1, 2
PLACE_BEFORE = 3  # its index in the list of the street before
WEAKER, NO_STRONGER = 4, 5  # how many of the opponent's hands it beats, and beats or ties
NEXT_STRONGER = 6  # the index of the player's first hand that beats it
SAME = 7  # the opponent's index for the same combo, or one past their last
ALIKE = 8  # the index that stands for all hands that differ from it only by interchangeable suits
HAND_COLUMNS = 9


@dataclass(eq=False)
class Board:
    cards: tuple[int, ...]
    street: int
    """The board's street, counting from 0 for the street that the game starts on."""
    number: int
    """The board's index among the boards of its street."""
    chance: float
    """The chance of its last card or an interchangeable one, once both players' cards are known."""
    swaps: Integers
    """The rows of `SUIT_SWAPS` that change neither range, nor any street's cards."""
    next_boards: dict[int, "Board"] = field(default_factory=dict)
    """The board that each next card makes. Of interchangeable cards, only the lowest is dealt."""


def deal_boards(game: PostflopGame) -> list[list[Board]]:
    """The boards of each street, starting with the game's own."""
    swaps = np.flatnonzero(card_masks(SUIT_SWAPS[:, game.board]) == card_masks(game.board))
    for held in game.ranges:
        weights = held.on(game.board).weights
        swaps = swaps[(weights[COMBO_SWAPS[swaps]] == weights).all(axis=1)]
    streets = [[Board(game.board, 0, 0, 1.0, swaps)]]
    for street in range(1, 6 - len(game.board)):
        later: list[Board] = []
        for board in streets[-1]:
            for card, count in Counter(SUIT_SWAPS[board.swaps].min(axis=0).tolist()).items():
                if card not in board.cards:
                    chance = count / (48 - len(board.cards))
                    swaps = board.swaps[SUIT_SWAPS[board.swaps, card] == card]
                    later.append(Board((*board.cards, card), street, len(later), chance, swaps))
                    board.next_boards[card] = later[-1]
        streets.append(later)
    return streets


def count_hands(held: Range, boards: list[Board]) -> list[int]:
    """How many combos of the range each board leaves."""
    combos, masks = COMBO_MASKS[held.weights > 0], card_masks([board.cards for board in boards])
    return [int(np.count_nonzero(combos & mask == 0)) for mask in masks]


def list_hands(game: PostflopGame, board: Board, before: list[Indices] | None) -> list[Indices]:
    """Each player's list of hands on a board, given their lists on the board before it."""
    from engine.cards.evaluator import IMPOSSIBLE, strengths

    # Before the river this order decides nothing, as only folds end the hand there.
    ranked = strengths(COMBO_MASKS, card_masks([board.cards]))[:, 0]
    held = [np.flatnonzero((r.weights > 0) & (ranked != IMPOSSIBLE)) for r in game.ranges]
    held = [combos[ranked[combos].argsort(kind="stable")] for combos in held]
    listed = []
    for player in PLAYERS:
        own, other = held[player], held[1 - player]
        rows = np.empty((len(own), HAND_COLUMNS), np.uint16)
        rows[:, COMBO] = own
        rows[:, [HIGH_CARD, LOW_CARD]] = COMBOS[own]
        rows[:, PLACE_BEFORE] = _places(before[player][:, COMBO])[own] if before else own
        rows[:, WEAKER] = ranked[other].searchsorted(ranked[own], "left")
        rows[:, NO_STRONGER] = ranked[other].searchsorted(ranked[own], "right")
        rows[:, NEXT_STRONGER] = ranked[own].searchsorted(ranked[own], "right")
        rows[:, SAME] = _places(other)[own]
        rows[:, ALIKE] = _places(own)[COMBO_SWAPS[board.swaps][:, own].min(axis=0)]
        listed.append(rows)
    return listed


def padded(count: int) -> int:
    return -(-count // LANES) * LANES


def _places(combos: Integers | Indices) -> Integers:
    """Where each of the 1,326 combos is in this list; one past its end if it is not there."""
    places = np.full(len(COMBOS), len(combos))
    places[combos] = np.arange(len(combos))
    return places
