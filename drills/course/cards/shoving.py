"""Shoving when it is folded to you."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from drills.course.cards.hand_problem import (
    ALL_IN_STAGES,
    HandProblem,
    against_biggest,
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
    SHOVE_OR_FOLD,
    DecisionSkill,
    best_choice,
    decision_notes,
    decision_step,
    faded,
)
from drills.course.level import r_fact
from drills.figures import Figure, Unit, big_blinds
from drills.messages import Message, Text, formula, message, plural
from drills.methods import method_of
from drills.methods.method import Method
from drills.questions.question import Fact, Problem, Question, Setup, Solution, Support
from drills.questions.scoring import choice_costs
from drills.questions.steps import CHOICE, NumberStep, Values, within
from drills.questions.working import Working, joined
from drills.tournament.dealer import deal_short_stacks
from drills.tournament.situation import Situation
from engine.arrays import Booleans
from engine.mental.landmarks import ANY_TWO, SHOVING, entry_widths, nearest_landmark
from engine.mental.lobby import Stage
from engine.mental.ranges import (
    K_COVERED,
    K_COVERING,
    K_FAR_COVERED,
    K_IN_A_SATELLITE,
    PER_BIG_BLIND,
    PER_BOUNTY,
    PUSH_FOLD_LIMIT,
    ShoveRule,
)

_CLOSE_CALL = 0.03
_SHORTEST = 5
"""Both are in big blinds."""
_EDGES = (0.6, 0.9, 1.45, 2.1)
"""A shove comes in between the first two multiples of the width, and a fold between the others.

A fold is dealt further from the edge, because a shove that is a little too wide costs very little.
"""
_AS_FOR_CHIPS_KEPT = 0.08
"""This share is kept of the spots where a chart for chips would play every such hand alike."""
_SHORTER_BEHIND, _DEEPER_BEHIND = 0.7, 1.5
"""The stacks behind in the contrast, as shares of the hero's."""

_K_HINT = message(
    "k is +{covering} if you cover all behind, −{far} if one has twice yours, else −{near}",
    covering=K_COVERING,
    far=-K_FAR_COVERED,
    near=-K_COVERED,
)
_SATELLITE_HINT = message("In a satellite k is +{k}, whoever covers", k=K_IN_A_SATELLITE)
_BOUNTY_HINT = message(
    "Add {each} per player you cover; skip a seat whose bounty is half its stack", each=PER_BOUNTY
)


class Shove(DecisionSkill):
    """The hero is first in. Whoever the table names as the villain, it is the biggest behind."""

    name = "shove"
    title = message("Shoving first in")
    short_title = message("Shoving")
    stages = tuple(Stage)
    course_stages = ALL_IN_STAGES
    counts_bounties = True

    def set_up(self, spot: Situation, rng: Random, method: Method) -> Setup | None:
        """Deal a hand that is near the edge of the lesson's range."""
        if (dealt := deal_short_stacks(spot, rng)) is None:
            return None
        size = len(dealt.hand.seats)
        hero = max(rng.randrange(size - 1), rng.randrange(size - 1))
        duel = against_biggest(dealt, hero)
        if not _SHORTEST <= depth(duel) <= PUSH_FOLD_LIMIT:
            return None
        rule = shove_rule(dealt, hero, method)
        shoves, folds = _borderline_hands(rule.width())
        if not (shoves.any() and folds.any()):
            return None
        chart = nearest_landmark(replace(rule, r=0, bounties=()).width(), SHOVING)
        for_chips = entry_widths(SHOVING) <= chart
        differs = (shoves & ~for_chips) | (folds & for_chips)
        if not differs.any() and rng.random() > _AS_FOR_CHIPS_KEPT:
            return None
        folded_to = duel.with_table(duel.hand.fold_to(hero))
        hands = either_side(shoves, folds, for_chips, rng)
        return Setup(holding_one_of(folded_to, hands, rng))

    def ask(self, problem: Problem) -> Question:
        first_in, rule = _first_in(problem)
        story = message(
            "It is folded to you, and you hold {hand} as the {seat}.",
            hand=first_in.hand,
            seat=first_in.table.position(first_in.hero),
        )
        asked = message("How wide do you shove, and is this hand in?")
        if problem.support is Support.ONE_KEY:
            asked = message("Do you shove?")

        def totals(values: Values) -> list[float]:
            return [values["for-chips"] + rule.total - rule.for_chips]

        close = within(0, plus=PER_BIG_BLIND)
        steps = (
            NumberStep(
                "for-chips", _for_chips(rule), Unit.NUMBER, lambda _: [rule.for_chips], close
            ),
            NumberStep("total", message("With ICM"), Unit.NUMBER, totals, close),
            width_step(lambda values: rule.width(values["total"])),
            decision_step(
                SHOVE_OR_FOLD, lambda values: first_in.plays(values["width"], SHOVING), _CLOSE_CALL
            ),
        )
        title = plural(
            "{stake} at stake · {count} behind",
            "{stake} at stake · {count} behind",
            len(rule.behind),
            stake=big_blinds(rule.at_stake),
        )
        width_hint = message(
            "Width = ({chips} + k × R)/seats, counting yours", chips=_for_chips(rule)
        )
        big = Fact(message("Big bounties you cover"), Figure(rule.big_bounties))
        paid = [Fact(message("Bounties"), message("being paid")), big] * rule.bounties_pay
        lobby = first_in.lobby_with(*paid, r_fact(rule.r), *first_in.landmark_facts(SHOVING))
        return Question(
            prompt=joined(" ", (story, asked)),
            panels=(lobby, first_in.table_panel(title)),
            steps=faded(problem, steps),
            hint=(
                width_hint,
                _SATELLITE_HINT if rule.in_a_satellite else _K_HINT,
                *[_BOUNTY_HINT] * rule.bounties_pay,
            ),
        )

    def add_steps(self, working: Working, problem: Problem) -> None:
        first_in, rule = _first_in(problem)
        arithmetic: Text = formula("{} − {} × {}", rule.base, PER_BIG_BLIND, rule.at_stake)
        working.step(message("chips"), _for_chips(rule), arithmetic, rule.for_chips, digits=3)
        arithmetic = _plus(rule.for_chips, rule.k, rule.r)
        why = {
            K_IN_A_SATELLITE: message("in a satellite"),
            K_COVERING: message("you cover all"),
            K_COVERED: message("you are covered"),
            K_FAR_COVERED: message("one has 2 × yours"),
        }[rule.k]
        total = working.step("ICM", why, arithmetic, rule.total - rule.for_bounties, digits=3)
        if rule.for_bounties:
            why = message("you cover {count}", count=rule.covered)
            arithmetic = _plus(total, rule.covered, PER_BOUNTY)
            total = working.step(message("heads"), why, arithmetic, rule.total, digits=3)
        arithmetic, width = formula("{}/{}", total, rule.seats), rule.width()
        if width != total / rule.seats:
            bound = "min({}, {})" if width == ANY_TWO else "max({}, {})"
            arithmetic = formula(bound, arithmetic, width)
        seats = message("{seats} seats", seats=rule.seats)
        working.percent_step(message("width"), seats, arithmetic, width)
        working.conclude(first_in.comes_in(SHOVING), SHOVE_OR_FOLD[first_in.plays(width, SHOVING)])

    def solve(self, problem: Problem) -> Solution:
        first_in, rule = _first_in(problem)
        pricer = first_in.pricer(shoves=True)
        price, for_chips = pricer.price(), pricer.for_chips().price()
        width, best = range_percent(price), best_choice(price)
        advice = message(
            "Shove {width} of hands. Without ICM it would be {chips}.",
            width=whole_percent(width),
            chips=whole_percent(range_percent(for_chips)),
        )
        title = message("Shove {width}", width=whole_percent(width))
        return Solution(
            {"width": width, CHOICE: best},
            decision_notes(best != first_in.plays(rule.width(), SHOVING)) + solver_notes(pricer),
            costs=choice_costs(price.gain),
            grid=range_grid(title, price, for_chips, first_in.hand),
            advice=advice,
            contrast=_contrast(first_in.spot),
        )


def _first_in(problem: Problem) -> tuple[HandProblem, ShoveRule]:
    hero, _ = problem.spot.pair
    spot = against_biggest(problem.spot, hero)
    first_in = HandProblem(replace(problem, spot=spot))
    return first_in, replace(shove_rule(spot, hero, method_of(problem)), r=first_in.r)


def _for_chips(rule: ShoveRule) -> Text:
    return formula("{} − {}ΔX", rule.base, PER_BIG_BLIND)


def _plus(start: float, times: int, amount: float) -> Text:
    """A sum in figures, with its sign and without a needless product."""
    if not times:
        return formula("{}", start)
    term = amount if abs(times) == 1 else formula("{} × {}", abs(times), amount)
    return formula("{} + {}" if times > 0 else "{} − {}", start, term)


def _borderline_hands(width: float) -> tuple[Booleans, Booleans]:
    """The hands that the lesson only just shoves, and those that it only just folds."""
    entries = entry_widths(SHOVING)
    lowest, inside, outside, highest = (nearest_landmark(width * by, SHOVING) for by in _EDGES)
    return (lowest < entries) & (entries <= inside), (outside < entries) & (entries <= highest)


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
            "If you covered everyone behind, you would shove {width} with {stack}.",
            stack=chips,
            width=width,
        )
    return message(
        "If everyone behind covered you, you would shove {width} with {stack}.",
        stack=chips,
        width=width,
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
