"""The equity needed to call a shove, with blinds and antes in the pot."""

from dataclasses import replace
from random import Random

from drills.course.chain.exact import exact_bf
from drills.course.chain.links import RP_HINT, rp_step
from drills.course.decisions.shove import (
    NEEDED_HINT,
    ODDS_HINT,
    Shove,
    draw_shove,
    needed_step,
    premium_over_odds,
    work_needed,
)
from drills.course.decisions.stated_bf import lobby_with_bf
from drills.messages import message
from drills.notation import Unit, bubble_factor, percent
from drills.questions.formula_error import formula_error_notes
from drills.questions.question import Note, Problem, Question, Solution, Step, Values
from drills.questions.skill import Skill
from drills.questions.tolerances import within
from drills.questions.working import Working
from drills.tournament.spot import Spot
from engine.mental.formulas import risk_premium
from engine.mental.stages import Stage


class Needed(Skill):
    name = "needed"
    title = message("The equity needed to call")
    short_title = message("Equity needed")
    stages = (Stage.FINAL_TABLE, Stage.BUBBLE, Stage.LAST_TABLES)
    par_seconds = 35
    needs = ("chain",)

    def draw(self, spot: Spot, rng: Random) -> Values | None:
        return draw_shove(spot, rng)

    def ask(self, problem: Problem) -> Question:
        shove = Shove.of(problem.spot, problem.given)
        return Question(
            prompt=f"{shove.story} What equity do you need to call?",
            panels=(lobby_with_bf(problem), shove.panel()),
            steps=(
                Step("odds", "Pot odds %", Unit.PERCENT, lambda _: [shove.odds], within(0, plus=1)),
                replace(rp_step(lambda _: problem.given["bf"]), near_exact=None),
                needed_step(lambda values: [values["odds"] + values["rp"]], within(0, plus=0.75)),
            ),
            hint=(ODDS_HINT, RP_HINT, NEEDED_HINT),
        )

    def work(self, problem: Problem) -> Working:
        working = Working()
        work_needed(working, problem)
        return working

    def solve(self, problem: Problem) -> Solution:
        exact = Shove.of(problem.spot, problem.given).exact()
        odds, needed = 100 * exact.pot_odds, 100 * exact.required_equity
        note = Note(
            f"For chips you need {percent(odds)}, and for money {percent(needed)}. "
            f"The exact all-in BF is {bubble_factor(exact_bf(problem.spot))}."
        )
        warnings = formula_error_notes(risk_premium(problem.given["bf"]), needed - odds)
        return Solution({"odds": odds, "rp": needed - odds, "needed": needed}, [note, *warnings])

    def premium(self, problem: Problem, values: Values) -> float:
        return premium_over_odds(problem, values)
