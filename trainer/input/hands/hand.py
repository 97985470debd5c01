"""What a hand history says about the table before the cards are dealt."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Seat:
    name: str
    stack: float
    """Before any blind or ante was posted."""
    bounty: float | None = None
    posted: float = 0.0
    """The live blind."""
    ante: float = 0.0


@dataclass(frozen=True)
class Hand:
    site: str
    id: str
    seats: tuple[Seat, ...]
    hero: int | None
    """An index into `seats`; None in a hand that was only watched."""
    big_blind: float
    villain: int | None
    """The last other player to raise or go all-in, or else to put chips in."""
    faced: tuple[float, ...] = ()
    """Each seat's live chips just before the villain's last preflop raise, if there was one."""
