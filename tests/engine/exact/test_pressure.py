import math

import numpy as np
import pytest

from drills.tournament.ladder import real_ladders
from engine.exact.pressure import bubble_factor, bubble_factors
from tests.engine.oracles import precise_bubble_factor, precise_equity

MAIN_EVENT = real_ladders()["wsop-main-2023"].payouts
TABLE, PRIZES = [200, 100, 150, 180, 250, 300], [100, 60, 40, 25, 10]

SPOTS = {
    "final table": (TABLE, PRIZES),
    "three-handed, all paid": ([50, 30, 20], [50, 30, 20]),
    "deep in a big event": (
        [8_450_000, 5_300_000] + [9_000_000] * 40 + [33_000_000] * 7,
        MAIN_EVENT,
    ),
    "a big event's bubble": ([400_000, 900_000] + [400_000] * 1515 + [9_000] * 3, MAIN_EVENT),
    "the first hand": ([60_000] * 10_043, MAIN_EVENT),
    "one chip at a table": ([1, 10**15, 3 * 10**14, 10**15], [50, 30, 20]),
    "one chip in a field": ([1, 10**9] + [4 * 10**8] * 1600, MAIN_EVENT),
    "one chip each on the bubble": ([1, 1] + [400_000] * 1507, MAIN_EVENT),
    "a locked-up seat": ([10**6, 20] + [10] * 8, [1] * 9),
    "two locked-up seats": ([5000, 4000] + [100] * 150, [1] * 140),
    "a big satellite's bubble": ([300, 500] + [100] * 1008, [1] * 1000),
}


@pytest.mark.parametrize(("stacks", "payouts"), SPOTS.values(), ids=list(SPOTS))
@pytest.mark.parametrize(("hero", "villain"), [(0, 1), (1, 0)])
def test_bubble_factors_keep_their_digits(stacks, payouts, hero, villain):
    expected = precise_bubble_factor(stacks, payouts, hero, villain)
    assert bubble_factor(stacks, payouts, hero, villain) == pytest.approx(expected, rel=1e-9)


@pytest.mark.parametrize("hero", [300, 500, 700, 1000, 2000, 10**4, 10**9])
def test_a_seat_locked_up_in_a_large_field_is_right_or_nan(hero):
    stacks, seats = [hero, 200] + [100] * 1008, [1] * 1000
    factor = bubble_factor(stacks, seats, 0, 1)
    if math.isnan(factor):
        assert 1 - precise_equity(stacks, seats, 0) < 1e-9
    else:
        assert factor == pytest.approx(precise_bubble_factor(stacks, seats, 0, 1), rel=1e-5)


@pytest.mark.parametrize("at_stake", [1, 40, 200])
def test_a_pot_smaller_than_all_in(at_stake):
    expected = precise_bubble_factor(TABLE, PRIZES, 0, 5, at_stake)
    assert bubble_factor(TABLE, PRIZES, 0, 5, at_stake=at_stake) == pytest.approx(
        expected, rel=1e-10
    )


@pytest.mark.parametrize(
    ("stacks", "payouts"), [([1, 10**12], [65, 35]), (range(1, 500), [1])], ids=["heads-up", "wta"]
)
def test_there_is_no_pressure_where_chips_are_money(stacks, payouts):
    assert bubble_factor(stacks, payouts, 0, 1) == pytest.approx(1, abs=1e-12)


@pytest.mark.parametrize(
    ("stacks", "payouts"),
    [([5, 6, 7], [1, 1, 1]), ([5, 6, 7], [0]), ([5, 0, 7], [7, 3]), ([5, 6, 7], [1, 2, 3])],
    ids=["equal prizes", "no prizes", "a busted villain", "winning loses money"],
)
def test_with_nothing_to_gain_it_is_undefined(stacks, payouts):
    assert math.isnan(bubble_factor(stacks, payouts, 0, 1))


def test_a_player_who_busted_earlier_finishes_below_the_hero():
    expected = precise_bubble_factor([30, 50, 20], [50, 30, 20], 0, 1)
    assert bubble_factor([0, 30, 50, 20], [50, 30, 20], 1, 2) == pytest.approx(expected)


def test_the_matrix_has_a_row_for_each_hero_in_the_order_asked():
    stacks, seats = [700, 0, 90, 250] + [200] * 300, np.array([3, 0, 1, 100])
    matrix = bubble_factors(stacks, MAIN_EVENT[:280], seats)
    for row, hero in enumerate(seats):
        for column, villain in enumerate(seats):
            if hero == villain or 1 in (hero, villain):
                assert math.isnan(matrix[row, column])
            else:
                expected = precise_bubble_factor(stacks, MAIN_EVENT[:280], hero, villain)
                assert matrix[row, column] == pytest.approx(expected, rel=1e-10)


def test_a_table_of_one_is_all_diagonal():
    assert np.isnan(bubble_factors([5], [1], [0])).tolist() == [[True]]


class TestBounties:
    # With equal prizes only the bounties count: 60 in the pool, so 0.1 for each of the 600 chips.
    SPOT = ([300, 100, 200], [5, 5, 5])
    HEADS = (10, 30, 20)

    @pytest.mark.parametrize(("cash_share", "expected"), [(1, 10 / 20), (0.5, 10 / 15), (0, 1)])
    def test_a_knockout_pays_cash_that_leaves_the_pool(self, cash_share, expected):
        factor = bubble_factor(*self.SPOT, 0, 1, bounties=self.HEADS, cash_share=cash_share)
        assert factor == pytest.approx(expected)

    @pytest.mark.parametrize(("hero", "villain", "at_stake"), [(1, 0, None), (0, 1, 99)])
    def test_a_villain_who_survives_pays_nothing(self, hero, villain, at_stake):
        factor = bubble_factor(
            *self.SPOT, hero, villain, at_stake=at_stake, bounties=self.HEADS, cash_share=1
        )
        assert factor == pytest.approx(1)
