"""The steps from D to BF and to RP, which several skills share."""

from collections.abc import Callable, Mapping

from drills.figures import Unit, as_printed
from drills.messages import formula, message
from drills.methods.method import Method
from drills.questions.question import HintLine
from drills.questions.slips import Slip
from drills.questions.steps import NumberStep, Values
from drills.questions.tolerances import (
    bf_close,
    bf_near_exact,
    rp_close,
    rp_near_exact,
    within,
)
from drills.questions.working import Working
from drills.tournament.situation import Situation
from engine.mental.formulas import (
    TWENTY_RULE_LIMIT,
    bf_from_d,
    ratio,
    risk_premium,
    rp_shortcut,
    rp_twenty_rule,
)

_SHORTCUT_RULE = "50 × ΔX/(D + X)"

BF_HINT = message("BF = 1 + 2ΔX/(D + X − ΔX), where ΔX is the smaller stack")
_BF_WITH_B_HINT = message("BF = 1 + 2ΔX/(D + X − ΔX) + B, where ΔX is the smaller stack")
RP_HINT = message("RP = 20 × (BF − 1) below BF 1.6, else 100 × BF/(1 + BF) − 50")
SHORTCUT_HINT = message("RP = {rule}, where ΔX is the smaller stack", rule=_SHORTCUT_RULE)


def chain_hint(spot: Situation, method: Method) -> tuple[HintLine, ...]:
    return *method.hint(spot), _BF_WITH_B_HINT if method.bubble_term(spot) else BF_HINT, RP_HINT


def bf_step(spot: Situation, d_of: Callable[[Values], float], added: float = 0.0) -> NumberStep:
    hero, at_stake = spot.hero_stack, spot.at_stake

    def routes(values: Values) -> list[float]:
        return [bf_from_d(d_of(values), hero, at_stake) + added]

    def slips(values: Values) -> Mapping[Slip, float]:
        plain = bf_from_d(d_of(values), hero, at_stake)
        return {
            Slip.BIGGER_STACK: bf_from_d(d_of(values), hero, max(hero, spot.villain_stack)) + added,
            Slip.FORGOT_THE_TWO: (1 + plain) / 2 + added,
            Slip.FORGOT_B: plain,
            Slip.UPSIDE_DOWN: ratio(1, plain),
        }

    return NumberStep("bf", "BF", Unit.BF, routes, bf_close, bf_near_exact, slips)


def rp_routes(bf: float) -> list[float]:
    return [risk_premium(bf), *([rp_twenty_rule(bf)] if bf < TWENTY_RULE_LIMIT else [])]


def rp_step(
    bf_of: Callable[[Values], float], shortcut: Callable[[Values], float] | None = None
) -> NumberStep:
    def routes(values: Values) -> list[float]:
        return rp_routes(bf_of(values)) + ([shortcut(values)] if shortcut else [])

    def slips(values: Values) -> Mapping[Slip, float]:
        bf = bf_of(values)
        return {Slip.PAST_THE_LIMIT: rp_twenty_rule(bf), Slip.WHOLE_EQUITY: 50 + risk_premium(bf)}

    return NumberStep("rp", "RP", Unit.POINTS, routes, rp_close, rp_near_exact, slips)


def fast_rp_step(spot: Situation, d: float, added: float = 0.0) -> NumberStep:
    """RP alone. With no earlier step to follow on from, it carries every rounding on the way."""
    routes = rp_routes(bf_from_d(d, spot.hero_stack, spot.at_stake) + added)
    slips = {Slip.WHOLE_EQUITY: 50 + routes[0]}
    if not added:
        slips[Slip.BIGGER_STACK] = rp_shortcut(
            d, spot.hero_stack, max(spot.hero_stack, spot.villain_stack)
        )
    close = within(0.09, plus=0.05)
    return NumberStep(
        "rp", "RP", Unit.POINTS, lambda _: routes, close, rp_near_exact, lambda _: slips
    )


def steps_after_d(spot: Situation, added: float = 0.0) -> tuple[NumberStep, NumberStep]:
    """BF and RP, following on from the step whose key is "d"."""

    def shortcut(values: Values) -> float:
        return rp_shortcut(values["d"], spot.hero_stack, spot.at_stake)

    return (
        bf_step(spot, lambda values: values["d"], added),
        rp_step(lambda values: values["bf"], None if added else shortcut),
    )


def work_shortcut(working: Working, spot: Situation, d: float) -> float:
    """ΔX, then RP straight from D."""
    hero, at_stake = (
        as_printed(spot.hero_stack),
        working.at_stake(spot.hero_stack, spot.villain_stack),
    )
    arithmetic = formula("50 × {}/({} + {})", at_stake, as_printed(d), hero)
    return working.points_step("RP", _SHORTCUT_RULE, arithmetic, rp_shortcut(d, hero, at_stake))
