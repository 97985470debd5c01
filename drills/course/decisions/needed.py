"""The equity needed to call a shove, with blinds and antes in the pot."""

from dataclasses import replace
from random import Random

from drills.course.chain.exact import exact_bf, formula_error_notes
from drills.course.chain.links import RP_HINT, rp_step
from drills.course.decisions.shove import (
    NEEDED_HINT,
    ODDS_HINT,
    draw_shove,
    exact_call,
    needed_step,
    premium_over_odds,
    shove_odds,
    shove_panel,
    shove_prompt,
    shove_table,
    work_needed,
)
from drills.course.decisions.stated_bf import lobby_with_bf
from drills.figures import Unit, bubble_factor, percent
from drills.messages import message
from drills.questions.question import Draw, Note, Problem, Question, Solution
from drills.questions.skill import Skill
from drills.questions.steps import NumberStep, Values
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

    def draw(self, spot: Spot, rng: Random, method: str) -> Draw | None:
        return draw_shove(spot, rng)

    def ask(self, problem: Problem) -> Question:
        table = shove_table(problem)
        odds = shove_odds(table)
        return Question(
            prompt=shove_prompt(table, message("What equity do you need to call?")),
            panels=(lobby_with_bf(problem), shove_panel(problem)),
            steps=(
                NumberStep(
                    "odds", message("Pot odds %"), Unit.PERCENT, lambda _: [odds], within(0, plus=1)
                ),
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
        exact = exact_call(problem)
        odds, needed = 100 * exact.pot_odds, 100 * exact.required_equity
        note = Note(
            message(
                "For chips you need {odds}, and for money {needed}. The exact all-in BF is {bf}.",
                odds=percent(odds),
                needed=percent(needed),
                bf=bubble_factor(exact_bf(problem.spot)),
            )
        )
        warnings = formula_error_notes(risk_premium(problem.given["bf"]), needed - odds)
        return Solution({"odds": odds, "rp": needed - odds, "needed": needed}, [note, *warnings])

    def premium(self, problem: Problem, values: Values) -> float:
        return premium_over_odds(problem, values)
