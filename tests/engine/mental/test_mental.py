import math

import numpy as np
import pytest

from drills.tournament.ladder import real_ladders
from engine import estimate_bubble_factor
from engine.mental.lobby import Lobby, stage_of

FINAL = [100, 60, 40, 25, 10]
WSOP = real_ladders()["wsop-main-2023"].payouts
METHODS = ["classic", "full", "tuned", "quick", "fitted"]


@pytest.mark.parametrize(
    ("method", "villain", "bf"),
    [("classic", 300, 2.314), ("full", 300, 1.752), ("full", 100, 1.171)],
)
def test_the_worked_final_table(method, villain, bf):
    found = estimate_bubble_factor(method, FINAL, 6, 1180 / 6, 200, villain)
    assert found == pytest.approx(bf, abs=5e-4)


def test_classic_in_the_2023_main_event():
    assert round(estimate_bubble_factor("classic", WSOP, 49, 12.2e6, 8.45e6, 5.3e6), 2) == 1.06
    assert round(estimate_bubble_factor("classic", WSOP, 1520, 1, 1, 2), 2) == 1.01


@pytest.mark.parametrize("method", ["full", "tuned", "quick", "fitted"])
def test_a_winner_takes_all_has_no_pressure(method):
    assert estimate_bubble_factor(method, [1], 9, 100, 120, 80) == pytest.approx(1)


@pytest.mark.parametrize("method", METHODS)
def test_it_is_undefined_with_nothing_to_win_or_nothing_at_stake(method):
    assert math.isnan(estimate_bubble_factor(method, [0.1] * 5, 3, 100, 120, 80))
    assert math.isnan(estimate_bubble_factor(method, [0, 0], 3, 100, 120, 80))
    assert math.isnan(estimate_bubble_factor(method, FINAL, 6, 100, 120, 0))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("slow", FINAL, 6, 100, 100, 100), "slow"),
        (("classic", [], 6, 100, 100, 100), "empty"),
        (("classic", FINAL, 1, 100, 50, 50), "at least 2"),
        (("classic", FINAL, 6, math.nan, 100, 100), "average"),
        (("classic", FINAL, 6, 100, -1, 100), "negative"),
        (("classic", FINAL, 6, 100, 400, 400), "more than"),
    ],
)
def test_bad_input_is_named(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        estimate_bubble_factor(*arguments)


@pytest.mark.parametrize(
    ("payouts", "left", "stage"),
    [
        ([1] * 27, 28, "satellite"),
        ([10, 10, 10, 4], 8, "satellite"),
        ([370, 370, 280, 212], 4, "short-handed"),
        ([50, 30, 20], 4, "sit-and-go"),
        (range(10, 0, -1), 11, "bubble"),
        (range(100, 0, -1), 115, "bubble"),
        (range(100, 0, -1), 116, "approach"),
        (range(100, 0, -1), 251, "early"),
        (range(100, 0, -1), 50, "cashed"),
        (range(100, 0, -1), 49, "deep"),
    ],
)
def test_stages(payouts, left, stage):
    assert stage_of(Lobby.of(np.array(payouts, dtype=float), left, 100)) == stage
