"""Which changes of strategy have begun at this BF."""

from random import Random

from drills.course.chain.exact import exact_bf
from drills.course.decisions.stated_bf import estimated_bf, lobby_with_bf
from drills.course.skill import Skill
from drills.figures import bubble_factor, significant
from drills.messages import message
from drills.methods.method import Method
from drills.methods.tuned import TUNED
from drills.questions.panels import stacks_panel
from drills.questions.question import Draw, Note, Problem, Question, Solution
from drills.questions.steps import CHOICE, ChoiceStep
from drills.questions.working import WorkedStep, Working
from drills.tournament.situation import Situation
from engine.mental.lobby import Stage
from engine.mental.strategy import (
    KEEP_BACK_FROM,
    SMALLER_BETS_FROM,
    TIGHTER_PREFLOP_FROM,
    adjustments_begun,
)

_STARTS = {
    message("smaller bets"): SMALLER_BETS_FROM,
    message("tighter preflop"): TIGHTER_PREFLOP_FROM,
    message("keep chips back"): KEEP_BACK_FROM,
}
_CHOICES = (message("none"), *_STARTS)
_TRIES = 30


class Adjustments(Skill):
    name = "adjustments"
    title = message("When strategy changes")
    short_title = message("Adjustments")
    stages = (Stage.FINAL_TABLE,)
    par_seconds = 8
    needs = ("chain",)

    def draw(self, spot: Situation, rng: Random, method: Method) -> Draw | None:
        """The answer is chosen first, since real stacks nearly always give the last."""
        begun = rng.randrange(len(_CHOICES))
        for _ in range(_TRIES):
            short = _with_a_short_pair(spot, rng)
            bf = estimated_bf(short, method)
            clear = all(abs(bf - start) > 0.015 for start in _STARTS.values())
            # Tuned stands in for exact ICM, to leave out spots where two answers would pass.
            check = adjustments_begun(estimated_bf(short, TUNED))
            if clear and adjustments_begun(bf) == begun == check:
                return Draw(short, {"bf": bf})
        return None

    def ask(self, problem: Problem) -> Question:
        begun = adjustments_begun(problem.given["bf"])
        return Question(
            prompt=message(
                "The adjustments begin in this order. Which is the last to have begun here?"
            ),
            panels=(lobby_with_bf(problem), stacks_panel(problem.spot)),
            steps=(ChoiceStep(message("Last begun"), _CHOICES, lambda _: begun),),
            hint=[
                message("From about BF {bf}: {change}", bf=start, change=name)
                for name, start in _STARTS.items()
            ],
        )

    def work(self, problem: Problem) -> Working:
        bf, begun, not_yet = problem.given["bf"], message("has begun"), message("not yet")
        return Working(
            WorkedStep(bubble_factor(start), name, "", begun if bf >= start else not_yet)
            for name, start in _STARTS.items()
        )

    def solve(self, problem: Problem) -> Solution:
        bf = exact_bf(problem.spot)
        begun = adjustments_begun(bf)
        notes = [
            Note(message("Rules of thumb for similar stacks: each change comes on gradually."))
        ]
        if begun != adjustments_begun(problem.given["bf"]):
            text = message(
                "The exact BF is {bf}, which says “{choice}”. Either passes.",
                bf=bubble_factor(bf),
                choice=_CHOICES[begun],
            )
            notes.append(Note(text, warning=True))
        return Solution({CHOICE: begun}, notes)


def _with_a_short_pair(spot: Situation, rng: Random) -> Situation:
    """New, similar stacks for the hero and the villain."""
    hero = spot.average_stack * 10 ** rng.uniform(-1, 0)
    return spot.with_pair(significant(hero, 2), significant(hero * rng.uniform(0.8, 1.3), 2))
