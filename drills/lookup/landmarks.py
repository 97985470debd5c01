"""The next few points of a tournament at which the pressure changes."""

import math
from collections.abc import Iterator
from enum import StrEnum

from drills.tournament.ladder import Ladder
from engine.mental.lobby import Lobby, is_satellite

FEWEST_UNDER_PRESSURE = 3
_MOST = 4
_NEAR_THE_BUBBLE = 1.15
_FINAL_TABLE = 9
_BIG_JUMP = 0.1
"""As a share of what an average stack still has to play for."""


class Landmark(StrEnum):
    NOW = "now"
    NEAR_BUBBLE = "near-bubble"
    BUBBLE = "bubble"
    MONEY = "in-the-money"
    PAY_JUMP = "pay-jump"
    FINAL_TABLE = "final-table"
    THREE_LEFT = "three-left"


def places_to_reach(lobby: Lobby) -> int:
    """The places paid, or a satellite's seats."""
    return lobby.top_places if is_satellite(lobby) else lobby.paid


def landmarks(ladder: Ladder, lobby: Lobby) -> dict[int, Landmark]:
    """By the players left at each, nearest first."""
    ahead: dict[int, Landmark] = {}
    for left, landmark in _candidates(ladder, lobby):
        if FEWEST_UNDER_PRESSURE <= left < lobby.players_left:
            ahead.setdefault(left, landmark)
    return dict(sorted(ahead.items(), reverse=True)[:_MOST])


def _candidates(ladder: Ladder, lobby: Lobby) -> Iterator[tuple[int, Landmark]]:
    left, places = lobby.players_left, places_to_reach(lobby)
    yield places + 1, Landmark.BUBBLE
    if left > places + 2:
        near = min(math.floor(_NEAR_THE_BUBBLE * places), (left + places + 1) // 2)
        yield max(near, places + 2), Landmark.NEAR_BUBBLE
    if is_satellite(lobby):
        return
    yield places, Landmark.MONEY
    if jump := _next_big_jump(ladder, min(left, places)):
        yield jump, Landmark.PAY_JUMP
    yield _FINAL_TABLE, Landmark.FINAL_TABLE
    yield FEWEST_UNDER_PRESSURE, Landmark.THREE_LEFT


def _next_big_jump(ladder: Ladder, players_left: int) -> int | None:
    """The players left when the next to bust misses a big jump."""
    for tier in reversed(ladder.tiers):
        if (left := tier.last + 1) < players_left:
            busting = ladder.prize(left)
            if tier.prize - busting >= _BIG_JUMP * (ladder.payouts[:left].mean() - busting):
                return left
    return None
