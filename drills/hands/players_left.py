"""How many were left in each hand, from the few hands in which that is known."""

from collections.abc import Sequence
from datetime import datetime
from enum import StrEnum
from math import isclose
from typing import NamedTuple, Self

from drills.tournament.played_hand import PlayedHand
from engine.checks import MAX_PLAYERS

_SAME_CHIPS = 1e-6


class Basis(StrEnum):
    """Where the number of players left comes from. The values are printed in JSON."""

    PROVEN = "proven"
    TOLD = "told"
    ESTIMATED = "estimated"
    ASSUMED = "assumed"


class PlayersLeft(NamedTuple):
    left: int
    average: float
    basis: Basis


class Sitting(NamedTuple):
    """The hero's table as a hand began. Sittings sort in the order of play."""

    when: tuple[datetime, int, str]
    stacks: tuple[float, ...]

    @classmethod
    def of(cls, hand: PlayedHand) -> Self:
        when = hand.time or datetime.min, len(hand.id), hand.id  # noqa: DTZ901
        return cls(when, tuple(seat.stack for seat in (*hand.table.seats, *hand.waiting)))

    @property
    def hand_id(self) -> str:
        return self.when[-1]


class Count(NamedTuple):
    sitting: Sitting
    left: int
    basis: Basis
    average: float | None = None

    @property
    def is_one_table(self) -> bool:
        return self.left <= len(self.sitting.stacks)

    @property
    def chips_in_play(self) -> float:
        """For want of the lobby's average, it takes the table's."""
        stacks = self.sitting.stacks
        if self.is_one_table:
            return sum(stacks)
        return self.left * (self.average or sum(stacks) / len(stacks))


def field_at(sitting: Sitting, counts: Sequence[Count]) -> PlayersLeft | None:
    """Where two counts are of one hand, the first is believed."""
    if not counts:
        return None
    seated, chips = len(sitting.stacks), sum(sitting.stacks)
    earlier = [count for count in counts if count.sitting.when <= sitting.when]
    later = [count for count in counts if count.sitting.when >= sitting.when]
    before = max(earlier, key=lambda count: count.sitting.when, default=None)
    after = min(later, key=lambda count: count.sitting.when, default=None)
    nearest = [count for count in (after, before) if count]
    # The chips in play never change, so the count that knows them best speaks for every hand.
    gauge = min([*nearest, *counts], key=lambda count: (not count.is_one_table, not count.average))
    in_play = gauge.chips_in_play

    if before and after and before.left == after.left:
        left, basis = after.left, after.basis
    elif before and before.is_one_table:
        left, basis = seated, before.basis
    elif gauge.is_one_table and isclose(chips, in_play, rel_tol=_SAME_CHIPS):
        left, basis = seated, gauge.basis
    else:
        likely = max(round(in_play * seated / chips), after.left if after else 0, seated + 1)
        left = min(likely, before.left if before else MAX_PLAYERS)
        basis = Basis.ASSUMED if gauge.basis is Basis.ASSUMED else Basis.ESTIMATED
    if left <= seated or in_play <= chips:
        return PlayersLeft(max(left, seated), chips / seated, basis)
    return PlayersLeft(left, in_play / left, basis)
