"""The skills in which the hero may shove: first in, or over a bet."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from random import Random

from drills.course.cards.calling import CallProblem
from drills.course.cards.hand_problem import (
    DEEPEST_RESHOVE,
    OPEN_RAISE,
    VILLAIN_RANGE,
    HandProblem,
    against_biggest,
    depth,
    holding_one_of,
    range_grid,
    range_key,
    range_percent,
    solver_notes,
    whole_percent,
    width_by_rule,
    width_step,
)
from drills.course.chain_steps import exact_bf, miss_warnings
from drills.course.decision import (
    FOLD,
    GO_IN,
    RULE_MISLEADS,
    SHOVE_OR_FOLD,
    CallEstimate,
    best_choice,
    decide,
    decision_step,
    work_decision,
)
from drills.course.skill import ALL_METHODS, Skill, Track
from drills.figures import Unit, as_printed, big_blinds, percent, points
from drills.messages import Message, Text, formula, message, plural
from drills.methods import method_of
from drills.methods.method import Method
from drills.methods.tuned import TUNED
from drills.questions.question import Fact, Problem, Question, Setup, Solution
from drills.questions.scoring import choice_costs
from drills.questions.steps import CHOICE, NumberStep, Values, within
from drills.questions.working import Working, joined
from drills.tournament.dealer import deal_short_stacks
from drills.tournament.situation import Situation
from engine.arrays import Booleans
from engine.cards.deck import HAND_INDEX
from engine.cards.preflop import matchups
from engine.mental.formulas import risk_premium, rp_shortcut
from engine.mental.lobby import Stage
from engine.mental.ranges import (
    ANY_TWO,
    PUSH_FOLD_LIMIT,
    SHOVING,
    entry_widths,
    landmark_of,
    nearest_landmark,
    shoving_edge,
    shoving_width,
)

_CLOSE_CALL = 0.03
_SHORTEST = 5
"""Both are in big blinds."""
_NEAREST_FACTOR, _FURTHEST_FACTOR = 1.1, 1.5
"""A dealt hand's landmark is between these factors above or below the lesson's width."""
_TIGHTER, _WIDER = 0.8, 1.4
"""Multiples of the chip-EV width. Between them, ICM changes too little to ask about."""
_WIDER_KEPT = 0.4
"""The share of spots kept where ICM widens the hero's range, since those are the commoner kind."""
_AGAINST_CHIPS = 0.7
"""How often the hand is a shove where ICM widens the range, or a fold where it narrows it."""

_SHORTER_BEHIND, _DEEPER_BEHIND = 0.7, 1.5
"""The stacks behind in the contrast, as shares of the hero's."""

_WIDTH_RULE = message("(150 + edge − 3ΔX)/seats")
_WIDTH_HINTS = (
    message("RP = 50ΔX/(D + X) for each of you; edge = 8 × theirs − 4 × yours"),
    message("Width = (150 + edge − 3ΔX)/seats, counting yours and those behind"),
)


class ShoveWidth(Skill):
    """The hero is first in. Whoever the table names as the villain, it is the biggest behind."""

    name = "shove-width"
    title = message("How wide do you shove?")
    short_title = message("Shoving range")
    stages = (Stage.FINAL_TABLE, Stage.BUBBLE, Stage.SHORT_HANDED)
    methods = ALL_METHODS
    course_stages = (Stage.FINAL_TABLE, Stage.BUBBLE)
    par_seconds = 70
    needs = ("call-hand",)
    builds_on = ("landmarks",)
    track = Track.CORE
    is_decision = True

    def set_up(self, spot: Situation, rng: Random, method: Method) -> Setup | None:
        """Deal a borderline hand, often one that chip EV would play the other way."""
        if (dealt := deal_short_stacks(spot, rng)) is None:
            return None
        size = len(dealt.hand.seats)
        hero = max(rng.randrange(size - 1), rng.randrange(size - 1))
        duel = against_biggest(dealt, hero)
        width, for_chips = width_by_rule(dealt, hero), shoving_width(depth(duel), size - 1 - hero)
        is_wider = width >= _WIDER * for_chips
        if not (is_wider or width <= _TIGHTER * for_chips):
            return None
        if not _SHORTEST <= depth(duel) <= PUSH_FOLD_LIMIT or (
            is_wider and rng.random() > _WIDER_KEPT
        ):
            return None
        shoves, folds = _borderline_hands(width_by_rule(dealt, hero, method))
        if not (shoves.any() and folds.any()):
            return None
        hands = shoves if is_wider == (rng.random() < _AGAINST_CHIPS) else folds
        return Setup(holding_one_of(duel.with_table(duel.hand.fold_to(hero)), hands, rng))

    def ask(self, problem: Problem) -> Question:
        first_in = _first_in(problem)
        table, spot = first_in.table, first_in.spot
        yours, theirs = (
            CallEstimate(side, method_of(problem)) for side in (spot, spot.for_villain())
        )
        story = message(
            "It is folded to you, and you hold {hand} as the {seat}.",
            hand=first_in.hand,
            seat=table.position(first_in.hero),
        )
        asked = message(
            "The biggest stack behind is the {seat}. How wide do you shove, and is this hand in?",
            seat=table.position(first_in.villain),
        )
        title = plural(
            "{stake} at stake · {count} behind",
            "{stake} at stake · {count} behind",
            _behind(first_in),
            stake=big_blinds(depth(spot)),
        )

        def width(values: Values) -> float:
            edge = shoving_edge(values["their-rp"], values["rp"])
            return shoving_width(depth(spot), _behind(first_in), edge)

        steps = (
            _rp_step("rp", message("Your RP"), yours),
            _rp_step("their-rp", message("Their RP"), theirs),
            width_step(width),
            decision_step(
                SHOVE_OR_FOLD, lambda values: _decide(first_in.hand, values["width"]), _CLOSE_CALL
            ),
        )
        panels = yours.panel, first_in.table_panel(title)
        return Question(joined(" ", (story, asked)), panels, steps, (*yours.d_hint, *_WIDTH_HINTS))

    def add_steps(self, working: Working, problem: Problem) -> None:
        first_in = _first_in(problem)
        spot, other = first_in.spot, first_in.spot.for_villain()
        d = method_of(problem).work(working, spot)
        yours = _work_rp(working, message("yours"), "50 × ΔX/(D + X)", spot, d)
        d = method_of(problem).work(Working(), other)
        theirs = _work_rp(working, message("theirs"), message("their D is {d}", d=d), other, d)
        arithmetic = formula("8 × {} − 4 × {}", points(theirs), points(yours))
        rule = message("8 × theirs − 4 × yours")
        edge = working.step(message("edge"), rule, arithmetic, shoving_edge(theirs, yours))
        stake, behind = depth(spot), _behind(first_in)
        sum_of = "(150 + {} − 3 × {})/{}" if edge >= 0 else "(150 − {} − 3 × {})/{}"
        arithmetic = formula(sum_of, abs(edge), stake, behind + 1)
        width = shoving_width(stake, behind, edge)
        if width in (min(SHOVING), ANY_TWO):
            bound = "min({}, {})" if width == ANY_TWO else "max({}, {})"
            arithmetic = formula(bound, arithmetic, width)
        width = working.percent_step(message("width"), _WIDTH_RULE, arithmetic, width)
        first_in.conclude(working, SHOVING, SHOVE_OR_FOLD[_decide(first_in.hand, width)])

    def solve(self, problem: Problem) -> Solution:
        first_in = _first_in(problem)
        pricer, spot = first_in.pricer(shoves=True), first_in.spot
        price, for_chips = pricer.price(), pricer.for_chips().price()
        width = range_percent(price)
        exact = {
            "rp": risk_premium(exact_bf(spot)),
            "their-rp": risk_premium(exact_bf(spot.for_villain())),
            "width": width,
            CHOICE: best_choice(price),
        }
        text = message(
            "Shove {width} of hands, where chips alone would shove {chips}.",
            width=whole_percent(width),
            chips=whole_percent(range_percent(for_chips)),
        )
        by_method = self.by_method(problem)
        worst = max(("rp", "their-rp"), key=lambda key: abs(by_method[key] - exact[key]))
        notes = miss_warnings(by_method[worst], exact[worst])
        if exact[CHOICE] != by_method[CHOICE]:
            notes = [RULE_MISLEADS]
        notes += solver_notes(pricer)
        title = message("Shove {width}", width=whole_percent(width))
        grid, costs = range_grid(title, price, for_chips, first_in.hand), choice_costs(price.gain)
        return Solution(exact, notes, costs=costs, grid=grid, advice=text, contrast=_contrast(spot))


def _contrast(spot: Situation) -> Message:
    """How wide the hero would shove with the pressure reversed: covered in place of covering."""
    table, (hero, villain), stack = spot.hand, spot.pair, spot.hero_stack
    # A stack that would be too deep to shove when covered changes places with the biggest behind.
    if stack > PUSH_FOLD_LIMIT * table.big_blind and not spot.covered:
        return message(
            "Swap stacks with the {seat}, who then covers you, and you shove {width}.",
            seat=table.position(villain),
            width=_solved_width(spot, {hero: spot.villain_stack, villain: stack}),
        )
    is_shorter = stack < spot.villain_stack
    share = _SHORTER_BEHIND if is_shorter else _DEEPER_BEHIND
    width = _solved_width(spot, dict.fromkeys(table.seats_after(hero), stack * share))
    chips = spot.units.chips(stack)
    if is_shorter:
        return message(
            "If it covered all behind, {stack} would shove {width}.", stack=chips, width=width
        )
    return message(
        "If all behind covered it, {stack} would shove {width}.", stack=chips, width=width
    )


def _solved_width(spot: Situation, changed: Mapping[int, float]) -> Text:
    """The equilibrium shoving width with these seats' stacks changed."""
    from drills.pricing.equilibrium import decision_of, solve
    from engine.games.push_fold.solver import ROUGH_PRECISION

    table = spot.hand
    seats = tuple(
        replace(seat, stack=max(changed.get(at, seat.stack), seat.ante + seat.blind))
        for at, seat in enumerate(table.seats)
    )
    added = sum(new.stack - old.stack for new, old in zip(seats, table.seats, strict=True))
    average = spot.average_stack + added / spot.players_left
    imagined = Situation.at_table(
        spot.ladder,
        spot.players_left,
        average,
        replace(table, seats=seats),
        spot.stacks[len(seats) :],
    ).with_shown_bounties()
    solved = solve(imagined, precision=ROUGH_PRECISION)
    return whole_percent(100 * solved.width(*decision_of(table, spot.pair[0], [])))


def _first_in(problem: Problem) -> HandProblem:
    return HandProblem(
        replace(problem, spot=against_biggest(problem.spot, HandProblem(problem).hero))
    )


def _behind(first_in: HandProblem) -> int:
    return len(first_in.table.seats_after(first_in.hero))


def _borderline_hands(width: float) -> tuple[Booleans, Booleans]:
    """The hands that the lesson only just shoves, and those that it only just folds."""
    entries = entry_widths(SHOVING)
    lowest, inside, outside, highest = (
        nearest_landmark(width * by, SHOVING)
        for by in (1 / _FURTHEST_FACTOR, 1 / _NEAREST_FACTOR, _NEAREST_FACTOR, _FURTHEST_FACTOR)
    )
    return (lowest < entries) & (entries <= inside), (outside < entries) & (entries <= highest)


def _decide(hand: str, width: float) -> int:
    return GO_IN if landmark_of(hand, SHOVING) <= nearest_landmark(width, SHOVING) else FOLD


def _rp_step(key: str, label: Text, side: CallEstimate) -> NumberStep:
    rp = rp_shortcut(side.d, side.spot.hero_stack, side.spot.at_stake)
    return NumberStep(key, label, Unit.POINTS, lambda _: [rp], within(0.1, plus=0.6))


def _work_rp(working: Working, symbol: Text, rule: Text, spot: Situation, d: float) -> float:
    stack, stake = as_printed(spot.hero_stack), as_printed(spot.at_stake)
    arithmetic = formula("50 × {}/({} + {})", stake, d, stack)
    return working.points_step(symbol, rule, arithmetic, rp_shortcut(d, stack, stake))


_CLOSE_RESHOVE, _SHORTEST_RESHOVE = 0.1, 12
"""These are in big blinds."""
_CALLING_WIDTHS, _FOLDS = (8, 25), (20, 65)
_MOST_FOLDS = 99
_NEAREST, _FURTHEST = 3.0, 9.0
"""Points between a dealt hand's equity and the equity needed."""

_AS_A_CALL = message("as a call")
_RESHOVE_HINTS = (
    message("Call = risk/(win + risk) × (1 + win/(D + X))"),
    message("Needed = call × (1 − folds/calls × pot/risk × (D+X − risk)/(D+X + pot))"),
)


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
        d, called = call.estimate.work_d(Working()), call.work_needed(working)
        working[-1] = working[-1]._replace(symbol=message("call"), rule=_AS_A_CALL)
        pot, risk, stack = map(as_printed, (self.pot, call.to_call, self.stack))
        arithmetic = formula("{} × ({}+{}−{})/({}+{}+{})", pot, d, stack, risk, d, stack, pot)
        steal = _discounted_pot(pot, risk, d, stack)
        steal = working.step(message("steal"), message("marked down"), arithmetic, steal)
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
    needs = ("call-hand",)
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
            (*call.estimate.d_hint, *_RESHOVE_HINTS),
        )

    def add_steps(self, working: Working, problem: Problem) -> None:
        needed = ShoveProblem(problem).work_needed(working)
        work_decision(working, SHOVE_OR_FOLD, problem.given["equity"], needed)

    def solve(self, problem: Problem) -> Solution:
        shoving = ShoveProblem(problem)
        price = shoving.pricer(shoves=True).price_with_calls(shoving.call_chances)
        decision = best_choice(price)
        notes = miss_warnings(shoving.needed(), 100 * price.needed)
        if decision != decide(problem.given["equity"], shoving.needed()):
            notes = [RULE_MISLEADS]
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
    if not _SHORTEST_RESHOVE <= depth(duel) <= DEEPEST_RESHOVE:
        return None
    return duel.with_table(duel.hand.fold_to(villain).raise_to(OPEN_RAISE).fold_to(hero))
