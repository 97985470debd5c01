"""A spot from the player's own game, kept as a card."""

from dataclasses import dataclass
from hashlib import sha256
from typing import Self

from drills.card import Card
from drills.chain_steps import usual_method
from drills.course import CHAIN
from drills.question import Problem
from drills.spot import Spot


@dataclass(frozen=True)
class SavedSpot:
    id: str
    name: str
    spot: Spot

    @classmethod
    def of(cls, spot: Spot, name: str) -> Self:
        """The id comes from the spot, so that saving it twice makes one card."""
        return cls(sha256(repr(spot).encode(errors="replace")).hexdigest()[:32], name, spot)

    @property
    def card(self) -> Card:
        return Card(CHAIN, self.spot.stage, self.id)

    def problem(self, method: str) -> Problem:
        return Problem(CHAIN, self.spot, usual_method(self.spot, method), saved_spot=self.id)
