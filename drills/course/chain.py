"""The skills that ask for the whole chain, from the lobby to D, BF and RP."""

from typing import ClassVar

from drills.course.chain_steps import (
    chain_hint,
    solve_chain,
    steps_after_d,
)
from drills.course.skill import ALL_METHODS, Skill
from drills.messages import message
from drills.methods import method_of
from drills.methods.quick import QUICK
from drills.methods.tuned import TUNED
from drills.questions.question import Problem, Question, Solution
from drills.questions.working import Working
from drills.tournament.formats import Format
from engine.mental.lobby import Stage


class Chain(Skill):
    name = "chain"
    title = message("D, BF and RP")
    short_title = message("D, BF and RP")
    stages: ClassVar[tuple[Stage, ...]] = tuple(Stage)
    course_stages: ClassVar[tuple[Stage, ...]] = (
        Stage.LAST_TABLES,
        Stage.DEEP,
        Stage.FINAL_TABLE,
        Stage.BUBBLE,
        Stage.SIT_AND_GO,
    )
    methods: ClassVar[tuple[str, ...]] = ALL_METHODS
    par_seconds = 30
    is_elective = False

    def suits(self, format_: Format, stage: Stage) -> bool:
        """The chain in a satellite is a skill of its own."""
        return stage in format_.stages and stage in (*self.course_stages, *Format.FREEZEOUT.stages)

    def ask(self, problem: Problem) -> Question:
        spot, method = problem.spot, method_of(problem)
        name = method.title
        covered = message(
            "The villain covers you. Work out D, BF and RP by the {method} method.", method=name
        )
        covering = message(
            "You cover the villain. Work out D, BF and RP by the {method} method.", method=name
        )
        prompt = covered if spot.covered else covering
        if method.bubble_term(spot):
            prompt = message(
                "Every seat is worth the same. Work out D, BF and RP by the satellite rule."
            )
        return Question(
            prompt=prompt,
            panels=method.panels(spot),
            steps=(method.d_step(spot), *steps_after_d(spot, method.bubble_term(spot))),
            hint=chain_hint(spot, method),
        )

    def add_steps(self, working: Working, problem: Problem) -> None:
        working.rp_from_bf(method_of(problem).work_bf(working, problem.spot), both=True)

    def solve(self, problem: Problem) -> Solution:
        return solve_chain(problem.spot, method_of(problem))


class Satellite(Chain):
    name = "satellite"
    title = message("Satellites")
    short_title = message("Satellites")
    stages = course_stages = (Stage.SATELLITE,)
    methods = (QUICK.name, TUNED.name)
    """Classic is of no use in a satellite, and these two share one rule."""
