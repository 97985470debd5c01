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
    """Whatever the site does not state is empty or None."""

    site: str
    id: str
    table: Table
    """As the hand ended. It has all the cards that the site printed, not only the hero's."""
    tournament_id: str = ""
    tournament_name: str = ""
    time: datetime | None = None
    """By the clock that the site printed, with no zone."""
    buy_in: float | None = None
    """With the fee and any bounty."""
    currency: str = ""
    table_size: int | None = None
    """Counting the empty seats."""
    waiting: tuple[Seat, ...] = ()
    """Seated with chips but not dealt in, and so not in `table`. They count among those left."""
    shown: frozenset[int] = frozenset()
    """The seats whose cards were turned over at the end."""
    won: tuple[float, ...] = ()
    """What each seat took from the pot, not counting a bet that came back uncalled."""
    finishes: tuple[Finish, ...] = ()
    complete: bool = True
    """False if the text stops before the betting is over."""
    is_holdem: bool = True
    """No-limit hold'em. Only the lookup reads other games, for their stacks."""
