"""What a player knows of their tournament."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from drills.tournament.ladder import Ladder
from drills.tournament.spot import Spot
from engine.arrays import Floats


class Pot(NamedTuple):
    """What each seat has put in. Entries past the known seats belong to unseen players."""

    posted: tuple[float, ...]
    antes: tuple[float, ...]
    description: str


class Bounties(NamedTuple):
    heads: tuple[float, ...]
    """One for each known seat."""
    unseen: float
    """The average head of everyone else."""
    cash_share: float


@dataclass(frozen=True)
class Query:
    ladder: Ladder
    players_left: int
    average_stack: float
    stacks: tuple[float, ...]
    names: tuple[str, ...]
    pair: tuple[int, int] | None = None
    """The hero's seat and the villain's; without them, only the table's matrix is asked for."""
    big_blind: float | None = None
    pot: Pot | None = None
    at_stake: float | None = None
    bounties: Bounties | None = None
    warnings: tuple[str, ...] = ()

    def spot(self) -> Spot:
        """With the hero and the villain first; without a pair, the first two seats."""
        first = self.pair or (0, 1)
        seats = [*first, *(seat for seat in range(len(self.stacks)) if seat not in first)]
        stacks = tuple(self.stacks[seat] for seat in seats)
        return Spot(self.ladder, self.players_left, self.average_stack, stacks, self.big_blind)

    def heads(self) -> Floats | None:
        """A bounty for everyone left."""
        return self.bounties and self.for_everyone(self.bounties.heads, self.bounties.unseen)

    def for_everyone(self, amounts: tuple[float, ...], rest: float = 0.0) -> Floats:
        return np.concatenate([amounts, np.full(self.players_left - len(amounts), rest)])
