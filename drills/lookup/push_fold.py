"""Push/fold ranges for a real table, under ICM and as they would be for chips.

Seats here count in order of action, so the big blind is the last.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np

from drills.lookup.query import Query
from drills.pricing.equilibrium import is_deep, solve
from drills.tournament.situation import Situation
from drills.tournament.table import Table
from engine.cards.ranges import Range, format_range
from engine.games.push_fold.game import Decision
from engine.games.push_fold.solver import PushFold


def seats_with_choice(table: Table) -> list[int]:
    """The seats that are not all in by posting."""
    return [seat for seat in table.order if not table.is_all_in(seat)]


def first_in(table: Table) -> list[int]:
    """The seats that have a choice when the rest have folded; the big blind has then won."""
    free = seats_with_choice(table)
    return free[:-1] if len(free) == len(table.seats) else free


def shover_of(decision: Decision) -> int:
    return (*decision.all_in, decision.seat)[0]


def is_too_deep(table: Table, seat: int) -> bool:
    """Whether the seat has too much at stake, when first in, for push/fold to be advice."""
    return is_deep(table.supposing_folds(range(seat)), seat)


def range_text(held: Range) -> str:
    """The range as text, rounded as the grid is, to drop the solver's tiny frequencies."""
    shares = held.frequencies
    whole = np.where((shares > 0.1) & (shares < 0.9), shares.round(1), shares.round())
    return format_range(Range.of_hands(whole))


@dataclass(frozen=True)
class TableRanges:
    query: Query
    situation: Situation
    icm: PushFold
    chips: PushFold
    typed: int | None = None
    """The seat whose shoving range was typed, not solved."""

    @classmethod
    def of(cls, query: Query, shover: int = 0, held: Range | None = None) -> Self:
        """If `held` is given, the shover goes in with it, and the others adjust."""
        situation, fixed = query.dealt_in(), {Decision(shover, ()): held} if held else {}
        icm, chips = solve(situation, fixed), solve(Situation.for_chips(situation.hand), fixed)
        return cls(query, situation, icm, chips, shover if held else None)

    @property
    def table(self) -> Table:
        return self.situation.hand
