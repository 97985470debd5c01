"""The equity needed to call a shove, with blinds and antes in the pot."""

from dataclasses import replace
from random import Random

from drills.course.chain.exact import exact_bf, formula_error_notes, needed_lead
from drills.course.chain.steps import rp_step
from drills.course.decisions.line import SUM_HINTS, routes_from_d, states_bf, work_product, work_sum
from drills.course.decisions.shove import (
    draw_shove,
    exact_call,
    premium_over_odds,
    shove_odds,
    shove_panel,
    shove_prompt,
    shove_spot,
    shove_table,
)
from drills.course.decisions.stated_bf import lobby_with_bf
from drills.course.method_skill import CALL_HINT, MethodSkill, needed_step, stated_d_panels
from drills.course.skill import Track
from drills.figures import Unit, bubble_factor, percent, significant
from drills.messages import message
from drills.methods.method import Method
from drills.questions.question import Draw, Note, Problem, Question, Solution
from drills.questions.scoring import method_values
from drills.questions.steps import NumberStep, Values
from drills.questions.tolerances import within
from drills.questions.working import Working
from drills.tournament.situation import Situation
from engine.mental.lobby import Stage


class Needed(MethodSkill):
    name = "needed"
    title = message("The equity needed to call")
    short_title = message("Equity needed")
    stages = (Stage.FINAL_TABLE, Stage.BUBBLE, Stage.LAST_TABLES)
    par_seconds = 35
    track = Track.BASIC

    def draw(self, spot: Situation, rng: Random, method: Method) -> Draw | None:
        d = significant(method.d(spot), 2)
        drawn = draw_shove(spot, rng)
        return drawn and replace(drawn, given={**drawn.given, "d": d})

    def ask(self, problem: Problem) -> Question:
        table = shove_table(problem)
        prompt = shove_prompt(table, message("What equity do you need to call?"))
        odds = NumberStep(
            "odds",
            message("Pot odds %"),
            Unit.PERCENT,
            lambda _: [shove_odds(table)],
            within(0, plus=1),
        )
        if states_bf(problem):
            rp = replace(rp_step(lambda _: problem.given["bf"]), near_exact=None)
            total = needed_step(
                lambda values: [values["odds"] + values["rp"]], within(0, plus=0.75)
            )
            panels = lobby_with_bf(problem), shove_panel(problem)
            return Question(prompt, panels, (odds, rp, total), SUM_HINTS)
        lobby, stacks = stated_d_panels(problem)
        routes = routes_from_d(problem, problem.given["d"])
        return Question(
            prompt=prompt,
            panels=(lobby._replace(facts=[*lobby.facts, stacks.facts[-1]]), shove_panel(problem)),
            steps=(odds, needed_step(lambda _: routes, within(0, plus=0.75))),
            hint=(CALL_HINT, message("Against a shove, pot odds + RP is as good.")),
        )

    def work(self, problem: Problem) -> Working:
        working = Working()
        if states_bf(problem):
            work_sum(working, problem)
        else:
            work_product(working, problem, problem.given["d"])
        return working

    def solve(self, problem: Problem) -> Solution:
        odds, needed = (
            shove_odds(shove_table(problem)),
            100 * exact_call(shove_spot(problem)).needed,
        )
        note = Note(
            message(
                "For chips you need {odds}, and for money {needed}. The exact all-in BF is {bf}.",
                odds=percent(odds),
                needed=percent(needed),
                bf=bubble_factor(exact_bf(problem.spot)),
            )
        )
        warnings = formula_error_notes(method_values(self.ask(problem).steps)["needed"], needed)
        values = {"odds": odds, "rp": needed - odds, "needed": needed}
        return Solution(values, [note, *warnings], lead=needed_lead(needed, odds))

    def premium(self, problem: Problem, values: Values) -> float:
        return premium_over_odds(problem, values)
