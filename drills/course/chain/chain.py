"""The whole chain: D, then BF, then RP."""

from drills.course.chain.exact import solve_chain
from drills.course.chain.links import (
    CLASSIC_HOLDS,
    added_term,
    chain_hint,
    d_step,
    method_name,
    method_panels,
    steps_after_d,
    usual_method,
    work_bf,
)
from drills.messages import message
from drills.questions.question import Problem, Question, Solution
from drills.questions.skill import Skill, Track
from drills.questions.working import Working
from drills.tournament.spot import Spot
from engine.mental.stages import Stage


class Chain(Skill):
    name = "chain"
    title = message("D, BF and RP")
    short_title = message("D, BF and RP")
    stages = (
        *CLASSIC_HOLDS,
        Stage.FINAL_TABLE,
        Stage.APPROACH,
        Stage.CASHED,
        Stage.SHORT_HANDED,
        Stage.BUBBLE,
        Stage.SIT_AND_GO,
        Stage.SATELLITE,
    )
    par_seconds = 45
    track = Track.CORE

    def method_for(self, spot: Spot, wanted: str) -> str:
        return usual_method(wanted)

    def ask(self, problem: Problem) -> Question:
        spot, method = problem.spot, problem.method
        name = method_name(method)
        covered = message(
            "The villain covers you. Work out D, BF and RP by the {method} method.", method=name
        )
        covering = message(
            "You cover the villain. Work out D, BF and RP by the {method} method.", method=name
        )
        return Question(
            prompt=covered if spot.covered else covering,
            panels=method_panels(spot, method),
            steps=(d_step(spot, method), *steps_after_d(spot, added_term(spot, method))),
            hint=chain_hint(spot, method),
        )

    def work(self, problem: Problem) -> Working:
        working = Working()
        working.rp_from_bf(work_bf(working, problem.spot, problem.method), both=True)
        return working

    def solve(self, problem: Problem) -> Solution:
        return solve_chain(problem.spot, problem.method)
