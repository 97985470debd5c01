"""The chip EV below which a preflop hand is no longer worth playing."""

import math
from random import Random

from drills.course.decisions.stated_bf import estimated_bf, has_similar_stacks, lobby_with_bf
from drills.course.skill import Skill
from drills.figures import Unit, big_blinds, bubble_factor, significant
from drills.messages import formula, message
from drills.methods.method import Method
from drills.questions.panels import stacks_panel
from drills.questions.question import Draw, Fact, Note, Problem, Question, Solution
from drills.questions.steps import CHOICE, ChoiceStep, NumberStep
from drills.questions.tolerances import within
from drills.questions.working import Working
from drills.tournament.situation import Situation
from engine.exact import pressure
from engine.mental.lobby import Stage
from engine.mental.strategy import preflop_cutoff

_CHOICES = (message("play"), message("fold"))
_PLAY, _FOLD = range(2)
_EXACT_ICM_WOULD = (
    message("Exact ICM would play. Either passes."),
    message("Exact ICM would fold. Either passes."),
)
_RULE = "(BF − 1)/(BF + 1)"
_SHORTEST_STACK = 15
"""In big blinds; below it hands are shoved, not opened."""


class Preflop(Skill):
    name = "preflop"
    title = message("The preflop cut-off")
    short_title = message("Preflop hands")
    stages = (Stage.FINAL_TABLE,)
    par_seconds = 15
    needs = ("adjustments",)

    def draw(self, spot: Situation, rng: Random, method: Method) -> Draw | None:
        blind, bf = spot.big_blind, estimated_bf(spot, method)
        if blind is None or spot.at_stake < _SHORTEST_STACK * blind or not has_similar_stacks(spot):
            return None
        margin = rng.uniform(1.3, 2.5) ** rng.choice((-1, 1))
        return Draw(
            spot, {"bf": bf, "big-blind": blind, "ev": significant(preflop_cutoff(bf) * margin, 2)}
        )

    def ask(self, problem: Problem) -> Question:
        ev, cutoff = problem.given["ev"], preflop_cutoff(problem.given["bf"])
        hand = Fact(message("The hand's chip EV"), big_blinds(ev))
        return Question(
            prompt=message(
                "What chip EV, in big blinds, does a hand need here? Do you play this one?"
            ),
            panels=(lobby_with_bf(problem, hand), stacks_panel(problem.spot)),
            steps=(
                NumberStep(
                    "cut-off",
                    message("Cut-off in bb"),
                    Unit.NUMBER,
                    lambda _: [cutoff],
                    within(0.1),
                ),
                ChoiceStep(
                    message("Decision"), _CHOICES, lambda values: _decide(ev, values["cut-off"])
                ),
            ),
            hint=(
                message("Cut-off = {rule} big blinds; fold hands worth less than that", rule=_RULE),
            ),
        )

    def work(self, problem: Problem) -> Working:
        bf, ev, working = problem.given["bf"], problem.given["ev"], Working()
        arithmetic = formula("({} − 1)/({} + 1)", bubble_factor(bf), bubble_factor(bf))
        cutoff = working.step(message("cut"), _RULE, arithmetic, preflop_cutoff(bf))
        reason = message("{have} against {need}", have=big_blinds(ev), need=big_blinds(cutoff))
        working.conclude(reason, _CHOICES[_decide(ev, cutoff)])
        return working

    def solve(self, problem: Problem) -> Solution:
        spot, ev, blind = problem.spot, problem.given["ev"], problem.given["big-blind"]
        swing = math.sqrt(spot.at_stake / blind)
        bf = pressure.bubble_factor(
            spot.field(), spot.ladder.payouts, *spot.pair, at_stake=swing * blind
        )
        cutoff = preflop_cutoff(bf, swing)
        decision = _decide(ev, cutoff)
        caveat = message(
            "A rule of thumb. Both cut-offs suppose that a hand wins or loses √stack, "
            "here {swing:.1f}bb. Hands that play bigger pots need more.",
            swing=swing,
        )
        notes = [Note(caveat)]
        if decision != _decide(ev, preflop_cutoff(problem.given["bf"])):
            notes.append(Note(_EXACT_ICM_WOULD[decision], warning=True))
        return Solution({"cut-off": cutoff, CHOICE: decision}, notes)


def _decide(ev: float, cutoff: float) -> int:
    return _PLAY if ev > cutoff else _FOLD
