"""D alone, from the lobby, by one method."""

import math
from dataclasses import replace
from typing import ClassVar

from drills.course.chain.exact import exact_chain, premium_lead
from drills.course.skill import Skill, Track
from drills.messages import message
from drills.methods.classic import CLASSIC
from drills.methods.method import Method
from drills.methods.tuned import TUNED
from drills.questions.question import Note, Problem, Question, Solution
from drills.questions.steps import Values
from drills.questions.tolerances import d_close
from drills.questions.working import Working
from drills.tournament.situation import Situation
from engine.mental.formulas import rp_shortcut
from engine.mental.lobby import Stage


class D(Skill):
    name = "d"
    title = message("The classic D")
    short_title = message("Classic D")
    stages: ClassVar[tuple[Stage, ...]] = (Stage.DEEP, Stage.LAST_TABLES)
    par_seconds = 20
    track = Track.BASIC
    method: ClassVar[Method] = CLASSIC

    def method_for(self, spot: Situation, wanted: str) -> str:
        return self.method.name

    def ask(self, problem: Problem) -> Question:
        spot = problem.spot
        return Question(
            prompt=message(
                "Work out D by the {method} method. Mind the zeros.",
                method=self.method.title,
            ),
            panels=self.method.panels(spot),
            steps=(replace(self.method.d_step(spot), near_exact=d_close),),
            hint=self.method.hint(spot),
        )

    def work(self, problem: Problem) -> Working:
        working = Working()
        self.method.work(working, problem.spot)
        return working

    def solve(self, problem: Problem) -> Solution:
        note = Note(
            message("The exact D is the one that would give the exact BF against this villain.")
        )
        exact = exact_chain(problem.spot)
        return Solution({"d": exact["d"]}, [note], lead=premium_lead(exact["rp"]))

    def premium(self, problem: Problem, values: Values) -> float:
        return rp_shortcut(
            values.get("d", math.nan), problem.spot.hero_stack, problem.spot.at_stake
        )


class TunedD(D):
    name = "tuned-d"
    title = message("The tuned D")
    short_title = message("Tuned D")
    stages = (Stage.FINAL_TABLE, Stage.BUBBLE)
    par_seconds = 35
    method = TUNED
