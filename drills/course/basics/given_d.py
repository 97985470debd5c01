"""What the two pieces that start from a stated D have in common."""

from random import Random

from drills.course.chain.exact import exact_chain, formula_warning
from drills.course.chain.links import by_method
from drills.notation import significant
from drills.questions.panels import lobby_panel, stacks_panel
from drills.questions.question import Fact, Note, Panel, Problem, Solution, Values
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

    def draw(self, spot: Spot, rng: Random) -> Values | None:
        classic = by_method(spot, Method.CLASSIC)
        return {"d": significant(classic["d"], 2)} if classic["rp"] >= _FAINTEST_RP else None

    def panels(self, problem: Problem) -> tuple[Panel, Panel]:
        spot = problem.spot
        stacks = stacks_panel(spot)
        d = Fact("Worked out for you", spot.notation.chips(problem.given["d"]), "D")
        return lobby_panel(spot), stacks._replace(facts=[*stacks.facts, d])

    def solve(self, problem: Problem) -> Solution:
        exact = exact_chain(problem.spot)
        warning = formula_warning(problem.spot, problem.method, exact["rp"])
        return Solution(exact, [Note(warning, warning=True)] if warning else [])
