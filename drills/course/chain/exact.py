"""The exact side of the chain, and what it says about the formula."""

from drills.course.chain.links import by_method, method_name
from drills.figures import percent, points, points_as_printed
from drills.messages import Message, message
from drills.questions.question import Note, Solution
from drills.questions.steps import Values
from drills.tournament.spot import HERO, VILLAIN, Spot
from engine.exact.pressure import bubble_factor
from engine.mental.formulas import Coefficients, implied_d, risk_premium
from engine.mental.lobby import Stage
from engine.mental.methods import Method

_POINTS_WORTH_ADDING = 0.95
_POINTS_WORTH_A_WARNING = 1.5
_TOO_FEW = message("Don't trust classic at this stage: it needs many players left.")
_WHY_CLASSIC_FAILS = {
    Stage.APPROACH: message("Don't trust classic at this stage: it can't see the money coming."),
    Stage.BUBBLE: message("Don't trust classic at this stage: it can't see the min cash."),
    Stage.CASHED: message("Don't trust classic at this stage: it can't see the pay jumps nearby."),
    Stage.FINAL_TABLE: message("Don't trust classic at this stage: every place is a pay jump."),
    Stage.SHORT_HANDED: _TOO_FEW,
    Stage.SIT_AND_GO: _TOO_FEW,
    Stage.SATELLITE: message("Don't trust classic at this stage: the seats are all equal."),
}


def exact_bf(spot: Spot, hero: int = HERO, villain: int = VILLAIN) -> float:
    return bubble_factor(spot.field(), spot.ladder.payouts, hero, villain)


def exact_chain(spot: Spot) -> Values:
    bf = exact_bf(spot)
    return {"d": implied_d(bf, spot.hero, spot.at_stake), "bf": bf, "rp": risk_premium(bf)}


def solve_chain(spot: Spot, method: str) -> Solution:
    exact = exact_chain(spot)
    yours, theirs = points(exact["rp"]), points(risk_premium(exact_bf(spot, VILLAIN, HERO)))
    both = message("Exact RP: yours {yours}, the villain's {theirs}.", yours=yours, theirs=theirs)
    if spot.modelled:
        both = message(
            "Exact RP: yours {yours}, the villain's {theirs} (unseen stacks modelled).",
            **both.values,
        )
    notes = [Note(both), *method_warnings(spot, method, exact["rp"])]
    other = Method.QUICK if method == Method.CLASSIC else Method.CLASSIC
    beside = {str(other): by_method(spot, other)}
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


def solve_level(spot: Spot, method: str, level: Coefficients) -> Solution:
    exact = exact_chain(spot)["rp"]
    by_level = risk_premium(level.bubble_factor(spot.hero, spot.villain))
    return Solution({"rp": exact}, _warnings(method, by_level, exact), lead=premium_lead(exact))


def method_warnings(spot: Spot, method: str, exact_rp: float) -> list[Note]:
    """For a method that is out by enough to change a decision."""
    method_rp = by_method(spot, method)["rp"]
    warnings = _warnings(method, method_rp, exact_rp)
    if warnings and method == Method.CLASSIC and spot.stage in _WHY_CLASSIC_FAILS:
        return [Note(_WHY_CLASSIC_FAILS[spot.stage], warning=True)]
    return warnings


def _warnings(method: str, method_rp: float, exact_rp: float) -> list[Note]:
    error = method_rp - exact_rp
    if not abs(error) > max(_POINTS_WORTH_A_WARNING, 0.2 * exact_rp):
        return []
    name, miss = method_name(method), points(abs(error))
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
