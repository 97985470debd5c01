"""The verdict on one decision, and the figures behind it."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from drills.hands.all_ins import AllIn
from drills.hands.equilibrium import SolvedRanges
from drills.hands.notes import Play
from drills.hands.setting import Setting
from drills.hands.villains import Source
from engine.errors import ArgumentError


class Ruling(StrEnum):
    MISTAKE = "mistake"
    CLOSE = "close"
    """It turns on the villain's range, or on a bounty that could not be counted."""
    NEEDS_LADDER = "needs-ladder"
    """It turns on the risk premium, and the ladder or the players left are not known."""
    NEEDS_RANGE = "needs-range"
    RIGHT = "right"
    UNJUDGED = "unjudged"


class AgainstRanges(NamedTuple):
    """The decision against one set of ranges. Shares run from 0 to 1."""

    width: float
    """Of the main villain's range."""
    equity: float
    needed: float
    gain: float
    """Going in less folding, in big blinds of CSTE."""


@dataclass(frozen=True)
class Judgement:
    all_in: AllIn
    setting: Setting
    typed: Mapping[int, str] = field(default_factory=dict)
    """The player's own ranges, by seat."""
    ruling: Ruling = Ruling.UNJUDGED
    pot_odds: float = math.nan
    needed: float = math.nan
    source: Source = Source.MISSING
    """Of the main villain's range."""
    readings: tuple[AgainstRanges, ...] = ()
    """Tight, normal and loose; only one where every range was typed, and none with no range."""
    break_even: float | None = None
    """The width of the main villain's range at which a close decision turns."""
    break_even_bounty: float | None = None
    """In big blinds: what a bounty that could not be counted must be worth for going in to pay."""
    folds_needed: float | None = None
    """How often a shove after the flop must win at once, where it loses when called."""
    big_blind_in_money: float | None = None
    equilibrium: SolvedRanges | None = field(default=None, compare=False)
    trouble: ArgumentError | None = None
    """Why it is unjudged."""

    @property
    def normal(self) -> AgainstRanges | None:
        return self.readings[len(self.readings) // 2] if self.readings else None

    @property
    def equity(self) -> float:
        return self.normal.equity if self.normal else math.nan

    @property
    def cost(self) -> float | None:
        """Against the normal range, in big blinds of CSTE. Zero for the better choice."""
        if not self.normal or self.ruling is Ruling.NEEDS_LADDER or self.folds_needed is not None:
            return None
        return max(loss(self.all_in.choice, self.normal.gain), 0.0)

    @property
    def cost_in_money(self) -> float | None:
        if self.cost is None or self.big_blind_in_money is None:
            return None
        return self.cost * self.big_blind_in_money

    @property
    def break_even_rp(self) -> float | None:
        """Where the pressure is unknown: the risk premium, in points, that the hand could bear."""
        spare = 100 * (self.equity - self.needed)
        return None if self.setting.knows_pressure or math.isnan(spare) else spare


def loss(choice: Play, gain: float) -> float:
    """What a choice loses to the other, given what going in gains. Below zero if it is better."""
    return gain if choice is Play.FOLD else 0.0 - gain


def costliest_first(judgement: Judgement) -> tuple[float, int, float]:
    """A key to sort by. Of those that cost nothing, the narrowest comes first."""
    margin = abs(judgement.equity - judgement.needed)
    rank = list(Ruling).index(judgement.ruling)
    return -(judgement.cost or 0.0), rank, 0.0 if math.isnan(margin) else margin
