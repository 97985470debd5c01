"""The parts of the chain that skills share: its steps, a stated D or BF, and its exact values."""

from collections.abc import Callable, Mapping

from drills.figures import (
    Unit,
    bf_as_printed,
    bubble_factor,
    percent,
    points,
    points_as_printed,
)
from drills.messages import Message, message
from drills.methods.method import Method
from drills.questions.panels import lobby_panel
from drills.questions.question import Fact, HintLine, Note, Panel, Problem, Solution
from drills.questions.slips import Slip
from drills.questions.steps import (
    NumberStep,
    Values,
    bf_close,
    bf_near_exact,
    rp_close,
    rp_near_exact,
)
from drills.tournament.situation import Situation
from engine.exact import pressure
from engine.mental.formulas import (
    TWENTY_RULE_LIMIT,
    bf_from_d,
    implied_d,
    ratio,
    risk_premium,
    rp_shortcut,
    rp_twenty_rule,
)

BF_HINT = message("BF = 1 + 2ΔX/(D + X − ΔX), where ΔX is the smaller stack")
_BF_WITH_B_HINT = message("BF = 1 + 2ΔX/(D + X − ΔX) + B, where ΔX is the smaller stack")
RP_HINT = message("RP = 20 × (BF − 1) below BF 1.6, else 100 × BF/(1 + BF) − 50")


def chain_hint(spot: Situation, method: Method) -> tuple[HintLine, ...]:
    return *method.hint(spot), _BF_WITH_B_HINT if method.bubble_term(spot) else BF_HINT, RP_HINT


def bf_step(spot: Situation, d_of: Callable[[Values], float], added: float = 0.0) -> NumberStep:
    hero, at_stake = spot.hero_stack, spot.at_stake

    def targets(values: Values) -> list[float]:
        return [bf_from_d(d_of(values), hero, at_stake) + added]

    def slips(values: Values) -> Mapping[Slip, float]:
        plain = bf_from_d(d_of(values), hero, at_stake)
        return {
            Slip.BIGGER_STACK: bf_from_d(d_of(values), hero, max(hero, spot.villain_stack)) + added,
            Slip.FORGOT_THE_TWO: (1 + plain) / 2 + added,
            Slip.FORGOT_B: plain,
            Slip.UPSIDE_DOWN: ratio(1, plain),
        }

    return NumberStep("bf", "BF", Unit.BF, targets, bf_close, bf_near_exact, slips)


def rp_targets(bf: float) -> list[float]:
    return [risk_premium(bf), *([rp_twenty_rule(bf)] if bf < TWENTY_RULE_LIMIT else [])]


def rp_step(
    bf_of: Callable[[Values], float], shortcut: Callable[[Values], float] | None = None
) -> NumberStep:
    def targets(values: Values) -> list[float]:
        return rp_targets(bf_of(values)) + ([shortcut(values)] if shortcut else [])

    def slips(values: Values) -> Mapping[Slip, float]:
        bf = bf_of(values)
        return {Slip.PAST_THE_LIMIT: rp_twenty_rule(bf), Slip.WHOLE_EQUITY: 50 + risk_premium(bf)}

    return NumberStep("rp", "RP", Unit.POINTS, targets, rp_close, rp_near_exact, slips)


def steps_after_d(spot: Situation, added: float = 0.0) -> tuple[NumberStep, NumberStep]:
    """The fields for BF and RP, which follow on from the step whose key is "d"."""

    def shortcut(values: Values) -> float:
        return rp_shortcut(values["d"], spot.hero_stack, spot.at_stake)

    return (
        bf_step(spot, lambda values: values["d"], added),
        rp_step(lambda values: values["bf"], None if added else shortcut),
    )


_SIMILAR_STACKS = 1.5


def estimated_bf(spot: Situation, method: Method) -> float:
    """The BF by the player's method, as it is printed."""
    return bf_as_printed(method.chain(spot)["bf"])


def has_similar_stacks(spot: Situation) -> bool:
    return max(spot.hero_stack, spot.villain_stack) <= _SIMILAR_STACKS * spot.at_stake


def bf_fact(problem: Problem) -> Fact:
    return Fact(message("Estimated all-in"), bubble_factor(problem.given["bf"]), "BF")


def lobby_with_bf(problem: Problem, *facts: Fact) -> Panel:
    return lobby_panel(problem.spot).with_facts(bf_fact(problem), *facts)


_POINTS_WORTH_ADDING = 0.95
_POINTS_WORTH_A_WARNING = 2.0


def exact_bf(spot: Situation) -> float:
    return pressure.bubble_factor(spot.field(), spot.ladder.payouts, *spot.pair)


def exact_chain(spot: Situation) -> Values:
    bf = exact_bf(spot)
    return {"d": implied_d(bf, spot.hero_stack, spot.at_stake), "bf": bf, "rp": risk_premium(bf)}


def solve_chain(spot: Situation, method: Method) -> Solution:
    exact = exact_chain(spot)
    yours, theirs = points(exact["rp"]), points(risk_premium(exact_bf(spot.for_villain())))
    both = message("Exact RP: yours {yours}, the villain's {theirs}.", yours=yours, theirs=theirs)
    if spot.modelled:
        both = message(
            "Exact RP: yours {yours}, the villain's {theirs} (other stacks are estimated).",
            **both.values,
        )
    notes = [Note(both), *method_warnings(spot, method, exact["rp"])]
    return Solution(exact, notes, advice=premium_advice(exact["rp"]))


def premium_advice(rp: float) -> Message:
    if rp < _POINTS_WORTH_ADDING:
        return message("You can ignore ICM against this villain: RP is only {rp}.", rp=points(rp))
    return message(
        "Add {rp} points to your pot odds: a flip for stacks needs {needed}.",
        rp=points(rp),
        needed=percent(50 + points_as_printed(rp)),
    )


def method_warnings(spot: Situation, method: Method, exact_rp: float) -> list[Note]:
    """A warning, if the method is out by enough to change a decision."""
    warnings = miss_warnings(method.chain(spot)["rp"], exact_rp)
    if warnings and (weakness := method.weakness(spot)):
        return [Note(weakness, warning=True)]
    return warnings


def miss_warnings(by_method: float, exact: float) -> list[Note]:
    """A warning, if even flawless working ends far from the exact RP or equity needed."""
    error = by_method - exact
    if not abs(error) > _POINTS_WORTH_A_WARNING:
        return []
    high = message("The formula itself is {miss} points too high here.", miss=points(error))
    low = message("The formula itself is {miss} points too low here.", miss=points(-error))
    return [Note(high if error > 0 else low, warning=True)]
