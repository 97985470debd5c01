"""What a player knows of their tournament."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple, TypedDict

import numpy as np

from drills.figures import Units
from drills.messages import Message
from drills.tournament.ladder import Ladder
from drills.tournament.spot import Spot
from drills.tournament.table import Blinds, Seat, Table
from engine.arrays import Floats
from engine.exact.field import USUAL_SHAPE, fill_field
from engine.mental.lobby import Lobby


class Position(StrEnum):
    """Where the hero sits when the villain shoves."""

    BIG_BLIND = "bb"
    BLIND_AGAINST_BLIND = "bb-v-sb"
    SMALL_BLIND = "sb"
    OTHER = "other"


class Bounties(NamedTuple):
    heads: tuple[float, ...]
    """One for each known seat."""
    unseen: float
    """The average head of everyone else."""
    cash_share: float


class BountyTerms(TypedDict):
    """As the engine's functions take them."""

    bounties: Floats | None
    cash_share: float | None


@dataclass(frozen=True)
class Query:
    ladder: Ladder
    players_left: int
    average_stack: float
    seats: tuple[Seat, ...]
    """As they were given. One with no chips has bust, and is not among the players left."""
    hero: int | None = None
    villain: int | None = None
    big_blind: float | None = None
    """1 means that the stacks are counted in big blinds."""
    blinds: Blinds | None = None
    position: Position = Position.BIG_BLIND
    hand: Table | None = None
    """A played hand at these seats, up to the villain's shove. It stands in for `position`."""
    at_stake: float | None = None
    bounties: Bounties | None = None
    warnings: tuple[Message, ...] = ()
    order: tuple[int, ...] = ()
    """The seats that are dealt in at the table given, in order of action."""
    is_holdem: bool = True
    """False for a table from a hand of Omaha or limit hold'em."""

    @cached_property
    def stacks(self) -> tuple[float, ...]:
        return tuple(seat.stack for seat in self.seats)

    @cached_property
    def live(self) -> list[int]:
        """The known seats that have chips."""
        return [seat for seat, stack in enumerate(self.stacks) if stack]

    @property
    def unseen(self) -> int:
        return self.players_left - len(self.live)

    @property
    def pair(self) -> tuple[int, int] | None:
        return None if self.hero is None or self.villain is None else (self.hero, self.villain)

    @cached_property
    def lobby(self) -> Lobby:
        return Lobby.of(self.ladder.payouts, self.players_left, self.average_stack)

    @property
    def units(self) -> Units:
        return Units(self.ladder.currency, in_big_blinds=self.big_blind == 1)

    def field(self, shape: float = USUAL_SHAPE) -> Floats:
        """The known stacks in their seats, then the unseen ones from the largest down."""
        live = [self.stacks[seat] for seat in self.live]
        everyone = fill_field(self.players_left, self.average_stack, live, shape=shape)
        return np.concatenate([self.stacks, everyone[len(live) :]])

    def bounty_terms(self) -> BountyTerms:
        """With a head for each stack of `field`."""
        if self.bounties is None:
            return BountyTerms(bounties=None, cash_share=None)
        known, unseen, cash_share = self.bounties
        still_in = np.where(self.stacks, known, 0.0)
        heads = np.concatenate([still_in, np.full(self.unseen, unseen)])
        return BountyTerms(bounties=heads, cash_share=cash_share)

    def spot(self) -> Spot:
        """The hero against the villain, as a drill would ask it."""
        assert self.pair is not None
        seats = [*self.pair, *(seat for seat in self.live if seat not in self.pair)]
        stacks = tuple(self.stacks[seat] for seat in seats)
        return Spot(self.ladder, self.players_left, self.average_stack, stacks, self.big_blind)
