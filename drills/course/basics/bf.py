"""BF from a stated D."""

import math

from drills.course.basics.given_d import FromGivenD
from drills.course.chain.steps import BF_HINT, bf_step
from drills.course.method_skill import stated_d_panels
from drills.course.skill import Track
from drills.messages import message
from drills.questions.question import Problem, Question
from drills.questions.steps import Values
from drills.questions.working import Working
from engine.mental.formulas import risk_premium


class BF(FromGivenD):
    name = "bf"
    title = message("BF from D")
    short_title = message("BF from D")
    par_seconds = 18
    track = Track.BASIC

    def ask(self, problem: Problem) -> Question:
        return Question(
            prompt=message("D is worked out for you. What is your BF against the villain?"),
            panels=stated_d_panels(problem),
            steps=(bf_step(problem.spot, lambda _: problem.given["d"]),),
            hint=(BF_HINT,),
        )

    def work(self, problem: Problem) -> Working:
        spot, working = problem.spot, Working()
        working.bf_from_d(
            problem.given["d"],
            spot.hero_stack,
            working.at_stake(spot.hero_stack, spot.villain_stack),
        )
        return working

    def premium(self, problem: Problem, values: Values) -> float:
        return risk_premium(values.get("bf", math.nan))
