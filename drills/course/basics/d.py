"""D alone, from the lobby, by one method."""

import math
from dataclasses import replace
from typing import ClassVar

from drills.course.chain.exact import exact_chain, premium_lead
from drills.course.chain.links import d_hint, d_step, method_name, method_panels, work_to_d
from drills.messages import message
from drills.questions.question import Note, Problem, Question, Solution
from drills.questions.skill import Skill, Track
from drills.questions.steps import Values
from drills.questions.tolerances import d_close
from drills.questions.working import Working
from drills.tournament.spot import Spot
from engine.mental.formulas import rp_shortcut
from engine.mental.lobby import Stage
from engine.mental.methods import Method


class D(Skill):
    name = "d"
    title = message("The classic D")
    short_title = message("Classic D")
    stages: ClassVar[tuple[Stage, ...]] = (Stage.DEEP, Stage.LAST_TABLES)
    par_seconds = 20
    track = Track.BASIC
    method: ClassVar[Method] = Method.CLASSIC

    def method_for(self, spot: Spot, wanted: str) -> str:
        return str(self.method)

    def ask(self, problem: Problem) -> Question:
        spot = problem.spot
        return Question(
            prompt=message(
                "Work out D by the {method} method. Mind the zeros.",
                method=method_name(self.method),
            ),
            panels=method_panels(spot, self.method),
            steps=(replace(d_step(spot, self.method), near_exact=d_close),),
            hint=d_hint(spot, self.method),
        )

    def work(self, problem: Problem) -> Working:
        working = Working()
        work_to_d(working, problem.spot, self.method)
        return working

    def solve(self, problem: Problem) -> Solution:
        note = Note(
            message("The exact D is the one that would give the exact BF against this villain.")
        )
        exact = exact_chain(problem.spot)
        return Solution({"d": exact["d"]}, [note], lead=premium_lead(exact["rp"]))

    def premium(self, problem: Problem, values: Values) -> float:
        return rp_shortcut(values.get("d", math.nan), problem.spot.hero, problem.spot.at_stake)


class TunedD(D):
    name = "tuned-d"
    title = message("The tuned D")
    short_title = message("Tuned D")
    stages = (Stage.FINAL_TABLE, Stage.BUBBLE)
    par_seconds = 35
    method = Method.TUNED
