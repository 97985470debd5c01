"""The hand behind the decisions: the villain shoves, and the hero is in the big blind."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Self

import numpy as np

from drills.course.decisions.stated_bf import estimated_bf
from drills.notation import Unit, as_printed, number, percent
from drills.questions.panels import stacks_panel
from drills.questions.question import Fact, Panel, Problem, Step, Values
from drills.questions.tolerances import Tolerance, within
from drills.questions.working import WorkedStep, Working
from drills.tournament.spot import HERO, VILLAIN, Spot
from engine.arrays import Floats
from engine.exact.calls import Call, call
from engine.mental.formulas import pot_odds, risk_premium

ODDS_HINT = "Pot odds = 50 − 50 × (pot − call)/(pot + call)"
NEEDED_HINT = "Needed = pot odds + RP"

_SHOVING_STACKS = (4, 25)
"""In big blinds."""
_THIRD_SEAT = 2


@dataclass(frozen=True)
class Shove:
    spot: Spot
    big_blind: float
    dead_blind: float
    """The small blind, if a third player posted it and folded."""
    ante: float
    """Paid by the hero for the whole table."""

    @classmethod
    def of(cls, spot: Spot, given: Values) -> Self:
        blind = given["big-blind"]
        return cls(spot, blind, given["dead-blind"] * blind, given["ante"] * blind)

    @property
    def matched(self) -> float:
        return min(self.spot.hero - self.ante, self.spot.villain)

    @property
    def to_call(self) -> float:
        return self.matched - self.big_blind

    @property
    def pot(self) -> float:
        """What the hero can win, before calling."""
        return self.matched + self.big_blind + self.dead_blind + self.ante

    @property
    def odds(self) -> float:
        return pot_odds(self.to_call, self.pot)

    @property
    def story(self) -> str:
        shover = "button shoves, the small blind folds" if self.dead_blind else "small blind shoves"
        return f"The {shover}. You posted the big blind{' and ante' if self.ante else ''}."

    def panel(self) -> Panel:
        stacks, chips = stacks_panel(self.spot), self.spot.notation.chips
        hand = Fact("Pot you can win", chips(self.pot)), Fact("To call", chips(self.to_call))
        return stacks._replace(facts=[*stacks.facts[:3], *hand])

    def exact(self, bounties: Floats | None = None, cash_share: float | None = None) -> Call:
        posted, antes = np.zeros((2, self.spot.players_left))
        posted[[HERO, _THIRD_SEAT]] = self.big_blind, self.dead_blind
        antes[HERO] = self.ante
        return call(
            self.spot.field(),
            self.spot.ladder.payouts,
            HERO,
            VILLAIN,
            posted,
            antes=antes,
            bounties=bounties,
            cash_share=cash_share,
        )


def draw_shove(spot: Spot, rng: Random) -> dict[str, float] | None:
    """The blinds and the stated BF; None where the stacks are too deep or too short to shove."""
    fewest, most = _SHOVING_STACKS
    if spot.big_blind is None or not fewest <= spot.at_stake / spot.big_blind <= most:
        return None
    return {
        "big-blind": spot.big_blind,
        "dead-blind": rng.choice((0.0, 0.5)),
        "ante": float(rng.random() < 0.75),
        "bf": estimated_bf(spot),
    }


def needed_by_method(spot: Spot, given: Values) -> float:
    return Shove.of(spot, given).odds + risk_premium(given["bf"])


def needed_step(
    routes: Callable[[Values], list[float]], near_exact: Tolerance | None = None
) -> Step:
    return Step("needed", "Needed %", Unit.PERCENT, routes, within(0, plus=1.1), near_exact)


def premium_over_odds(problem: Problem, values: Values) -> float:
    return values.get("needed", math.nan) - Shove.of(problem.spot, problem.given).odds


def percent_step(working: Working, symbol: str, rule: str, arithmetic: str, value: float) -> float:
    working.append(WorkedStep(symbol, rule, arithmetic, percent(value)))
    return float(f"{value:.1f}")


def work_needed(working: Working, problem: Problem) -> float:
    shove = Shove.of(problem.spot, problem.given)
    pot, to_call = as_printed(shove.pot), as_printed(shove.to_call)
    extra = working.step(
        "extra", "pot − call", f"{number(pot)} − {number(to_call)}", pot - to_call, digits=3
    )
    total = working.step(
        "total", "pot + call", f"{number(pot)} + {number(to_call)}", pot + to_call, digits=3
    )
    arithmetic = f"50 − 50 × {number(extra)}/{number(total)}"
    odds = percent_step(
        working, "odds", "50 − 50 × extra/total", arithmetic, 50 - 50 * extra / total
    )
    working.rp_from_bf(problem.given["bf"])
    rp = working[-1].result
    return percent_step(working, "needed", "odds + RP", f"{odds:.1f} + {rp}", odds + float(rp))
