"""One moment of a tournament: its ladder, its field, its bounties and the hand being played."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from statistics import fmean
from typing import Self, TypedDict

import numpy as np

from drills.errors import FieldError
from drills.figures import PERCENT, SEATS, Units, as_printed, significant
from drills.messages import Message, message
from drills.tournament.bounties import PKO_CASH_SHARE, Bounties
from drills.tournament.ladder import Ladder, Tier
from drills.tournament.table import Blinds, Seat, Table
from engine.arrays import Floats
from engine.exact.field import USUAL_SHAPE, fill_field
from engine.mental.lobby import ONE_TABLE, Lobby, Stage, stage_of
from engine.mental.ranges import chips_per_money

FOR_CHIPS = Ladder("", (Tier(1, 1, 1.0),), currency=PERCENT)
"""When the winner takes all, a chip is worth the same to everyone, so there is no ICM pressure."""


class BountyArguments(TypedDict):
    """The keyword arguments with which the engine's functions take bounties."""

    bounties: Floats | None
    cash_share: float | None


@dataclass(frozen=True)
class Situation:
    """All that decides what chips are worth. Players are numbered as in `stacks` throughout.

    Making one raises FieldError if its figures contradict each other.
    """

    ladder: Ladder
    players_left: int
    average_stack: float
    stacks: tuple[float, ...]
    """The stacks that are known. A player with no chips is out, and not among the players left."""
    big_blind: float | None = None
    """A big blind of 1 means that the stacks are counted in big blinds."""
    hero: int | None = 0
    villain: int | None = 1
    table: Table | None = None
    """The hand being played, if there is one. Its seats are the first players, in its order."""
    bounties: Bounties | None = None

    def __post_init__(self) -> None:
        self._check_field()
        self._check_currency()
        if table := self.table:
            assert tuple(seat.stack for seat in table.seats) == self.stacks[: len(table.seats)]
            assert (table.hero, table.villain) == (self.hero, self.villain)
        assert not self.bounties or len(self.bounties.heads) == len(self.stacks)

    @classmethod
    def at_table(
        cls,
        ladder: Ladder,
        players_left: int,
        average_stack: float,
        table: Table,
        others: Sequence[float] = (),
    ) -> Self:
        """`others` are the known stacks that are not dealt in."""
        stacks = (*(seat.stack for seat in table.seats), *others)
        field = ladder, players_left, average_stack, stacks
        return cls(*field, table.big_blind, table.hero, table.villain, table)

    @classmethod
    def for_chips(cls, table: Table) -> Self:
        """The hand on its own, as if chips were money."""
        stacks = [seat.stack for seat in table.seats]
        return cls.at_table(FOR_CHIPS, len(stacks), fmean(stacks), table)

    # The hero and the villain

    @property
    def has_pair(self) -> bool:
        """Whether there is both a hero and a villain. A question always has both."""
        return self.hero is not None and self.villain is not None

    @property
    def pair(self) -> tuple[int, int]:
        assert self.hero is not None
        assert self.villain is not None
        return self.hero, self.villain

    @property
    def hero_stack(self) -> float:
        assert self.hero is not None
        return self.stacks[self.hero]

    @property
    def villain_stack(self) -> float:
        assert self.villain is not None
        return self.stacks[self.villain]

    @property
    def other_stacks(self) -> tuple[float, ...]:
        """The known stacks of everyone else who is still in."""
        return tuple(self.stacks[at] for at in self.live if at not in (self.hero, self.villain))

    @property
    def stacks_from_hero(self) -> tuple[float, ...]:
        """The hero's stack, the villain's and then the others, which is how they are stored."""
        return self.hero_stack, self.villain_stack, *self.other_stacks

    @property
    def at_stake(self) -> float:
        return min(self.hero_stack, self.villain_stack)

    @property
    def covered(self) -> bool:
        """Whether the hero can bust against the villain."""
        return self.hero_stack <= self.villain_stack

    @property
    def hand(self) -> Table:
        """The table, for code that only ever gets a situation with one."""
        assert self.table
        return self.table

    # The field

    @cached_property
    def live(self) -> list[int]:
        """The known players who have chips."""
        return [player for player, stack in enumerate(self.stacks) if stack]

    @property
    def unseen(self) -> int:
        """How many stacks are not known."""
        return self.players_left - len(self.stacks) + self.stacks.count(0)

    @property
    def modelled(self) -> bool:
        """Whether some stacks are not known, and have to be modelled."""
        return self.unseen > 0

    @cached_property
    def lobby(self) -> Lobby:
        return Lobby.of(self.ladder.payouts, self.players_left, self.average_stack)

    @property
    def stage(self) -> Stage:
        return stage_of(self.lobby)

    @property
    def units(self) -> Units:
        return Units(self.ladder.currency, in_big_blinds=self.big_blind == 1)

    def field(self, shape: float = USUAL_SHAPE) -> Floats:
        """Every stack: the known ones, and then the modelled ones from the largest down."""
        known = np.array(self.stacks, np.float64)
        live = known[known > 0]
        everyone = fill_field(self.players_left, self.average_stack, live, shape=shape)
        return np.concatenate([known, everyone[len(live) :]])

    def shortest_stack(self, *, without: Sequence[int]) -> float | None:
        """The shortest stack apart from these players'. None unless one table is left."""
        if self.players_left > ONE_TABLE:
            return None
        others = np.delete(self.field(), without)
        return float(others[others > 0].min()) if others.any() else None

    # The bounties

    @cached_property
    def heads(self) -> Floats | None:
        """A head for each stack of `field`, or None where bounties do not count.

        Bounties do not count when they are money and the prizes are percentages or seats.
        """
        bounties, currency = self.bounties, self.ladder.currency
        if bounties is None or (currency in (PERCENT, SEATS) and bounties.currency != currency):
            return None
        heads = np.where(self.stacks, np.array(bounties.heads, np.float64), np.nan)
        average = 0.0 if np.isnan(heads).all() else float(np.nanmean(heads))
        known = np.where(self.stacks, np.nan_to_num(heads, nan=average), 0.0)
        unseen = average if bounties.unseen is None else bounties.unseen
        return np.concatenate([known, np.full(self.unseen, unseen)])

    @property
    def cash_share(self) -> float | None:
        """None where bounties do not count."""
        return self.bounties.cash_share if self.bounties and self.heads is not None else None

    @property
    def head_in_chips(self) -> float:
        """What knocking out a player with an average head is worth.

        Heads-up it adds nothing, because the last heads go with first prize.
        """
        heads = self.heads if self.players_left > 2 else None
        if heads is None or not (self.cash_share and heads.any()):
            return 0.0
        head = float(heads.sum()) / self.players_left
        return self.cash_share * head * chips_per_money(self.lobby, head)

    def with_shown_bounties(
        self, currency: str | None = None, cash_share: float | None = None
    ) -> Self:
        """With the bounties on the table's seats, if any. The ladder gives what is left out."""
        if not (self.table and self.table.shows_bounties):
            return replace(self, bounties=None)
        heads = [seat.bounty for seat in self.table.seats]
        heads += [None] * (len(self.stacks) - len(heads))
        shares = cash_share, self.ladder.cash_share, PKO_CASH_SHARE
        share = next(share for share in shares if share is not None)
        currency = self.ladder.currency if currency is None else currency
        return replace(self, bounties=Bounties(tuple(heads), share, currency))

    def bounty_arguments(self) -> BountyArguments:
        return BountyArguments(bounties=self.heads, cash_share=self.cash_share)

    @property
    def warnings(self) -> list[Message]:
        """What is possible, but is probably not what the player meant."""
        warnings, entries = [], self.ladder.entries
        if self.bounties and self.heads is None:
            warnings.append(message("This is plain ICM, because bounties need a ladder in money."))
        if entries and self.players_left > entries:
            warnings.append(
                message("More are left than this ladder's {entries} entrants.", entries=entries)
            )
        return warnings

    # Other situations in the same tournament

    def between(self, hero: int, villain: int) -> Self:
        """The same situation as two other players see it."""
        table = self.table and replace(self.table, hero=hero, villain=villain)
        return replace(self, hero=hero, villain=villain, table=table)

    def for_villain(self) -> Self:
        """The same situation as the villain sees it."""
        hero, villain = self.pair
        return self.between(villain, hero)

    def with_stacks(self, hero: float, villain: float, *others: float) -> Self:
        """The same lobby with only these stacks known, and with no hand and no bounties."""
        lobby = self.ladder, self.players_left, self.average_stack
        return type(self)(*lobby, (hero, villain, *others), self.big_blind)

    def with_pair(self, hero: float, villain: float) -> Self:
        """As `with_stacks`, keeping the others.

        If every stack is known, the others grow or shrink to hold the rest of the chips. They keep
        at least a quarter of what they had, and the average follows.
        """
        if self.modelled:
            return self.with_stacks(hero, villain, *self.other_stacks)
        scale = max((sum(self.stacks) - hero - villain) / sum(self.other_stacks), 0.25)
        others = (significant(stack * scale, 3) for stack in self.other_stacks)
        changed = self.with_stacks(hero, villain, *others)
        return replace(changed, average_stack=fmean(changed.stacks))

    def with_table(self, table: Table) -> Self:
        """With this hand among the first players. If every stack is known, the average follows."""
        stacks = (*(seat.stack for seat in table.seats), *self.stacks[len(table.seats) :])
        average = self.average_stack
        if stacks != self.stacks and not self.modelled:
            average = sum(stacks) / self.players_left
        return replace(
            self,
            average_stack=average,
            stacks=stacks,
            big_blind=table.big_blind,
            hero=table.hero,
            villain=table.villain,
            table=table,
        )

    def with_first(self, players: Sequence[int]) -> Self:
        """With these players of `field` numbered first, in this order, and with no hand.

        If any of them is modelled, the whole modelled field becomes known, so that it is unchanged.
        """
        stacks, heads = self.stacks, self.bounties and self.bounties.heads
        if max(players) >= len(stacks):
            stacks = tuple(self.field().tolist())
            heads = (None,) * len(stacks) if self.heads is None else tuple(self.heads.tolist())
        order = [*players, *np.delete(np.arange(len(stacks)), players).tolist()]
        hero, villain = (
            None if at is None else order.index(at) for at in (self.hero, self.villain)
        )
        bounties = self.bounties
        if bounties and heads:
            bounties = bounties._replace(heads=tuple(heads[at] for at in order))
        stacks = tuple(stacks[at] for at in order)
        return replace(
            self, stacks=stacks, hero=hero, villain=villain, table=None, bounties=bounties
        )

    def seated(self, players: Sequence[int], blinds: Blinds) -> Self:
        """These players of `field` start a hand. They are in order of action, big blind last."""
        moved = self.with_first(players)
        seats = [Seat(stack) for stack in moved.stacks[: len(players)]]
        hero, villain = (
            at if at is not None and at < len(seats) else None for at in (moved.hero, moved.villain)
        )
        return moved.with_table(Table.posted(seats, blinds, hero, villain))

    def in_big_blinds(self) -> Self:
        """Counted in big blinds. It is rounded, so that answers are marked on the figures shown."""
        if (blind := self.big_blind) is None:
            return self
        stacks = tuple(as_printed(stack / blind) for stack in self.stacks)
        average = as_printed(self.average_stack / blind) if self.modelled else fmean(stacks)
        table = self.table and self.table.with_stacks(stacks[: len(self.table.seats)], unit=blind)
        return replace(self, stacks=stacks, average_stack=average, big_blind=1.0, table=table)

    def _check_field(self) -> None:
        left, average, chips = self.players_left, self.average_stack, float(sum(self.stacks))
        if self.unseen < 0:
            known = left - self.unseen
            too_many = message(
                "There are {known} stacks, but only {left} left.", known=known, left=left
            )
            raise FieldError("left", too_many)
        if self.modelled and chips >= left * average:
            raise wrong_average(chips, left, average)

    def _check_currency(self) -> None:
        theirs, its = self.bounties and self.bounties.currency, self.ladder.currency
        if theirs and its not in ("", PERCENT, SEATS, theirs):
            unlike = message(
                "The bounties are in {theirs}, but the ladder is in {its}; convert them.",
                theirs=theirs,
                its=its,
            )
            raise FieldError("bounties", unlike)


def wrong_average(chips: float, left: int, average: float) -> FieldError:
    """The error for an average stack that does not fit the `chips` in the known stacks."""
    clash = message(
        "These stacks hold {chips}, but {left} players averaging {average} have {all} in all.",
        chips=chips,
        left=left,
        average=average,
        all=left * average,
    )
    return FieldError("average", clash)
