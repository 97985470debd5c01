"""Call with this hand? From the lobby to the equity needed, and from that to a decision."""

import math
from dataclasses import replace
from random import Random

from drills.course.cards.facing import Facing, draw_all_in
from drills.course.cards.hand_problem import (
    RULE_MISLEADS,
    SHOVES,
    holding_one_of,
    range_grid,
    range_percent,
    solver_notes,
    whole_percent,
)
from drills.course.method_skill import MethodSkill
from drills.course.skill import Track
from drills.figures import percent
from drills.messages import Message, message
from drills.methods.method import Method
from drills.methods.tuned import TUNED
from drills.questions.question import Draw, Fact, Problem, Question, Solution
from drills.questions.scoring import choice_costs
from drills.questions.steps import CHOICE, ChoiceStep, Values
from drills.questions.working import Working, joined
from drills.tournament.situation import Situation
from engine.cards.preflop import matchups
from engine.mental.lobby import Stage
from engine.mental.ranges import (
    CALLING,
    calling_width,
    entry_widths,
    landmark_of,
    nearest_landmark,
)

_CHOICES = (message("call"), message("fold"))
_SHOVE_CHOICES = (message("shove"), message("fold"))
_CALL, _FOLD = range(2)
_CLOSE_CALL = 0.1
"""In big blinds."""
_NEAREST, _FURTHEST = 1.5, 6.0
"""Points between a dealt hand's equity and the equity needed."""
_LEAST_PREMIUM = 3.0
_NO_BOUNTY_TURNED_DOWN = 0.7
"""Of the knockouts in which the hero is covered, and so has no bounty to win."""
_ROUNDING = 1.0
"""Points of needed equity that a player may be out by, and still reach the lesson's decision."""


class CallHand(MethodSkill):
    """After the flop or against several players, `given` must state the hand's "equity"."""

    name = "call-hand"
    title = message("Call with this hand?")
    short_title = message("Call this hand")
    stages = (Stage.FINAL_TABLE, Stage.BUBBLE, Stage.SHORT_HANDED, Stage.LAST_TABLES)
    course_stages = (Stage.FINAL_TABLE, Stage.BUBBLE, Stage.LAST_TABLES)
    par_seconds = 45
    needs = ("chain",)
    track = Track.CORE
    is_decision = True

    def draw(self, spot: Situation, rng: Random, method: Method) -> Draw | None:
        """A hand near the edge, on the side of it where the lesson puts it too."""
        # A real tournament is not given bounties that it never had.
        knockout = spot.stage is Stage.LAST_TABLES and spot.ladder.modelled
        drawn = draw_all_in(spot, rng, bounties=knockout)
        if drawn is None:
            return None
        problem = Problem(self.name, drawn.spot, method.name, drawn.given, ranges=drawn.ranges)
        facing = Facing(problem)
        needed, best_guess = facing.needed(), Facing(replace(problem, method=TUNED.name)).needed()
        if facing.bounty == 0 and rng.random() < _NO_BOUNTY_TURNED_DOWN:
            return None
        if facing.bounty is None and not best_guess - facing.odds >= _LEAST_PREMIUM:
            return None
        equity = 100 * matchups().against(facing.ranges[facing.villain].frequencies).equity
        edge, entries = equity - best_guess, entry_widths(CALLING)
        calls = (edge > _NEAREST) & (edge < _FURTHEST)
        calls &= entries <= _last_called(facing, needed + _ROUNDING)
        folds = (edge > -_FURTHEST) & (edge < -_NEAREST)
        folds &= entries > _last_called(facing, needed - _ROUNDING)
        if facing.bounty is None:
            folds &= equity > facing.odds
        if not (calls.any() and folds.any()):
            return None
        dealt = holding_one_of(drawn.spot, rng.choice((calls, folds)), rng)
        return replace(drawn, spot=dealt)

    def ask(self, problem: Problem) -> Question:
        facing = Facing(problem)
        if "equity" in problem.given:
            fact = Fact(message("Your equity"), percent(problem.given["equity"]))
            story, hint = message("You face an all-in."), message("Call with more than is needed")
        else:
            fact, story = facing.range_fact, facing.story
            hint = message(
                "Call 0.8 of their range at 42%, 0.4 at 50%, 0.2 at 58%. {hand} is top {landmark}%",
                hand=facing.hand,
                landmark=landmark_of(facing.hand, CALLING),
            )
        asked = message(
            "You hold {hand} as the {seat}. What equity do you need, and do you call?",
            hand=facing.hand,
            seat=facing.table.position(facing.hero),
        )
        decision = ChoiceStep(
            message("Decision"),
            _choices(problem),
            lambda values: _decide(facing, values["needed"]),
            _CLOSE_CALL,
        )
        steps = facing.needed_step, decision
        return Question(joined(" ", (story, asked)), facing.panels(fact), steps, facing.hint(hint))

    def work(self, problem: Problem) -> Working:
        facing, working = Facing(problem), Working()
        needed = facing.work_needed(working)
        if "equity" in problem.given:
            have = percent(problem.given["equity"])
            reason = message("{have} against {need}", have=have, need=percent(needed))
        else:
            facing.work_width(working, needed)
            landmark = whole_percent(landmark_of(facing.hand, CALLING))
            reason = message("{hand} comes in at {landmark}", hand=facing.hand, landmark=landmark)
        working.conclude(reason, _choices(problem)[_decide(facing, needed)])
        return working

    def solve(self, problem: Problem) -> Solution:
        facing, grid = Facing(problem), None
        pricer = facing.pricer()
        price = pricer.price()
        decision = _CALL if price.gain.money > 0 else _FOLD
        notes = [] if decision == _decide(facing, facing.needed()) else [RULE_MISLEADS]
        if price.range:
            title = message("Call {width}", width=whole_percent(range_percent(price)))
            grid = range_grid(title, price, pricer.for_chips().price(), facing.hand)
        lead = facing.lead(price, shoves=SHOVES in problem.given, odds=facing.odds)
        values = {"needed": 100 * price.needed, CHOICE: decision}
        notes += solver_notes(pricer)
        return Solution(values, notes, costs=choice_costs(price.gain), grid=grid, lead=lead)

    def premium(self, problem: Problem, values: Values) -> float:
        return values.get("needed", math.nan) - Facing(problem).odds


def _choices(problem: Problem) -> tuple[Message, Message]:
    return _SHOVE_CHOICES if SHOVES in problem.given else _CHOICES


def _last_called(facing: Facing, needed: float) -> int:
    return nearest_landmark(calling_width(facing.shoved, needed), CALLING)


def _decide(facing: Facing, needed: float) -> int:
    if (equity := facing.problem.given.get("equity")) is not None:
        return _CALL if equity > needed else _FOLD
    return _CALL if landmark_of(facing.hand, CALLING) <= _last_called(facing, needed) else _FOLD
