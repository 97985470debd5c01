"""Facing an all-in: an open shove, a reshove over your raise, or a shove with a bounty on it."""

from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import ClassVar

from drills.course.cards.hand_problem import (
    ALL_IN_STAGES,
    OPEN_RAISE,
    SHOVES,
    VILLAIN_RANGE,
    HandProblem,
    depth,
    either_side,
    holding_one_of,
    range_grid,
    range_percent,
    shove_rule,
    solver_notes,
    whole_percent,
    width_step,
)
from drills.course.decision import (
    CALL_HINT,
    CALL_OR_FOLD,
    SHOVE_OR_FOLD,
    CallEstimate,
    DecisionSkill,
    best_choice,
    decide,
    decision_notes,
    decision_step,
    faded,
    needed_step,
    work_decision,
)
from drills.course.level import premium_hint, premium_rule, premium_step, r_fact, work_premium
from drills.figures import Unit, as_printed, percent, significant
from drills.messages import Message, Text, formula, message, plural
from drills.methods.method import Method
from drills.methods.quick import QUICK
from drills.questions.question import (
    Fact,
    HintLine,
    Panel,
    Problem,
    Question,
    Setup,
    Solution,
    Support,
)
from drills.questions.scoring import choice_costs
from drills.questions.steps import CHOICE, NumberStep, Values, within
from drills.questions.working import WorkedStep, Working, joined
from drills.tournament.dealer import deal_short_stacks
from drills.tournament.formats import Format
from drills.tournament.situation import Situation
from engine.betting import Move
from engine.cards.preflop import matchups
from engine.mental.formulas import pot_odds
from engine.mental.landmarks import ANY_TWO, CALLING, entry_widths, nearest_landmark
from engine.mental.lobby import Stage
from engine.mental.ranges import (
    PUSH_FOLD_LIMIT,
    CallRule,
    PremiumRule,
    calling_share,
    counted_width,
    guess_reshove,
    guess_shove,
)

_SHORTEST_SHOVE, RESHOVE_DEPTHS = 5, (15, 40)
"""These are in big blinds."""
_RESHOVES = 0.3
_WIDTH_FACTORS = (0.8, 1.25)
"""No two players shove alike, so the stated width is the usual one times a figure between these."""
WIDTH = "width"
"""This given is the villain's width in a dealt problem. A played hand has only the range."""

_WIDTH_HINT = message("Their width × 1.4 at 36%, 1 at 40, 0.7 at 44, ½ at 48, 0.35 at 52, ¼ at 56")
_SHARES = message("Their width × 1 at 40%, ½ at 48, ¼ at 56")


def set_up_all_in(spot: Situation, rng: Random, method: Method, *, reshove: bool) -> Setup | None:
    """Deal an open shove or a reshove, and the shover's range. The hero has no cards yet."""
    if (dealt := deal_short_stacks(spot, rng)) is None:
        return None
    size = len(dealt.hand.seats)
    # Most all-ins that come round to a player find them in the blinds.
    later = rng.choice((size - 1, rng.randrange(1, size)))
    earlier = max(rng.randrange(later), rng.randrange(later))
    hero, villain = (earlier, later) if reshove else (later, earlier)
    duel = dealt.between(hero, villain)
    shortest, deepest = RESHOVE_DEPTHS if reshove else (_SHORTEST_SHOVE, PUSH_FOLD_LIMIT)
    table = duel.hand.fold_to(earlier)
    if reshove:
        table = table.raise_to(OPEN_RAISE).fold_to(villain)
        usual: float = guess_reshove(size - 1 - hero)
    else:
        usual = shove_rule(dealt, villain, method).width()
    # A deep stack with another deep stack behind it would raise small, however short the hero is.
    if depth(duel) < shortest or table.effective_stack(villain) > deepest:
        return None
    width = min(round(usual * rng.uniform(*_WIDTH_FACTORS)), ANY_TWO)
    faced = duel.with_table(table.shove().fold_to(hero))
    return Setup(faced, {WIDTH: float(width)}, {VILLAIN_RANGE: f"top {width}%"})


@dataclass(frozen=True)
class CallProblem(HandProblem):
    """A problem in which the hero faces an all-in. After the flop it goes by D, and not by R."""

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
    def is_reshove(self) -> bool:
        return any(act.seat == self.hero and act.move is Move.RAISE for act in self.table.actions)

    @property
    def bounty(self) -> float:
        """What the knockouts that this call can make are worth, in chips."""
        table, heads = self.table, self.spot.heads
        if heads is None or not self.spot.head_in_chips:
            return 0.0
        reach = table.bet(self.hero) + self.to_call
        others = (seat for seat in table.betting.live if seat != self.hero)
        covered = [seat for seat in others if table.is_all_in(seat) and table.bet(seat) <= reach]
        worth, theirs, typical = map(
            as_printed, (self.spot.head_in_chips, heads[covered].sum(), heads.mean())
        )
        return significant(worth * theirs / typical, 2)

    @cached_property
    def premium(self) -> PremiumRule:
        return premium_rule(self.spot, self.r)

    @cached_property
    def rule(self) -> CallRule:
        price = self.to_call, self.pot, self.table.big_blind
        return CallRule(self.premium.rp, *price, len(self.behind), self.bounty)

    @property
    def guess(self) -> int:
        """The width that the card supposes for a dealt all-in."""
        table = self.table
        if self.is_reshove:
            return guess_reshove(len(table.seats_after(self.hero)))
        shover = shove_rule(self.spot, self.villain, QUICK)
        return guess_shove(shover.stack, shover.behind)

    @property
    def must_guess(self) -> bool:
        return self.problem.support is Support.ONE_KEY and WIDTH in self.problem.given

    @property
    def their_width(self) -> float:
        """The villain's width as the player has it: told, or guessed."""
        return self.guess if self.must_guess else self.shoved

    def needed(self) -> float:
        if self.table.board:
            return self.estimate.needed(self.to_call, self.pot + self.bounty)
        return self.rule.needed

    @property
    def needed_step(self) -> NumberStep:
        """It follows on from the steps for RP and for the bounty, where those are asked."""

        def targets(values: Values) -> list[float]:
            if self.table.board:
                return [self.needed()]
            rp, bounty = values.get("rp", self.rule.rp), max(values.get("bounty", self.bounty), 0)
            return [replace(self.rule, rp=rp, bounty=bounty).needed]

        near = within(0, plus=2)
        return needed_step(targets, near, tolerance=near)

    @property
    def needed_hint(self) -> tuple[HintLine, ...]:
        if self.table.board:
            return (CALL_HINT,)
        above = message("call")
        if behind := min(len(self.behind), 2):
            above = message("(call + {more}bb for those behind)", more="½" if behind == 1 else "1")
        below = message("pot + call + bounty") if self.bounty else message("pot + call")
        needed = message("Needed = 100 × {above}/({below}) + RP", above=above, below=below)
        return premium_hint(self.premium), needed

    def panels(self, *facts: Fact, states_bounty: bool = True) -> tuple[Panel, Panel]:
        prepared = [self.estimate.stated_d if self.table.board else r_fact(self.premium.r)]
        if self.spot.head_in_chips and states_bounty:
            bounty = self.chips(self.bounty) if self.bounty else message("none (covered)")
            prepared.append(Fact(message("Bounty you can win"), bounty))
        title = message(
            "Pot {pot} · {call} to call", pot=self.chips(self.pot), call=self.chips(self.to_call)
        )
        return self.lobby_with(*prepared, *facts), self.table_panel(title)

    @property
    def story(self) -> Message:
        table = self.table
        who, stack = table.position(self.villain), self.chips(table.seats[self.villain].stack)
        if self.is_reshove:
            return message("You raise, and the {who} reshoves {stack}.", who=who, stack=stack)
        return message("The {who} shoves {stack}.", who=who, stack=stack)

    def work_needed(self, working: Working) -> float:
        if self.table.board:
            estimate = self.estimate
            d = estimate.work_d(working)
            working.step("X", message("now what you have behind"), "", estimate.stack, digits=3)
            return estimate.work_needed(working, self.to_call, self.pot + self.bounty, d)
        rule = self.rule
        work_premium(working, self.premium)
        call, pot = as_printed(rule.to_call), as_printed(rule.pot)
        above = formula("({} + {})", call, rule.surcharge) if rule.surcharge else call
        below = joined(" + ", [pot, call, rule.bounty] if rule.bounty else [pot, call])
        why = message("pot odds")
        if behind := rule.players_behind:
            why = plural("{count} behind", "{count} behind", behind)
        arithmetic = formula("100 × {}/({})", above, below)
        working.append(WorkedStep(message("odds"), why, arithmetic, whole_percent(rule.odds)))
        arithmetic, needed = formula("{} + {}", rule.odds, rule.rp), whole_percent(rule.needed)
        working.append(WorkedStep(message("needed"), message("odds + RP"), arithmetic, needed))
        return rule.needed

    def work_width(self, working: Working) -> float:
        rule = self.rule
        theirs, share = counted_width(self.their_width), calling_share(rule.needed)
        arithmetic = formula("{} × {}", theirs, share)
        if (width := rule.width(theirs)) == ANY_TWO:
            arithmetic = formula("min({}, {})", arithmetic, ANY_TWO)
        why = message("guess × share") if self.must_guess else message("theirs × share")
        working.percent_step(message("width"), why, arithmetic, width)
        return width

    def decision(self) -> int:
        """The choice that the card makes."""
        if (equity := self.problem.given.get("equity")) is not None:
            return decide(equity, self.needed())
        return self.plays(self.rule.width(self.their_width), CALLING)


_CLOSE_CALL = 0.1
"""A choice that loses fewer big blinds than this passes."""
_NEAREST, _FURTHEST = 1.5, 7.0
"""Points between a dealt hand's equity and the equity needed."""
_ROUNDING = 2.0
"""Points of needed equity that a player may be out by, and still reach the card's decision."""


class Call(DecisionSkill):
    """After the flop or against several players, `given` must state the hand's "equity"."""

    name = "call"
    title = message("Calling an all-in")
    short_title = message("Calling")
    stages: ClassVar[tuple[Stage, ...]] = tuple(Stage)
    course_stages: ClassVar[tuple[Stage, ...]] = ALL_IN_STAGES
    counts_bounties = True

    def set_up(self, spot: Situation, rng: Random, method: Method) -> Setup | None:
        """Deal a borderline hand on which the card, told or guessing, agrees with its equity."""
        setup = set_up_all_in(spot, rng, method, reshove=rng.random() < _RESHOVES)
        if setup is None:
            return None
        facing = CallProblem(setup.problem(self.name, method.name))
        rule, entries = facing.rule, entry_widths(CALLING)
        narrow, wide = sorted((facing.shoved, facing.guess))
        tightest = nearest_landmark(rule.width(narrow, rule.needed + _ROUNDING), CALLING)
        loosest = nearest_landmark(rule.width(wide, rule.needed - _ROUNDING), CALLING)
        equity = 100 * matchups().against(facing.ranges[facing.villain].frequencies).equity
        edge = equity - rule.needed
        calls = (edge > _NEAREST) & (edge < _FURTHEST) & (entries <= tightest)
        folds = (edge > -_FURTHEST) & (edge < -_NEAREST) & (entries > loosest)
        if not (calls.any() and folds.any()):
            return None
        hands = either_side(calls, folds, equity > facing.odds, rng)
        return replace(setup, spot=holding_one_of(setup.spot, hands, rng))

    def ask(self, problem: Problem) -> Question:
        facing = CallProblem(problem)
        if "equity" in problem.given:
            return _with_stated_equity(facing)
        rule, choices = facing.rule, _choices(problem)
        steps = (
            premium_step(facing.premium),
            facing.needed_step,
            width_step(lambda values: rule.width(facing.their_width, values["needed"])),
            decision_step(choices, lambda v: facing.plays(v["width"], CALLING), _CLOSE_CALL),
        )
        hint = *facing.needed_hint, _WIDTH_HINT, _last_hint(facing)
        prompt = joined(" ", (facing.story, _holding(facing), _asked(problem)))
        return Question(prompt, self.panels(facing), faded(problem, steps), hint)

    def panels(self, facing: CallProblem, *facts: Fact) -> tuple[Panel, Panel]:
        """`facts` take the place of the bounty's worth, for a question that asks for it."""
        counted = counted_width(facing.shoved)
        limit = (
            message("as {width}", width=whole_percent(counted)) if counted != facing.shoved else ""
        )
        theirs = Fact(message("Their range"), whole_percent(facing.shoved), aside=limit)
        told = [] if facing.must_guess else [theirs]
        aids = facing.landmark_facts(CALLING)
        lobby, table = facing.panels(*facts, *told, *aids, states_bounty=not facts)
        return lobby._replace(footnote=_SHARES if aids else ""), table

    def add_steps(self, working: Working, problem: Problem) -> None:
        facing = CallProblem(problem)
        needed = facing.work_needed(working)
        if "equity" in problem.given:
            work_decision(working, _choices(problem), problem.given["equity"], needed)
        else:
            facing.work_width(working)
            working.conclude(facing.comes_in(CALLING), _choices(problem)[facing.decision()])

    def solve(self, problem: Problem) -> Solution:
        facing, grid = CallProblem(problem), None
        pricer = facing.pricer()
        price = pricer.price()
        # A study card from the second release may lack the range of a player in the showdown.
        if not pricer.has_ranges:
            price = price.with_equity(problem.given["equity"] / 100)
        exact = {"needed": 100 * price.needed, CHOICE: best_choice(price)}
        if price.range:
            exact["width"] = range_percent(price)
            title = message("Call {width}", width=whole_percent(exact["width"]))
            grid = range_grid(title, price, pricer.for_chips().price(), facing.hand)
        notes = decision_notes(exact[CHOICE] != facing.decision(), facing.needed(), exact["needed"])
        contrast: Text = ""
        if facing.must_guess:
            contrast = message(
                "They shove {width} of hands; the card guesses {guess}.",
                width=whole_percent(facing.shoved),
                guess=whole_percent(facing.guess),
            )
        return Solution(
            exact,
            notes + solver_notes(pricer),
            costs=choice_costs(price.gain),
            grid=grid,
            advice=facing.advice(price, shoves=SHOVES in problem.given, odds=facing.odds),
            contrast=contrast,
        )


class Bounty(Call):
    """A call that can win a bounty. With every step typed, the first turns the head into chips."""

    name = "bounty"
    title = message("Bounties")
    short_title = message("Bounties")
    stages = Format.PKO.stages
    course_stages = (Stage.LAST_TABLES, Stage.FINAL_TABLE, Stage.BUBBLE, Stage.EARLY, Stage.DEEP)

    def suits(self, format_: Format, stage: Stage) -> bool:
        return format_.pays_bounties(stage)

    def set_up(self, spot: Situation, rng: Random, method: Method) -> Setup | None:
        setup = super().set_up(spot, rng, method)
        return (
            setup if setup and CallProblem(setup.problem(self.name, method.name)).bounty else None
        )

    def ask(self, problem: Problem) -> Question:
        question, facing = super().ask(problem), CallProblem(problem)
        if problem.support is not Support.ALL_STEPS:
            return question
        worth, theirs, typical = _heads(facing)
        money = problem.spot.units.money
        panels = self.panels(
            facing,
            Fact(message("Their head"), money(theirs)),
            Fact(message("Typical head, {head}", head=money(typical)), facing.chips(worth)),
        )
        label, close = message("Bounty, bb"), within(0.12, plus=0.25)
        bounty = NumberStep("bounty", label, Unit.CHIPS, lambda _: [facing.bounty], close)
        hint = message("Bounty = a typical head's worth × their head/the typical head")
        # The step for RP gives up its field, since only four fit the screen.
        steps = bounty, *question.steps[1:]
        return replace(question, panels=panels, steps=steps, hint=(hint, *question.hint[:-1]))

    def add_steps(self, working: Working, problem: Problem) -> None:
        if problem.support is Support.ALL_STEPS:
            arithmetic = formula("{} × {}/{}", *_heads(facing := CallProblem(problem)))
            working.step(message("bounty"), message("their head"), arithmetic, facing.bounty)
        super().add_steps(working, problem)


def _heads(facing: CallProblem) -> tuple[float, float, float]:
    """A typical head's worth in chips, and then the villain's head and a typical one in money."""
    heads = facing.spot.heads
    assert heads is not None
    worth, theirs, typical = map(
        as_printed, (facing.spot.head_in_chips, heads[facing.villain], heads.mean())
    )
    return worth, theirs, typical


def _with_stated_equity(facing: CallProblem) -> Question:
    problem, equity = facing.problem, facing.problem.given["equity"]
    decision = decision_step(_choices(problem), lambda v: decide(equity, v["needed"]), _CLOSE_CALL)
    asked = message("What equity do you need, and do you call?")
    if problem.support is Support.ONE_KEY:
        asked = _asked(problem)
    return Question(
        prompt=joined(" ", (message("You face an all-in."), _holding(facing), asked)),
        panels=facing.panels(Fact(message("Your equity"), percent(equity))),
        steps=faded(problem, (facing.needed_step, decision)),
        hint=facing.needed_hint,
    )


def _last_hint(facing: CallProblem) -> Text:
    parts: list[Text] = []
    if facing.must_guess:
        parts.append(message("Assume they shove {width}.", width=whole_percent(facing.guess)))
    return joined(" ", [*parts, facing.comes_in(CALLING)])


def _holding(facing: CallProblem) -> Message:
    seat = facing.table.position(facing.hero)
    return message("You hold {hand} as the {seat}.", hand=facing.hand, seat=seat)


def _asked(problem: Problem) -> Message:
    if problem.support is Support.ONE_KEY:
        return message("Do you call?")
    return message("How wide do you call, and is this hand in?")


def _choices(problem: Problem) -> tuple[Message, Message]:
    return SHOVE_OR_FOLD if SHOVES in problem.given else CALL_OR_FOLD
