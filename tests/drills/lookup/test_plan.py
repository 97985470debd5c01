"""The plan, against ICM worked out here from every order of finishing."""

from dataclasses import replace
from itertools import permutations

import numpy as np
import pytest

from drills.lookup.calls import Shover
from drills.lookup.plan import Milestone, OpponentSize, level_plan, milestones, pressure_curve
from drills.lookup.query import Query
from drills.lookup.study import level_rehearsal
from drills.pricing.pricer import Pricer
from drills.tournament.ladder import Ladder, Tier, real_ladders
from drills.tournament.ladder_model import model_ladder
from drills.tournament.situation import Situation
from drills.tournament.table import Blinds
from engine.cards.preflop import matchups
from engine.cards.ranges import Range, format_range, parse_range

SIT_AND_GO = Ladder("", (Tier(1, 1, 50), Tier(2, 2, 30), Tier(3, 3, 20)))
ONLINE = real_ladders()["online-236"]
STACKS = 2000, 700, 2600, 4700


def icm(stacks, prizes):
    """The first stack's equity."""
    live = [seat for seat, stack in enumerate(stacks) if stack]
    prizes, total = [*prizes, *[0] * len(stacks)], 0
    if not stacks[0]:
        return prizes[len(live)]
    for order in permutations(live):
        chance, rest = 1, sum(stacks)
        for seat in order:
            chance, rest = chance * stacks[seat] / rest, rest - stacks[seat]
        total += chance * prizes[order.index(0)]
    return total


def at_table(ladder, stacks=STACKS, **more):
    return Query(
        Situation(ladder, len(stacks), sum(stacks) / len(stacks), tuple(stacks), villain=None),
        **more,
    )


def in_lobby(ladder, left, stack=38_000):
    return Query(Situation(ladder, left, 54_000, (stack,), villain=None))


def test_the_premiums_and_the_error_of_a_and_b_at_a_known_table():
    now = level_plan(at_table(SIT_AND_GO)).now
    assert list(now.stacks.values()) == [700, 2600, 4700]
    exact, misses = [], []
    for seat, stack in enumerate(STACKS[1:], 1):
        at_stake, values = min(stack, 2000), []
        for moved in (-at_stake, 0, at_stake):
            after = [2000 + moved, *STACKS[1:]]
            after[seat] -= moved
            values.append(icm(after, (50, 30, 20)))
        exact.append(100 * (values[1] - values[0]) / (values[2] - values[0]) - 50)
        d = now.level.a + now.level.b * 2000 + 4 * (2000 - at_stake)
        misses.append(abs(50 * at_stake / (d + 2000) - exact[-1]))
    assert list(now.premiums.values()) == pytest.approx(exact)
    assert now.error == pytest.approx(sum(misses) / 3)


def test_a_chip_leader_has_no_covering_stack():
    assert OpponentSize.COVERING not in level_plan(at_table(SIT_AND_GO, STACKS[::-1])).now.premiums


def test_the_chance_of_a_seat_and_the_stack_that_makes_it_95_percent():
    plan = level_plan(at_table(Ladder("", (Tier(1, 3, 1.0),))))
    now, safe = plan.chance.now, plan.chance.safe_stack
    others = [stack * (10_000 - safe) / 8_000 for stack in STACKS[1:]]
    assert now == pytest.approx(icm(STACKS, (1, 1, 1)))
    assert 0.95 <= icm([safe, *others], (1, 1, 1)) < 0.951
    assert (plan.chance.of_a_seat, plan.now.fits) == (True, False)


@pytest.mark.parametrize("left", [200, 35])
def test_there_is_no_chance_to_give_far_from_the_money_or_in_it(left):
    assert level_plan(in_lobby(ONLINE, left)).chance is None


def test_a_tie_splits_the_dead_money():
    """Both play the board, so a call can only tie."""
    spot = at_table(SIT_AND_GO).situation.between(0, 3).seated([2, 3, 1, 0], Blinds.of(200))
    table = spot.hand.with_cards(3, "2c3d").fold().shove().fold()
    river = spot.with_table(replace(table, board="AsKsQsJsTs"))
    value = Pricer(river, {1: parse_range("77")}).price().value
    assert value.fold + value.gain == pytest.approx(icm([1950, 600, 2600, 4850], (50, 30, 20)))


def test_calling_ranges_for_chips_and_on_a_satellites_bubble():
    blinds = Blinds(100, 200)
    heads_up = level_plan(at_table(Ladder("", (Tier(1, 1, 1.0),)), (2000, 2000), blinds=blinds))
    # At 10bb a call needs 45%. Against a random hand J2o has 44.3%, and J3o 45.3%.
    call = heads_up.calls[OpponentSize.AVERAGE]
    hands = format_range(call.ranges[Shover.ANY_TWO])
    assert (call.needed, "J3o+" in hands) == (pytest.approx(0.45), True)
    assert call.ranges[Shover.TIGHT].width < call.ranges[Shover.NORMAL].width < 0.5
    seats = Ladder("", (Tier(1, 3, 1.0),))
    bubble = level_plan(at_table(seats, (4000, 200, 4000, 5000), blinds=Blinds(50, 100)))
    assert bubble.calls[OpponentSize.COVERING].ranges[Shover.ANY_TWO].width == 0


def test_the_landmarks_ahead():
    # 35 are paid. The jump from 10th to 9th is the first of any size.
    assert milestones(ONLINE, in_lobby(ONLINE, 100).situation.lobby) == {
        40: Milestone.NEAR_BUBBLE,
        36: Milestone.BUBBLE,
        35: Milestone.MONEY,
        10: Milestone.PAY_JUMP,
    }
    assert milestones(SIT_AND_GO, in_lobby(SIT_AND_GO, 4).situation.lobby) == {3: Milestone.MONEY}
    assert milestones(ONLINE, in_lobby(ONLINE, 3).situation.lobby) == {}


def test_a_satellite_is_rehearsed_from_its_exact_r():
    stacks = 2000, 700, 2000, 4700
    now, win = (icm(each, (1, 1, 1)) for each in (stacks, (4000, 700, 0, 4700)))
    plan = level_rehearsal(at_table(Ladder("", (Tier(1, 3, 1.0),)), stacks).situation)
    assert [problem.given["r"] for problem in plan.problems] == [round(100 * now / win - 50)] * 5


def test_the_curve_peaks_on_the_bubble():
    curve = pressure_curve(in_lobby(ONLINE, 200).situation, 20)
    assert (max(curve, key=curve.get), max(curve), min(curve)) == (36, 200, 3)


def test_a_modelled_ladder_has_a_range_even_where_every_stack_is_known():
    assert level_plan(at_table(ONLINE)).ranges == {}
    plan = level_plan(at_table(model_ladder(236, 35)))
    low, high = plan.ranges[OpponentSize.COVERING]
    assert low < plan.now.premiums[OpponentSize.COVERING] < high


def test_a_stack_that_is_sure_of_its_seat_calls_with_the_hands_that_have_the_equity_needed():
    spot = Situation(Ladder("", (Tier(1, 300, 1.0),)), 330, 5000, (50_000,), villain=None)
    calls = level_plan(Query(spot, blinds=Blinds(50, 100))).calls
    call = min(calls.values(), key=lambda each: each.stack)
    has_enough = matchups().against(np.ones(169)).equity > call.needed
    assert 0 < has_enough.sum() < 169
    assert call.ranges[Shover.ANY_TWO] == Range.of_hands(1.0 * has_enough)
