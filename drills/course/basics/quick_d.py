"""The quick D in its two pieces: from a stated A and b, and from the lobby."""

from dataclasses import replace
from random import Random

from drills.course.basics.d import D
from drills.messages import message
from drills.methods.method import Method
from drills.methods.quick import (
    LEVEL_A,
    LEVEL_B,
    PHASES,
    QUICK,
    QUICK_D_HINT,
    level_facts,
    level_steps,
    work_from_level,
    work_level,
)
from drills.questions.question import Draw, Problem, Question
from drills.questions.steps import Values
from drills.questions.tolerances import d_close
from drills.questions.working import Working
from drills.tournament.situation import Situation
from engine.mental.formulas import Coefficients
from engine.mental.lobby import Stage

_COVERED_KEPT = 0.25


class QuickD(D):
    name = "quick-d"
    title = message("The quick D, from A and b")
    short_title = message("D from A, b")
    stages = (Stage.BUBBLE,)
    par_seconds = 15
    method = QUICK

    def draw(self, spot: Situation, rng: Random, method: Method) -> Draw | None:
        """Mostly with an L, which is the new part."""
        return None if spot.covered and rng.random() > _COVERED_KEPT else Draw(spot)

    def ask(self, problem: Problem) -> Question:
        spot = problem.spot
        lobby, stacks = self.method.panels(spot)
        stated = level_facts(spot, work_level(Working(), spot))
        return replace(
            super().ask(problem),
            prompt=message("A and b are worked out for you. What is D against the villain?"),
            panels=(lobby._replace(facts=[*lobby.facts, *stated]), stacks),
            hint=(QUICK_D_HINT,),
        )

    def work(self, problem: Problem) -> Working:
        working = Working()
        work_from_level(working, problem.spot, work_level(Working(), problem.spot))
        return working


class AAndB(D):
    name = "a-and-b"
    title = message("A and b, from the lobby")
    short_title = message("A and b")
    stages = tuple(stage for phase in PHASES.values() for stage in phase.stages)
    par_seconds = 30
    method = QUICK

    def ask(self, problem: Problem) -> Question:
        spot = problem.spot

        def routes(values: Values) -> list[float]:
            return [
                Coefficients(values[LEVEL_A], values[LEVEL_B]).d(
                    spot.hero_stack, spot.villain_stack
                )
            ]

        return replace(
            super().ask(problem),
            prompt=message("Work out A and b for this level, then D against the villain."),
            steps=(
                *level_steps(spot),
                replace(self.method.d_step(spot), routes=routes, near_exact=d_close),
            ),
        )
