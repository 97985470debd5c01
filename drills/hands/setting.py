"""The tournament around one hand, as far as it is known."""

import re
from dataclasses import dataclass
from enum import StrEnum
from statistics import fmean

import numpy as np

from drills.figures import PERCENT, SEATS
from drills.hands.all_ins import AllIn
from drills.tournament.ladder import Ladder
from drills.tournament.played_hand import PlayedHand
from drills.tournament.spot import Spot
from drills.tournament.table import Table
from engine.exact.outcomes import IcmModel

USUAL_CASH_SHARE = 0.5
_KNOCKOUT_NAME = re.compile(r"bount(y|ies)|knock[ -]?out|\bp?s?ko\b", re.IGNORECASE)


class Basis(StrEnum):
    """Where the number of players left comes from."""

    PROVEN = "proven"
    TOLD = "told"
    ESTIMATED = "estimated"
    ASSUMED = "assumed"


@dataclass(frozen=True)
class PlayersLeft:
    left: int
    average: float
    basis: Basis


@dataclass(frozen=True)
class Setting:
    ladder: Ladder | None = None
    field: PlayersLeft | None = None
    cash_share: float = USUAL_CASH_SHARE

    @property
    def in_money(self) -> bool:
        """Whether ICM can be worked out. Otherwise a hand is weighed for chips."""
        return self.ladder is not None and self.field is not None

    @property
    def knows_pressure(self) -> bool:
        """Between the last two there is none, whatever the prizes."""
        return self.in_money or (self.field is not None and self.field.left == 2)

    def same_game(self, other: "Setting", all_in: AllIn) -> bool:
        """Whether the two give this hand one equilibrium, as any two do that count only chips."""
        if self.counts_bounties(all_in.hand.table) and self.cash_share != other.cash_share:
            return False
        return self.spot(all_in) == other.spot(all_in)

    def counts_bounties(self, table: Table) -> bool:
        is_money = self.ladder is not None and self.ladder.currency not in (PERCENT, SEATS)
        return self.in_money and is_money and has_bounties(table)

    def spot(self, all_in: AllIn) -> Spot | None:
        if self.ladder is None or self.field is None:
            return None
        waiting = tuple(seat.stack for seat in all_in.hand.waiting)
        left, average = self.field.left, self.field.average
        return Spot.at_table(self.ladder, left, average, all_in.table(), waiting)

    def tournament(self, all_in: AllIn, order: list[int]) -> IcmModel:
        """With the table's seats in this order."""
        table, spot = all_in.hand.table, self.spot(all_in)
        stacks = np.array([table.seats[seat].stack for seat in order])
        if spot is None:
            return IcmModel.for_table(stacks, [1.0])
        others = spot.other_tables()
        if not self.counts_bounties(table):
            return IcmModel.for_table(stacks, spot.ladder.payouts, others)
        heads = [table.seats[seat].bounty for seat in order] + [None] * len(others)
        usual = fmean(head for head in heads if head is not None)
        bounties = [usual if head is None else head for head in heads]
        return IcmModel.for_table(stacks, spot.ladder.payouts, others, bounties, self.cash_share)


def has_bounties(table: Table) -> bool:
    return any(seat.bounty for seat in table.seats)


def is_knockout(hand: PlayedHand) -> bool:
    """Some sites print no bounties, and then only the tournament's name tells."""
    return has_bounties(hand.table) or bool(_KNOCKOUT_NAME.search(hand.tournament_name))
