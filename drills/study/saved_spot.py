"""A spot from the player's own game, kept as a card."""

from dataclasses import dataclass
from hashlib import sha256
from typing import Self

from drills.course.catalogue import CHAIN
from drills.course.chain.links import usual_method
from drills.questions.question import Problem
from drills.questions.study_card import StudyCard
from drills.tournament.spot import Spot


@dataclass(frozen=True)
class SavedSpot:
    id: str
    name: str
    spot: Spot

    @classmethod
    def of(cls, spot: Spot, name: str) -> Self:
        """The id comes from the spot, so that saving it twice makes one card."""
        text = repr(spot).replace(", table=None", "")
        return cls(sha256(text.encode(errors="replace")).hexdigest()[:32], name, spot)

    @property
    def card(self) -> StudyCard:
        return StudyCard(CHAIN, self.spot.stage, self.id)

    def problem(self, method: str) -> Problem:
        return Problem(CHAIN, self.spot, usual_method(self.spot, method), saved_spot=self.id)
