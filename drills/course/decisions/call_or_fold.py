"""Call or fold with a stated equity, and what the mistake would cost."""

from random import Random

from drills.course.chain.links import RP_HINT, rp_routes
from drills.course.decisions.shove import (
    ODDS_HINT,
    draw_shove,
    exact_call,
    needed_by_method,
    needed_step,
    premium_over_odds,
    shove_odds,
    shove_panel,
    shove_prompt,
    shove_table,
    work_needed,
)
from drills.course.decisions.stated_bf import lobby_with_bf
from drills.figures import percent
from drills.messages import formula, message
from drills.questions.question import Draw, Fact, Note, Problem, Question, Solution
from drills.questions.scoring import Cost
from drills.questions.skill import Skill, Track
from drills.questions.steps import CHOICE, ChoiceStep, Values
from drills.questions.working import Working
from drills.tournament.spot import Spot
from engine.mental.stages import Stage

_CHOICES = (message("call"), message("fold"))
_CALL, _FOLD = range(2)
_MARGINS = (2.5, 7.0)
"""Points between the hand's equity and the equity needed."""


class CallOrFold(Skill):
    name = "call-or-fold"
    title = message("Call or fold")
    short_title = message("Call or fold")
    stages = (Stage.FINAL_TABLE, Stage.BUBBLE, Stage.SIT_AND_GO)
    par_seconds = 35
    track = Track.CORE
    is_decision = True
    needs = ("needed",)

    def draw(self, spot: Spot, rng: Random, method: str) -> Draw | None:
        if (drawn := draw_shove(spot, rng)) is None:
            return None
        assert drawn.spot.table
        margin = rng.choice((-1, 1)) * rng.uniform(*_MARGINS)
        equity = round(needed_by_method(drawn.spot.table, drawn.given["bf"]) + margin)
        return Draw(drawn.spot, {**drawn.given, "equity": float(equity)})

    def ask(self, problem: Problem) -> Question:
        table, equity = shove_table(problem), problem.given["equity"]
        routes = [shove_odds(table) + rp for rp in rp_routes(problem.given["bf"])]
        stated = Fact(message("Your equity"), formula("{}%", equity))
        return Question(
            prompt=shove_prompt(table, message("What equity do you need, and do you call?")),
            panels=(lobby_with_bf(problem, stated), shove_panel(problem)),
            steps=(
                needed_step(lambda _: routes),
                ChoiceStep(
                    message("Decision"), _CHOICES, lambda values: _decide(equity, values["needed"])
                ),
            ),
            hint=(ODDS_HINT, RP_HINT, message("Needed = pot odds + RP; call with more than that")),
        )

    def work(self, problem: Problem) -> Working:
        working, equity = Working(), problem.given["equity"]
        needed = work_needed(working, problem)
        reason = message("{have} against {need}", have=formula("{}%", equity), need=percent(needed))
        working.conclude(reason, _CHOICES[_decide(equity, needed)])
        return working

    def solve(self, problem: Problem) -> Solution:
        table, equity, exact = shove_table(problem), problem.given["equity"], exact_call(problem)
        needed, edge = 100 * exact.required_equity, exact.edge(equity / 100, table.big_blind)
        decision = _decide(equity, needed)
        costs = [Cost(abs(edge.big_blinds), abs(edge.money))] * len(_CHOICES)
        costs[decision] = Cost(0.0, 0.0)
        notes = []
        if decision != _decide(equity, needed_by_method(table, problem.given["bf"])):
            text = message(
                "The estimate misleads here: exact ICM needs {needed}. Either passes.",
                needed=percent(needed),
            )
            notes.append(Note(text, warning=True))
        return Solution({"needed": needed, CHOICE: decision}, notes, costs=costs)

    def premium(self, problem: Problem, values: Values) -> float:
        return premium_over_odds(problem, values)


def _decide(equity: float, needed: float) -> int:
    return _CALL if equity > needed else _FOLD
