"""The quick and the fitted methods: worked by hand, and held against exact ICM."""

from random import Random
from statistics import fmean

import numpy as np
import pytest

from drills.tournament.ladder import real_ladders
from engine import estimate_bubble_factor
from engine.mental.fitted import fit_coefficients
from tests.benchmarks.method_error import ORDINARY, ladder_fields, mean_errors

HUNDRED_PAID = list(range(200, 100, -1))


@pytest.mark.parametrize(
    ("payouts", "left", "hero", "villain", "d"),
    [
        (HUNDRED_PAID, 120, 30, 50, 5 * 40 * 20 / 100 + 2.5 * 30),
        (HUNDRED_PAID, 100, 30, 50, 3 * 40 + 6 * 30),
        (HUNDRED_PAID, 25, 50, 30, 3 * 40 + 2.5 * 50 + 4 * 20),
        (HUNDRED_PAID, 6, 50, 30, 40 * 6 / 4 + 50 + 4 * 20),
        ([50, 30, 20], 4, 30, 50, 5 * 40 * 1 / 3 + 30),
    ],
)
def test_quick_without_the_shortest_stack(payouts, left, hero, villain, d):
    at_stake = min(hero, villain)
    found = estimate_bubble_factor("quick", payouts, left, 40, hero, villain)
    assert found == pytest.approx((d + hero + at_stake) / (d + hero - at_stake))


@pytest.mark.parametrize(
    ("payouts", "left", "hero", "villain", "shortest", "d"),
    [
        (HUNDRED_PAID, 6, 50, 30, 10, 40 + 2 * 10 + 50 + 4 * 20),
        (HUNDRED_PAID, 6, 30, 50, 10, 40 + 2 * 10 + 30 - 20 / 2),
        (HUNDRED_PAID, 9, 30, 150, 10, 40 + 2 * 10 + 30 - 40),
        (HUNDRED_PAID, 3, 30, 30, 60, 40 + 3 * 40 + 30),
        ([50, 30, 20], 4, 30, 30, 10, 5 * 40 * 0.5 / 3 + 2 * 10),
        ([50, 30, 20], 4, 32, 120, 1, 32 / 4),
        (HUNDRED_PAID, 25, 50, 30, 10, 3 * 40 + 2.5 * 50 + 4 * 20),
    ],
)
def test_the_shortest_stack_counts_at_one_table(payouts, left, hero, villain, shortest, d):
    at_stake = min(hero, villain)
    found = estimate_bubble_factor("quick", payouts, left, 40, hero, villain, shortest)
    assert found == pytest.approx((d + hero + at_stake) / (d + hero - at_stake))


@pytest.mark.parametrize("shortest", [0, -1, float("nan"), "short"])
def test_a_shortest_stack_must_have_chips(shortest):
    with pytest.raises(ValueError, match="shortest stack"):
        estimate_bubble_factor("quick", HUNDRED_PAID, 6, 40, 30, 50, shortest_stack=shortest)


def test_quick_needs_no_prize():
    steep, flat = [1000, 300, 100, 50, 20], [24, 23, 22, 21, 20]
    found = {estimate_bubble_factor("quick", prizes, 4, 100, 80, 120) for prizes in (steep, flat)}
    assert len(found) == 1


def test_a_satellite_keeps_its_own_rule():
    d = 2 * (12 - 10 + 1) / 10 * 100
    found = estimate_bubble_factor("quick", [1] * 10, 12, 100, 60, 90)
    assert found == pytest.approx(1 + 2 * 60 / d + (60 / d) ** 2)


def test_on_the_built_in_ladders_quick_beats_classic_and_fitted_beats_quick():
    ladders = [ladder for ladder in real_ladders().values() if ladder.paid >= 18]
    errors = [mean_errors(ladder_fields(ladders, stage, Random(1), 16)) for stage in ORDINARY]
    assert [error["quick"] < error["classic"] for error in errors] == [True] * len(ORDINARY)
    fitted, quick = (fmean(error[method] for error in errors) for method in ("fitted", "quick"))
    assert fitted < min(0.7, quick)


def test_fitted_is_rounded_for_the_head_and_used_as_rounded():
    payouts = real_ladders()["wsop-main-2023"].payouts
    a, b = fit_coefficients(payouts, 49, 12_234_567).coefficients
    assert (a % 1_000_000, b * 10 % 1) == (0, 0)
    d = a + b * 8.45e6 + 4 * 3.15e6
    found = estimate_bubble_factor("fitted", payouts, 49, 12_234_567, 8.45e6, 5.3e6)
    assert found == pytest.approx(1 + 2 * 5.3e6 / (d + 3.15e6))
    assert found == pytest.approx(1.11, abs=0.01)  # The published exact figure.


def test_the_fit_owns_up_to_a_satellite():
    assert (
        fit_coefficients(np.ones(20), 24, 100).error
        > 3 * fit_coefficients(np.arange(40.0, 20, -1) ** 3, 60, 100).error
    )
