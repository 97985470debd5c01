"""A spot from the player's own game, kept as a card."""

from dataclasses import dataclass

from drills.card import Card
from drills.course import CHAIN
from drills.spot import Spot


@dataclass(frozen=True)
class SavedSpot:
    id: str
    name: str
    spot: Spot

    @property
    def card(self) -> Card:
        return Card(CHAIN, self.spot.stage, self.id)
