"""The whole chain: D, then BF, then RP."""

from typing import ClassVar

from drills.course.chain.exact import solve_chain
from drills.course.chain.links import (
    added_term,
    chain_hint,
    d_step,
    method_name,
    method_panels,
    steps_after_d,
    work_bf,
)
from drills.course.chain.players_d import FromD
from drills.messages import message
from drills.questions.question import Problem, Question, Solution
from drills.questions.skill import Track
from drills.questions.working import Working
from engine.mental.lobby import Stage


class Chain(FromD):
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
        spot, method = problem.spot, problem.method
        name = method_name(method)
        covered = message(
            "The villain covers you. Work out D, BF and RP by the {method} method.", method=name
        )
        covering = message(
            "You cover the villain. Work out D, BF and RP by the {method} method.", method=name
        )
        prompt = covered if spot.covered else covering
        if added_term(spot, method):
            prompt = message(
                "Every seat is worth the same. Work out D, BF and RP by the satellite rule."
            )
        return Question(
            prompt=prompt,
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
