"""Shove with this hand? Over a raise or after the flop, where the folds pay part of the risk."""

from dataclasses import dataclass, replace
from random import Random

from drills.course.cards.facing import Facing
from drills.course.cards.hand_problem import (
    RULE_MISLEADS,
    VILLAIN_RANGE,
    HandProblem,
    depth,
    holding_one_of,
    range_key,
    whole_percent,
)
from drills.course.method_skill import MethodSkill
from drills.figures import as_printed, percent
from drills.messages import Message, formula, message
from drills.methods.method import Method
from drills.methods.tuned import TUNED
from drills.questions.question import Draw, Fact, Problem, Question, Solution
from drills.questions.scoring import choice_costs
from drills.questions.steps import CHOICE, ChoiceStep
from drills.questions.working import Working, joined
from drills.tournament.dealer import deal_short_stacks
from drills.tournament.situation import Situation
from engine.cards.deck import HAND_INDEX
from engine.cards.preflop import matchups
from engine.mental.lobby import Stage

_CHOICES = (message("shove"), message("fold"))
_SHOVE, _FOLD = range(2)
_CLOSE_CALL, _OPEN, _SHORTEST, _DEEPEST = 0.1, 2.0, 12, 30
"""All in big blinds."""
_CALLING_WIDTHS, _FOLDS = (8, 25), (20, 65)
_MOST_FOLDS = 99
_NEAREST, _FURTHEST = 3.0, 9.0
"""Points between a dealt hand's equity and the equity needed."""

_AS_A_CALL = message("as a call")
_HINT = (
    message("Call = risk/(win + risk) × (1 + win/(D + X))"),
    message("Needed = call × (1 − folds/calls × pot/risk × (D+X − risk)/(D+X + pot))"),
)


@dataclass(frozen=True)
class Shoving(HandProblem):
    @property
    def as_a_call(self) -> Facing:
        """The same showdown, had the villain gone all in first."""
        spot = self.spot.with_table(self.table.supposing_shove(self.villain))
        return Facing(replace(self.problem, spot=spot))

    @property
    def pot(self) -> float:
        """What the hero takes if everyone folds."""
        return self.table.pot(self.hero)

    @property
    def stack(self) -> float:
        return self.as_a_call.estimate.stack

    @property
    def folds(self) -> float:
        """The percentage of shoves that win at once, as the question prints it."""
        return float(min(round(self.problem.given["folds"]), _MOST_FOLDS))

    @property
    def call_chances(self) -> dict[int, float]:
        """For each stated range, the chance that its seat is the one that calls."""
        given = self.problem.given
        shares = {seat: given.get(range_key(self.table, seat), 1.0) for seat in self.ranges}
        called = 1 - given["folds"] / 100
        return {seat: called * share / sum(shares.values()) for seat, share in shares.items()}

    def needed(self) -> float:
        call = self.as_a_call
        steal = _steal(self.pot, call.to_call, call.estimate.d, self.stack)
        return _less_the_folds(call.needed(), self.folds, steal, call.to_call)

    def work_needed(self, working: Working) -> float:
        call, folds = self.as_a_call, self.folds
        d, called = call.estimate.work_d(Working()), call.work_needed(working)
        working[-1] = working[-1]._replace(symbol=message("call"), rule=_AS_A_CALL)
        pot, risk, stack = map(as_printed, (self.pot, call.to_call, self.stack))
        arithmetic = formula("{} × ({}+{}−{})/({}+{}+{})", pot, d, stack, risk, d, stack, pot)
        steal = _steal(pot, risk, d, stack)
        steal = working.step(message("steal"), message("marked down"), arithmetic, steal)
        needed = _less_the_folds(called, folds, steal, risk)
        arithmetic = formula("{} × (1 − {}/(100 − {}) × {}/{})", called, folds, folds, steal, risk)
        if not needed:
            arithmetic = formula("max({}, 0)", arithmetic)
        return working.percent_step(
            message("needed"), message("less the folds"), arithmetic, needed
        )


class ShoveHand(MethodSkill):
    """`given` states how often everyone "folds", and the hand's "equity" when it is called.

    `ranges` are those that call. With several, `given` has each one's share of the calls too,
    under the range's own key.
    """

    name = "shove-hand"
    title = message("Shove with this hand?")
    short_title = message("Shove or fold")
    stages = (Stage.FINAL_TABLE, Stage.BUBBLE)
    par_seconds = 60
    needs = ("call-hand",)
    is_decision = True

    def draw(self, spot: Situation, rng: Random, method: Method) -> Draw | None:
        """The big blind faces a raise, with a hand on one side of the edge by either D."""
        if (raised := _facing_a_raise(spot, rng)) is None:
            return None
        ranges = {VILLAIN_RANGE: f"top {rng.randint(*_CALLING_WIDTHS)}%"}
        given = {"folds": float(rng.randint(*_FOLDS))}
        yours, tuned = (
            Shoving(Problem(self.name, raised, each.name, given, ranges=ranges))
            for each in (method, TUNED)
        )
        least, most = sorted((yours.needed(), tuned.needed()))
        equity = 100 * matchups().against(yours.ranges[yours.villain].frequencies).equity
        shoves = (equity > most + _NEAREST) & (equity < most + _FURTHEST)
        folds = (equity < least - _NEAREST) & (equity > least - _FURTHEST)
        if not (shoves.any() and folds.any()):
            return None
        dealt = holding_one_of(raised, rng.choice((shoves, folds)), rng)
        hand = HandProblem(replace(yours.problem, spot=dealt)).hand
        return Draw(dealt, {**given, "equity": round(float(equity[HAND_INDEX[hand]]), 1)}, ranges)

    def ask(self, problem: Problem) -> Question:
        shoving = Shoving(problem)
        call, chips = shoving.as_a_call, shoving.chips
        lobby, _ = call.panels(
            Fact(message("Everyone folds"), whole_percent(shoving.folds)),
            Fact(message("Equity if called"), percent(problem.given["equity"])),
        )
        title = message(
            "Pot {pot} · risk {risk}, win {win}",
            pot=chips(shoving.pot),
            risk=chips(call.to_call),
            win=chips(call.pot),
        )
        asked = message("Shove or give up the pot: what equity do you need when called?")
        steps = (
            replace(call.needed_step, routes=lambda _: [shoving.needed()]),
            ChoiceStep(
                message("Decision"), _CHOICES, lambda v: _decide(problem, v["needed"]), _CLOSE_CALL
            ),
        )
        panels = lobby, shoving.table_panel(title)
        return Question(
            joined(" ", (_story(shoving), asked)), panels, steps, (*call.estimate.d_hint, *_HINT)
        )

    def work(self, problem: Problem) -> Working:
        working = Working()
        needed = Shoving(problem).work_needed(working)
        have, need = percent(problem.given["equity"]), percent(needed)
        reason = message("{have} against {need}", have=have, need=need)
        working.conclude(reason, _CHOICES[_decide(problem, needed)])
        return working

    def solve(self, problem: Problem) -> Solution:
        shoving = Shoving(problem)
        price = shoving.pricer(shoves=True).price_with_calls(shoving.call_chances)
        decision = _SHOVE if price.gain.money > 0 else _FOLD
        notes = [] if decision == _decide(problem, shoving.needed()) else [RULE_MISLEADS]
        values, lead = (
            {"needed": 100 * price.needed, CHOICE: decision},
            shoving.lead(price, shoves=True),
        )
        return Solution(values, notes, costs=choice_costs(price.gain), lead=lead)


def _steal(pot: float, risk: float, d: float, stack: float) -> float:
    """The pot, in chips that are as dear as those at risk."""
    return pot * (1 - (risk + pot) / (d + stack + pot))


def _less_the_folds(called: float, folds: float, steal: float, risk: float) -> float:
    return max(called * (1 - folds / (100 - folds) * steal / risk), 0.0)


def _decide(problem: Problem, needed: float) -> int:
    return _SHOVE if problem.given["equity"] > needed else _FOLD


def _story(shoving: Shoving) -> Message:
    hand, who = shoving.hand, shoving.table.position(shoving.villain)
    if shoving.table.board:
        return message(
            "You hold {hand}. Suppose the {who} folds {folds}, or calls with the range you gave.",
            hand=hand,
            who=who,
            folds=whole_percent(shoving.folds),
        )
    width = whole_percent(shoving.shoved)
    if len(shoving.problem.ranges) > 1:
        return message(
            "You hold {hand}. The {who} calls a shove with {width} of hands, and others may too.",
            hand=hand,
            who=who,
            width=width,
        )
    return message(
        "You hold {hand}. The {who} calls a shove with {width} of hands.",
        hand=hand,
        who=who,
        width=width,
    )


def _facing_a_raise(spot: Situation, rng: Random) -> Situation | None:
    if (dealt := deal_short_stacks(spot, rng)) is None:
        return None
    hero = dealt.hand.big_blind_seat
    duel = dealt.between(hero, villain := rng.randrange(hero))
    if not _SHORTEST <= depth(duel) <= _DEEPEST:
        return None
    return duel.with_table(duel.hand.fold_to(villain).raise_to(_OPEN).fold_to(hero))
