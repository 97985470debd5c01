"""The chain from a bare ladder, with nothing worked out."""

from dataclasses import replace
from random import Random

from drills.chain_exact import solve_chain
from drills.chain_steps import (
    BF_HINT,
    D_HINT,
    RP_HINT,
    d_step,
    steps_after_d,
    work_d,
    work_k,
)
from drills.panels import ladder_panel, stacks_panel
from drills.question import Problem, Question, Solution, Values
from drills.skill import Skill
from drills.skills.ladder_sum import (
    AVERAGE_PRIZE,
    AVERAGE_PRIZE_HINT,
    average_prize_step,
    fits_on_screen,
    work_average_prize,
)
from drills.spot import Spot
from drills.working import Working
from engine.mental import Method, classic_d
from engine.stages import Stage


class RawLadder(Skill):
    name = "raw-ladder"
    title = "The chain from a raw ladder"
    stages = (Stage.FINAL_TABLE,)
    par_seconds = 75
    needs = ("chain",)

    def method_for(self, stage: Stage, wanted: str) -> str:
        # The sums and the longer tuned working would not fit one reveal.
        return str(Method.CLASSIC)

    def draw(self, spot: Spot, rng: Random) -> Values | None:
        return {} if fits_on_screen(spot) else None

    def ask(self, problem: Problem) -> Question:
        spot = problem.spot

        def d_routes(values: Values) -> list[float]:
            return [classic_d(replace(spot.lobby, average_prize=values[AVERAGE_PRIZE]), spot.hero)]

        d = replace(d_step(spot, Method.CLASSIC), routes=d_routes)
        return Question(
            prompt="Nothing is worked out. Find Pavg, then D, BF and RP by the classic method.",
            panels=(ladder_panel(spot), stacks_panel(spot)),
            steps=(average_prize_step(spot), d, *steps_after_d(spot)),
            hint=(AVERAGE_PRIZE_HINT, D_HINT, BF_HINT, RP_HINT),
        )

    def work(self, problem: Problem) -> Working:
        spot, working = problem.spot, Working()
        d = work_d(working, spot, work_k(working, spot, work_average_prize(working, spot)))
        at_stake = working.at_stake(spot.hero, spot.villain)
        working.rp_from_bf(working.bf_from_d(d, spot.hero, at_stake))
        return working

    def solve(self, problem: Problem) -> Solution:
        solution = solve_chain(problem.spot, problem.method)
        average = problem.spot.lobby.average_prize
        return replace(solution, exact={AVERAGE_PRIZE: average, **solution.exact})
