"""The figures of a tournament lobby that the mental methods use, and the stage that they show."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Self

import numpy as np

from engine.arrays import Floats
from engine.mental.formulas import k_ratio, ratio


@dataclass(frozen=True)
class Lobby:
    players_left: int
    average_stack: float
    paid: int
    first_prize: float
    average_prize: float
    """The prizes still to be paid, shared among the players left."""
    bust_prize: float
    min_cash: float
    top_places: int
    """How many places win the first prize. In a satellite these are the seats."""

    @classmethod
    def of(cls, payouts: Floats, players_left: int, average_stack: float) -> Self:
        paid = int(np.count_nonzero(payouts))
        first, left = float(payouts[0]), payouts[:players_left]
        bust = float(left[-1]) if len(left) == players_left else 0.0
        return cls(
            players_left=players_left,
            average_stack=average_stack,
            paid=paid,
            first_prize=first,
            # Only the part above the bust prize is summed, so that equal prizes give exactly that
            # prize.
            average_prize=bust + float((left - bust).sum()) / players_left,
            bust_prize=bust,
            min_cash=float(payouts[paid - 1]),
            top_places=int(np.count_nonzero(payouts == first)),
        )

    @property
    def chips(self) -> float:
        return self.players_left * self.average_stack

    @property
    def prizes_left(self) -> float:
        return self.players_left * self.average_prize

    @property
    def k(self) -> float:
        return k_ratio(self.first_prize, self.average_prize, self.bust_prize)

    def others_average(self, stack: float) -> float:
        """S: the average stack of everyone but the player who holds `stack`."""
        return ratio(self.chips - stack, self.players_left - 1)


ONE_TABLE = 10


class Stage(StrEnum):
    """The stages in the order that they come, and then sit-and-gos and satellites."""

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
    """Whether the prizes are equal seats, with at most a few consolation prizes below them."""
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
