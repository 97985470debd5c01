"""The skills in which the hero faces an all-in: with one hand, or with a whole range."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random

from drills.course.cards.hand_problem import (
    DEEPEST_RESHOVE,
    OPEN_RAISE,
    SHOVES,
    VILLAIN_RANGE,
    HandProblem,
    depth,
    holding_one_of,
    range_grid,
    range_percent,
    solver_notes,
    whole_percent,
    width_by_rule,
    width_step,
)
from drills.course.chain_steps import exact_chain, miss_warnings
from drills.course.decision import (
    CALL_OR_FOLD,
    FOLD,
    GO_IN,
    RULE_MISLEADS,
    SHOVE_OR_FOLD,
    CallEstimate,
    CallSkill,
    best_choice,
    decide,
    decision_step,
    needed_step,
    work_bounty_odds,
    work_decision,
)
from drills.course.skill import Track
from drills.figures import as_printed, percent, significant
from drills.messages import Message, Text, formula, message, plural
from drills.methods.method import Method
from drills.methods.tuned import TUNED
from drills.questions.question import Fact, HintLine, Panel, Problem, Question, Setup, Solution
from drills.questions.scoring import Cost, Verdict, choice_costs
from drills.questions.steps import (
    CHOICE,
    Guesses,
    NumberStep,
    RangeStep,
    combo_weights,
    within,
)
from drills.questions.working import Working, joined
from drills.tournament.dealer import deal_short_stacks
from drills.tournament.situation import Situation
from drills.tournament.table import Table
from engine.betting import Move
from engine.cards.preflop import matchups
from engine.cards.ranges import Range, format_range
from engine.mental.formulas import pot_odds, ratio
from engine.mental.lobby import Stage
from engine.mental.ranges import (
    ANY_TWO,
    CALLING,
    POINTS_PER_PLAYER_BEHIND,
    PREMIUM_WITH_BOUNTIES,
    PUSH_FOLD_LIMIT,
    calling_share,
    calling_width,
    entry_widths,
    landmark_of,
    nearest_landmark,
    written_landmark,
)

_SHORTEST_SHOVE, _SHORTEST_RESHOVE = 5, 10
"""These are in big blinds."""
_RESHOVES = 0.25
_RESHOVE_SHARE = 0.45
"""A reshoving range is this share of what the same seat would shove first in."""
_WIDTH_FACTORS = (0.8, 1.25)
"""No two players shove alike, so the stated width is the rule's times a figure between these."""

_NEEDED_HINT = message("Needed = call/(pot + call) × (1 + pot/(D + X)), + ½ for each player behind")
_BOUNTY_HINT = message("Needed = call/(pot + call + bounty) × (1 + 0.6 × pot/(D + X)), + ½ behind")


def set_up_all_in(spot: Situation, rng: Random, *, bounties: bool = False) -> Setup | None:
    """Deal an open shove or a reshove, and the shover's range. The hero has no cards yet."""
    if (dealt := deal_short_stacks(spot, rng)) is None:
        return None
    reshove = rng.random() < _RESHOVES
    size = len(dealt.hand.seats)
    # Most all-ins that come round to a player find them in the blinds.
    later = rng.choice((size - 1, rng.randrange(1, size)))
    earlier = max(rng.randrange(later), rng.randrange(later))
    hero, villain = (earlier, later) if reshove else (later, earlier)
    duel = dealt.between(hero, villain)
    if not (_SHORTEST_RESHOVE if reshove else _SHORTEST_SHOVE) <= depth(duel) <= PUSH_FOLD_LIMIT:
        return None
    table = duel.hand.fold_to(earlier)
    if reshove:
        table = table.raise_to(OPEN_RAISE).fold_to(villain)
        usual = _RESHOVE_SHARE * width_by_rule(dealt, min(villain, size - 2))
    else:
        usual = width_by_rule(dealt, villain)
    # A deep stack with another deep stack behind it would raise small, however short the hero is.
    if table.effective_stack(villain) > (DEEPEST_RESHOVE if reshove else PUSH_FOLD_LIMIT):
        return None
    table = table.shove().fold_to(hero)
    width = min(max(round(usual * rng.uniform(*_WIDTH_FACTORS)), 5), ANY_TWO)
    if bounties:
        table = _with_bounties(table, spot, rng)
    faced = duel.with_table(table).with_shown_bounties()
    return Setup(faced, {"width": float(width)}, {VILLAIN_RANGE: f"top {width}%"})


def _with_bounties(table: Table, spot: Situation, rng: Random) -> Table:
    # Each knockout pays out half of a bounty, so bounties grow more slowly than prizes.
    average = rng.uniform(0.2, 0.5) * spot.lobby.average_prize
    seats = [
        replace(s, bounty=significant(average * rng.uniform(0.4, 1.8), 2)) for s in table.seats
    ]
    return replace(table, seats=tuple(seats))


@dataclass(frozen=True)
class CallProblem(HandProblem):
    """A problem in which the hero faces an all-in."""

    @property
    def estimate(self) -> CallEstimate:
        behind = self.table.behind(self.hero) if self.table.board else None
        return CallEstimate.of(self.problem, behind)

    @property
    def pot(self) -> float:
        return self.table.pot(self.hero)

    @property
    def to_call(self) -> float:
        return self.table.to_call(self.hero)

    @property
    def odds(self) -> float:
        return pot_odds(self.to_call, self.pot)

    @property
    def bounty(self) -> float | None:
        """The bounty to win in chips, by the lesson's rule. It is None without bounties."""
        table, heads, lobby = self.table, self.spot.heads, self.spot.lobby
        if heads is None or self.spot.cash_share is None:
            return None
        reach = table.bet(self.hero) + self.to_call
        covered = [
            seat for seat in self.ranges if table.is_all_in(seat) and table.bet(seat) <= reach
        ]
        prizes = lobby.average_prize - lobby.bust_prize + heads.mean()
        cash = self.spot.cash_share * heads[covered].sum()
        return significant(float(cash * lobby.average_stack / prizes), 2)

    def needed(self, d: float | None = None) -> float:
        """The percentage needed by the lesson's rule. `d` is the player's own D."""
        needed = self.estimate.needed(self.to_call, self.pot, d)
        if (bounty := self.bounty) is not None:
            scale = (self.estimate.d if d is None else d) + self.estimate.stack
            premium = PREMIUM_WITH_BOUNTIES * ratio(self.pot, scale)
            needed = pot_odds(self.to_call, self.pot + bounty) * (1 + premium)
        return needed + POINTS_PER_PLAYER_BEHIND * len(self.behind)

    @property
    def needed_step(self) -> NumberStep:
        near = within(0, plus=2)
        return needed_step(lambda values: [self.needed(values.get("d"))], near, tolerance=near)

    def panels(self, *facts: Fact) -> tuple[Panel, Panel]:
        lobby, more = self.estimate.panel, list(facts)
        if (bounty := self.bounty) is not None:
            why = "" if bounty else message("covered")
            more.append(Fact(message("Bounty you can win"), self.chips(bounty), aside=why))
        title = message(
            "Pot {pot} · {call} to call", pot=self.chips(self.pot), call=self.chips(self.to_call)
        )
        return lobby.with_facts(*more), self.table_panel(title)

    @property
    def range_fact(self) -> Fact:
        return Fact(message("Their range"), whole_percent(self.shoved))

    @property
    def story(self) -> Message:
        table = self.table
        who, width = table.position(self.villain), whole_percent(self.shoved)
        stack = self.chips(table.seats[self.villain].stack)
        if any(act.seat == self.hero and act.move is Move.RAISE for act in table.actions):
            return message(
                "You raise, and the {who} reshoves {stack}, about {width} of hands.",
                who=who,
                stack=stack,
                width=width,
            )
        if self.shoved >= ANY_TWO:
            return message("The {who} shoves {stack} with any two cards.", who=who, stack=stack)
        return message(
            "The {who} shoves {stack}, about {width} of hands.", who=who, stack=stack, width=width
        )

    def hint(self, last: Text) -> tuple[HintLine, ...]:
        needed = _NEEDED_HINT if self.bounty is None else _BOUNTY_HINT
        return *self.estimate.d_hint, needed, last

    def work_needed(self, working: Working) -> float:
        d = self.estimate.work_d(working)
        if (bounty := self.bounty) is None:
            needed = self.estimate.work_needed(working, self.to_call, self.pot, d)
        else:
            needed = self._work_with_bounty(working, d, bounty)
        if not (behind := len(self.behind)):
            return needed
        rule = plural("with {count} player behind", "with {count} players behind", behind)
        more = POINTS_PER_PLAYER_BEHIND * behind
        arithmetic = formula("{} + {}/{}", needed, behind, round(1 / POINTS_PER_PLAYER_BEHIND))
        return working.percent_step(message("needed"), rule, arithmetic, needed + more)

    def work_width(self, working: Working, needed: float) -> float:
        share = significant(calling_share(needed), 2)
        rule = message("their range × {share}", share=share)
        arithmetic = formula("{} × {}", self.shoved, share)
        if self.shoved * share > ANY_TWO:
            arithmetic = formula("min({}, {})", arithmetic, ANY_TWO)
        width = min(self.shoved * share, ANY_TWO)
        return working.percent_step(message("width"), rule, arithmetic, width)

    def _work_with_bounty(self, working: Working, d: float, bounty: float) -> float:
        call, pot = as_printed(self.to_call), as_printed(self.pot)
        stack = as_printed(self.estimate.stack)
        odds = work_bounty_odds(working, call, pot, bounty)
        share = PREMIUM_WITH_BOUNTIES
        rule = message("{share} of the premium", share=share)
        arithmetic = formula("{} × (1 + {} × {}/({} + {}))", odds, share, pot, d, stack)
        needed = odds * (1 + share * pot / (d + stack))
        return working.percent_step(message("needed"), rule, arithmetic, needed)


_CLOSE_CALL = 0.1
"""A choice that loses fewer big blinds than this passes."""
_NEAREST, _FURTHEST = 1.5, 6.0
"""Points between a dealt hand's equity and the equity needed."""
_LEAST_PREMIUM = 3.0
_NO_BOUNTY_TURNED_DOWN = 0.7
"""The share of spots that are skipped where the hero is covered, and so can win no bounty."""
_ROUNDING = 1.0
"""Points of needed equity that a player may be out by, and still reach the lesson's decision."""


class CallHand(CallSkill):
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

    def set_up(self, spot: Situation, rng: Random, method: Method) -> Setup | None:
        """Deal a borderline hand on which the lesson's rule and the true equity agree."""
        # A real tournament is not given bounties that it never had.
        knockout = spot.stage is Stage.LAST_TABLES and spot.ladder.modelled
        setup = set_up_all_in(spot, rng, bounties=knockout)
        if setup is None:
            return None
        problem = setup.problem(self.name, method.name)
        facing = CallProblem(problem)
        needed, by_tuned = (
            facing.needed(),
            CallProblem(replace(problem, method=TUNED.name)).needed(),
        )
        if facing.bounty == 0 and rng.random() < _NO_BOUNTY_TURNED_DOWN:
            return None
        if facing.bounty is None and not by_tuned - facing.odds >= _LEAST_PREMIUM:
            return None
        equity = 100 * matchups().against(facing.ranges[facing.villain].frequencies).equity
        edge, entries = equity - by_tuned, entry_widths(CALLING)
        calls = (edge > _NEAREST) & (edge < _FURTHEST)
        calls &= entries <= _last_called(facing, needed + _ROUNDING)
        folds = (edge > -_FURTHEST) & (edge < -_NEAREST)
        folds &= entries > _last_called(facing, needed - _ROUNDING)
        if facing.bounty is None:
            folds &= equity > facing.odds
        if not (calls.any() and folds.any()):
            return None
        dealt = holding_one_of(setup.spot, rng.choice((calls, folds)), rng)
        return replace(setup, spot=dealt)

    def ask(self, problem: Problem) -> Question:
        facing = CallProblem(problem)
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
        decision = decision_step(
            _choices(problem), lambda values: _decide(facing, values["needed"]), _CLOSE_CALL
        )
        steps = facing.needed_step, decision
        return Question(joined(" ", (story, asked)), facing.panels(fact), steps, facing.hint(hint))

    def add_steps(self, working: Working, problem: Problem) -> None:
        facing = CallProblem(problem)
        needed = facing.work_needed(working)
        if "equity" in problem.given:
            work_decision(working, _choices(problem), problem.given["equity"], needed)
        else:
            facing.work_width(working, needed)
            facing.conclude(working, CALLING, _choices(problem)[_decide(facing, needed)])

    def solve(self, problem: Problem) -> Solution:
        facing, grid = CallProblem(problem), None
        pricer = facing.pricer()
        price = pricer.price()
        # A study card from the second release may lack the range of a player in the showdown.
        if not pricer.has_ranges:
            price = price.with_equity(problem.given["equity"] / 100)
        decision = best_choice(price)
        notes = miss_warnings(facing.needed(), 100 * price.needed)
        if decision != _decide(facing, facing.needed()):
            notes = [RULE_MISLEADS]
        if price.range:
            title = message("Call {width}", width=whole_percent(range_percent(price)))
            grid = range_grid(title, price, pricer.for_chips().price(), facing.hand)
        advice = facing.advice(price, shoves=SHOVES in problem.given, odds=facing.odds)
        values = {"needed": 100 * price.needed, CHOICE: decision}
        notes += solver_notes(pricer)
        return Solution(values, notes, costs=choice_costs(price.gain), grid=grid, advice=advice)


def _choices(problem: Problem) -> tuple[Message, Message]:
    return SHOVE_OR_FOLD if SHOVES in problem.given else CALL_OR_FOLD


def _last_called(facing: CallProblem, needed: float) -> int:
    return nearest_landmark(calling_width(facing.shoved, needed), CALLING)


def _decide(facing: CallProblem, needed: float) -> int:
    if (equity := facing.problem.given.get("equity")) is not None:
        return decide(equity, needed)
    return GO_IN if landmark_of(facing.hand, CALLING) <= _last_called(facing, needed) else FOLD


_KEPT_BY_LANDMARK = {3: 0.8, 5: 0.5, 7: 0.4, 10: 0.4, 15: 0.5, 20: 0.6, 25: 1.0}
"""The share of spots to keep at each landmark, so that they come about equally often."""
_KEPT_SHORT_HANDED = {3: 1.0, 5: 1.0, 7: 0.45, 10: 0.25, 15: 0.27, 20: 0.35, 25: 0.6}
"""With few left, shoves are wider, and so are most calls."""
_OVERLAP = 0.8
"""The overlap needed to pass. It is high because neighbouring landmarks share three quarters."""
_CLOSE_RANGE = 0.002
"""A range passes if it loses fewer big blinds than this, on average over every hand."""
_WIDTH_HINT = message("Width = their range × 0.4 at 50%, and half that for every 8 points more")


@dataclass(frozen=True, kw_only=True)
class _RangeSolution(Solution):
    price: Callable[[Range], Cost]
    """What any range loses."""


class CallWidth(CallSkill):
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

    def set_up(self, spot: Situation, rng: Random, method: Method) -> Setup | None:
        if (setup := set_up_all_in(spot, rng)) is None:
            return None
        facing = CallProblem(setup.problem(self.name, method.name))
        landmark = nearest_landmark(calling_width(facing.shoved, facing.needed()), CALLING)
        kept = _KEPT_SHORT_HANDED if spot.stage is Stage.SHORT_HANDED else _KEPT_BY_LANDMARK
        return setup if rng.random() < kept.get(landmark, 0) else None

    def ask(self, problem: Problem) -> Question:
        facing = CallProblem(problem)
        asked = message("How wide do you call, and with which hands?")
        steps = (
            facing.estimate.d_step,
            facing.needed_step,
            width_step(lambda values: calling_width(facing.shoved, values["needed"])),
            RangeStep("hands", message("Hands"), lambda values: _hands(values["width"]), _OVERLAP),
        )
        prompt = joined(" ", (facing.story, asked))
        return Question(prompt, facing.panels(facing.range_fact), steps, facing.hint(_WIDTH_HINT))

    def add_steps(self, working: Working, problem: Problem) -> None:
        facing = CallProblem(problem)
        width = facing.work_width(working, facing.work_needed(working))
        landmark = whole_percent(nearest_landmark(width, CALLING))
        working.conclude(message("the top {width}", width=landmark), _hands(width))

    def solve(self, problem: Problem) -> Solution:
        facing = CallProblem(problem)
        pricer = facing.pricer()
        price, for_chips = pricer.price(), pricer.for_chips().price()
        width = range_percent(price)
        text = message(
            "Call {width} of hands, where chips alone would call {chips}.",
            width=whole_percent(width),
            chips=whole_percent(range_percent(for_chips)),
        )
        return _RangeSolution(
            {"d": exact_chain(problem.spot)["d"], "needed": 100 * price.needed, "width": width},
            miss_warnings(facing.needed(), 100 * price.needed) + solver_notes(pricer),
            advice=text,
            price=price.loss_of,
            exact_ranges={"hands": format_range(price.range) if price.range else ""},
            grid=range_grid(message("Call {width}", width=whole_percent(width)), price, for_chips),
        )

    def cost(self, problem: Problem, guesses: Guesses, solution: Solution) -> Cost | None:
        if "hands" not in guesses or not isinstance(solution, _RangeSolution):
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
