"""What a judged decision can teach: the grid, the working, and a card for the daily drill."""

import math
from dataclasses import replace
from typing import NamedTuple

from drills.course.cards.call_hand import CallHand
from drills.course.cards.shove_hand import ShoveHand
from drills.course.cards.shove_width import ShoveWidth
from drills.course.cards.stated import range_key
from drills.course.catalogue import CHAIN
from drills.course.chain.links import work_bf
from drills.course.chain.players_d import PlayersD
from drills.figures import percent
from drills.hands.judge import Dilemma, reopen
from drills.hands.judgement import Judgement, Ruling
from drills.hands.notes import Play
from drills.hands.villains import Villain
from drills.hands.weighing import callers
from drills.messages import message
from drills.questions.question import Grid
from drills.questions.working import WorkedStep, Working
from drills.study.saved_spot import SavedSpot
from drills.tournament.spot import Spot
from drills.tournament.table import Street
from engine.cards.ranges import format_range

_SUPPOSED_FOLDS = 30.0
"""After the flop, in percent. The card says that it is supposed, and varies it."""
_MOST_FOLDS = 99


class Lesson(NamedTuple):
    judgement: Judgement
    method: str
    villains: list[Villain]
    grid: Grid | None
    working: Working


def lesson(judgement: Judgement, method: str) -> Lesson:
    """It runs the exact engine, but solves nothing again."""
    if judgement.ruling is Ruling.UNJUDGED:
        return Lesson(judgement, method, [], None, Working())
    case, all_in, grid = reopen(judgement), judgement.all_in, None
    gains = case.weigh().gains if case.has_ranges and not case.table.board else None
    if gains is not None:
        titles = (
            (message("Hands that call"), message("Hands that call for chips")),
            (message("Hands that shove"), message("Hands that shove for chips")),
        )
        title = titles[all_in.choice is Play.SHOVE][not judgement.setting.knows_pressure]
        grid = Grid(title, (1.0 * (gains > 0)).tolist(), marked=all_in.hand_name)
    elif case.main.hands:
        grid = Grid(message("The villain's range"), case.main.hands.frequencies.tolist())
    return Lesson(judgement, method, case.villains, grid, _working(judgement, method))


def as_card(judgement: Judgement, name: str, method: str) -> SavedSpot | None:
    """None where there is no pressure to work out. It runs the exact engine.

    A decision that no skill asks, such as one with no range, is kept as its pressure alone.
    """
    spot = _under_pressure(judgement, method)
    if spot is None or judgement.ruling is Ruling.UNJUDGED:
        return None
    case, choice = reopen(judgement), judgement.all_in.choice
    # Names are no part of the question, and bounties only where they were counted.
    counted = judgement.setting.counts_bounties(case.table)
    seats = (replace(s, name="", bounty=s.bounty if counted else None) for s in case.table.seats)
    table = replace(case.table, seats=tuple(seats))
    ladder = replace(spot.ladder, cash_share=judgement.setting.cash_share if counted else None)
    skill, ranges = CHAIN, {}
    given: dict[str, float] = {}
    # A shove over an all-in wins nothing without a showdown, so it is worked out as a call.
    is_call = choice is not Play.SHOVE or table.is_all_in(judgement.all_in.villain)
    if is_call and case.has_ranges:
        skill = CallHand.name
        ranges = {
            range_key(table, villain.seat): format_range(villain.hands)
            for villain in case.villains
            if villain.is_in and villain.hands
        }
        if table.board or len(ranges) > 1:
            given = {"equity": round(100 * judgement.equity, 1)}
    elif case.solved and not any(action.chips for action in table.actions):
        skill = ShoveWidth.name
    elif case.has_ranges and not any(map(table.is_all_in, table.order)):
        given, ranges = _shove_facts(judgement, case)
        skill = ShoveHand.name if ranges else CHAIN
    saved = SavedSpot.of(replace(spot, ladder=ladder, table=table), name, skill, given, ranges)
    return replace(saved, varies=True)


def _shove_facts(judgement: Judgement, case: Dilemma) -> tuple[dict[str, float], dict[str, str]]:
    """What the verdict rested on, as `ShoveHand` states it. Nothing if the villain never calls."""
    table, all_in = case.table, judgement.all_in
    if table.board:
        chances = {all_in.villain: 1 - _SUPPOSED_FOLDS / 100}
    else:
        chances = callers(case.villains, all_in.hand_name)
    if not chances.get(all_in.villain):
        return {}, {}
    given = {range_key(table, seat): round(chance, 4) for seat, chance in chances.items()}
    given["folds"] = float(min(round(100 * (1 - sum(chances.values()))), _MOST_FOLDS))
    given["equity"] = round(100 * judgement.equity, 1)
    calling = (each for each in case.villains if chances.get(each.seat))
    return given, {range_key(table, v.seat): format_range(v.hands) for v in calling if v.hands}


def _under_pressure(judgement: Judgement, method: str) -> Spot | None:
    spot = judgement.setting.spot(judgement.all_in)
    if spot is None or spot.players_left == 2 or spot.ladder.paid == 1:
        return None
    return spot if math.isfinite(PlayersD(spot, method).value) else None


def _working(judgement: Judgement, method: str) -> Working:
    working, all_in = Working(), judgement.all_in
    if (spot := _under_pressure(judgement, method)) is None:
        return working
    if all_in.choice is Play.SHOVE:
        working.rp_from_bf(work_bf(working, spot, method))
        return working
    table, hero = all_in.table(), all_in.hero
    d = PlayersD(spot, method, None if table.street is Street.PREFLOP else table.behind(hero))
    printed = d.work(working)
    if d.behind is not None:
        working.step("X", message("now what you have behind"), "", d.behind, digits=3)
    d.work_needed(working, table.to_call(hero), table.pot(hero), printed)
    if math.isfinite(judgement.needed):
        others = sum(not table.has_folded(seat) for seat in table.order) > 2
        rule = message("by ICM")
        if others or judgement.setting.counts_bounties(table):
            rule = message("with other players and any bounties")
        working.append(WorkedStep(message("exact"), rule, "", percent(100 * judgement.needed)))
    return working
