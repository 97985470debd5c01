"""What the two skills that start from a stated D have in common."""

from random import Random

from drills.course.chain.exact import exact_chain, method_warnings
from drills.course.chain.links import by_method
from drills.figures import significant
from drills.messages import message
from drills.questions.panels import lobby_panel, stacks_panel
from drills.questions.question import Draw, Fact, Panel, Problem, Solution
from drills.questions.skill import Skill
from drills.tournament.spot import Spot
from engine.mental.methods import Method
from engine.mental.stages import Stage

_FAINTEST_RP = 0.8
"""Below this, any small guess would be near enough."""


class FromGivenD(Skill):
    stages = (Stage.LAST_TABLES, Stage.DEEP)

    def method_for(self, spot: Spot, wanted: str) -> str:
        return str(Method.CLASSIC)

    def draw(self, spot: Spot, rng: Random, method: str) -> Draw | None:
        classic = by_method(spot, Method.CLASSIC)
        return (
            Draw(spot, {"d": significant(classic["d"], 2)})
            if classic["rp"] >= _FAINTEST_RP
            else None
        )

    def panels(self, problem: Problem) -> tuple[Panel, Panel]:
        spot = problem.spot
        stacks = stacks_panel(spot)
        d = Fact(message("Worked out for you"), spot.units.chips(problem.given["d"]), "D")
        return lobby_panel(spot), stacks._replace(facts=[*stacks.facts, d])

    def solve(self, problem: Problem) -> Solution:
        exact = exact_chain(problem.spot)
        return Solution(exact, method_warnings(problem.spot, problem.method, exact["rp"]))
