"""RP alone, against the clock."""

from random import Random

from drills.course.chain.chain import Chain
from drills.course.chain.exact import solve_chain
from drills.course.chain.links import (
    SHORTCUT_HINT,
    added_term,
    chain_hint,
    d_hint,
    fast_rp_step,
    method_d,
    method_name,
    method_panels,
    work_bf,
    work_shortcut,
    work_to_d,
)
from drills.course.chain.players_d import FromD
from drills.course.chain.spread import is_one_too_many
from drills.messages import message
from drills.questions.question import Draw, Problem, Question, Solution
from drills.questions.working import Working
from drills.tournament.spot import Spot


class Speed(FromD):
    name = "speed"
    title = message("RP against the clock")
    short_title = message("Fast RP")
    stages = Chain.stages
    course_stages = Chain.course_stages
    par_seconds = 20
    needs = ("chain",)
    time_limit = 30

    def draw(self, spot: Spot, rng: Random, method: str) -> Draw | None:
        return None if is_one_too_many(spot, rng) else Draw(spot)

    def ask(self, problem: Problem) -> Question:
        spot, method = problem.spot, problem.method
        added, hint = added_term(spot, method), chain_hint(spot, method)
        return Question(
            prompt=message(
                "Just your RP against the villain, by the {method} method. Be quick.",
                method=method_name(method),
            ),
            panels=method_panels(spot, method),
            steps=(fast_rp_step(spot, method_d(spot, method), added),),
            hint=hint if added else (*d_hint(spot, method), SHORTCUT_HINT),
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
