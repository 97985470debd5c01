"""A spot from the player's own game, kept as a card."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from hashlib import sha256
from typing import Self

from drills.questions.question import Problem, StudyCard, current_name
from drills.tournament.situation import Situation
from drills.tournament.table import Table

DEFAULT_SKILL = "chain"
TABLE_LOSS = "table-loss"
"""A mistake from a played table has this given, which is the big blinds that it cost."""


@dataclass(frozen=True)
class SavedSpot:
    """A problem without its method, which is the player's to choose each time."""

    id: str
    name: str
    spot: Situation
    skill: str = DEFAULT_SKILL
    given: Mapping[str, float] = field(default_factory=dict)
    ranges: Mapping[str, str] = field(default_factory=dict)
    varies: bool = False
    """Whether it comes back with other suits and stacks."""

    @classmethod
    def of(
        cls,
        spot: Situation,
        name: str,
        skill: str = DEFAULT_SKILL,
        given: Mapping[str, float] | None = None,
        ranges: Mapping[str, str] | None = None,
    ) -> Self:
        saved = cls("", name, spot, skill, given or {}, ranges or {})
        return replace(saved, id=saved.fingerprint)

    @property
    def fingerprint(self) -> str:
        """The id of a new card. It is the same whenever the question is, whatever its name."""
        text = _spot_text(self.spot)
        if self.skill != DEFAULT_SKILL:  # The chain asks about the stacks alone.
            given = {key: float(value) for key, value in self.given.items()}
            table = self.spot.table and _table_facts(self.spot.table)
            text += json.dumps([self.skill, given, dict(self.ranges), table], sort_keys=True)
        return sha256(text.encode(errors="replace")).hexdigest()[:32]

    @property
    def card(self) -> StudyCard:
        return StudyCard(current_name(self.skill), self.spot.stage, self.id)

    def problem(self, method: str) -> Problem:
        """`method` is the one to ask by, as the skill's `method_for` gives it."""
        return Problem(self.card.skill, self.spot, method, self.given, self.id, self.ranges)


def _spot_text(spot: Situation) -> str:
    """Stored ids are hashes of this text, so it never changes, even if the classes do."""
    ladder = spot.ladder
    tiers = [f"Tier(first={a}, last={b}, prize={float(prize)})" for a, b, prize in ladder.tiers]
    return (
        f"Spot(ladder=Ladder(name={ladder.name!r}, "
        f"tiers=({', '.join(tiers)}{',' if len(tiers) == 1 else ''}), "
        f"entries={ladder.entries}, currency={ladder.currency!r}, source={ladder.source!r}, "
        f"modelled={ladder.modelled}, cash_share={_float(ladder.cash_share)}), "
        f"players_left={spot.players_left}, average_stack={float(spot.average_stack)}, "
        f"stacks={tuple(map(float, spot.stacks_from_hero))}, big_blind={_float(spot.big_blind)})"
    )


def _table_facts(table: Table) -> list[object]:
    seats = [
        [*map(_float, (seat.stack, seat.ante, seat.blind, seat.bounty)), seat.cards]
        for seat in table.seats
    ]
    actions = [[int(act.seat), act.move, float(act.chips), act.street] for act in table.actions]
    roles = [*map(_float, (table.button, table.big_blind_seat, table.hero, table.villain))]
    return [seats, roles, table.board, actions]


def _float(value: float | None) -> float | None:
    return None if value is None else float(value)
