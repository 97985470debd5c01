"""A moment in a tournament, with two players about to be all in."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from drills.figures import Units, as_printed
from drills.tournament.ladder import Ladder
from drills.tournament.table import Seat, Table
from engine.arrays import Floats
from engine.betting import Move
from engine.exact.field import fill_field
from engine.mental.lobby import Lobby, Stage, stage_of

HERO, VILLAIN = 0, 1


@dataclass(frozen=True)
class Spot:
    ladder: Ladder
    players_left: int
    average_stack: float
    stacks: tuple[float, ...]
    """The stacks on show: the hero's, the villain's, then any others."""
    big_blind: float | None = None
    """1 means that the stacks are counted in big blinds."""
    table: Table | None = None
    """The hand being played, if there is one. Its seats come first in `stacks`."""

    @classmethod
    def at_table(
        cls,
        ladder: Ladder,
        players_left: int,
        average_stack: float,
        table: Table,
        others: tuple[float, ...] = (),
    ) -> Self:
        """`table` has a hero and a villain; `others` are the known stacks at other tables."""
        roles = table.hero, table.villain
        seats = sorted(range(len(table.seats)), key=lambda seat: (*roles, seat).index(seat))
        stacks = (*(table.seats[seat].stack for seat in seats), *others)
        return cls(ladder, players_left, average_stack, stacks, table.big_blind, table)

    @property
    def hero(self) -> float:
        return self.stacks[HERO]

    @property
    def villain(self) -> float:
        return self.stacks[VILLAIN]

    @property
    def at_stake(self) -> float:
        return min(self.hero, self.villain)

    @property
    def covered(self) -> bool:
        """Whether the hero can bust here."""
        return self.hero <= self.villain

    @property
    def modelled(self) -> bool:
        """Whether some stacks are unseen, and have to be filled in."""
        return len(self.stacks) < self.players_left

    @cached_property
    def lobby(self) -> Lobby:
        return Lobby.of(self.ladder.payouts, self.players_left, self.average_stack)

    @property
    def stage(self) -> Stage:
        return stage_of(self.lobby)

    @property
    def units(self) -> Units:
        return Units(self.ladder.currency, in_big_blinds=self.big_blind == 1)

    def with_pair(self, hero: float, villain: float) -> Self:
        """With other stacks for these two. Where every stack is on show, the average follows."""
        stacks = (hero, villain, *self.stacks[2:])
        average = self.average_stack if self.modelled else sum(stacks) / len(stacks)
        return replace(self, stacks=stacks, average_stack=average)

    def other_tables(self) -> Floats:
        """Every stack in play that is not seated at `table`."""
        return self.field()[len(self.table.seats) if self.table else 0 :]

    def field(self) -> Floats:
        """Every stack in play, the shown ones first."""
        return fill_field(self.players_left, self.average_stack, self.stacks)

    def in_big_blinds(self) -> Self:
        """The same spot counted in big blinds, rounded so that what is shown is still scored."""
        if self.big_blind is None:
            return self
        stacks = tuple(as_printed(stack / self.big_blind) for stack in self.stacks)
        average = as_printed(self.average_stack / self.big_blind)
        if not self.modelled:
            average = sum(stacks) / len(stacks)
        table = self.table and _in_big_blinds(self.table)
        return replace(self, stacks=stacks, average_stack=average, big_blind=1.0, table=table)


def _in_big_blinds(table: Table) -> Table:
    stacks = [as_printed(seat.stack / table.big_blind) for seat in table.seats]
    return restacked(table, stacks, unit=table.big_blind)


def restacked(table: Table, stacks: Sequence[float], unit: float = 1.0) -> Table:
    """The hand played again with these stacks, counted in `unit`s: all-ins and calls stay so."""

    def reseated(seat: Seat, stack: float) -> Seat:
        ante = stack if seat.ante >= seat.stack else min(seat.ante / unit, stack)
        all_in = seat.ante + seat.blind >= seat.stack
        posted = stack - ante if all_in else min(seat.blind / unit, stack - ante)
        return replace(seat, stack=stack, ante=ante, blind=posted)

    seats = tuple(map(reseated, table.seats, stacks))
    again = replace(table, seats=seats, big_blind=table.big_blind / unit, actions=())
    for turn, action in enumerate(table.actions, 1):
        chips = min(action.chips / unit, again.behind(action.seat))
        if action.move is Move.CALL:
            chips = again.to_call(action.seat)
        elif chips and replace(table, actions=table.actions[:turn]).is_all_in(action.seat):
            chips = again.behind(action.seat)
        again = replace(again, actions=(*again.actions, replace(action, chips=chips)))
    return again
