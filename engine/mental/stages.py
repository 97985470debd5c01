"""The stages of a tournament, told apart by the players left and the places paid."""

from enum import StrEnum

from engine.mental.lobby import Lobby

ONE_TABLE = 10


class Stage(StrEnum):
    """In the order that a tournament meets them; the last two stand apart."""

    EARLY = "early"
    APPROACH = "approach"
    BUBBLE = "bubble"
    CASHED = "cashed"
    DEEP = "deep"
    LAST_TABLES = "last-tables"
    FINAL_TABLE = "final-table"
    SHORT_HANDED = "short-handed"
    SIT_AND_GO = "sit-and-go"
    SATELLITE = "satellite"


def is_satellite(lobby: Lobby) -> bool:
    """Equal seats, with at most a few consolation prizes behind them."""
    return lobby.top_places >= 2 and lobby.top_places >= 0.65 * lobby.paid


def stage_of(lobby: Lobby) -> Stage:
    left, paid = lobby.players_left, lobby.paid
    if is_satellite(lobby):
        return Stage.SATELLITE
    if left > paid:
        if left <= ONE_TABLE:
            return Stage.SIT_AND_GO
        if 100 * left <= 115 * paid or left == paid + 1:
            return Stage.BUBBLE
        return Stage.APPROACH if left <= 2.5 * paid else Stage.EARLY
    if left <= 5:
        return Stage.SHORT_HANDED
    if left <= ONE_TABLE:
        return Stage.FINAL_TABLE
    if left <= 27:
        return Stage.LAST_TABLES
    return Stage.DEEP if 2 * left < paid else Stage.CASHED
