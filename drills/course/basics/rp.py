"""RP from a stated BF, on both sides of the 20× rule's limit."""

import math
from random import Random

from drills.course.chain.exact import premium_lead
from drills.course.chain.steps import RP_HINT, rp_step
from drills.course.skill import Skill, Track
from drills.figures import bf_as_printed, bubble_factor, points
from drills.messages import message
from drills.methods.method import Method
from drills.questions.question import Draw, Fact, Note, Panel, Problem, Question, Solution
from drills.questions.steps import Values
from drills.questions.working import Working
from drills.tournament.situation import Situation
from engine.mental.formulas import TWENTY_RULE_LIMIT, risk_premium, rp_twenty_rule
from engine.mental.lobby import Stage


class RP(Skill):
    name = "rp"
    title = message("RP from BF")
    short_title = message("RP from BF")
    stages = (Stage.FINAL_TABLE,)
    par_seconds = 8
    track = Track.BASIC

    def draw(self, spot: Situation, rng: Random, method: Method) -> Draw | None:
        return Draw(spot, {"bf": bf_as_printed(method.chain(spot)["bf"])})

    def ask(self, problem: Problem) -> Question:
        bf = problem.given["bf"]
        return Question(
            prompt=message("How many points above 50% does this all-in need?"),
            panels=(
                Panel(
                    message("An all-in"),
                    [Fact(message("Your bubble factor"), bubble_factor(bf), "BF")],
                ),
            ),
            steps=(rp_step(lambda _: bf),),
            hint=(RP_HINT,),
        )

    def work(self, problem: Problem) -> Working:
        working = Working()
        working.rp_from_bf(problem.given["bf"], both=True)
        return working

    def solve(self, problem: Problem) -> Solution:
        bf = problem.given["bf"]
        too_high = points(rp_twenty_rule(bf))
        warning = Note(message("The 20× rule would say {rp}: too high up here.", rp=too_high))
        rp, notes = risk_premium(bf), [warning] if bf >= TWENTY_RULE_LIMIT else []
        return Solution({"rp": rp}, notes, lead=premium_lead(rp))

    def premium(self, problem: Problem, values: Values) -> float:
        """The BF is stated, so the answer says nothing about the player's feel for the spot."""
        return math.nan
