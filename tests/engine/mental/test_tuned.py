import math
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from drills.tournament.ladder import real_ladders
from engine.exact.field import fill_field
from engine.exact.pressure import bubble_factor
from engine.mental.formulas import risk_premium
from engine.mental.lobby import Lobby, Stage
from engine.mental.methods import MethodName, estimate_bubble_factor
from engine.mental.tuned import bubble_term, tuned_bf, tuned_d
from tests.benchmarks.method_error import ORDINARY, dealt_fields, mean_errors, satellite_fields


def lobby_of(payouts, left, average=1000.0):
    return Lobby.of(np.array(payouts, dtype=float), left, average)


COMPARED = MethodName.TUNED, MethodName.CLASSIC


@pytest.mark.parametrize(
    ("payouts", "left", "d", "b"),
    [
        # c = 5 × 1/3, w = 25/20 − 1, L = 500
        ([50, 30, 20], 4, 5000 / 3 + 0.25 * 1500 + 2000, 0),
        # Pavg is below m, so w is 0
        ([50, 30, 20], 9, 10_000 + 2000, 0),
        # A token min cash: c = 5 × 1/4, and w stops at 5
        ([50, 30, 20, 0.1], 5, 1250 + 5 * 1500 + 2000, 0),
        # k = 1.25, n = 0.5, V = 4000
        ([50, 30, 20], 3, 1.25 * (1200 + 4000), 0),
        # k is past 10 and N past 22
        ([1000, 500] + [10] * 48, 50, 8 * 1500 + 3000 - 1000, 0),
        # c = 2 × 3/10; the consolation prize is not a seat
        ([100] * 10 + [30], 12, 600, (1000 / 600) ** 2),
    ],
)
def test_cases_worked_on_paper(payouts, left, d, b):
    lobby = lobby_of(payouts, left)
    assert tuned_d(lobby, 1500, 1000) == pytest.approx(d)
    assert bubble_term(lobby, 1500, 1000) == pytest.approx(b)
    assert tuned_bf(lobby, 1500, 1000) == pytest.approx((d + 2500) / (d + 500) + b)


@pytest.mark.parametrize(
    ("payouts", "left"),
    [([65, 35], 2), ([50, 30, 20], 2), ([100], 3), ([0.7], 5000), ([9.1, 0.3, 0.3, 0.3, 0.1], 4)],
)
def test_one_prize_to_play_for_has_no_pressure(payouts, left):
    assert estimate_bubble_factor("tuned", payouts, left, 1000, 700, 1300) == 1


@given(
    tiers=st.lists(st.tuples(st.floats(1e-6, 1e12), st.integers(1, 300)), min_size=1, max_size=6),
    left=st.integers(2, 12) | st.integers(2, 1_000_000),
    average=st.floats(1e-6, 1e12),
    shares=st.tuples(st.floats(1e-12, 0.5), st.floats(1e-12, 0.5)),
)
def test_any_lobby_gives_a_d_above_zero_and_a_finite_bf_from_one_up(tiers, left, average, shares):
    payouts = np.repeat(*zip(*sorted(tiers, reverse=True), strict=True))
    lobby = lobby_of(payouts, left, average)
    hero, villain = (share * lobby.chips for share in shares)
    assert tuned_d(lobby, hero, villain) > 0
    assert bubble_term(lobby, hero, villain) >= 0
    assert 1 <= tuned_bf(lobby, hero, villain) < math.inf


@pytest.mark.parametrize("left", [3, 9, 30, 36, 80])
def test_the_units_of_chips_and_money_change_nothing(left):
    payouts = real_ladders()["online-236"].payouts
    plain = tuned_bf(lobby_of(payouts, left, 30), 41, 17)
    assert tuned_bf(lobby_of(payouts / 7, left, 30e5), 41e5, 17e5) == pytest.approx(plain)


@pytest.mark.parametrize("stage", ORDINARY)
def test_it_is_nearer_exact_than_classic_at_every_stage(stage):
    error = mean_errors(dealt_fields(stage, Random(1), count=50), COMPARED)
    assert error[MethodName.TUNED] < min(error[MethodName.CLASSIC], 2)


def test_it_halves_the_error_of_classic_in_sit_and_gos_and_satellites():
    rng = Random(1)
    for found in dealt_fields(Stage.SIT_AND_GO, rng, 40), satellite_fields(1, 3, rng, 40):
        error = mean_errors(found, COMPARED)
        assert error[MethodName.TUNED] < error[MethodName.CLASSIC] / 2


@pytest.mark.parametrize("name", ["online-176", "sng-9"])
@pytest.mark.parametrize(("hero", "villain"), [(0.5, 1.5), (1, 1), (1.5, 0.7)])
def test_no_elimination_moves_rp_much_more_than_it_moves_exact_icm(name, hero, villain):
    payouts = real_ladders()[name].payouts
    paid = len(payouts)
    for fields in (range(3, paid + 1), range(paid + 1, 3 * paid + 1)):
        tuned = [tuned_bf(lobby_of(payouts, left, 1), hero, villain) for left in fields]
        exact = [
            bubble_factor(fill_field(left, 1, [hero, villain]), payouts, 0, 1) for left in fields
        ]
        tuned_steps, exact_steps = (
            np.abs(np.diff([risk_premium(bf) for bf in factors])) for factors in (tuned, exact)
        )
        assert np.all(tuned_steps <= exact_steps + 1.5)
