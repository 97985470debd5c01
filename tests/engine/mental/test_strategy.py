import math

import numpy as np
import pytest

from engine.games.toy_rivers import ToyRiver, solve_linear, solve_polar
from engine.mental.formulas import risk_premium
from engine.mental.strategy import (
    adjustments_begun,
    polar_bet,
    preflop_cutoff,
    short_stack_bet,
    similar_ranges_bet,
)

BUBBLE_FACTORS = np.linspace(1.2, 2.2, 11).tolist()


def test_the_adjustments_begin_in_turn():
    assert [adjustments_begun(bf) for bf in (1.24, 1.25, 1.32, 1.33, 1.49, 1.5)] == [
        0,
        1,
        1,
        2,
        2,
        3,
    ]


def test_a_hand_worth_014_big_blinds_folds_from_bf_133():
    assert preflop_cutoff(1.32) < 0.14 < preflop_cutoff(1.33)


@pytest.mark.parametrize(("bf", "stack"), [(1.2, 20), (1.33, 40), (2, 60)])
def test_at_the_cutoff_a_swing_of_root_stack_breaks_even(bf, stack):
    a, swing = 2 * stack / (bf - 1), math.sqrt(stack)
    wins = (1 + preflop_cutoff(bf) / swing) / 2
    lose, now, win = (x / (a + x) for x in (stack - swing, stack, stack + swing))
    assert wins * win + (1 - wins) * lose == pytest.approx(now, rel=1e-12)


@pytest.mark.parametrize("spr", [1.5, 2.5, 4, 6])
def test_the_polar_rule_is_under_a_tenth_of_a_pot_short(spr):
    for bf in BUBBLE_FACTORS:
        rule = min(polar_bet(risk_premium(bf), spr), spr)
        assert 0 <= solve_polar(ToyRiver(bf, spr)).bet - rule < 0.1


@pytest.mark.parametrize("spr", [2, 2.5, 3])
def test_pot_over_bf_is_near_the_solved_game_with_two_or_three_pots_behind(spr):
    for bf in BUBBLE_FACTORS:
        assert similar_ranges_bet(bf, 1) == pytest.approx(
            solve_linear(ToyRiver(bf, spr)).bet, abs=0.13
        )


def test_the_short_stack_bet_holds_only_with_about_one_pot_behind():
    for bf in BUBBLE_FACTORS:
        assert short_stack_bet(bf, 1) == pytest.approx(solve_linear(ToyRiver(bf, 1)).bet, abs=0.06)
    assert short_stack_bet(1.25, 2.5) > 2 * solve_linear(ToyRiver(1.25, 2.5)).bet
