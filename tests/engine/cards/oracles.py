"""Showdowns by phevaluator, which numbers its cards as we do, dealt out one at a time."""

from itertools import combinations

import numpy as np
from phevaluator import evaluate_cards

from engine.cards.deck import COMBOS


def dealt(held, board):
    """Each combo of the range that the board leaves, as its cards and its weight."""
    combos = zip(COMBOS.tolist(), held.weights, strict=True)
    return [(cards, weight) for cards, weight in combos if weight and not {*cards} & {*board}]


def win_and_tie(hero, villain, board):
    outcomes = np.zeros(3)
    for ours, our_weight in dealt(hero, board):
        for theirs, their_weight in dealt(villain, (*board, *ours)):
            deck = set(range(52)) - {*ours, *theirs, *board}
            for rest in combinations(deck, 5 - len(board)):
                a, b = (evaluate_cards(*hole, *board, *rest) for hole in (ours, theirs))
                outcomes[0 if a < b else 1 if a == b else 2] += our_weight * their_weight
    return tuple(outcomes[:2] / outcomes.sum())
