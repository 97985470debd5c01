"""Shoving over a bet, where the folds pay for some of the risk."""

from dataclasses import dataclass, replace
from random import Random

from drills.course.cards.calling import CallProblem
from drills.course.cards.hand_problem import (
    OPEN_RAISE,
    VILLAIN_RANGE,
    HandProblem,
    depth,
    holding_one_of,
    range_key,
    whole_percent,
)
from drills.course.decision import (
    SHOVE_OR_FOLD,
    best_choice,
    decide,
    decision_notes,
    decision_step,
    work_decision,
)
from drills.course.skill import ALL_METHODS, Skill
from drills.figures import as_printed, percent, significant
from drills.messages import Message, formula, message
from drills.methods.method import Method
from drills.methods.tuned import TUNED
from drills.questions.question import Fact, Problem, Question, Setup, Solution
from drills.questions.scoring import choice_costs
from drills.questions.steps import CHOICE
from drills.questions.working import Working, joined
from drills.tournament.dealer import deal_short_stacks
from drills.tournament.situation import Situation
from engine.cards.deck import HAND_INDEX
from engine.cards.preflop import matchups
from engine.mental.lobby import Stage

_CLOSE_RESHOVE, _SHORTEST_RESHOVE, _DEEPEST_RESHOVE = 0.1, 12, 30
"""These are in big blinds."""
_CALLING_WIDTHS, _FOLDS = (8, 25), (20, 65)
_MOST_FOLDS = 99
_NEAREST, _FURTHEST = 3.0, 9.0
"""Points between a dealt hand's equity and the equity needed."""

_AS_A_CALL = message("as a call")
_FOLDS_HINT = message("Needed = call × (1 − folds/calls × pot/risk × (D+X − risk)/(D+X + pot))")


@dataclass(frozen=True)
class ShoveProblem(HandProblem):
    """A problem in which the hero may shove over a bet, and may win the pot at once."""

    @property
    def as_a_call(self) -> CallProblem:
        """The same showdown, had the villain gone all in first."""
        spot = self.spot.with_table(self.table.supposing_shove(self.villain))
        return CallProblem(replace(self.problem, spot=spot))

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
        steal = _discounted_pot(self.pot, call.to_call, call.estimate.d, self.stack)
        return _less_the_folds(call.needed(), self.folds, steal, call.to_call)

    def work_needed(self, working: Working) -> float:
        call, folds = self.as_a_call, self.folds
        d, called = significant(call.estimate.d, 2), call.work_needed(working)
        working[-1] = working[-1]._replace(symbol=message("call"), rule=_AS_A_CALL)
        pot, risk, stack = map(as_printed, (self.pot, call.to_call, self.stack))
        arithmetic = formula("{} × ({}+{}−{})/({}+{}+{})", pot, d, stack, risk, d, stack, pot)
        steal = _discounted_pot(pot, risk, d, stack)
        steal = working.step(message("steal"), message("pot under ICM"), arithmetic, steal)
        needed = _less_the_folds(called, folds, steal, risk)
        arithmetic = formula("{} × (1 − {}/(100 − {}) × {}/{})", called, folds, folds, steal, risk)
        if not needed:
            arithmetic = formula("max({}, 0)", arithmetic)
        return working.percent_step(
            message("needed"), message("less the folds"), arithmetic, needed
        )


class ShoveHand(Skill):
    """`given` states how often everyone "folds", and the hand's "equity" when it is called.

    `ranges` are those that call. With several, `given` has each one's share of the calls too,
    under the range's own key.
    """

    name = "shove-hand"
    title = message("Shove with this hand?")
    short_title = message("Shove or fold")
    stages = (Stage.FINAL_TABLE, Stage.BUBBLE)
    methods = ALL_METHODS
    par_seconds = 60
    needs = ("call",)
    is_decision = True

    def set_up(self, spot: Situation, rng: Random, method: Method) -> Setup | None:
        """The big blind faces a raise, with a hand that this method and tuned play alike."""
        if (raised := _facing_a_raise(spot, rng)) is None:
            return None
        ranges = {VILLAIN_RANGE: f"top {rng.randint(*_CALLING_WIDTHS)}%"}
        given = {"folds": float(rng.randint(*_FOLDS))}
        yours, tuned = (
            ShoveProblem(Problem(self.name, raised, each.name, given, ranges=ranges))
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
        return Setup(dealt, {**given, "equity": round(float(equity[HAND_INDEX[hand]]), 1)}, ranges)

    def ask(self, problem: Problem) -> Question:
        shoving = ShoveProblem(problem)
        call, chips = shoving.as_a_call, shoving.chips
        lobby, _ = call.panels(
            *([] if shoving.table.board else [call.estimate.stated_d]),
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
            replace(call.needed_step, targets=lambda _: [shoving.needed()]),
            decision_step(
                SHOVE_OR_FOLD,
                lambda v: decide(problem.given["equity"], v["needed"]),
                _CLOSE_RESHOVE,
            ),
        )
        panels = lobby, shoving.table_panel(title)
        return Question(
            joined(" ", (_story(shoving), asked)),
            panels,
            steps,
            (*call.needed_hint, _FOLDS_HINT),
        )

    def add_steps(self, working: Working, problem: Problem) -> None:
        needed = ShoveProblem(problem).work_needed(working)
        work_decision(working, SHOVE_OR_FOLD, problem.given["equity"], needed)

    def solve(self, problem: Problem) -> Solution:
        shoving = ShoveProblem(problem)
        price = shoving.pricer(shoves=True).price_with_calls(shoving.call_chances)
        decision = best_choice(price)
        misleads = decision != decide(problem.given["equity"], shoving.needed())
        notes = decision_notes(misleads, shoving.needed(), 100 * price.needed)
        values = {"needed": 100 * price.needed, CHOICE: decision}
        advice = shoving.advice(price, shoves=True)
        return Solution(values, notes, costs=choice_costs(price.gain), advice=advice)


def _discounted_pot(pot: float, risk: float, d: float, stack: float) -> float:
    """The pot, discounted because a chip won is worth less than a chip risked."""
    return pot * (1 - (risk + pot) / (d + stack + pot))


def _less_the_folds(called: float, folds: float, steal: float, risk: float) -> float:
    return max(called * (1 - folds / (100 - folds) * steal / risk), 0.0)


def _story(shoving: ShoveProblem) -> Message:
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
    if not _SHORTEST_RESHOVE <= depth(duel) <= _DEEPEST_RESHOVE:
        return None
    return duel.with_table(duel.hand.fold_to(villain).raise_to(OPEN_RAISE).fold_to(hero))
