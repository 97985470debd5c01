"""Shove with this hand? Over a raise or after the flop, where the folds pay part of the risk."""

from dataclasses import dataclass, replace
from random import Random

from drills.course.cards.dealing import between, deal_table, depth, folded_by, holding_one_of
from drills.course.cards.facing import Facing
from drills.course.cards.stated import RULE_MISLEADS, VILLAIN_RANGE, Stated, whole_percent
from drills.course.chain.players_d import FromD
from drills.figures import as_printed, percent
from drills.messages import Message, formula, message
from drills.questions.question import Draw, Fact, Problem, Question, Solution
from drills.questions.steps import CHOICE, ChoiceStep
from drills.questions.working import Working, joined
from drills.tournament.spot import Spot
from engine.betting import Move
from engine.cards.deck import HAND_INDEX
from engine.cards.preflop import matchups
from engine.mental.lobby import Stage
from engine.mental.methods import Method

_CHOICES = (message("shove"), message("fold"))
_SHOVE, _FOLD = range(2)
_CLOSE_CALL, _OPEN, _SHORTEST, _DEEPEST = 0.1, 2.0, 12, 30
"""All in big blinds."""
_CALLING_WIDTHS, _FOLDS = (8, 25), (20, 65)
_NEAREST, _FURTHEST = 3.0, 9.0
"""Points between a dealt hand's equity and the equity needed."""

_AS_A_CALL = message("as a call")
_HINT = (
    message("Call = risk/(win + risk) × (1 + win/(D + X))"),
    message("Needed = call × (1 − folds/calls × pot/risk × (D+X − risk)/(D+X + pot))"),
)


@dataclass(frozen=True)
class Shoving(Stated):
    @property
    def as_a_call(self) -> Facing:
        """The same showdown, had the villain gone all in first."""
        spot = replace(self.spot, table=self.table.after_shove(self.villain))
        return Facing(replace(self.problem, spot=spot))

    @property
    def pot(self) -> float:
        """What the hero takes if everyone folds."""
        return self.table.pot(self.hero)

    @property
    def stack(self) -> float:
        return self.as_a_call.d.behind or self.spot.hero

    @property
    def folds(self) -> float:
        return self.problem.given["folds"]

    def needed(self) -> float:
        call = self.as_a_call
        steal = _steal(self.pot, call.to_call, call.d.value, self.stack)
        return _less_the_folds(call.needed(), self.folds, steal, call.to_call)

    def work_needed(self, working: Working) -> float:
        call, folds = self.as_a_call, self.folds
        d, called = call.d.work(Working()), call.work_needed(working)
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


class ShoveHand(FromD):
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

    def draw(self, spot: Spot, rng: Random, method: str) -> Draw | None:
        """The big blind faces a raise, with a hand on one side of the edge by either D."""
        if (raised := _facing_a_raise(spot, rng)) is None:
            return None
        ranges = {VILLAIN_RANGE: f"top {rng.randint(*_CALLING_WIDTHS)}%"}
        given = {"folds": float(rng.randint(*_FOLDS))}
        yours, tuned = (
            Shoving(Problem(self.name, raised, each, given, ranges=ranges))
            for each in (method, Method.TUNED)
        )
        least, most = sorted((yours.needed(), tuned.needed()))
        equity = 100 * matchups().against(yours.ranges[yours.villain].frequencies).equity
        shoves = (equity > most + _NEAREST) & (equity < most + _FURTHEST)
        folds = (equity < least - _NEAREST) & (equity > least - _FURTHEST)
        if not (shoves.any() and folds.any()):
            return None
        dealt = holding_one_of(raised, rng.choice((shoves, folds)), rng)
        hand = Stated(replace(yours.problem, spot=dealt)).hand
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
            joined(" ", (_story(shoving), asked)), panels, steps, (*call.d.hint, *_HINT)
        )

    def work(self, problem: Problem) -> Working:
        working = Working()
        needed = Shoving(problem).work_needed(working)
        have, need = percent(problem.given["equity"]), percent(needed)
        reason = message("{have} against {need}", have=have, need=need)
        working.conclude(reason, _CHOICES[_decide(problem, needed)])
        return working

    def solve(self, problem: Problem) -> Solution:
        from drills.course.cards.exact import choice_costs, exact_shove_into

        shoving = Shoving(problem)
        exact = exact_shove_into(shoving, shoving.folds / 100)
        decision = _SHOVE if exact.gain.money > 0 else _FOLD
        notes = [] if decision == _decide(problem, shoving.needed()) else [RULE_MISLEADS]
        hand, has, needs = shoving.hand, percent(exact.equity), percent(exact.needed)
        leads = (
            message("Shove: {hand} has {has} and needs {needs}.", hand=hand, has=has, needs=needs),
            message("Fold: {hand} has {has} and needs {needs}.", hand=hand, has=has, needs=needs),
        )
        values = {"needed": exact.needed, CHOICE: decision}
        return Solution(values, notes, costs=choice_costs(exact.gain), lead=leads[decision])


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


def _facing_a_raise(spot: Spot, rng: Random) -> Spot | None:
    if (dealt := deal_table(spot, rng)) is None:
        return None
    assert dealt.table
    hero = dealt.table.big_blind_seat
    duel = between(dealt, hero, villain := rng.randrange(hero))
    if not _SHORTEST <= depth(duel) <= _DEEPEST:
        return None
    assert duel.table
    table = folded_by(duel.table, range(villain))
    table = table.after(villain, Move.RAISE, _OPEN - table.bet(villain))
    return replace(duel, table=folded_by(table, range(villain + 1, hero)))
