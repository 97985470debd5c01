"""RP alone, against the clock."""

from random import Random

from drills.course.chain.chain import Chain
from drills.course.chain.exact import solve_chain
from drills.course.chain.links import (
    SHORTCUT_HINT,
    added_term,
    by_method,
    chain_hint,
    method_name,
    rp_routes,
    usual_method,
    work_bf,
    work_shortcut,
    work_to_d,
)
from drills.figures import Unit
from drills.messages import message
from drills.questions.panels import lobby_panel, stacks_panel
from drills.questions.question import Draw, Problem, Question, Solution
from drills.questions.skill import Skill
from drills.questions.slips import Slip
from drills.questions.steps import NumberStep
from drills.questions.tolerances import rp_near_exact, within
from drills.questions.working import Working
from drills.tournament.spot import Spot
from engine.mental.formulas import rp_shortcut
from engine.mental.stages import Stage

# With no earlier step to follow through from, one answer carries every rounding on the way.
_close = within(0.09, plus=0.05)
_GUESSABLE_KEPT = 0.3


class Speed(Skill):
    name = "speed"
    title = message("RP against the clock")
    short_title = message("Fast RP")
    stages = Chain.stages
    par_seconds = 20
    needs = ("chain",)
    time_limit = 30

    def method_for(self, spot: Spot, wanted: str) -> str:
        return usual_method(wanted)

    def draw(self, spot: Spot, rng: Random, method: str) -> Draw | None:
        # In the money in a big field, all who risk most of a stack have much the same RP.
        guessable = spot.stage in (Stage.CASHED, Stage.DEEP) and spot.at_stake > 0.6 * spot.hero
        return None if guessable and rng.random() > _GUESSABLE_KEPT else Draw(spot)

    def ask(self, problem: Problem) -> Question:
        spot, method = problem.spot, problem.method
        values, hint = by_method(spot, method), chain_hint(spot, method)
        slips = {Slip.WHOLE_EQUITY: 50 + values["rp"]}
        if not added_term(spot, method):
            slips[Slip.BIGGER_STACK] = rp_shortcut(values["d"], spot.hero, max(spot.stacks[:2]))
            hint = (*hint[:-2], SHORTCUT_HINT)
        routes = rp_routes(values["bf"])
        step = NumberStep(
            "rp", "RP", Unit.POINTS, lambda _: routes, _close, rp_near_exact, lambda _: slips
        )
        return Question(
            prompt=message(
                "Just your RP against the villain, by the {method} method. Be quick.",
                method=method_name(method),
            ),
            panels=(lobby_panel(spot), stacks_panel(spot)),
            steps=(step,),
            hint=hint,
        )

    def work(self, problem: Problem) -> Working:
        spot, method, working = problem.spot, problem.method, Working()
        if added_term(spot, method):
            working.rp_from_bf(work_bf(working, spot, method))
        else:
            work_shortcut(working, spot, work_to_d(working, spot, method)[0])
        return working

    def solve(self, problem: Problem) -> Solution:
        return solve_chain(problem.spot, problem.method)
