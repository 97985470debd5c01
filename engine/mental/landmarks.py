"""Landmarks: the few ranges that a player memorises, to turn a width into hands.

A width is a percentage of all hands.
"""

from collections.abc import Mapping
from functools import cache

import numpy as np

from engine.arrays import Floats
from engine.cards.deck import HAND_INDEX
from engine.cards.ranges import Range, parse_range

ANY_TWO = 100

Landmarks = Mapping[int, str]
"""This maps each landmark's width to the hands that it adds to the one before."""

CALLING: Landmarks = {
    1: "KK+",
    3: "TT+, AK",
    5: "99, AJs, AQ",
    7: "77+, ATs, AJo",
    10: "66, A8s+, ATo, KQs",
    15: "44+, A5s+, A8o+, KTs+, KQo, QJs",
    20: "33, A2s+, A6o+, K9s, KTo+, QTs",
    25: "A3o+, K7s+, Q9s, QJo, JTs",
    30: "22, A2o, K4s+, K9o, Q8s, QTo, J9s, JTo, T9s",
    40: "K2s+, K5o+, Q5s+, Q9o, J8s, J9o, T8s, 98s",
    50: "K2o+, Q2s+, Q6o+, J5s+, J8o, T6s+, T8o+, 97s, 87s",
    70: "Q2o+, J2s+, J4o+, T2s+, T6o+, 95s+, 97o+, 85s+, 87o, 75s+, 65s, 54s",
    ANY_TWO: "any two",
}
SHOVING: Landmarks = {
    10: "77+, A3s+, AJo+, KTs+",
    15: "44+, ATo, K9s, KQo, QTs+, JTs",
    20: "33, A2s, A8o+, KTo+, Q9s, QJo, J9s, T9s",
    25: "22, A5o+, K7s+, QTo",
    30: "A2o+, K5s+, K9o, Q8s, JTo, T8s",
    40: "K2s+, K8o, Q6s+, Q9o, J7s+, J9o, T7s, T9o, 97s+, 87s",
    50: "K3o+, Q2s+, Q8o, J5s+, J8o, T6s, T8o, 96s, 98o, 86s, 76s, 65s",
    70: "K2o, Q2o+, J2s+, J4o+, T2s+, T6o+, 92s+, 96o+, 84s+, 86o+, 74s+, 76o, 64s, 53s+",
    ANY_TWO: "any two",
}
"""A shove is called by big pairs and aces, so suited and connected hands come sooner."""


def nearest_landmark(width: float, landmarks: Landmarks) -> int:
    """The landmark whose width is nearest to `width`.

    >>> nearest_landmark(12, CALLING), nearest_landmark(13, CALLING)
    (10, 15)
    """
    return min(landmarks, key=lambda landmark: abs(landmark - width))


def landmark_range(width: float, landmarks: Landmarks) -> Range:
    """The range at the landmark nearest to `width`."""
    return Range.of_hands(1.0 * (entry_widths(landmarks) <= nearest_landmark(width, landmarks)))


def landmark_of(hand: str, landmarks: Landmarks) -> int:
    """The first landmark that holds the hand.

    >>> landmark_of("A5s", CALLING), landmark_of("A5s", SHOVING)
    (15, 10)
    """
    return int(entry_widths(landmarks)[HAND_INDEX[hand]])


def entry_widths(landmarks: Landmarks) -> Floats:
    """The first landmark that holds each of the 169 hands."""
    held = np.array([_frequencies(hands) > 0 for hands in landmarks.values()])
    widths: Floats = np.array(list(landmarks), np.float64)[held.argmax(axis=0)]
    return widths


@cache
def _frequencies(hands: str) -> Floats:
    return parse_range(hands).frequencies
