"""The exact side of the chain, and what it says about the formula."""

from drills.figures import percent, points, points_as_printed
from drills.messages import Message, message
from drills.methods import method_title
from drills.methods.classic import CLASSIC
from drills.methods.method import Method
from drills.methods.quick import QUICK
from drills.questions.question import Note, Solution
from drills.questions.steps import Values
from drills.tournament.situation import Situation
from engine.exact.pressure import bubble_factor
from engine.mental.formulas import Coefficients, implied_d, risk_premium

_POINTS_WORTH_ADDING = 0.95
_POINTS_WORTH_A_WARNING = 1.5


def exact_bf(spot: Situation) -> float:
    return bubble_factor(spot.field(), spot.ladder.payouts, *spot.pair)


def exact_chain(spot: Situation) -> Values:
    bf = exact_bf(spot)
    return {"d": implied_d(bf, spot.hero_stack, spot.at_stake), "bf": bf, "rp": risk_premium(bf)}


def solve_chain(spot: Situation, method: Method) -> Solution:
    exact = exact_chain(spot)
    yours, theirs = points(exact["rp"]), points(risk_premium(exact_bf(spot.for_villain())))
    both = message("Exact RP: yours {yours}, the villain's {theirs}.", yours=yours, theirs=theirs)
    if spot.modelled:
        both = message(
            "Exact RP: yours {yours}, the villain's {theirs} (unseen stacks modelled).",
            **both.values,
        )
    notes = [Note(both), *method_warnings(spot, method, exact["rp"])]
    other = QUICK if method is CLASSIC else CLASSIC
    beside = {other.name: other.chain(spot)}
    return Solution(exact, notes, beside, lead=premium_lead(exact["rp"]))


def premium_lead(rp: float) -> Message:
    if rp < _POINTS_WORTH_ADDING:
        return message("Play this villain as for chips: the premium is only {rp}.", rp=points(rp))
    return message(
        "Add {rp} points to your pot odds: a flip for stacks needs {needed}.",
        rp=points(rp),
        needed=percent(50 + points_as_printed(rp)),
    )


def needed_lead(needed: float, odds: float) -> Message:
    return message(
        "Call with {needed} equity or more; for chips, {odds} would do.",
        needed=percent(needed),
        odds=percent(odds),
    )


def solve_level(spot: Situation, method: str, level: Coefficients) -> Solution:
    exact = exact_chain(spot)["rp"]
    by_level = risk_premium(level.bubble_factor(spot.hero_stack, spot.villain_stack))
    return Solution({"rp": exact}, _warnings(method, by_level, exact), lead=premium_lead(exact))


def method_warnings(spot: Situation, method: Method, exact_rp: float) -> list[Note]:
    """For a method that is out by enough to change a decision."""
    method_rp = method.chain(spot)["rp"]
    warnings = _warnings(method.name, method_rp, exact_rp)
    if warnings and (weakness := method.weakness(spot)):
        return [Note(weakness, warning=True)]
    return warnings


def _warnings(method: str, method_rp: float, exact_rp: float) -> list[Note]:
    error = method_rp - exact_rp
    if not abs(error) > max(_POINTS_WORTH_A_WARNING, 0.2 * exact_rp):
        return []
    name, miss = method_title(method), points(abs(error))
    high = message(
        "Don't trust {method} here: it is {miss} points too high.", method=name, miss=miss
    )
    low = message("Don't trust {method} here: it is {miss} points too low.", method=name, miss=miss)
    return [Note(high if error > 0 else low, warning=True)]


def formula_error_notes(method_rp: float, exact_rp: float) -> list[Note]:
    """For working that can be right and still be far from exact ICM."""
    error = method_rp - exact_rp
    if not abs(error) > _POINTS_WORTH_A_WARNING:
        return []
    high = message("Flawless working is {miss} points too high here.", miss=points(error))
    low = message("Flawless working is {miss} points too low here.", miss=points(-error))
    return [Note(high if error > 0 else low, warning=True)]
