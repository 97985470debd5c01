"""The classic D, from the lobby."""

import math
from dataclasses import replace

from drills.course.chain.exact import exact_chain
from drills.course.chain.links import D_HINT, d_step, work_d
from drills.messages import message
from drills.questions.panels import lobby_panel, stacks_panel
from drills.questions.question import Note, Problem, Question, Solution
from drills.questions.skill import Skill, Track
from drills.questions.steps import Values
from drills.questions.tolerances import d_close
from drills.questions.working import Working
from drills.tournament.spot import Spot
from engine.mental.formulas import rp_shortcut
from engine.mental.methods import Method
from engine.mental.stages import Stage


class D(Skill):
    name = "d"
    title = message("D from the lobby")
    short_title = message("Classic D")
    stages = (Stage.DEEP, Stage.LAST_TABLES)
    par_seconds = 20
    track = Track.BASIC

    def method_for(self, spot: Spot, wanted: str) -> str:
        return str(Method.CLASSIC)

    def ask(self, problem: Problem) -> Question:
        spot = problem.spot
        return Question(
            prompt=message("Work out D by the classic method. Mind the zeros."),
            panels=(lobby_panel(spot), stacks_panel(spot)),
            steps=(replace(d_step(spot, Method.CLASSIC), near_exact=d_close),),
            hint=(D_HINT,),
        )

    def work(self, problem: Problem) -> Working:
        working = Working()
        work_d(working, problem.spot, working.k(problem.spot.lobby))
        return working

    def solve(self, problem: Problem) -> Solution:
        note = Note(
            message("The exact D is the one that would give the exact BF against this villain.")
        )
        return Solution({"d": exact_chain(problem.spot)["d"]}, [note])

    def premium(self, problem: Problem, values: Values) -> float:
        return rp_shortcut(values.get("d", math.nan), problem.spot.hero, problem.spot.at_stake)
