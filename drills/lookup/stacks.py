"""The value of the lookup's Stacks field, which a list, a chip count or a played hand gives."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from drills.messages import Message, plural
from drills.tournament.played_hand import PlayedHand
from drills.tournament.table import Blinds, Seat, Street, Table
from engine.betting import Move


class OtherTables(NamedTuple):
    """The players at the other tables, where a calculator's file lists them."""

    stacks: tuple[float, ...] = ()
    average_bounty: float | None = None

    @property
    def left_out(self) -> tuple[Message, ...]:
        """The note to show where these players are not counted."""
        note = plural(
            "The file has {count} more player at another table, who was left out.",
            "The file has {count} more players at other tables, who were left out.",
            len(self.stacks),
        )
        return (note,) if self.stacks else ()


@dataclass(frozen=True)
class ParsedStacks:
    """The players that the field lists, and whatever else its text gave."""

    seats: tuple[Seat, ...] = ()
    hero: int | None = None
    villain: int | None = None
    in_big_blinds: bool = False
    """True if the stacks are in big blinds, because no blind was known to turn them into chips."""
    blinds: Blinds | None = None
    hand: Table | None = None
    """A played hand. Its seats come first, and any others were waiting to be dealt in."""
    source: str = ""
    """The played hand's site and id, as they are stored: "Winamax hand 3001"."""
    currency: str = ""
    """The currency of the bounties, if they were written with one."""
    notes: tuple[Message, ...] = ()
    """What the reader left out or assumed."""
    is_holdem: bool = True
    elsewhere: OtherTables = field(default_factory=OtherTables)

    @classmethod
    def of_hand(cls, played: PlayedHand) -> Self:
        """Players who were not dealt in still count, so they are seated last."""
        table = _at_the_decision(played.table).as_hero_sees_it()
        return cls(
            (*table.seats, *(Seat(seat.stack, seat.name) for seat in played.waiting)),
            table.hero,
            table.villain,
            blinds=blinds_posted(table),
            hand=table,
            source=f"{played.site} hand {played.id}",
            currency=played.currency if table.shows_bounties else "",
            is_holdem=played.is_holdem,
        )

    def in_chips(self, big_blind: float) -> Self:
        if not self.in_big_blinds:
            return self
        seats = tuple(replace(seat, stack=seat.stack * big_blind) for seat in self.seats)
        return replace(self, seats=seats, in_big_blinds=False)

    def table(self) -> Table | None:
        """The played hand with the seats as edited. A changed stack or player drops its bets."""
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


def _at_the_decision(table: Table) -> Table:
    """The table when the hero last faced an all-in, or else just before the villain's big bet."""
    hero_turns = [turn for turn, action in enumerate(table.actions) if action.seat == table.hero]
    # The text may stop at the hero's turn, and then the table as it stands is the decision.
    for seen in (table, *map(table.before, reversed(hero_turns))):
        # With no raise, it is the big blind that puts a very short hero all in.
        bettor = seen.big_blind_seat if seen.betting.aggressor is None else seen.betting.aggressor
        if seen.hero is not None and bettor != seen.hero and seen.is_facing_all_in(seen.hero):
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


def blinds_posted(table: Table) -> Blinds:
    big = table.big_blind
    others = [seat for at, seat in enumerate(table.seats) if at != table.big_blind_seat]
    small, ante = max(seat.blind for seat in others), max(seat.ante for seat in others)
    for_everyone = 0.0 if ante else table.seats[table.big_blind_seat].ante
    return Blinds(small or big / 2, big, ante, for_everyone)
