"""Which changes of strategy have begun at this BF."""

from random import Random

from drills.course.chain.exact import exact_bf
from drills.course.decisions.stated_bf import estimated_bf, has_similar_stacks, lobby_with_bf
from drills.messages import message
from drills.notation import bubble_factor
from drills.questions.choice_step import CHOICE, choice_step
from drills.questions.panels import stacks_panel
from drills.questions.question import Note, Problem, Question, Solution, Values
from drills.questions.skill import Skill
from drills.questions.working import WorkedStep, Working
from drills.tournament.spot import Spot
from engine.mental.stages import Stage
from engine.mental.strategy import (
    KEEP_BACK_FROM,
    SMALLER_BETS_FROM,
    TIGHTER_PREFLOP_FROM,
    adjustments_begun,
)

_STARTS = {
    "smaller bets": SMALLER_BETS_FROM,
    "tighter preflop": TIGHTER_PREFLOP_FROM,
    "keep chips back": KEEP_BACK_FROM,
}
_CHOICES = ("none", *_STARTS)
_KEPT = (1.0, 0.35, 0.055, 0.025)
"""The share of each answer's spots that is dealt, so that all four are about as common."""


class Adjustments(Skill):
    name = "adjustments"
    title = message("When strategy changes")
    short_title = message("Adjustments")
    stages = (Stage.FINAL_TABLE,)
    par_seconds = 8
    needs = ("needed",)

    def draw(self, spot: Spot, rng: Random) -> Values | None:
        bf = estimated_bf(spot)
        clear = all(abs(bf - start) > 0.015 for start in _STARTS.values())
        kept = rng.random() < _KEPT[adjustments_begun(bf)]
        return {"bf": bf} if has_similar_stacks(spot) and clear and kept else None

    def ask(self, problem: Problem) -> Question:
        begun = adjustments_begun(problem.given["bf"])
        return Question(
            prompt="The adjustments begin in this order. Which is the last to have begun here?",
            panels=(lobby_with_bf(problem), stacks_panel(problem.spot)),
            steps=(choice_step("Last begun", _CHOICES, lambda _: begun),),
            hint=[f"From about BF {start}: {name}" for name, start in _STARTS.items()],
        )

    def work(self, problem: Problem) -> Working:
        bf = problem.given["bf"]
        return Working(
            WorkedStep(f"{start:.2f}", name, "", "begun" if bf >= start else "not yet")
            for name, start in _STARTS.items()
        )

    def solve(self, problem: Problem) -> Solution:
        bf = exact_bf(problem.spot)
        begun = adjustments_begun(bf)
        notes = [Note("Rules of thumb for similar stacks: each change comes on gradually.")]
        if begun != adjustments_begun(problem.given["bf"]):
            text = (
                f"The exact BF is {bubble_factor(bf)}, which says {_CHOICES[begun]}. Either passes."
            )
            notes.append(Note(text, warning=True))
        return Solution({CHOICE: begun}, notes)
