"""Exact ICM and the mental methods. Numbers in, numbers out.

The six functions here are the public surface; every module beneath is internal.
"""

from engine.calls import required_equity
from engine.icm import equities, place_probabilities
from engine.mental import estimate_bubble_factor
from engine.pressure import bubble_factor, bubble_factors

__all__ = [
    "bubble_factor",
    "bubble_factors",
    "equities",
    "estimate_bubble_factor",
    "place_probabilities",
    "required_equity",
]
