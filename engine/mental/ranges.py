"""Rules of thumb for shoving and calling ranges. Widths are percentages of all hands.

docs/range-rules.md states the rules, and docs/maintainers/accuracy.md their errors.
"""

from collections.abc import Mapping
from functools import cache

import numpy as np

from engine.arrays import Floats
from engine.cards.deck import HAND_INDEX
from engine.cards.ranges import Range, format_range, parse_range

PUSH_FOLD_LIMIT = 20
"""The deepest stack for push/fold, in big blinds. With more, good players also raise smaller."""

SHARE_AT_EVENS = 0.4
POINTS_TO_HALVE = 8
POINTS_PER_PLAYER_BEHIND = 0.5
PREMIUM_WITH_BOUNTIES = 0.6
"""The share of RP that is left with bounties, whose value is in proportion to chips."""

ANY_TWO = 100
_WIDE = {
    30: "K5s+, K9o, Q9s, QTo+, J9s+, T9s",
    40: "K2s+, K6o+, Q5s+, Q9o, J7s+, JTo, T7s+, 97s+, 87s-65s",
    50: "K2o+, Q2s+, Q8o, J4s+, J8o+, T8o+, 98o, 54s",
    70: "J2s+, T2s+, 95s+, 84s+, 74s+, 64s, 53s, Q2o+, J5o+, T7o, 97o, 87o",
    ANY_TWO: "any two",
}

Landmarks = Mapping[int, str]
"""A landmark is a range to memorise. This maps its width to the hands that it adds to the last."""

CALLING: Landmarks = {
    1: "KK+",
    3: "TT+, AK",
    5: "99, AQ",
    7: "88, AJ, ATs",
    10: "66+, A8s+, A9o+",
    15: "44+, A5s+, A8o, KTs+, KQo",
    20: "33, A2s+, A5o+, KJo",
    25: "22, A2o+, K9s, KTo, QTs+",
    **_WIDE,
}
SHOVING: Landmarks = {
    5: "TT+, ATs+, AQo+",
    10: "88+, A2s+, AJo, KTs+",
    15: "55+, ATo, KJo+, QTs+, JTs",
    20: "33+, A8o+, K9s, KTo, Q9s, QJo",
    25: "22, A5o+, K8s, QTo, J9s, T9s",
    **_WIDE,
    30: "A2o+, K5s+, K9o",
}
"""A tight shove is called by big pairs and aces, so suited aces and broadways come sooner."""

TIGHT, NORMAL = 10, 30
EQUITIES: Mapping[str, tuple[int, int, int]] = {
    "JJ": (62, 67, 77),
    "66": (41, 54, 63),
    "AKo": (57, 64, 65),
    "AJo": (44, 58, 64),
    "A5o": (29, 45, 58),
    "KQs": (40, 50, 63),
    "K9o": (32, 40, 58),
    "T9s": (36, 41, 54),
}
"""Each hand's equity against the top `TIGHT`%, the top `NORMAL`% and any two cards."""


def calling_share(needed: float) -> float:
    """The share of the shover's width that has at least the `needed` equity against it.

    >>> calling_share(50), calling_share(58), calling_share(42)
    (0.4, 0.2, 0.8)
    """
    # No call needs less than nothing, and a wild guess must not overflow.
    return SHARE_AT_EVENS * float(2 ** ((50 - max(needed, 0)) / POINTS_TO_HALVE))


def calling_width(shoved: float, needed: float) -> float:
    return min(shoved * calling_share(needed), ANY_TWO)


def shoving_edge(their_rp: float, your_rp: float) -> float:
    """What ICM adds to the shoving rule, from the two RPs against the biggest stack behind.

    Their RP counts double, because most shoves win without a call.
    """
    return 8 * their_rp - 4 * your_rp


def shoving_width(at_stake: float, behind: int, edge: float = 0) -> float:
    """The width to shove first in, with `behind` players to act and `at_stake` big blinds at risk.

    >>> shoving_width(10, behind=2), shoving_width(10, behind=2, edge=shoving_edge(12, 3))
    (40.0, 68.0)
    """
    width = (150 + edge - 3 * at_stake) / (behind + 1)
    return min(max(width, min(SHOVING)), ANY_TWO)


def nearest_landmark(width: float, landmarks: Landmarks) -> int:
    """The landmark whose width is nearest to `width`.

    >>> nearest_landmark(12, CALLING), nearest_landmark(13, CALLING)
    (10, 15)
    """
    return min(landmarks, key=lambda landmark: abs(landmark - width))


def landmark_range(width: float, landmarks: Landmarks) -> Range:
    """The range at the landmark nearest to `width`."""
    return Range.of_hands(1.0 * (entry_widths(landmarks) <= nearest_landmark(width, landmarks)))


@cache
def written_landmark(landmark: int) -> str:
    """A calling landmark as range text.

    >>> written_landmark(10)
    '66+, A8s+, A9o+'
    """
    return format_range(landmark_range(landmark, CALLING))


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
