"""How wide do you call? From D to the equity needed, a width, and the hands that make it up."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random

from drills.course.cards.facing import Facing, draw_all_in
from drills.course.cards.hand_problem import (
    range_grid,
    range_percent,
    solver_notes,
    whole_percent,
    width_step,
)
from drills.course.chain.exact import exact_chain
from drills.course.method_skill import MethodSkill
from drills.course.skill import Track
from drills.messages import message
from drills.methods.method import Method
from drills.questions.question import Draw, Problem, Question, Solution
from drills.questions.scoring import Cost, Verdict
from drills.questions.steps import Guesses, RangeStep, Values, combo_weights
from drills.questions.working import Working, joined
from drills.tournament.situation import Situation
from engine.cards.ranges import Range, format_range
from engine.mental.lobby import Stage
from engine.mental.ranges import CALLING, calling_width, nearest_landmark, written_landmark

_KEPT = {3: 0.8, 5: 0.5, 7: 0.4, 10: 0.4, 15: 0.5, 20: 0.6, 25: 1.0}
"""The share of spots to keep at each landmark, so that they come about equally often."""
_KEPT_SHORT_HANDED = {3: 1.0, 5: 1.0, 7: 0.45, 10: 0.25, 15: 0.27, 20: 0.35, 25: 0.6}
"""With few left, shoves are wider, and so are most calls."""
_OVERLAP = 0.8
"""More than is usual, since neighbouring landmarks share about three quarters."""
_CLOSE_RANGE = 0.002
"""Big blinds lost, on average over every hand dealt."""
_HINT = message("Width = their range × 0.4 at 50%, and half that for every 8 points more")


@dataclass(frozen=True, kw_only=True)
class _Priced(Solution):
    price: Callable[[Range], Cost]
    """What any range loses."""


class CallWidth(MethodSkill):
    name = "call-width"
    title = message("How wide do you call?")
    short_title = message("Calling range")
    stages = (Stage.FINAL_TABLE, Stage.BUBBLE, Stage.SHORT_HANDED)
    course_stages = (Stage.FINAL_TABLE, Stage.BUBBLE)
    par_seconds = 70
    needs = ("call-hand",)
    builds_on = ("landmarks",)
    track = Track.CORE
    is_decision = True

    def draw(self, spot: Situation, rng: Random, method: Method) -> Draw | None:
        if (drawn := draw_all_in(spot, rng)) is None:
            return None
        facing = Facing(
            Problem(self.name, drawn.spot, method.name, drawn.given, ranges=drawn.ranges)
        )
        landmark = nearest_landmark(calling_width(facing.shoved, facing.needed()), CALLING)
        kept = _KEPT_SHORT_HANDED if spot.stage is Stage.SHORT_HANDED else _KEPT
        return drawn if rng.random() < kept.get(landmark, 0) else None

    def ask(self, problem: Problem) -> Question:
        facing = Facing(problem)
        asked = message("How wide do you call, and with which hands?")
        steps = (
            facing.estimate.d_step,
            facing.needed_step,
            width_step(lambda values: calling_width(facing.shoved, values["needed"])),
            RangeStep("hands", message("Hands"), lambda values: _hands(values["width"]), _OVERLAP),
        )
        prompt = joined(" ", (facing.story, asked))
        return Question(prompt, facing.panels(facing.range_fact), steps, facing.hint(_HINT))

    def work(self, problem: Problem) -> Working:
        facing, working = Facing(problem), Working()
        width = facing.work_width(working, facing.work_needed(working))
        landmark = whole_percent(nearest_landmark(width, CALLING))
        working.conclude(message("the top {width}", width=landmark), _hands(width))
        return working

    def solve(self, problem: Problem) -> Solution:
        pricer = Facing(problem).pricer()
        price, for_chips = pricer.price(), pricer.for_chips().price()
        width = range_percent(price)
        text = message(
            "Call {width} of hands, where chips alone would call {chips}.",
            width=whole_percent(width),
            chips=whole_percent(range_percent(for_chips)),
        )
        return _Priced(
            {"d": exact_chain(problem.spot)["d"], "needed": 100 * price.needed, "width": width},
            solver_notes(pricer),
            lead=text,
            price=price.loss_of,
            exact_ranges={"hands": format_range(price.range) if price.range else ""},
            grid=range_grid(message("Call {width}", width=whole_percent(width)), price, for_chips),
        )

    def premium(self, problem: Problem, values: Values) -> float:
        return values.get("needed", math.nan) - Facing(problem).odds

    def cost(self, problem: Problem, guesses: Guesses, solution: Solution) -> Cost | None:
        if "hands" not in guesses or not isinstance(solution, _Priced):
            return None
        return solution.price(Range(combo_weights(str(guesses["hands"]))))

    def mark(self, problem: Problem, guesses: Guesses, solution: Solution) -> Verdict:
        """A range that loses next to nothing passes, however it was reached."""
        verdict = super().mark(problem, guesses, solution)
        if verdict.cost and verdict.cost.big_blinds < _CLOSE_RANGE and not verdict.gave_up:
            return replace(verdict, passed=True)
        return verdict


def _hands(width: float) -> str:
    return written_landmark(nearest_landmark(width, CALLING))
