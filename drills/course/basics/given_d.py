"""What the two skills that start from a stated D have in common."""

from random import Random

from drills.course.chain.exact import exact_chain, method_warnings, premium_lead
from drills.course.chain.links import by_method
from drills.course.chain.players_d import FromD
from drills.course.chain.spread import is_one_too_many
from drills.figures import significant
from drills.questions.question import Draw, Problem, Solution
from drills.tournament.spot import Spot
from engine.mental.lobby import Stage

_FAINTEST_RP = 0.8
"""Below this, any small guess would be near enough."""


class FromGivenD(FromD):
    stages = (Stage.LAST_TABLES, Stage.DEEP)

    def draw(self, spot: Spot, rng: Random, method: str) -> Draw | None:
        values = by_method(spot, method)
        if values["rp"] < _FAINTEST_RP or is_one_too_many(spot, rng):
            return None
        return Draw(spot, {"d": significant(values["d"], 2)})

    def solve(self, problem: Problem) -> Solution:
        exact = exact_chain(problem.spot)
        warnings = method_warnings(problem.spot, problem.method, exact["rp"])
        return Solution(exact, warnings, lead=premium_lead(exact["rp"]))
