"""What is remembered of a played tournament: what its files lack, and how its all-ins went."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from drills.tournament.ladder import Ladder


class Play(StrEnum):
    CALL = "call"
    FOLD = "fold"
    SHOVE = "shove"


@dataclass(frozen=True)
class LobbyCount:
    """The lobby as a hand began."""

    left: int
    average: float | None = None


@dataclass(frozen=True)
class Outcome:
    """A decision with a clear verdict."""

    choice: Play
    covered: bool
    cost: float
    """In big blinds; above zero for a mistake."""


@dataclass(frozen=True)
class Notes:
    ladder: Ladder | None = None
    cash_share: float | None = None
    """The part of a head that a knockout pays."""
    counts: Mapping[str, LobbyCount] = field(default_factory=dict)
    """By the hand's id."""
    ranges: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """As the player typed them, by `AllIn.key`: a text for each seat, empty if none."""
    asked: bool = False
    """Whether the player has been asked for what is missing."""
    outcomes: Mapping[str, Outcome] = field(default_factory=dict)
    """By `AllIn.key`, so that a hand counts once however often it is read."""
