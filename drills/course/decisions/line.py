"""The equity that a call needs, by either of the two rules that are taught.

New questions start from D. A logged one that states a BF was asked by the sum, and reopens so.
"""

from drills.course.chain.steps import RP_HINT, rp_routes
from drills.course.decisions.shove import pot_and_call, shove_odds, shove_table
from drills.course.method_skill import CallEstimate
from drills.figures import as_printed, points
from drills.messages import formula, message
from drills.questions.question import Problem
from drills.questions.working import Working
from engine.mental.formulas import rp_shortcut

SUM_HINTS = (
    message("Pot odds = 50 − 50 × (pot − call)/(pot + call)"),
    RP_HINT,
    message("Needed = pot odds + RP"),
)


def states_bf(problem: Problem) -> bool:
    return "bf" in problem.given


def routes_from_d(problem: Problem, d: float) -> list[float]:
    """The product, and then the sum, which is as good against a shove."""
    spot, table = problem.spot, shove_table(problem)
    pot, to_call = pot_and_call(table)
    by_sum = shove_odds(table) + rp_shortcut(d, spot.hero_stack, spot.at_stake)
    return [CallEstimate.of(problem).needed(to_call, pot, d), by_sum]


def routes_from_bf(problem: Problem) -> list[float]:
    return [shove_odds(shove_table(problem)) + rp for rp in rp_routes(problem.given["bf"])]


def work_product(working: Working, problem: Problem, d: float) -> float:
    pot, to_call = pot_and_call(shove_table(problem))
    return CallEstimate.of(problem).work_needed(working, to_call, pot, d)


def work_sum(working: Working, problem: Problem) -> float:
    pot, call = map(as_printed, pot_and_call(shove_table(problem)))
    arithmetic = formula("{} − {}", pot, call)
    extra = working.step(message("extra"), message("pot − call"), arithmetic, pot - call, digits=3)
    arithmetic = formula("{} + {}", pot, call)
    total = working.step(message("total"), message("pot + call"), arithmetic, pot + call, digits=3)
    rule, arithmetic = message("50 − 50 × extra/total"), formula("50 − 50 × {}/{}", extra, total)
    odds = working.percent_step(message("odds"), rule, arithmetic, 50 - 50 * extra / total)
    rp = working.rp_from_bf(problem.given["bf"])
    arithmetic = formula("{} + {}", odds, points(rp))
    return working.percent_step(message("needed"), message("odds + RP"), arithmetic, odds + rp)
