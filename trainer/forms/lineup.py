"""The players whose stacks are known, from a list, a chip count or a played hand."""

from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import NamedTuple, Self

from drills.messages import Message, plural
from drills.tournament.played_hand import PlayedHand
from drills.tournament.table import Blinds, Seat, Street, Table
from engine.betting import Move
from trainer.input.hands import choose_hand, looks_like_hands, read_hands
from trainer.input.stacks.reader import read_stacks


class HandSource(NamedTuple):
    site: str
    id: str


@dataclass(frozen=True)
class Lineup:
    seats: tuple[Seat, ...] = ()
    hero: int | None = None
    villain: int | None = None
    in_big_blinds: bool = False
    """The stacks wait for a big blind to turn them into chips."""
    blinds: Blinds | None = None
    hand: Table | None = None
    """A played hand at these seats, as it stood before its villain's shove."""
    source: HandSource | None = None
    currency: str = ""
    """Of the bounties, where they were written with one."""
    notes: tuple[Message, ...] = ()
    """What the reader left out or assumed."""
    waiting: int = 0
    """How many of the last seats were not dealt into the hand."""
    is_holdem: bool = True

    @classmethod
    def of_list(cls, text: str, big_blind: float | None = None) -> Self:
        counts = read_stacks(text, big_blind=big_blind)
        rows = zip_longest(counts.stacks, counts.names, counts.bounties)
        return cls(
            tuple(Seat(stack, name, bounty=bounty) for stack, name, bounty in rows),
            in_big_blinds=counts.in_big_blinds,
            blinds=counts.blinds,
            currency=counts.currency if counts.bounties else "",
            notes=counts.notes,
        )

    @classmethod
    def of_hand(cls, played: PlayedHand) -> Self:
        """Players who were not dealt in still count, so they are seated last."""
        table = _before_the_shove(played.table)
        table = replace(table, seats=(*table.seats, *played.waiting))
        lineup = cls.of_table(table, HandSource(played.site, played.id), len(played.waiting))
        has_bounties = any(seat.bounty for seat in table.seats)
        currency = played.currency if has_bounties else ""
        return replace(lineup, currency=currency, is_holdem=played.is_holdem)

    @classmethod
    def of_table(cls, table: Table, source: HandSource, waiting: int) -> Self:
        blinds = _blinds_posted(table)
        seats, hero, villain = table.seats, table.hero, table.villain
        return cls(seats, hero, villain, False, blinds, table, source, waiting=waiting)

    @classmethod
    def of_history(cls, text: str, which: str | None = None) -> Self:
        hands = read_hands(text)
        lineup = cls.of_hand(choose_hand(hands, which))
        return replace(lineup, notes=skipped_hands(hands.skipped))

    @classmethod
    def of_text(cls, text: str, big_blind: float | None) -> Self:
        return cls.of_history(text) if looks_like_hands(text) else cls.of_list(text, big_blind)

    def in_chips(self, big_blind: float) -> Self:
        if not self.in_big_blinds:
            return self
        seats = tuple(replace(seat, stack=seat.stack * big_blind) for seat in self.seats)
        return replace(self, seats=seats, in_big_blinds=False)

    def order(self, listed: int) -> tuple[int, ...]:
        """Of the first `listed` seats, those that are dealt in. A list is in order of action."""
        order = self.hand.order if self.hand else range(listed)
        return tuple(at for at in order if at < listed - self.waiting and self.seats[at].stack)

    def table(self) -> Table | None:
        """The hand with today's seats. Its bets stand only for its own two players and stacks."""
        if (hand := self.hand) is None:
            return None
        same_stacks = [seat.stack for seat in self.seats] == [seat.stack for seat in hand.seats]
        as_played = same_stacks and (self.hero, self.villain) == (hand.hero, hand.villain)
        actions = hand.actions if as_played else ()
        return replace(
            hand, seats=self.seats, hero=self.hero, villain=self.villain, actions=actions
        )


def skipped_hands(reasons: tuple[Message, ...]) -> tuple[Message, ...]:
    if not reasons:
        return ()
    return plural("Skipped {count} hand.", "Skipped {count} hands.", len(reasons)), reasons[0]


def _before_the_shove(table: Table) -> Table:
    """The villain's last bet that is for a whole stack, or else their last preflop raise.

    A short villain may have gone all in by calling another all-in, ahead of the hero.
    """
    for turn in reversed(range(len(table.actions))):
        action = table.actions[turn]
        if action.seat == table.villain and _calls_off_before_the_hero(table, turn):
            return table.before(turn)
        if action.seat != table.villain or action.move not in (Move.BET, Move.RAISE):
            continue
        before = table.before(turn)
        after = before.after(action.seat, action.move, action.chips)
        covers = table.hero is not None and after.to_call(table.hero) == after.behind(table.hero)
        if action.street is Street.PREFLOP or covers or after.is_all_in(action.seat):
            return before
    return replace(table, board="", actions=())


def _calls_off_before_the_hero(table: Table, turn: int) -> bool:
    action, before = table.actions[turn], table.before(turn)
    return (
        action.move is Move.CALL
        and before.after(action.seat, action.move, action.chips).is_all_in(action.seat)
        and any(map(before.is_all_in, before.order))
        and any(later.seat == table.hero for later in table.actions[turn:])
    )


def _blinds_posted(table: Table) -> Blinds:
    big = table.big_blind
    others = [seat for at, seat in enumerate(table.seats) if at != table.big_blind_seat]
    small, ante = max(seat.blind for seat in others), max(seat.ante for seat in others)
    for_everyone = 0.0 if ante else table.seats[table.big_blind_seat].ante
    return Blinds(small or big / 2, big, ante, for_everyone)
