"""What a list of stacks was read as."""

from collections.abc import Set
from dataclasses import dataclass, replace
from typing import Self, TypeVar

from drills.messages import Message
from drills.tournament.table import Blinds

T = TypeVar("T")


@dataclass(frozen=True)
class ChipCounts:
    stacks: tuple[float, ...]
    """With a zero for any player who is listed but out."""
    names: tuple[str, ...]
    """One for each stack; empty where the text gave none."""
    in_big_blinds: bool = False
    """Every stack was in big blinds, and no blind was known to turn them into chips."""
    currency: str = ""
    """Of the bounties if there are any, and otherwise of the amounts themselves."""
    bounties: tuple[float, ...] = ()
    """One for each stack, where the text gave both."""
    blinds: Blinds | None = None
    notes: tuple[Message, ...] = ()
    """What was left out, was assumed or looks odd, to be shown beside the stacks."""

    def without(self, seats: Set[int]) -> Self:
        def kept(column: tuple[T, ...]) -> tuple[T, ...]:
            return tuple(item for seat, item in enumerate(column) if seat not in seats)

        return replace(
            self, stacks=kept(self.stacks), names=kept(self.names), bounties=kept(self.bounties)
        )
