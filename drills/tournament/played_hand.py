"""A hand that was really played, as its site recorded it."""

from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from drills.tournament.table import Seat, Table


class Finish(NamedTuple):
    """A player's tournament ended with this hand."""

    seat: int
    place: int | None
    prize: float | None = None


@dataclass(frozen=True)
class PlayedHand:
    """A field that the site does not state is empty or None."""

    site: str
    id: str
    table: Table
    """The table as the hand ended. It has every player's cards that the site printed."""
    tournament_id: str = ""
    tournament_name: str = ""
    time: datetime | None = None
    """The time that the site printed, with no zone."""
    buy_in: float | None = None
    """The buy-in includes the fee and any bounty."""
    buy_in_parts: tuple[float, ...] = ()
    """The amounts that the site adds up to the buy-in, with the part for the prizes first."""
    currency: str = ""
    table_size: int | None = None
    """The number of seats, including empty ones."""
    waiting: tuple[Seat, ...] = ()
    """Players who have chips but were not dealt in. They count among the players left."""
    shown: frozenset[int] = frozenset()
    """The seats whose cards were turned over at the end."""
    won: tuple[float, ...] = ()
    """What each seat took from the pot, not counting a bet that came back uncalled."""
    finishes: tuple[Finish, ...] = ()
    bounty_paid: float | None = None
    """The cash that a knockout paid in this hand. If there were several, it is the smallest."""
    bounty_grew: bool = False
    """Whether a knockout in this hand added to the winner's own bounty."""
    file_name: str = ""
    """The name of the file that held it, without its folders."""
    complete: bool = True
    """False if the text stops before the betting is over."""
    is_holdem: bool = True
    """Whether the game is no-limit hold'em. Only the lookup reads other games, for their stacks."""
