"""What a judged decision can teach: the grid, the working, and a study card for the daily drill."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import replace
from heapq import nsmallest
from typing import NamedTuple

from drills.course.cards.calling import RESHOVE_DEPTHS, Call, CallProblem
from drills.course.cards.hand_problem import (
    SHOVES,
    depth,
    range_key,
    solved_key,
    whole_percent,
    written_ranges,
)
from drills.course.cards.shoving import Shove
from drills.course.catalogue import CHAIN, SKILLS
from drills.course.decision import GO_IN
from drills.course.electives.reshove import ShoveHand
from drills.figures import Figure, percent
from drills.hands.judge import Judgement, Report, Ruling, costliest_first
from drills.hands.notes import Play
from drills.messages import Message, message
from drills.methods.method import Method
from drills.pricing.equilibrium import shovers_at
from drills.pricing.pricer import Pricer
from drills.pricing.villains import Source, Villain
from drills.questions.question import Grid, Problem
from drills.questions.steps import CHOICE
from drills.questions.working import WorkedStep, Working
from drills.study.plans import saved_problem
from drills.study.saved_spot import SavedSpot

MISTAKES_IN_A_LESSON = 3
_SUPPOSED_FOLDS = 30.0
"""The percentage of shoves after the flop that are assumed to get a fold."""


class Lesson(NamedTuple):
    judgement: Judgement
    method: Method
    villains: list[Villain]
    grid: Grid | None
    working: Working


_Question = tuple[str, dict[str, float], dict[str, str]]
"""The skill that asks a decision again, and the figures and ranges that its question states."""


def lesson(judgement: Judgement, method: Method) -> Lesson:
    """Work out the grid and the steps to show. This runs the exact engine."""
    if judgement.ruling is Ruling.UNJUDGED:
        return Lesson(judgement, method, [], None, Working())
    pricer, all_in, grid = judgement.pricer(), judgement.all_in, None
    if played := pricer.price().range:
        title = message("Hands that shove") if pricer.shoves else message("Hands that call")
        grid = Grid(title, played.frequencies.tolist(), marked=all_in.hand_name)
    elif held := pricer.main_villain.hands:
        grid = Grid(message("The villain's range"), held.frequencies.tolist())
    return Lesson(judgement, method, pricer.villains, grid, _working(judgement, method))


def as_study_card(judgement: Judgement, name: str, method: Method) -> SavedSpot | None:
    """None where there is nothing to ask. It runs the exact engine.

    The study card keeps the judged situation and the ranges, so the pricer gives it the same price.
    """
    if judgement.ruling is Ruling.UNJUDGED:
        return None
    skill, given, ranges = _question(judgement.pricer())
    if not (_has_pressure(judgement, method) or _is_on_the_card(skill, given)):
        return None
    spot, counted = judgement.situation, judgement.counts_bounties
    # The question needs no names, and has bounties only if the judge counted them.
    seats = (replace(s, name="", bounty=s.bounty if counted else None) for s in spot.hand.seats)
    spot = replace(
        spot,
        ladder=replace(spot.ladder, cash_share=spot.cash_share),
        table=replace(spot.hand, seats=tuple(seats)),
    ).with_shown_bounties()
    return replace(SavedSpot.of(spot, name, skill, given, ranges), varies=True)


def by_the_card(judgement: Judgement, method: Method) -> Message:
    """Say what the card would have done. This runs the exact engine."""
    saved = as_study_card(judgement, "", method)
    if not (saved and _is_on_the_card(saved.skill, saved.given)):
        return message("The card has no rule for this spot.")
    if depth(saved.spot) > RESHOVE_DEPTHS[-1]:
        return message("The card is not meant for stacks this deep.")
    values = SKILLS[saved.skill].by_method(saved_problem(saved, method.name))
    all_in, width = judgement.all_in, whole_percent(values["width"])
    if saved.skill == Shove.name:
        rule = message("The card shoves {width} of hands here", width=width)
    else:
        rule = message("The card calls with {width} of hands here", width=width)
    goes_in, hand = values[CHOICE] == GO_IN, all_in.hand_name
    if judgement.ruling is Ruling.MISTAKE and goes_in == (all_in.choice is not Play.FOLD):
        return message("{rule}, so it gets {hand} wrong too.", rule=rule, hand=hand)
    if goes_in:
        return message("{rule}, including {hand}.", rule=rule, hand=hand)
    return message("{rule}, and folds {hand}.", rule=rule, hand=hand)


class CostlyMistake(NamedTuple):
    report: Report
    judgement: Judgement
    by_the_card: Message


def costliest_mistakes(reports: Iterable[Report], method: Method) -> list[CostlyMistake]:
    """The night's lesson. This runs the exact engine."""
    mistakes = ((report, each) for report in reports for each in report.mistakes)
    worst = nsmallest(MISTAKES_IN_A_LESSON, mistakes, key=lambda pair: costliest_first(pair[1]))
    return [CostlyMistake(report, each, by_the_card(each, method)) for report, each in worst]


def _is_on_the_card(skill: str, given: Mapping[str, float]) -> bool:
    """The card covers a first-in shove, and a call of one all-in before the flop."""
    return skill in (Call.name, Shove.name) and "equity" not in given


def _question(pricer: Pricer) -> _Question:
    """A decision that no skill asks, such as one with no range, is asked for its pressure alone."""
    table, (_, villain) = pricer.table, pricer.table.pair
    if not pricer.has_ranges:
        return CHAIN, {}, {}
    # A shove over an all-in wins nothing without a showdown, so it is worked out as a call is.
    if not pricer.shoves or table.is_all_in(villain):
        return _call_question(pricer)
    typed = [each for each in pricer.villains if each.source is Source.TYPED]
    if pricer.equilibrium and not shovers_at(table) and not typed:
        return Shove.name, {}, {}
    if any(map(table.is_all_in, table.order)):
        return CHAIN, {}, {}
    return _shove_question(pricer)


def _call_question(pricer: Pricer) -> _Question:
    table, already_in = pricer.table, [each for each in pricer.villains if each.is_in]
    solved = (each.seat for each in already_in if each.source is Source.EQUILIBRIUM)
    given = {solved_key(table, seat): 1.0 for seat in solved}
    if pricer.shoves:
        given[SHOVES] = 1.0
    if table.board or len(already_in) > 1 or not pricer.main_villain.is_in:
        given["equity"] = round(100 * pricer.price().equity, 1)
    stated = [each for each in pricer.villains if each.is_in or each.source is Source.TYPED]
    return Call.name, given, written_ranges(table, stated)


def _shove_question(pricer: Pricer) -> _Question:
    table, (_, villain), price = pricer.table, pricer.table.pair, pricer.price()
    chances = {villain: 1 - _SUPPOSED_FOLDS / 100} if table.board else price.value.calls or {}
    if not chances.get(villain):
        return CHAIN, {}, {}
    given = {range_key(table, seat): chance for seat, chance in chances.items()}
    given["folds"] = max(100 * (1 - sum(chances.values())), 0.0)
    given["equity"] = round(100 * price.equity, 1)
    callers = [each for each in pricer.villains if chances.get(each.seat)]
    return ShoveHand.name, given, written_ranges(table, callers)


def _has_pressure(judgement: Judgement, method: Method) -> bool:
    spot = judgement.situation
    return spot.players_left > 2 and spot.ladder.paid > 1 and math.isfinite(method.d(spot))


def _working(judgement: Judgement, method: Method) -> Working:
    working, spot = Working(), judgement.situation
    if not _has_pressure(judgement, method):
        return working
    if judgement.all_in.choice is Play.SHOVE:
        working.rp_from_bf(method.work_bf(working, spot))
        return working

    table, facing = spot.hand, CallProblem(Problem(Call.name, spot, method.name))
    if not table.board:
        working.fact("R", message("between hands"), Figure(facing.premium.r))
    facing.work_needed(working)
    if math.isfinite(judgement.needed):
        rule = message("by ICM")
        if len(table.betting.live) > 2 or judgement.counts_bounties:
            rule = message("with other players and any bounties")
        working.append(WorkedStep(message("exact"), rule, "", percent(100 * judgement.needed)))
    return working
