"""The table of a remembered lookup. It is stored as JSON text beside the form's other texts."""

import json
from dataclasses import replace
from typing import Self

from db.records.shapes import Chips, Index, Shape, StoredTable
from db.records.strict_json import RecordError, builtins, convert, parse
from drills.lookup.stacks import OtherTables, ParsedStacks, blinds_posted
from drills.tournament.table import Action, Blinds, Seat, Table
from engine.betting import Move


class StoredStacks(Shape, frozen=True):
    stacks: tuple[Chips, ...]
    names: tuple[str, ...]
    bounties: tuple[Chips | None, ...]
    hero: Index | None
    villain: Index | None
    big_blind: Chips | None
    """For a list, it is 1 if the stacks are in big blinds."""
    hand: str
    """A played hand's site and id. It is empty for a list."""
    blinds: tuple[Chips, Chips, Chips, Chips] | None = None
    currency: str = ""
    table: StoredTable | None = None
    is_holdem: bool = True
    elsewhere: tuple[tuple[Chips, ...], Chips | None] = ((), None)
    # The first two releases wrote the fields below in place of `table`.
    antes: tuple[Chips, ...] = ()
    posted: tuple[Chips, ...] = ()
    faced: tuple[Chips, ...] = ()
    waiting: Index = 0
    button: Index | None = None
    big_blind_seat: Index | None = None

    @classmethod
    def of(cls, parsed: ParsedStacks) -> Self:
        hand = parsed.table()
        return cls(
            stacks=tuple(seat.stack for seat in parsed.seats),
            names=tuple(seat.name for seat in parsed.seats),
            bounties=tuple(seat.bounty for seat in parsed.seats),
            hero=parsed.hero,
            villain=parsed.villain,
            big_blind=hand.big_blind if hand else 1 if parsed.in_big_blinds else None,
            hand=parsed.source,
            blinds=parsed.blinds,
            currency=parsed.currency,
            table=builtins(hand),
            is_holdem=parsed.is_holdem,
            elsewhere=parsed.elsewhere,
        )

    def load(self) -> ParsedStacks:
        rows = zip(self.stacks, self.names, self.bounties or [None] * len(self.stacks), strict=True)
        seats = tuple(Seat(stack, name, bounty=bounty) for stack, name, bounty in rows)
        if any(at is not None and at >= len(seats) for at in (self.hero, self.villain)):
            raise ValueError("the hero or the villain has no seat")
        hand, blinds = None, self.blinds and Blinds(*self.blinds)
        if self.hand:
            hand = self.table.load() if self.table else self._old_table(seats)
            seats, blinds = (*hand.seats, *seats[len(hand.seats) :]), blinds_posted(hand)
        return self._build(
            ParsedStacks,
            seats=seats,
            in_big_blinds=self.big_blind == 1 and not hand,
            blinds=blinds,
            hand=hand,
            source=self.hand,
            elsewhere=OtherTables(*self.elsewhere),
        )

    def _old_table(self, players: tuple[Seat, ...]) -> Table:
        """The first two releases kept each seat's posts and total bet, but not the actions."""
        antes, blinds = (posts or [0.0] * len(players) for posts in (self.antes, self.posted))
        seats = tuple(
            replace(player, ante=ante, blind=blind)
            for player, ante, blind in zip(players, antes, blinds, strict=True)
        )[: max(len(players) - self.waiting, 0)]
        big, button = self.big_blind_seat, self.button
        # The first release kept no button, but the largest blind shows where it was.
        if big is None:
            big = max(range(len(seats)), key=lambda at: seats[at].blind)
        if button is None:
            button = (big - min(len(seats) - 1, 2)) % max(len(seats), 1)
        if max(big, button) >= len(seats) or len(self.faced) not in (0, len(players)):
            raise ValueError("the positions or the bets do not match the seats")
        if self.big_blind is None:
            raise ValueError("the hand has no big blind")
        bets = tuple(
            Action(at, Move.CALL, chips - seats[at].blind)
            for at, chips in enumerate(self.faced[: len(seats)])
        )
        return Table(seats, button, big, self.big_blind, self.hero, self.villain, "", bets)


def dump_stacks(parsed: ParsedStacks) -> str:
    return json.dumps(builtins(StoredStacks.of(parsed)))


def load_stacks(text: str) -> ParsedStacks | None:
    """None if the text is damaged. An import can bring any text."""
    try:
        return convert(parse(text, "pasted"), StoredStacks).load()
    except (ValueError, RecordError):
        return None
