"""Call or fold with a stated equity, and what the mistake would cost."""

from random import Random

from drills.course.decisions.line import (
    SUM_HINTS,
    routes_from_bf,
    routes_from_d,
    states_bf,
    work_product,
    work_sum,
)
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
from drills.course.method_skill import CALL_HINT, CallEstimate, MethodSkill, needed_step
from drills.course.skill import Track
from drills.figures import percent
from drills.messages import formula, message
from drills.methods.method import Method
from drills.questions.question import Draw, Fact, Note, Panel, Problem, Question, Solution
from drills.questions.scoring import choice_costs
from drills.questions.steps import CHOICE, ChoiceStep, Values
from drills.questions.working import Working
from drills.tournament.situation import Situation
from engine.mental.lobby import Stage

_CHOICES = (message("call"), message("fold"))
_CALL, _FOLD = range(2)
_MARGINS = (2.5, 7.0)
"""Points between the hand's equity and the equity needed."""


class CallOrFold(MethodSkill):
    name = "call-or-fold"
    title = message("Call or fold")
    short_title = message("Call or fold")
    stages = (Stage.FINAL_TABLE, Stage.BUBBLE, Stage.SIT_AND_GO)
    course_stages = (Stage.FINAL_TABLE, Stage.BUBBLE)
    par_seconds = 35
    track = Track.CORE
    is_decision = True
    needs = ("chain",)

    def draw(self, spot: Situation, rng: Random, method: Method) -> Draw | None:
        if (drawn := draw_shove(spot, rng)) is None:
            return None
        needed = _by_method(Problem(self.name, drawn.spot, method.name, drawn.given))
        equity = round(needed + rng.choice((-1, 1)) * rng.uniform(*_MARGINS))
        return Draw(drawn.spot, {**drawn.given, "equity": float(equity)})

    def ask(self, problem: Problem) -> Question:
        equity, d = problem.given["equity"], CallEstimate.of(problem)
        prompt = shove_prompt(
            shove_table(problem), message("What equity do you need, and do you call?")
        )
        stated = Fact(message("Your equity"), formula("{}%", equity))
        decision = ChoiceStep(
            message("Decision"), _CHOICES, lambda values: _decide(equity, values["needed"])
        )
        if states_bf(problem):
            panels = lobby_with_bf(problem, stated), shove_panel(problem)
            steps = needed_step(lambda _: routes_from_bf(problem)), decision
            return Question(prompt, panels, steps, SUM_HINTS)
        hand = shove_panel(problem, with_average=False)
        return Question(
            prompt=prompt,
            panels=(d.panel, Panel(hand.title, [*hand.facts, stated])),
            steps=(
                d.d_step,
                needed_step(lambda values: routes_from_d(problem, values["d"])),
                decision,
            ),
            hint=(*d.d_hint, CALL_HINT),
        )

    def work(self, problem: Problem) -> Working:
        working, equity = Working(), problem.given["equity"]
        if states_bf(problem):
            needed = work_sum(working, problem)
        else:
            needed = work_product(working, problem, CallEstimate.of(problem).work_d(working))
        reason = message("{have} against {need}", have=formula("{}%", equity), need=percent(needed))
        working.conclude(reason, _CHOICES[_decide(equity, needed)])
        return working

    def solve(self, problem: Problem) -> Solution:
        equity, price = problem.given["equity"], exact_call(shove_spot(problem))
        needed, costs = 100 * price.needed, choice_costs(price.gain_with(equity / 100))
        decision = _decide(equity, needed)
        notes = []
        if decision != _decide(equity, _by_method(problem)):
            text = message(
                "The estimate misleads here: exact ICM needs {needed}. Either passes.",
                needed=percent(needed),
            )
            notes.append(Note(text, warning=True))
        figures = {
            "has": percent(equity),
            "needs": percent(needed),
            "odds": percent(shove_odds(shove_table(problem))),
        }
        lead = message("Fold: you have {has} and need {needs}; for chips, {odds}.", **figures)
        if decision == _CALL:
            lead = message("Call: you have {has} and need {needs}; for chips, {odds}.", **figures)
        return Solution({"needed": needed, CHOICE: decision}, notes, costs=costs, lead=lead)

    def premium(self, problem: Problem, values: Values) -> float:
        return premium_over_odds(problem, values)


def _by_method(problem: Problem) -> float:
    if states_bf(problem):
        return routes_from_bf(problem)[0]
    return routes_from_d(problem, CallEstimate.of(problem).d)[0]


def _decide(equity: float, needed: float) -> int:
    return _CALL if equity > needed else _FOLD
