"""What the two skills that start from a stated D have in common."""

from random import Random

from drills.course.chain.exact import exact_chain, method_warnings, premium_lead
from drills.course.chain.spread import is_one_too_many
from drills.course.method_skill import MethodSkill
from drills.figures import significant
from drills.methods import method_of
from drills.methods.method import Method
from drills.questions.question import Draw, Problem, Solution
from drills.tournament.situation import Situation
from engine.mental.lobby import Stage

_FAINTEST_RP = 0.8
"""Below this, any small guess would be near enough."""


class FromGivenD(MethodSkill):
    stages = (Stage.LAST_TABLES, Stage.DEEP)

    def draw(self, spot: Situation, rng: Random, method: Method) -> Draw | None:
        values = method.chain(spot)
        if values["rp"] < _FAINTEST_RP or is_one_too_many(spot, rng):
            return None
        return Draw(spot, {"d": significant(values["d"], 2)})

    def solve(self, problem: Problem) -> Solution:
        exact = exact_chain(problem.spot)
        warnings = method_warnings(problem.spot, method_of(problem), exact["rp"])
        return Solution(exact, warnings, lead=premium_lead(exact["rp"]))
