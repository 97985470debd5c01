"""The shape of the notes on a played tournament."""

from typing import Annotated

from msgspec import Meta, field

from db.records.shapes import Amount, Chips, Shape, StoredLadder
from db.records.strict_json import builtins, checked, convert
from drills.hands.notes import LobbyCount, Notes, Outcome, Play
from engine.checks import MAX_PLAYERS


class StoredCount(Shape, frozen=True):
    left: Annotated[int, Meta(ge=2, le=MAX_PLAYERS)]
    average: Amount | None = None


class StoredOutcome(Shape, frozen=True):
    choice: Play
    covered: bool
    cost: Chips = 0.0


class StoredNotes(Shape, frozen=True):
    ladder: StoredLadder | None = None
    cash_share: Annotated[float, Meta(ge=0, le=1)] | None = None
    counts: dict[str, StoredCount] = field(default_factory=dict)
    ranges: dict[str, tuple[str, ...]] = field(default_factory=dict)
    asked: bool = False
    outcomes: dict[str, StoredOutcome] = field(default_factory=dict)

    @classmethod
    def of(cls, notes: Notes) -> "StoredNotes":
        return convert(checked(builtins(notes)), cls)

    def load(self) -> Notes:
        return self._build(
            Notes,
            ladder=self.ladder and self.ladder.load(),
            counts={hand: count._build(LobbyCount) for hand, count in self.counts.items()},
            outcomes={key: outcome._build(Outcome) for key, outcome in self.outcomes.items()},
        )
