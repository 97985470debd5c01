"""The chain from a bare ladder, with nothing worked out."""

from dataclasses import replace
from random import Random

from drills.course.chain.exact import solve_chain
from drills.course.chain.ladder_sum import (
    AVERAGE_PRIZE,
    AVERAGE_PRIZE_HINT,
    average_prize_step,
    fits_on_screen,
    work_average_prize,
)
from drills.course.chain.links import (
    d_hint,
    d_step,
    method_d,
    method_name,
    steps_after_d,
    work_to_d,
)
from drills.messages import message
from drills.questions.panels import ladder_panel, stacks_panel
from drills.questions.question import Draw, Problem, Question, Solution
from drills.questions.skill import Skill
from drills.questions.steps import Values
from drills.questions.working import Working
from drills.tournament.spot import Spot
from engine.mental.lobby import Stage
from engine.mental.methods import Method

_BF_AND_RP_HINT = message("BF = 1 + 2ΔX/(D + X − ΔX); RP = 50ΔX/(D + X); ΔX is the smaller stack")


class RawLadder(Skill):
    name = "raw-ladder"
    title = message("The chain from a raw ladder")
    short_title = message("Raw ladder")
    stages = (Stage.FINAL_TABLE,)
    par_seconds = 75
    needs = ("chain",)

    def method_for(self, spot: Spot, wanted: str) -> str:
        """Quick needs no prize, so it has no use for a ladder."""
        return str(Method.TUNED if wanted == Method.TUNED else Method.CLASSIC)

    def draw(self, spot: Spot, rng: Random, method: str) -> Draw | None:
        return Draw(spot) if fits_on_screen(spot) else None

    def ask(self, problem: Problem) -> Question:
        spot, method = problem.spot, problem.method

        def d_routes(values: Values) -> list[float]:
            return [
                method_d(spot, method, replace(spot.lobby, average_prize=values[AVERAGE_PRIZE]))
            ]

        d = replace(d_step(spot, method), routes=d_routes)
        return Question(
            prompt=message(
                "Nothing is worked out. Find Pavg, then D, BF and RP by the {method} method.",
                method=method_name(method),
            ),
            panels=(ladder_panel(spot), stacks_panel(spot)),
            steps=(average_prize_step(spot), d, *steps_after_d(spot)),
            hint=(AVERAGE_PRIZE_HINT, *d_hint(spot, method), _BF_AND_RP_HINT),
        )

    def work(self, problem: Problem) -> Working:
        spot, working = problem.spot, Working()
        lobby = replace(spot.lobby, average_prize=work_average_prize(working, spot))
        d, _ = work_to_d(working, spot, problem.method, lobby)
        working.rp_from_bf(working.bf_from_d(d, spot.hero, spot.at_stake))
        return working

    def solve(self, problem: Problem) -> Solution:
        solution = solve_chain(problem.spot, problem.method)
        average = problem.spot.lobby.average_prize
        return replace(solution, exact={AVERAGE_PRIZE: average, **solution.exact})
