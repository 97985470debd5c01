"""What a player asks of the lookup: a situation, and how the hand in it is played."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from drills.messages import Message
from drills.tournament.situation import Situation
from drills.tournament.table import Blinds, Seat, Table


class Position(StrEnum):
    """Where the hero sits when the villain shoves."""

    BIG_BLIND = "bb"
    BLIND_AGAINST_BLIND = "bb-v-sb"
    SMALL_BLIND = "sb"
    OTHER = "other"


@dataclass(frozen=True)
class Query:
    situation: Situation
    """Its players are in the order that they were given, and it has no table."""
    names: tuple[str, ...] = ()
    """There is one for each known stack, which may be empty."""
    blinds: Blinds | None = None
    position: Position = Position.BIG_BLIND
    hand: Table | None = None
    """A hand that the first players really played. It replaces `position`."""
    at_stake: float | None = None
    warnings: tuple[Message, ...] = ()
    order: tuple[int, ...] = ()
    """The players who are dealt in at the table that was given, in order of action."""
    is_holdem: bool = True
    """False for a table from a hand of Omaha or limit hold'em."""
    bounties_read: Message | None = None
    """What was understood of the bounties, if they count."""
    knows_button: bool = True
    """False if `order` only goes round the table, and does not say who acts first."""

    def with_button(self, player: int) -> Self:
        """With this player on the button. Heads-up, the button posts the small blind."""
        blinds_after = 2 if len(self.order) > 2 else 1
        first = (self.order.index(player) + blinds_after + 1) % len(self.order)
        order = self.order[first:] + self.order[:first]
        return replace(self, order=order, hand=None, knows_button=True)

    def dealt_in(self) -> Situation:
        """The situation at the start of a hand among the players in `order`."""
        assert self.blinds
        order, hand = self.order, self.hand
        seated = self.situation.seated(order, self.blinds)
        table = seated.hand
        if hand and {hand.button, hand.big_blind_seat} <= set(order):
            # A played hand keeps its own posts, since its small blind may be dead.
            posted = tuple(_within_stack(hand.seats[player]) for player in order)
            table = replace(table, seats=posted, button=order.index(hand.button))
        seats = (replace(s, name=self.names[at]) for s, at in zip(table.seats, order, strict=True))
        return seated.with_table(replace(table, seats=tuple(seats)))


def _within_stack(seat: Seat) -> Seat:
    ante = min(seat.ante, seat.stack)
    return replace(seat, ante=ante, blind=min(seat.blind, seat.stack - ante))
