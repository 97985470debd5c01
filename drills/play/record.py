"""A table as it is kept: where the tournament stands, the player's R, and their decisions."""

import math
from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple, Self

from drills.figures import as_printed
from drills.methods.method import Method
from drills.play.tournament import Tournament
from drills.questions.question import Problem
from drills.study.saved_spot import DEFAULT_SKILL
from drills.tournament.situation import Situation
from engine.mental.formulas import rounded
from engine.mental.lobby import ONE_TABLE

_STACK_CHANGE, _FIELD_CHANGE = 1.8, 0.1
"""R is worked out again when the stack changes by this factor, or the field by this share.

At the last table, any player who busts is such a change.
"""


class Scored(NamedTuple):
    """One decision. The three losses are in big blinds of CSTE, against the better choice."""

    hand: str
    """Such as "ATo"."""
    position: str
    faced_all_in: bool
    went_in: bool
    lost: float
    card_lost: float
    chips_lost: float
    buy_ins_a_big_blind: float
    seconds: float | None
    """None with the clock off."""


class Prepared(NamedTuple):
    """The player's R, and the tournament's figures when it was worked out."""

    r: float
    players_left: int
    chips: float


@dataclass(frozen=True)
class PlayedTable:
    id: str
    day: date
    """The study day on which it began."""
    tournament: Tournament
    prepared: Prepared | None = None
    decisions: tuple[Scored, ...] = ()

    @property
    def r(self) -> float:
        return self.prepared.r if self.prepared else 0.0

    def chain_to_ask(self, method: Method) -> Problem | None:
        """The chain against a stack that just covers the player's, if their R is out of date."""
        if self.tournament.is_over or self._holds_r():
            return None
        spot = _just_covered(self.tournament.situation())
        return Problem(DEFAULT_SKILL, spot, method.name) if math.isfinite(method.d(spot)) else None

    def with_r(self, method: Method) -> Self:
        """With the R that the chain comes to now."""
        now = self.tournament
        assert now.hero is not None
        rp = method.chain(_just_covered(now.situation()))["rp"]
        r = rounded(rp) if math.isfinite(rp) else 0
        return replace(self, prepared=Prepared(r, now.players_left, now.players[now.hero].chips))

    def _holds_r(self) -> bool:
        now, then = self.tournament, self.prepared
        if then is None or now.hero is None:
            return False
        chips, busted = now.players[now.hero].chips, then.players_left - now.players_left
        has_cashed = now.players_left <= now.ladder.paid < then.players_left
        is_same_field = busted < _FIELD_CHANGE * now.players_left and not has_cashed
        return is_same_field and 1 / _STACK_CHANGE < chips / then.chips < _STACK_CHANGE


def _just_covered(spot: Situation) -> Situation:
    """The spot with a villain who has the hero's stack, so that the chain's RP is R.

    At one table the villain replaces the nearest stack, though never the shortest, which R needs.
    """
    assert spot.hero is not None
    stack, average, others = as_printed(spot.hero_stack), as_printed(spot.average_stack), []
    if spot.players_left <= ONE_TABLE or 2 * stack >= spot.players_left * average:
        field = spot.field().tolist()
        others = sorted(map(as_printed, field[: spot.hero] + field[spot.hero + 1 :]), reverse=True)
        others.remove(min(others[:-1], key=lambda other: abs(other - stack)))
    ladder = replace(spot.ladder, cash_share=None)
    return Situation(ladder, spot.players_left, average, (stack, stack, *others), 1.0)
