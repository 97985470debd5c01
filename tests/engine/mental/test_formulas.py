import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import estimate_bubble_factor
from engine.mental.formulas import (
    a_from_bf,
    a_from_ladder,
    bf_from_d,
    hyperbola_equity,
    implied_d,
    k_ratio,
    pot_odds,
    risk_premium,
    rp_shortcut,
    rp_twenty_rule,
)

chips = st.floats(1, 1e4)


def test_the_2023_main_event_with_49_left():
    d = k_ratio(12_100_000, 941_000, 188_400) * 12.2e6
    bf = bf_from_d(d, 8.45e6, 5.3e6)
    assert d == pytest.approx(180.9e6, rel=1e-3)
    assert round(bf, 2) == 1.06
    assert (round(risk_premium(bf), 1), round(rp_twenty_rule(bf), 1)) == (1.4, 1.2)


@given(d=chips, kept=chips, at_stake=chips)
def test_bf_is_the_hyperbolas_loss_over_its_gain(d, kept, at_stake):
    stack = kept + at_stake
    lose, now, win = (hyperbola_equity(100, 10, d, stack + won) for won in (-at_stake, 0, at_stake))
    assert bf_from_d(d, stack, at_stake) == pytest.approx((now - lose) / (win - now), rel=1e-5)


@given(d=chips, kept=chips, at_stake=chips)
def test_the_shortcut_and_the_implied_d_agree_with_bf(d, kept, at_stake):
    stack = kept + at_stake
    bf = bf_from_d(d, stack, at_stake)
    assert rp_shortcut(d, stack, at_stake) == pytest.approx(risk_premium(bf))
    assert implied_d(bf, stack, at_stake) == pytest.approx(d)


def test_the_twenty_rule_is_within_a_point_up_to_its_limit_and_not_beyond():
    assert all(abs(rp_twenty_rule(n / 100) - risk_premium(n / 100)) < 1 for n in range(100, 161))
    assert rp_twenty_rule(2) - risk_premium(2) > 3


@given(bf=st.floats(1.01, 9), stack=chips)
def test_a_gives_back_its_bf(bf, stack):
    a = a_from_bf(bf, stack)
    now, win = stack / (a + stack), 2 * stack / (a + 2 * stack)
    assert now / (win - now) == pytest.approx(bf)


def test_a_from_the_ladder_is_the_full_method_for_a_covered_stack():
    prizes = [100, 60, 40, 25, 10]
    a = a_from_ladder(k_ratio(100, sum(prizes) / 6, 0), 1180, 6)
    assert round(1 + 2 * 200 / a, 3) == 1.752
    assert 1 + 2 * 50 / a == pytest.approx(
        estimate_bubble_factor("full", prizes, 6, 1180 / 6, 50, 300)
    )


def test_pot_odds():
    assert pot_odds(to_call=150, pot=250) == 37.5


def test_a_formula_without_a_value_is_nan():
    values = k_ratio(5, 5, 5), a_from_bf(1, 40), a_from_ladder(5, 1000, 6), implied_d(0.9, 10, 10)
    assert all(map(math.isnan, values))
