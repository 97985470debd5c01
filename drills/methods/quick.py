"""The quick method: D = A + b × X + 4L, with A and b from the lobby."""

import math
from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from drills.figures import Figure, Unit, as_printed
from drills.messages import Message, Text, formula, message
from drills.methods.method import Method
from drills.methods.tuned import TUNED
from drills.questions.question import Fact, HintLine
from drills.questions.slips import Slip
from drills.questions.steps import NumberStep, within
from drills.questions.working import Working
from drills.tournament.situation import Situation
from engine.mental.formulas import KEPT_WEIGHT, Coefficients
from engine.mental.lobby import ONE_TABLE, Lobby, Stage
from engine.mental.methods import MethodName
from engine.mental.quick import (
    AVERAGES_IN_THE_MONEY,
    B_AT_ONE_TABLE,
    B_BEFORE_THE_MONEY,
    FIELD_WEIGHT,
    MAX_B,
    PLAYERS_PER_B,
    REVISION,
    quick_coefficients,
)


class Phase(Enum):
    """A part of the tournament with its own A and b. They are taught in this order."""

    BEFORE_THE_MONEY = auto()
    LAST_TABLE = auto()
    IN_THE_MONEY = auto()


class PhaseRule(NamedTuple):
    title: Message
    stages: tuple[Stage, ...]
    a: Text
    b: Text


PHASES: Mapping[Phase, PhaseRule] = {
    Phase.BEFORE_THE_MONEY: PhaseRule(
        message("Before the money"),
        (Stage.BUBBLE, Stage.APPROACH, Stage.EARLY, Stage.SIT_AND_GO),
        message("{weight} × avg × (N − paid)/paid", weight=FIELD_WEIGHT),
        message("{b}; at one table, {least}", b=B_BEFORE_THE_MONEY, least=B_AT_ONE_TABLE),
    ),
    Phase.LAST_TABLE: PhaseRule(
        message("Final table"),
        (Stage.FINAL_TABLE, Stage.SHORT_HANDED),
        "avg × N/(N − 2)",
        formula("{}", B_AT_ONE_TABLE),
    ),
    Phase.IN_THE_MONEY: PhaseRule(
        message("In the money"),
        (Stage.LAST_TABLES, Stage.DEEP, Stage.CASHED),
        formula("{} × avg", AVERAGES_IN_THE_MONEY),
        message("N/{players}, at most {most}", players=PLAYERS_PER_B, most=MAX_B),
    ),
}

LEVEL_A, LEVEL_B = "level-a", "level-b"
"""The keys of the steps that ask for A and for b."""

_D_RULE = formula("A + b × X + {}L", KEPT_WEIGHT)
QUICK_D_HINT = message("D = {rule}, where L is what you keep if you lose", rule=_D_RULE)


class Quick(Method):
    """It has no rule of its own for a satellite, and uses the tuned method's there."""

    name = MethodName.QUICK.value
    title = message("quick")
    summary = message("D = A + b × X + 4L, at any stage, with no prize needed")
    uses_prizes = False

    def d(self, spot: Situation, lobby: Lobby | None = None) -> float:
        if spot.stage is Stage.SATELLITE:
            return TUNED.d(spot, lobby)
        return level_of(spot).d(spot.hero_stack, spot.villain_stack)

    def hint(self, spot: Situation) -> tuple[HintLine, ...]:
        if spot.stage is Stage.SATELLITE:
            return TUNED.hint(spot)
        return level_hint(phase_of(spot)), QUICK_D_HINT

    def work(self, working: Working, spot: Situation, lobby: Lobby | None = None) -> float:
        if spot.stage is Stage.SATELLITE:
            return TUNED.work(working, spot, lobby)
        return work_from_level(working, spot, work_level(working, spot))

    def slips(self, spot: Situation) -> Mapping[Slip, float]:
        if spot.stage is Stage.SATELLITE:
            return TUNED.slips(spot)
        return {Slip.FORGOT_L: level_of(spot).d(spot.hero_stack, spot.hero_stack)}

    def bubble_term(self, spot: Situation) -> float:
        return TUNED.bubble_term(spot)

    def work_bubble_term(self, working: Working, spot: Situation, d: float) -> float:
        return TUNED.work_bubble_term(working, spot, d)

    def revision(self, spot: Situation) -> int:
        return TUNED.revision(spot) if spot.stage is Stage.SATELLITE else REVISION


QUICK = Quick()


def phase_of(spot: Situation) -> Phase:
    if spot.players_left > spot.lobby.paid:
        return Phase.BEFORE_THE_MONEY
    return Phase.LAST_TABLE if spot.players_left <= ONE_TABLE else Phase.IN_THE_MONEY


def level_of(spot: Situation) -> Coefficients:
    return quick_coefficients(spot.players_left, spot.lobby.paid, spot.average_stack)


def level_hint(phase: Phase) -> HintLine:
    return formula("A = {}", PHASES[phase].a), formula("b = {}", PHASES[phase].b)


def level_facts(spot: Situation, level: Coefficients) -> list[Fact]:
    return [
        Fact(message("For this level"), spot.units.chips(level.a), "A"),
        Fact(message("Times your stack"), Figure(level.b), "b"),
    ]


def level_steps(spot: Situation) -> tuple[NumberStep, NumberStep]:
    level = level_of(spot)
    return (
        NumberStep(LEVEL_A, "A", Unit.CHIPS, lambda _: [level.a], within(0.12)),
        NumberStep(LEVEL_B, "b", Unit.NUMBER, lambda _: [level.b], within(0.1)),
    )


def work_level(working: Working, spot: Situation) -> Coefficients:
    """Append the lines for A and b, if there is any pressure, and return them as printed."""
    level, phase = level_of(spot), phase_of(spot)
    if math.isinf(level.a):
        return level
    left, paid, average = spot.players_left, spot.lobby.paid, as_printed(spot.average_stack)
    b_rule: Text = message("at one table")
    b_sum: Text = ""
    match phase:
        case Phase.BEFORE_THE_MONEY:
            # Counts keep every digit: on the bubble the last ones are all that differ.
            a_sum = formula("{} × {} × ({} − {})/{}", FIELD_WEIGHT, average, left, paid, paid)
            if left > ONE_TABLE:
                b_rule = message("before the money")
        case Phase.LAST_TABLE:
            a_sum = formula("{} × {}/{}", average, left, left - 2)
        case Phase.IN_THE_MONEY:
            a_sum = formula("{} × {}", AVERAGES_IN_THE_MONEY, average)
            b_rule, b_sum = PHASES[phase].b, formula("min({}/{}, {})", left, PLAYERS_PER_B, MAX_B)
    a = working.step("A", PHASES[phase].a, a_sum, quick_coefficients(left, paid, average).a)
    return Coefficients(a, working.step("b", b_rule, b_sum, level.b))


def work_from_level(working: Working, spot: Situation, level: Coefficients) -> float:
    """Append the lines for L, if there is any, and for D. Return D as printed."""
    if math.isinf(level.a):
        return math.inf
    hero, at_stake = as_printed(spot.hero_stack), as_printed(spot.at_stake)
    rule: Text = message("A + b × X, as L is 0")
    arithmetic, kept = formula("{} + {} × {}", level.a, level.b, hero), 0.0
    if hero > at_stake:
        difference = formula("{} − {}", hero, at_stake)
        kept = working.step("L", message("kept if you lose"), difference, hero - at_stake)
        rule, arithmetic = _D_RULE, formula("{} + {} × {}", arithmetic, KEPT_WEIGHT, kept)
    return working.step("D", rule, arithmetic, level.d(hero, hero - kept))
