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
from drills.course.chain.steps import steps_after_d
from drills.course.skill import Skill
from drills.messages import message
from drills.methods import method_of
from drills.methods.classic import CLASSIC
from drills.methods.method import Method
from drills.methods.tuned import TUNED
from drills.questions.panels import ladder_panel, stacks_panel
from drills.questions.question import Draw, Problem, Question, Solution
from drills.questions.steps import Values
from drills.questions.working import Working
from drills.tournament.situation import Situation
from engine.mental.lobby import Stage

_BF_AND_RP_HINT = message("BF = 1 + 2ΔX/(D + X − ΔX); RP = 50ΔX/(D + X); ΔX is the smaller stack")


class RawLadder(Skill):
    name = "raw-ladder"
    title = message("The chain from a raw ladder")
    short_title = message("Raw ladder")
    stages = (Stage.FINAL_TABLE,)
    par_seconds = 75
    needs = ("chain",)

    def method_for(self, spot: Situation, wanted: str) -> str:
        """Quick needs no prize, so it has no use for a ladder."""
        return (TUNED if wanted == TUNED.name else CLASSIC).name

    def draw(self, spot: Situation, rng: Random, method: Method) -> Draw | None:
        return Draw(spot) if fits_on_screen(spot) else None

    def ask(self, problem: Problem) -> Question:
        spot, method = problem.spot, method_of(problem)

        def d_routes(values: Values) -> list[float]:
            return [method.d(spot, replace(spot.lobby, average_prize=values[AVERAGE_PRIZE]))]

        d = replace(method.d_step(spot), routes=d_routes)
        return Question(
            prompt=message(
                "Nothing is worked out. Find Pavg, then D, BF and RP by the {method} method.",
                method=method.title,
            ),
            panels=(ladder_panel(spot), stacks_panel(spot)),
            steps=(average_prize_step(spot), d, *steps_after_d(spot)),
            hint=(AVERAGE_PRIZE_HINT, *method.hint(spot), _BF_AND_RP_HINT),
        )

    def work(self, problem: Problem) -> Working:
        spot, working = problem.spot, Working()
        lobby = replace(spot.lobby, average_prize=work_average_prize(working, spot))
        d = method_of(problem).work(working, spot, lobby)
        working.rp_from_bf(working.bf_from_d(d, spot.hero_stack, spot.at_stake))
        return working

    def solve(self, problem: Problem) -> Solution:
        solution = solve_chain(problem.spot, method_of(problem))
        average = problem.spot.lobby.average_prize
        return replace(solution, exact={AVERAGE_PRIZE: average, **solution.exact})
