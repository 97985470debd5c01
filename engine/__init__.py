"""Exact ICM and the mental methods. Numbers in, numbers out.

The functions here are the public surface; every module beneath is internal.
"""

from engine.cards.equity import hand_equity
from engine.exact.calls import required_equity
from engine.exact.icm import equities, place_probabilities
from engine.exact.pressure import bubble_factor, bubble_factors
from engine.games.push_fold.solution import push_fold
from engine.mental.methods import estimate_bubble_factor

__all__ = [
    "bubble_factor",
    "bubble_factors",
    "equities",
    "estimate_bubble_factor",
    "hand_equity",
    "place_probabilities",
    "push_fold",
    "required_equity",
]
