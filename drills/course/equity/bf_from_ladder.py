"""A covered stack's BF from the prizes alone, by way of A."""

import math
from random import Random

from drills.course.basics.k import k_step
from drills.course.chain.exact import exact_bf, formula_error_notes
from drills.course.chain.steps import bf_step
from drills.course.skill import Skill
from drills.figures import Unit, as_printed
from drills.messages import formula, message
from drills.methods.classic import K_HINT
from drills.methods.method import Method
from drills.questions.panels import lobby_panel, stacks_panel
from drills.questions.question import Draw, Fact, Problem, Question, Solution
from drills.questions.scoring import method_values
from drills.questions.steps import NumberStep, Values
from drills.questions.tolerances import d_close
from drills.questions.working import Working
from drills.tournament.situation import Situation
from engine.mental.formulas import a_from_bf, a_from_ladder, bf_from_d, risk_premium
from engine.mental.lobby import Stage
from engine.mental.methods import MethodName

_A_RULE = "k × T/(N − 1 − k)"
_BF_RULE = "1 + 2X/A"
_STEEPEST = 0.7
"""k as a share of N − 1. Nearer a winner-takes-all, A hangs on the last digit of k."""


class BFFromLadder(Skill):
    name = "bf-from-ladder"
    title = message("BF from the ladder, through A")
    short_title = message("BF from ladder")
    stages = (Stage.FINAL_TABLE, Stage.SHORT_HANDED)
    par_seconds = 45
    needs = ("a-from-bf",)

    def method_for(self, spot: Situation, wanted: str) -> str:
        """For a covered stack this is the full method, rearranged."""
        return str(MethodName.FULL)

    def draw(self, spot: Situation, rng: Random, method: Method) -> Draw | None:
        curved = spot.lobby.k <= _STEEPEST * (spot.players_left - 1)
        return Draw(spot) if curved and spot.hero_stack < spot.villain_stack else None

    def ask(self, problem: Problem) -> Question:
        spot = problem.spot

        def a_routes(values: Values) -> list[float]:
            return [a_from_ladder(values["k"], spot.lobby.chips, spot.players_left)]

        stacks = stacks_panel(spot)
        total = Fact(message("Chips in play"), spot.units.chips(spot.lobby.chips), "T")
        return Question(
            prompt=message("The villain covers you. Work out k, then A, then your BF."),
            panels=(lobby_panel(spot), stacks._replace(facts=[*stacks.facts[:2], total])),
            steps=(
                k_step(spot),
                NumberStep("a", "A", Unit.CHIPS, a_routes, d_close),
                bf_step(spot, lambda values: values["a"]),
            ),
            hint=(K_HINT, f"A = {_A_RULE}", f"BF = {_BF_RULE}"),
        )

    def work(self, problem: Problem) -> Working:
        spot, working = problem.spot, Working()
        chips, hero, left = (
            as_printed(spot.lobby.chips),
            as_printed(spot.hero_stack),
            spot.players_left,
        )
        k = working.k(spot.lobby)
        arithmetic = formula("{} × {}/({} − 1 − {})", k, chips, left, k)
        a = working.step("A", _A_RULE, arithmetic, a_from_ladder(k, chips, left))
        arithmetic = formula("1 + 2 × {}/{}", hero, a)
        working.bf_step("BF", _BF_RULE, arithmetic, bf_from_d(a, hero, hero))
        return working

    def solve(self, problem: Problem) -> Solution:
        spot, bf = problem.spot, exact_bf(problem.spot)
        estimate = method_values(self.ask(problem).steps)["bf"]
        notes = formula_error_notes(risk_premium(estimate), risk_premium(bf))
        return Solution({"a": a_from_bf(bf, spot.hero_stack), "bf": bf}, notes)

    def premium(self, problem: Problem, values: Values) -> float:
        return risk_premium(values.get("bf", math.nan))
