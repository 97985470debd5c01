"""From one all-in BF to the whole curve, and so to the BF of a smaller pot."""

import math
from dataclasses import replace
from random import Random

from drills.course.chain.exact import exact_bf
from drills.course.chain.steps import bf_step
from drills.course.decisions.stated_bf import estimated_bf, lobby_with_bf
from drills.course.skill import Skill
from drills.figures import Unit, as_printed, bubble_factor, significant
from drills.messages import formula, message
from drills.methods.method import Method
from drills.questions.panels import stacks_panel
from drills.questions.question import Draw, Fact, Note, Problem, Question, Solution
from drills.questions.slips import Slip, with_wrong_zeros
from drills.questions.steps import NumberStep, Values
from drills.questions.tolerances import within
from drills.questions.working import Working
from drills.tournament.situation import Situation
from engine.exact import pressure
from engine.mental.formulas import a_from_bf, bf_from_d, risk_premium
from engine.mental.lobby import Stage

_A_RULE = "2X/(BF − 1)"
_POT_RULE = "1 + 2ΔX/(A + X − ΔX)"


class AFromBF(Skill):
    name = "a-from-bf"
    title = message("A from BF, and smaller pots")
    short_title = message("Smaller pots")
    stages = (Stage.FINAL_TABLE, Stage.LAST_TABLES)
    par_seconds = 35
    needs = ("equity",)

    def draw(self, spot: Situation, rng: Random, method: Method) -> Draw | None:
        if not spot.covered:
            return None
        stake = significant(spot.hero_stack * rng.uniform(0.15, 0.7), 2)
        return Draw(spot, {"bf": estimated_bf(spot, method), "stake": stake})

    def ask(self, problem: Problem) -> Question:
        spot, stake = problem.spot, problem.given["stake"]
        a = a_from_bf(problem.given["bf"], spot.hero_stack)

        def slips(values: Values) -> dict[Slip, float]:
            return {
                Slip.FORGOT_THE_TWO: a / 2,
                Slip.FACTOR_OF_TEN: with_wrong_zeros(a, values["a"]),
            }

        # To the formula, a smaller pot is an all-in against a stack of that size.
        smaller_pot = bf_step(
            replace(spot, stacks=(spot.hero_stack, stake)), lambda values: values["a"]
        )
        stacks = stacks_panel(spot)
        stake_fact = Fact(message("Each puts in"), spot.units.chips(stake), "ΔX")
        return Question(
            prompt=message(
                "You are covered. Turn your all-in BF into A, then find a smaller pot's BF."
            ),
            panels=(lobby_with_bf(problem), stacks._replace(facts=[*stacks.facts, stake_fact])),
            steps=(
                NumberStep("a", "A", Unit.CHIPS, lambda _: [a], within(0.1), slips=slips),
                replace(smaller_pot, label=message("This pot's BF")),
            ),
            hint=(f"A = {_A_RULE}", message("This pot's BF = {rule}", rule=_POT_RULE)),
        )

    def work(self, problem: Problem) -> Working:
        bf, stake, hero = (
            problem.given["bf"],
            problem.given["stake"],
            as_printed(problem.spot.hero_stack),
        )
        working = Working()
        arithmetic = formula("2 × {}/({} − 1)", hero, bubble_factor(bf))
        a = working.step("A", _A_RULE, arithmetic, a_from_bf(bf, hero))
        arithmetic = formula("1 + 2 × {}/({} + {} − {})", stake, a, hero, stake)
        working.bf_step("BF", _POT_RULE, arithmetic, bf_from_d(a, hero, stake))
        return working

    def solve(self, problem: Problem) -> Solution:
        spot, all_in = problem.spot, exact_bf(problem.spot)
        this_pot = pressure.bubble_factor(
            spot.field(), spot.ladder.payouts, *spot.pair, at_stake=problem.given["stake"]
        )
        note = Note(
            message(
                "Exact BF falls from {all_in} all in to {this_pot} for this pot.",
                all_in=bubble_factor(all_in),
                this_pot=bubble_factor(this_pot),
            )
        )
        return Solution({"a": a_from_bf(all_in, spot.hero_stack), "bf": this_pot}, [note])

    def premium(self, problem: Problem, values: Values) -> float:
        return risk_premium(values.get("bf", math.nan))
