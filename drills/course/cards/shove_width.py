"""How wide do you shove? The side that applies the pressure."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from drills.course.cards.hand_problem import (
    RULE_MISLEADS,
    HandProblem,
    against_biggest,
    depth,
    holding_one_of,
    range_grid,
    range_percent,
    solver_notes,
    whole_percent,
    width_by_rule,
    width_step,
)
from drills.course.chain.exact import exact_bf
from drills.course.method_skill import CallEstimate, MethodSkill
from drills.course.skill import Track
from drills.figures import Unit, as_printed, big_blinds, points
from drills.messages import Message, Text, formula, message, plural
from drills.methods import method_of
from drills.methods.method import Method
from drills.questions.question import Draw, Problem, Question, Solution
from drills.questions.scoring import choice_costs, method_values
from drills.questions.steps import CHOICE, ChoiceStep, NumberStep, Values
from drills.questions.tolerances import within
from drills.questions.working import Working, joined
from drills.tournament.dealer import deal_short_stacks
from drills.tournament.situation import Situation
from engine.arrays import Booleans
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

_CHOICES = (message("shove"), message("fold"))
_SHOVE, _FOLD = range(2)
_CLOSE_CALL = 0.03
_SHORTEST = 5
"""Both are in big blinds."""
_ROUNDING, _REACH = 1.1, 1.5
"""A dealt hand comes in between these factors from the lesson's width, on either side."""
_TIGHTER, _WIDER = 0.8, 1.4
"""Of the width for chips. Between them, the pressure changes too little to ask about."""
_KEPT = 0.4
"""Of the tables where the hero can press, which are the commoner kind."""
_AGAINST_CHIPS = 0.7
"""How often the hand is on the side to which the pressure has moved the edge."""

_IMAGINED_STACKS = (0.7, 1.5)
"""The stacks behind in the contrast, as shares of the hero's."""

_WIDTH_RULE = message("(150 + edge − 3ΔX)/seats")
_HINTS = (
    message("RP = 50ΔX/(D + X) for each of you; edge = 8 × theirs − 4 × yours"),
    message("Width = (150 + edge − 3ΔX)/seats, counting yours and those behind"),
)


class ShoveWidth(MethodSkill):
    """The hero is first in. Whoever the table names as the villain, it is the biggest behind."""

    name = "shove-width"
    title = message("How wide do you shove?")
    short_title = message("Shoving range")
    stages = (Stage.FINAL_TABLE, Stage.BUBBLE, Stage.SHORT_HANDED)
    course_stages = (Stage.FINAL_TABLE, Stage.BUBBLE)
    par_seconds = 70
    needs = ("call-hand",)
    builds_on = ("landmarks",)
    track = Track.CORE
    is_decision = True

    def draw(self, spot: Situation, rng: Random, method: Method) -> Draw | None:
        """A hand near the edge, and often one that chips alone would play the other way."""
        if (dealt := deal_short_stacks(spot, rng)) is None:
            return None
        size = len(dealt.hand.seats)
        hero = max(rng.randrange(size - 1), rng.randrange(size - 1))
        duel = against_biggest(dealt, hero)
        width, for_chips = width_by_rule(dealt, hero), shoving_width(depth(duel), size - 1 - hero)
        presses = width >= _WIDER * for_chips
        if not (presses or width <= _TIGHTER * for_chips):
            return None
        if not _SHORTEST <= depth(duel) <= PUSH_FOLD_LIMIT or (presses and rng.random() > _KEPT):
            return None
        shoves, folds = _near_the_edge(width_by_rule(dealt, hero, method))
        if not (shoves.any() and folds.any()):
            return None
        hands = shoves if presses == (rng.random() < _AGAINST_CHIPS) else folds
        return Draw(holding_one_of(duel.with_table(duel.hand.fold_to(hero)), hands, rng))

    def ask(self, problem: Problem) -> Question:
        stated = _stated(problem)
        table, spot = stated.table, stated.spot
        yours, theirs = (
            CallEstimate(side, method_of(problem)) for side in (spot, spot.for_villain())
        )
        story = message(
            "It is folded to you, and you hold {hand} as the {seat}.",
            hand=stated.hand,
            seat=table.position(stated.hero),
        )
        asked = message(
            "The biggest stack behind is the {seat}. How wide do you shove, and is this hand in?",
            seat=table.position(stated.villain),
        )
        title = plural(
            "{stake} at stake · {count} behind",
            "{stake} at stake · {count} behind",
            _behind(stated),
            stake=big_blinds(depth(spot)),
        )

        def width(values: Values) -> float:
            edge = shoving_edge(values["their-rp"], values["rp"])
            return shoving_width(depth(spot), _behind(stated), edge)

        steps = (
            _rp_step("rp", message("Your RP"), yours),
            _rp_step("their-rp", message("Their RP"), theirs),
            width_step(width),
            ChoiceStep(
                message("Decision"),
                _CHOICES,
                lambda values: _decide(stated.hand, values["width"]),
                _CLOSE_CALL,
            ),
        )
        panels = yours.panel, stated.table_panel(title)
        return Question(joined(" ", (story, asked)), panels, steps, (*yours.d_hint, *_HINTS))

    def work(self, problem: Problem) -> Working:
        stated, working = _stated(problem), Working()
        spot, other = stated.spot, stated.spot.for_villain()
        d = method_of(problem).work(working, spot)
        yours = _work_rp(working, message("yours"), "50 × ΔX/(D + X)", spot, d)
        d = method_of(problem).work(Working(), other)
        theirs = _work_rp(working, message("theirs"), message("their D is {d}", d=d), other, d)
        arithmetic = formula("8 × {} − 4 × {}", points(theirs), points(yours))
        rule = message("8 × theirs − 4 × yours")
        edge = working.step(message("edge"), rule, arithmetic, shoving_edge(theirs, yours))
        stake, behind = depth(spot), _behind(stated)
        sum_of = "(150 + {} − 3 × {})/{}" if edge >= 0 else "(150 − {} − 3 × {})/{}"
        arithmetic = formula(sum_of, abs(edge), stake, behind + 1)
        width = shoving_width(stake, behind, edge)
        if width in (min(SHOVING), ANY_TWO):
            bound = "min({}, {})" if width == ANY_TWO else "max({}, {})"
            arithmetic = formula(bound, arithmetic, width)
        width = working.percent_step(message("width"), _WIDTH_RULE, arithmetic, width)
        landmark = whole_percent(landmark_of(stated.hand, SHOVING))
        reason = message("{hand} comes in at {landmark}", hand=stated.hand, landmark=landmark)
        working.conclude(reason, _CHOICES[_decide(stated.hand, width)])
        return working

    def solve(self, problem: Problem) -> Solution:
        stated = _stated(problem)
        pricer, spot = stated.pricer(shoves=True), stated.spot
        price, for_chips = pricer.price(), pricer.for_chips().price()
        width = range_percent(price)
        exact = {
            "rp": risk_premium(exact_bf(spot)),
            "their-rp": risk_premium(exact_bf(spot.for_villain())),
            "width": width,
            CHOICE: _SHOVE if price.gain.money > 0 else _FOLD,
        }
        text = message(
            "Shove {width} of hands, where chips alone would shove {chips}.",
            width=whole_percent(width),
            chips=whole_percent(range_percent(for_chips)),
        )
        notes = solver_notes(pricer)
        if exact[CHOICE] != method_values(self.ask(problem).steps)[CHOICE]:
            notes.append(RULE_MISLEADS)
        title = message("Shove {width}", width=whole_percent(width))
        grid, costs = range_grid(title, price, for_chips, stated.hand), choice_costs(price.gain)
        return Solution(exact, notes, costs=costs, grid=grid, lead=text, contrast=_contrast(spot))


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
    behind = table.seats_after(hero)
    shorter, longer = (dict.fromkeys(behind, stack * share) for share in _IMAGINED_STACKS)
    return message(
        "The same {stack} shoves {covering} if it covers all behind, {covered} if all cover it.",
        stack=spot.units.chips(stack),
        covering=_solved_width(spot, shorter),
        covered=_solved_width(spot, longer),
    )


def _solved_width(spot: Situation, changed: Mapping[int, float]) -> Text:
    """With these seats' stacks changed, and the rest of the field as it is."""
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


def _stated(problem: Problem) -> HandProblem:
    return HandProblem(
        replace(problem, spot=against_biggest(problem.spot, HandProblem(problem).hero))
    )


def _behind(stated: HandProblem) -> int:
    return len(stated.table.seats_after(stated.hero))


def _near_the_edge(width: float) -> tuple[Booleans, Booleans]:
    """The hands that the lesson only just shoves, and those that it only just folds."""
    entries = entry_widths(SHOVING)
    lowest, inside, outside, highest = (
        nearest_landmark(width * by, SHOVING)
        for by in (1 / _REACH, 1 / _ROUNDING, _ROUNDING, _REACH)
    )
    return (lowest < entries) & (entries <= inside), (outside < entries) & (entries <= highest)


def _decide(hand: str, width: float) -> int:
    return _SHOVE if landmark_of(hand, SHOVING) <= nearest_landmark(width, SHOVING) else _FOLD


def _rp_step(key: str, label: Text, side: CallEstimate) -> NumberStep:
    rp = rp_shortcut(side.d, side.spot.hero_stack, side.spot.at_stake)
    return NumberStep(key, label, Unit.POINTS, lambda _: [rp], within(0.1, plus=0.6))


def _work_rp(working: Working, symbol: Text, rule: Text, spot: Situation, d: float) -> float:
    stack, stake = as_printed(spot.hero_stack), as_printed(spot.at_stake)
    arithmetic = formula("50 × {}/({} + {})", stake, d, stack)
    return working.points_step(symbol, rule, arithmetic, rp_shortcut(d, stack, stake))
