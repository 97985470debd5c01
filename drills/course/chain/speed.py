"""RP alone, against the clock."""

from random import Random

from drills.course.chain.chain import Chain
from drills.course.chain.exact import solve_chain
from drills.course.chain.spread import is_one_too_many
from drills.course.chain.steps import SHORTCUT_HINT, chain_hint, fast_rp_step, work_shortcut
from drills.course.method_skill import MethodSkill
from drills.messages import message
from drills.methods import method_of
from drills.methods.method import Method
from drills.questions.question import Draw, Problem, Question, Solution
from drills.questions.working import Working
from drills.tournament.situation import Situation


class Speed(MethodSkill):
    name = "speed"
    title = message("RP against the clock")
    short_title = message("Fast RP")
    stages = Chain.stages
    course_stages = Chain.course_stages
    par_seconds = 20
    needs = ("chain",)
    time_limit = 30

    def draw(self, spot: Situation, rng: Random, method: Method) -> Draw | None:
        return None if is_one_too_many(spot, rng) else Draw(spot)

    def ask(self, problem: Problem) -> Question:
        spot, method = problem.spot, method_of(problem)
        added, hint = method.bubble_term(spot), chain_hint(spot, method)
        return Question(
            prompt=message(
                "Just your RP against the villain, by the {method} method. Be quick.",
                method=method.title,
            ),
            panels=method.panels(spot),
            steps=(fast_rp_step(spot, method.d(spot), added),),
            hint=hint if added else (*method.hint(spot), SHORTCUT_HINT),
        )

    def work(self, problem: Problem) -> Working:
        spot, method, working = problem.spot, method_of(problem), Working()
        if method.bubble_term(spot):
            working.rp_from_bf(method.work_bf(working, spot))
        else:
            work_shortcut(working, spot, method.work(working, spot))
        return working

    def solve(self, problem: Problem) -> Solution:
        return solve_chain(problem.spot, method_of(problem))
