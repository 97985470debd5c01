"""The whole chain: D, then BF, then RP."""

from typing import ClassVar

from drills.course.chain.exact import solve_chain
from drills.course.chain.steps import chain_hint, steps_after_d
from drills.course.method_skill import MethodSkill
from drills.course.skill import Track
from drills.messages import message
from drills.methods import method_of
from drills.questions.question import Problem, Question, Solution
from drills.questions.working import Working
from engine.mental.lobby import Stage


class Chain(MethodSkill):
    name = "chain"
    title = message("D, BF and RP")
    short_title = message("D, BF and RP")
    course_stages: ClassVar[tuple[Stage, ...]] = (
        Stage.LAST_TABLES,
        Stage.DEEP,
        Stage.FINAL_TABLE,
        Stage.BUBBLE,
        Stage.APPROACH,
        Stage.CASHED,
        Stage.SHORT_HANDED,
        Stage.SIT_AND_GO,
        Stage.EARLY,
    )
    stages: ClassVar[tuple[Stage, ...]] = (*course_stages, Stage.SATELLITE)
    par_seconds = 45
    track = Track.CORE

    def ask(self, problem: Problem) -> Question:
        spot, method = problem.spot, method_of(problem)
        name = method.title
        covered = message(
            "The villain covers you. Work out D, BF and RP by the {method} method.", method=name
        )
        covering = message(
            "You cover the villain. Work out D, BF and RP by the {method} method.", method=name
        )
        prompt = covered if spot.covered else covering
        if method.bubble_term(spot):
            prompt = message(
                "Every seat is worth the same. Work out D, BF and RP by the satellite rule."
            )
        return Question(
            prompt=prompt,
            panels=method.panels(spot),
            steps=(method.d_step(spot), *steps_after_d(spot, method.bubble_term(spot))),
            hint=chain_hint(spot, method),
        )

    def work(self, problem: Problem) -> Working:
        working = Working()
        working.rp_from_bf(method_of(problem).work_bf(working, problem.spot), both=True)
        return working

    def solve(self, problem: Problem) -> Solution:
        return solve_chain(problem.spot, method_of(problem))
