"""ΔX, and what a loss leaves."""

from random import Random

from drills.course.skill import Skill, Track
from drills.figures import Unit, as_printed
from drills.messages import formula, message
from drills.methods.method import Method
from drills.questions.panels import stacks_panel
from drills.questions.question import Draw, Problem, Question, Solution
from drills.questions.slips import Slip
from drills.questions.steps import NumberStep
from drills.questions.tolerances import within
from drills.questions.working import Working
from drills.tournament.situation import Situation
from engine.mental.lobby import Stage

_CLEAR_GAP = 1.2


class AtStake(Skill):
    name = "at-stake"
    title = message("The chips at stake")
    short_title = message("Chips at stake")
    stages = (Stage.LAST_TABLES,)
    par_seconds = 10
    track = Track.BASIC

    def draw(self, spot: Situation, rng: Random, method: Method) -> Draw | None:
        return (
            Draw(spot)
            if max(spot.hero_stack, spot.villain_stack) >= _CLEAR_GAP * spot.at_stake
            else None
        )

    def ask(self, problem: Problem) -> Question:
        spot = problem.spot
        at_stake = NumberStep(
            self.name,
            "ΔX",
            Unit.CHIPS,
            lambda _: [spot.at_stake],
            within(0.05),
            slips=lambda _: {Slip.BIGGER_STACK: max(spot.hero_stack, spot.villain_stack)},
        )
        kept = NumberStep(
            "kept",
            "X − ΔX",
            Unit.CHIPS,
            lambda values: [max(spot.hero_stack - values[self.name], 0.0)],
            within(0.05, plus=0.02 * spot.hero_stack),
        )
        return Question(
            prompt=message(
                "You and the villain are all in. What is at stake, and what does a loss leave?"
            ),
            panels=(stacks_panel(spot),),
            steps=(at_stake, kept),
            hint=(message("ΔX is the smaller of the two stacks, whoever holds it."),),
        )

    def work(self, problem: Problem) -> Working:
        hero, working = problem.spot.hero_stack, Working()
        at_stake = working.at_stake(hero, problem.spot.villain_stack)
        arithmetic = formula("{} − {}", as_printed(hero), at_stake)
        working.step(message("kept"), "X − ΔX", arithmetic, hero - at_stake, digits=3)
        return working

    def solve(self, problem: Problem) -> Solution:
        spot = problem.spot
        stake, kept = map(spot.units.chips, (spot.at_stake, spot.hero_stack - spot.at_stake))
        if spot.covered:
            lead = message(
                "You are covered: use all your {stake}, as a loss is the end.", stake=stake
            )
        else:
            lead = message(
                "You cover: risk just their {stake}, and keep {kept} if you lose.",
                stake=stake,
                kept=kept,
            )
        return Solution(lead=lead)
