"""The exact side of the chain, and what it says about the formula."""

from drills.course.chain.links import CLASSIC_HOLDS, by_method
from drills.notation import points
from drills.questions.question import Note, Solution, Values
from drills.tournament.spot import HERO, VILLAIN, Spot
from engine.exact.pressure import bubble_factor
from engine.mental.formulas import implied_d, risk_premium
from engine.mental.methods import Method
from engine.mental.stages import Stage

_WHY_CLASSIC_FAILS = {
    Stage.APPROACH: "it can't see the money coming",
    Stage.BUBBLE: "it can't see the min cash",
    Stage.CASHED: "it can't see the pay jumps nearby",
    Stage.FINAL_TABLE: "every place is a pay jump",
    Stage.SHORT_HANDED: "it needs many players left",
    Stage.SIT_AND_GO: "it needs many players left",
    Stage.SATELLITE: "the seats are all equal",
}


def exact_bf(spot: Spot, hero: int = HERO, villain: int = VILLAIN) -> float:
    return bubble_factor(spot.field(), spot.ladder.payouts, hero, villain)


def exact_chain(spot: Spot) -> Values:
    bf = exact_bf(spot)
    return {"d": implied_d(bf, spot.hero, spot.at_stake), "bf": bf, "rp": risk_premium(bf)}


def solve_chain(spot: Spot, method: str) -> Solution:
    exact = exact_chain(spot)
    theirs = risk_premium(exact_bf(spot, VILLAIN, HERO))
    field = " (unseen stacks modelled)" if spot.modelled else ""
    notes = [Note(f"Exact RP: yours {points(exact['rp'])}, the villain's {points(theirs)}{field}.")]
    if warning := formula_warning(spot, method, exact["rp"]):
        notes.append(Note(warning, warning=True))
    other = Method.TUNED if method == Method.CLASSIC else Method.CLASSIC
    return Solution(exact, notes, beside={other: by_method(spot, other)})


def formula_warning(spot: Spot, method: str, exact_rp: float) -> str:
    """Words for a formula that is out by enough to change a decision."""
    if method == Method.CLASSIC and spot.stage not in CLASSIC_HOLDS:
        return f"Don't trust classic at this stage: {_WHY_CLASSIC_FAILS[spot.stage]}."
    error = by_method(spot, method)["rp"] - exact_rp
    if abs(error) > max(1.5, 0.2 * exact_rp):
        side = "high" if error > 0 else "low"
        return f"Don't trust {method} here: it is {points(abs(error))} points too {side}."
    return ""
