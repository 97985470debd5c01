"""What a scan of hand histories finds besides hands. `source` names the file it was in."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from drills.messages import Message
from drills.tournament.played_hand import PlayedHand


@dataclass(frozen=True)
class SkippedHand:
    """A hand that is cut off, or that contradicts itself or the rules."""

    source: str
    id: str
    """Empty if the hand has lost its first line."""
    reason: Message


class Why(StrEnum):
    CASH_GAME = "cash"
    OTHER_GAME = "other-game"
    REPEAT = "repeat"


@dataclass(frozen=True)
class PassedOver:
    """A hand that is only counted."""

    source: str
    site: str
    id: str
    why: Why


@dataclass(frozen=True)
class DamagedFile:
    """Nothing more comes from this file. The hands that came before stand."""

    source: str
    reason: Message


@dataclass(frozen=True)
class OtherText:
    """Text with no hand in it, such as a tournament's summary."""

    source: str
    text: str


@dataclass(frozen=True)
class Progress:
    """In bytes, as the files are on disk."""

    done: int
    total: int


Finding: TypeAlias = PlayedHand | SkippedHand | PassedOver | DamagedFile | OtherText | Progress
