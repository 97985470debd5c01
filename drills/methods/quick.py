"""The quick method: D = A + b × X + 4L, with A and b from the lobby."""

import math
from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from drills.figures import as_printed
from drills.messages import Message, Text, formula, message
from drills.methods.method import Method
from drills.methods.tuned import TUNED
from drills.questions.question import Fact, HintLine
from drills.questions.slips import Slip
from drills.questions.working import Working
from drills.tournament.situation import Situation
from engine.mental.formulas import KEPT_WEIGHT, Coefficients
from engine.mental.lobby import ONE_TABLE, Lobby, Stage
from engine.mental.methods import MethodName
from engine.mental.quick import (
    AVERAGES_IN_THE_MONEY,
    B_BEFORE_THE_MONEY,
    FIELD_WEIGHT,
    MAX_B,
    PLAYERS_PER_B,
    REVISION,
    REVISION_AT_ONE_TABLE,
    SHORTEST_WEIGHT,
    SHORTEST_WEIGHT_THREE_HANDED,
    cover_term,
    quick_bf,
    quick_coefficients,
    quick_d,
    shortest_weight,
)


class Phase(Enum):
    """A part of the tournament with its own A and b. They are taught in this order."""

    BEFORE_THE_MONEY = auto()
    FINAL_TABLE = auto()
    IN_THE_MONEY = auto()
    ONE_TABLE_UNPAID = auto()


class PhaseRule(NamedTuple):
    title: Message
    stages: tuple[Stage, ...]
    a: Text
    b: Text

    @property
    def hint(self) -> HintLine:
        return formula("A = {}", self.a), formula("b = {}", self.b)


PHASES: Mapping[Phase, PhaseRule] = {
    Phase.BEFORE_THE_MONEY: PhaseRule(
        message("Before the money"),
        (Stage.BUBBLE, Stage.APPROACH, Stage.EARLY),
        message("{weight} × avg × (N − paid)/paid", weight=FIELD_WEIGHT),
        formula("{}", B_BEFORE_THE_MONEY),
    ),
    Phase.FINAL_TABLE: PhaseRule(
        message("Final table"),
        (Stage.FINAL_TABLE, Stage.SHORT_HANDED),
        message(
            "avg + {weight} × short ({three} × with 3 left)",
            weight=SHORTEST_WEIGHT,
            three=SHORTEST_WEIGHT_THREE_HANDED,
        ),
        "1",
    ),
    Phase.IN_THE_MONEY: PhaseRule(
        message("In the money"),
        (Stage.LAST_TABLES, Stage.DEEP, Stage.CASHED),
        formula("{} × avg", AVERAGES_IN_THE_MONEY),
        message("N/{players}, at most {most}", players=PLAYERS_PER_B, most=MAX_B),
    ),
    Phase.ONE_TABLE_UNPAID: PhaseRule(
        message("One table, before the money"),
        (Stage.SIT_AND_GO,),
        message(
            "{weight} × avg × (N − paid − ½)/paid + {times} × short",
            weight=FIELD_WEIGHT,
            times=SHORTEST_WEIGHT,
        ),
        "0",
    ),
}

_D_RULE = formula("A + b × X + {}L", KEPT_WEIGHT)
_D_HINT = message("D = {rule}, where L is what you keep if you lose", rule=_D_RULE)
_COVERED_HINT = message("D = A + b × X − C, but at least X/4; C is half of Y − X, up to avg")


class Quick(Method):
    """It has no rule of its own for a satellite, and uses the tuned method's there."""

    name = MethodName.QUICK.value
    title = message("quick")
    summary = message(
        "the main method, D = A + b × X + 4L; it works at any stage and needs no prizes"
    )
    card = (
        (message("A and b are in the lesson “R for a level”"), (_D_HINT,)),
        (message("At one table, when you are covered"), (_COVERED_HINT,)),
    )
    uses_prizes = False

    def d(self, spot: Situation, lobby: Lobby | None = None) -> float:
        if spot.stage is Stage.SATELLITE:
            return TUNED.d(spot, lobby)
        return quick_d(spot.lobby, spot.hero_stack, spot.villain_stack, _third_stack(spot))

    def covered_bf(self, spot: Situation) -> float:
        return quick_bf(spot.lobby, spot.hero_stack, spot.hero_stack, shortest_other(spot))

    def hint(self, spot: Situation) -> tuple[HintLine, ...]:
        if spot.stage is Stage.SATELLITE:
            return TUNED.hint(spot)
        is_cut = spot.villain_stack > spot.hero_stack and spot.players_left <= ONE_TABLE
        return PHASES[phase_of(spot)].hint, _COVERED_HINT if is_cut else _D_HINT

    def work(self, working: Working, spot: Situation, lobby: Lobby | None = None) -> float:
        if spot.stage is Stage.SATELLITE:
            return TUNED.work(working, spot, lobby)
        level = work_level(working, spot, _third_stack(spot))
        return math.inf if math.isinf(level.a) else _work_d(working, spot, level)

    def slips(self, spot: Situation) -> Mapping[Slip, float]:
        if spot.stage is Stage.SATELLITE:
            return TUNED.slips(spot)
        hero = spot.hero_stack
        without_l = quick_d(spot.lobby, hero, hero, _third_stack(spot))
        return {} if spot.covered else {Slip.FORGOT_L: without_l}

    def bubble_term(self, spot: Situation) -> float:
        return TUNED.bubble_term(spot)

    def work_bubble_term(self, working: Working, spot: Situation, d: float) -> float:
        return TUNED.work_bubble_term(working, spot, d)

    def revision(self, spot: Situation) -> int:
        if spot.stage is Stage.SATELLITE:
            return TUNED.revision(spot)
        return REVISION_AT_ONE_TABLE if spot.players_left <= ONE_TABLE else REVISION

    def extra_facts(self, spot: Situation) -> list[Fact]:
        return shortest_facts(spot, _third_stack(spot))


QUICK = Quick()


def phase_of(spot: Situation) -> Phase:
    is_paid = spot.players_left <= spot.lobby.paid
    if spot.players_left <= ONE_TABLE:
        return Phase.FINAL_TABLE if is_paid else Phase.ONE_TABLE_UNPAID
    return Phase.IN_THE_MONEY if is_paid else Phase.BEFORE_THE_MONEY


def shortest_other(spot: Situation) -> float | None:
    """Between hands there is no villain, so the shortest stack may be anyone's but the hero's."""
    return spot.shortest_stack(without=spot.pair[:1])


def shortest_facts(spot: Situation, shortest: float | None) -> list[Fact]:
    if shortest is None or spot.stage is Stage.SATELLITE:
        return []
    short = spot.units.chips(min(shortest, spot.average_stack))
    return [Fact(message("Shortest, up to avg"), short, "short")]


def work_level(working: Working, spot: Situation, shortest: float | None) -> Coefficients:
    """Append the lines for A and b, if there is any pressure, and return them as printed."""
    left, paid, average = spot.players_left, spot.lobby.paid, as_printed(spot.average_stack)
    short = as_printed(min(shortest or average, average))
    level, phase = quick_coefficients(left, paid, average, short), phase_of(spot)
    if math.isinf(level.a):
        return level
    rule, weight = PHASES[phase].a, shortest_weight(left, paid)
    match phase:
        case Phase.BEFORE_THE_MONEY:
            # Counts keep every digit: on the bubble the last ones are all that differ.
            a_sum = formula("{} × {} × ({} − {})/{}", FIELD_WEIGHT, average, left, paid, paid)
        case Phase.FINAL_TABLE:
            rule = formula("avg + {} × short", weight)
            a_sum = formula("{} + {} × {}", average, weight, short)
        case Phase.IN_THE_MONEY:
            a_sum = formula("{} × {}", AVERAGES_IN_THE_MONEY, average)
        case Phase.ONE_TABLE_UNPAID:
            share = formula("({} − {} − {})/{}", left, paid, 0.5, paid)
            to_bust = (left - paid - 0.5) / paid
            n = working.step("n", message("(N − paid − ½)/paid"), share, to_bust, digits=3)
            rule = formula("{} × avg × n + {} × short", FIELD_WEIGHT, weight)
            a_sum = formula("{} × {} × {} + {} × {}", FIELD_WEIGHT, average, n, weight, short)
            level = level._replace(a=FIELD_WEIGHT * average * n + weight * short)
    a = working.step("A", rule, a_sum, level.a)
    if phase is Phase.BEFORE_THE_MONEY:
        working.step("b", message("before the money"), "", level.b)
    if phase is not Phase.IN_THE_MONEY:
        return Coefficients(a, level.b)
    b_sum = formula("min({}/{}, {})", left, PLAYERS_PER_B, MAX_B)
    return Coefficients(a, working.step("b", PHASES[phase].b, b_sum, level.b))


def covered_sum(level: Coefficients, hero: float) -> Text:
    """A + b × X in figures, without a needless product."""
    if level.b in (0, 1):
        return formula("{} + {}", level.a, hero) if level.b else formula("{}", level.a)
    return formula("{} + {} × {}", level.a, level.b, hero)


def _third_stack(spot: Situation) -> float | None:
    return spot.shortest_stack(without=spot.pair)


def _work_d(working: Working, spot: Situation, level: Coefficients) -> float:
    """Append the line for L or C, if there is either, and that for D. Return D as printed."""
    hero, villain = as_printed(spot.hero_stack), as_printed(spot.villain_stack)
    arithmetic, d = covered_sum(level, hero), level.d(hero, hero)
    average = as_printed(spot.average_stack)
    if hero > villain:
        difference = formula("{} − {}", hero, villain)
        kept = working.step("L", message("kept if you lose"), difference, hero - villain)
        arithmetic = formula("{} + {} × {}", arithmetic, KEPT_WEIGHT, kept)
        return working.step("D", _D_RULE, arithmetic, d + KEPT_WEIGHT * kept)
    if spot.players_left > ONE_TABLE or not (cut := cover_term(d, hero, villain, average)):
        return working.step("D", message("A + b × X, as L is 0"), arithmetic, d)
    rule, cut_sum = message("half of Y − X"), formula("({} − {})/2", villain, hero)
    if cut == average:
        rule, cut_sum = message("at most avg"), formula("min({}, {})", cut_sum, average)
    elif cut < (villain - hero) / 2:
        rule, cut_sum = message("D stays at X/4 or more"), formula("{} − {}/4", arithmetic, hero)
    cut = working.step("C", rule, cut_sum, cut, digits=3)
    return working.step("D", "A + b × X − C", formula("{} − {}", arithmetic, cut), d - cut)
