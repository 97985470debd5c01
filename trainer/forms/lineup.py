"""The players whose stacks are known, from a list, a chip count or a played hand."""

from collections.abc import Sequence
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
class ParsedStacks:
    seats: tuple[Seat, ...] = ()
    hero: int | None = None
    villain: int | None = None
    in_big_blinds: bool = False
    """The stacks wait for a big blind to turn them into chips."""
    blinds: Blinds | None = None
    hand: Table | None = None
    """A played hand. Its seats come first, and any others were waiting to be dealt in."""
    source: HandSource | None = None
    currency: str = ""
    """Of the bounties, where they were written with one."""
    notes: tuple[Message, ...] = ()
    """What the reader left out or assumed."""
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
        table = _at_the_decision(played.table).as_hero_sees_it()
        waiting = [Seat(seat.stack, seat.name) for seat in played.waiting]
        parsed = cls.of_table(table, HandSource(played.site, played.id), waiting)
        currency = played.currency if table.shows_bounties else ""
        return replace(parsed, currency=currency, is_holdem=played.is_holdem)

    @classmethod
    def of_table(cls, table: Table, source: HandSource, waiting: Sequence[Seat]) -> Self:
        seats, blinds = (*table.seats, *waiting), _blinds_posted(table)
        return cls(seats, table.hero, table.villain, False, blinds, table, source)

    @classmethod
    def of_history(cls, text: str, which: str | None = None) -> Self:
        hands = read_hands(text)
        parsed = cls.of_hand(choose_hand(hands, which))
        return replace(parsed, notes=skipped_hands(hands.skipped))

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
        return tuple(at for at in order if at < listed and self.seats[at].stack)

    def table(self) -> Table | None:
        """The hand with today's seats. Its bets stand only for its own two players and stacks."""
        if (hand := self.hand) is None:
            return None
        seats = self.seats[: len(hand.seats)]
        hero, villain = (
            at if at in range(len(seats)) else None for at in (self.hero, self.villain)
        )
        table = replace(hand, seats=seats, hero=hero, villain=villain)
        same_stacks = [seat.stack for seat in seats] == [seat.stack for seat in hand.seats]
        as_played = same_stacks and (hero, villain) == (hand.hero, hand.villain)
        return table if as_played else replace(table, board="", actions=())


def skipped_hands(reasons: tuple[Message, ...]) -> tuple[Message, ...]:
    if not reasons:
        return ()
    return plural("Skipped {count} hand.", "Skipped {count} hands.", len(reasons)), reasons[0]


def _at_the_decision(table: Table) -> Table:
    """The table when the hero last faced an all-in, or else just before the villain's big bet."""
    hero_turns = [turn for turn, action in enumerate(table.actions) if action.seat == table.hero]
    # The text may stop at the hero's turn, and then the table as it stands is the decision.
    for seen in (table, *map(table.before, reversed(hero_turns))):
        bettor = seen.betting.aggressor
        if seen.hero is not None and bettor is not None and seen.is_facing_all_in(seen.hero):
            is_in = seen.villain is not None and seen.is_all_in(seen.villain)
            return seen if is_in else replace(seen, villain=bettor)
    # Otherwise take the villain's last bet for a whole stack, or their last raise before the flop.
    for turn, action in reversed(list(enumerate(table.actions))):
        if action.seat == table.villain and action.move in (Move.BET, Move.RAISE):
            before = table.before(turn)
            if action.street is Street.PREFLOP or before.betting.is_shove(
                action.seat, action.chips
            ):
                return before
    return replace(table, board="", actions=())


def _blinds_posted(table: Table) -> Blinds:
    big = table.big_blind
    others = [seat for at, seat in enumerate(table.seats) if at != table.big_blind_seat]
    small, ante = max(seat.blind for seat in others), max(seat.ante for seat in others)
    for_everyone = 0.0 if ante else table.seats[table.big_blind_seat].ante
    return Blinds(small or big / 2, big, ante, for_everyone)
