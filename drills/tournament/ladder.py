"""A payout ladder, which says what each place is paid, and the published ones that are built in."""

import json
import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property
from importlib.resources import files
from typing import Any, NamedTuple, Self

import numpy as np

from drills.errors import InputError
from drills.figures import PERCENT, Figure
from drills.messages import message
from engine.arrays import Floats

MAX_PAID = 1_000_000
_CURRENCIES = {"USD": "$", "percent": PERCENT}


class Tier(NamedTuple):
    """Places `first` to `last`, each paid `prize`."""

    first: int
    last: int
    prize: float


@dataclass(frozen=True)
class Ladder:
    """Tiers from first place down, with no gaps and no prize above the one before it."""

    name: str
    tiers: tuple[Tier, ...]
    entries: int | None = None
    currency: str = ""
    """A sign such as "$", or PERCENT, or SEATS; empty when the prizes are bare numbers."""
    source: str = ""
    """Who published it; for a modelled ladder, which of "first min-cash pool" were given."""
    modelled: bool = False
    cash_share: float | None = None
    """The part of a head that a knockout pays, where the tournament has bounties."""

    def __post_init__(self) -> None:
        if not self.tiers:
            raise InputError(message("The ladder has no prizes."))
        place, ceiling = 1, math.inf
        for first, last, prize in self.tiers:
            if first != place or last < first:
                raise InputError(
                    message(
                        "The ladder should go on at place {place}, not {first}-{last}.",
                        place=place,
                        first=first,
                        last=last,
                    )
                )
            if not 0 < prize < math.inf:
                raise InputError(
                    message("The prize for place {place} must be above zero.", place=first)
                )
            if prize > ceiling:
                raise InputError(
                    message(
                        "Place {place} pays {prize}, more than the place above it.",
                        place=first,
                        prize=Figure(prize, in_full=True),
                    )
                )
            place, ceiling = last + 1, prize
        if self.paid > MAX_PAID:
            raise InputError(
                message(
                    "The ladder pays {paid} places; the limit is {most}.",
                    paid=self.paid,
                    most=MAX_PAID,
                )
            )

    @property
    def paid(self) -> int:
        return self.tiers[-1].last

    @cached_property
    def payouts(self) -> Floats:
        """A prize for each paid place."""
        sizes = [tier.last - tier.first + 1 for tier in self.tiers]
        return np.repeat([float(tier.prize) for tier in self.tiers], sizes)

    @property
    def total(self) -> float:
        return float(self.payouts.sum())

    def prize(self, place: int) -> float:
        return float(self.payouts[place - 1]) if place <= self.paid else 0.0

    def with_pool(self, pool: float, currency: str) -> Self:
        """A ladder of percentages as money."""
        tiers = tuple(tier._replace(prize=tier.prize * pool / 100) for tier in self.tiers)
        source = self.source or "pool" * self.modelled
        return replace(self, tiers=tiers, currency=currency, source=source)

    def next_jump(self, players_left: int) -> Tier | None:
        """The nearest tier that pays more than busting now; None once first prize is locked up."""
        busting = self.prize(players_left)
        return next((tier for tier in reversed(self.tiers) if tier.prize > busting), None)


@cache
def real_ladders() -> Mapping[str, Ladder]:
    return {
        row["id"]: Ladder(
            name=row["name"],
            tiers=tuple(Tier(first, last, float(prize)) for first, last, prize in row["tiers"]),
            entries=row["entries"],
            currency=_CURRENCIES[row["unit"]],
            source=row["source"],
        )
        for row in _real_events()
    }


def real_starting_stack(ladder: Ladder) -> int | None:
    """The chips that each player began with, if the ladder is a named event's."""
    rows = (row for row in _real_events() if row["name"] == ladder.name)
    return next((row.get("starting_stack") for row in rows), None)


@cache
def _real_events() -> list[dict[str, Any]]:
    text = files(__package__).joinpath("real_ladders.json").read_text(encoding="utf-8")
    rows: list[dict[str, Any]] = json.loads(text)
    return rows
