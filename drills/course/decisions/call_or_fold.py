"""Call or fold with a stated equity, and what the mistake would cost."""

from random import Random

from drills.course.chain.links import RP_HINT, rp_routes
from drills.course.decisions.shove import (
    NEEDED_HINT,
    ODDS_HINT,
    Shove,
    draw_shove,
    needed_by_method,
    needed_step,
    premium_over_odds,
    work_needed,
)
from drills.course.decisions.stated_bf import lobby_with_bf
from drills.messages import message
from drills.notation import number, percent
from drills.questions.choice_step import CHOICE, choice_step
from drills.questions.question import Fact, Note, Problem, Question, Solution, Values
from drills.questions.skill import Skill
from drills.questions.working import WorkedStep, Working
from drills.tournament.spot import Spot
from engine.mental.stages import Stage

_CHOICES = ("call", "fold")
_CALL, _FOLD = range(2)
_MARGINS = (2.5, 7.0)
"""Points between the hand's equity and the equity needed."""


class CallOrFold(Skill):
    name = "call-or-fold"
    title = message("Call or fold")
    short_title = message("Call or fold")
    stages = (Stage.FINAL_TABLE, Stage.BUBBLE, Stage.SIT_AND_GO)
    par_seconds = 35
    needs = ("needed",)

    def draw(self, spot: Spot, rng: Random) -> Values | None:
        if (given := draw_shove(spot, rng)) is None:
            return None
        margin = rng.choice((-1, 1)) * rng.uniform(*_MARGINS)
        return {**given, "equity": float(round(needed_by_method(spot, given) + margin))}

    def ask(self, problem: Problem) -> Question:
        shove, equity = Shove.of(problem.spot, problem.given), problem.given["equity"]
        routes = [shove.odds + rp for rp in rp_routes(problem.given["bf"])]
        return Question(
            prompt=f"{shove.story} What equity do you need, and do you call?",
            panels=(lobby_with_bf(problem, Fact("Your equity", f"{equity:.0f}%")), shove.panel()),
            steps=(
                needed_step(lambda _: routes),
                choice_step("Decision", _CHOICES, lambda values: _decide(equity, values["needed"])),
            ),
            hint=(ODDS_HINT, RP_HINT, f"{NEEDED_HINT}; call with more than that"),
        )

    def work(self, problem: Problem) -> Working:
        working, equity = Working(), problem.given["equity"]
        needed = work_needed(working, problem)
        rule = f"{equity:.0f}% against {percent(needed)}"
        working.append(WorkedStep("so", rule, "", _CHOICES[_decide(equity, needed)]))
        return working

    def solve(self, problem: Problem) -> Solution:
        spot, equity = problem.spot, problem.given["equity"]
        shove = Shove.of(spot, problem.given)
        exact = shove.exact()
        needed, edge = 100 * exact.required_equity, exact.edge(equity / 100, shove.big_blind)
        decision = _decide(equity, needed)
        in_blinds = "" if spot.notation.in_big_blinds else f" ({number(abs(edge.big_blinds))}bb)"
        cost = (
            f"{'Folding' if decision == _CALL else 'Calling'} is a mistake that costs "
            f"{spot.notation.money(abs(edge.money))}, which is "
            f"{spot.notation.chips(abs(edge.cste))}{in_blinds} in CSTE."
        )
        notes = [Note(cost)]
        if decision != _decide(equity, needed_by_method(spot, problem.given)):
            text = f"The estimate misleads here: exact ICM needs {percent(needed)}. Either passes."
            notes.append(Note(text, warning=True))
        return Solution({"needed": needed, CHOICE: decision}, notes)

    def premium(self, problem: Problem, values: Values) -> float:
        return premium_over_odds(problem, values)


def _decide(equity: float, needed: float) -> int:
    return _CALL if equity > needed else _FOLD
