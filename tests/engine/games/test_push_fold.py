import math
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import push_fold, required_equity
from engine.cards.deck import HAND_INDEX, HANDS
from engine.cards.preflop import matchups
from engine.cards.ranges import parse_range
from engine.cards.showdown import finishing_orders, order_chances, pot_shares
from engine.errors import ArgumentError
from engine.games.all_in import Opponent
from engine.games.push_fold.showdowns import HAND_PROBABILITIES, three_way
from engine.games.push_fold.solver import ROUGH_PRECISION
from tests.engine.all_ins import all_in, facing_shove
from tests.engine.games.push_fold_oracles import (
    gaps_from_dealing,
    heads_up_for_chips,
    in_big_blinds,
)
from tests.engine.oracles import showdown_values

BUBBLE = ([25, 9, 14, 12], [50, 30, 20], 0.5, 1)


def by_hand(figures):
    return np.array([figures[hand] for hand in HANDS])


@pytest.mark.parametrize("depth", [3, 10, 20])
def test_heads_up_for_chips_agrees_with_a_linear_programme(depth):
    solved, exact = push_fold([depth, depth], [1], 0.5, 1), heads_up_for_chips(depth)
    assert exact.loss_of(solved.range(0), solved.range(1, [0])) < 2e-4
    assert solved.width(0) == pytest.approx(exact.shoves @ HAND_PROBABILITIES, abs=0.01)


def test_exploitability_is_what_the_best_reply_gains():
    solved = push_fold([10, 10], [20], 0.5, 1, precision=0.1)  # a chip is worth 1
    dealt, called, *_ = heads_up_for_chips(10)
    shoves, calls = solved.range(0).frequencies, solved.range(1, [0]).frequencies
    shoving = (dealt * (calls * called + 1 - calls + 0.5)).sum(axis=1)
    calling = shoves @ (dealt * (1 - called))
    missed = [
        np.sum(np.maximum(gains, 0) - played * gains)
        for gains, played in ((shoving, shoves), (calling, calls))
    ]
    assert max(missed) > 1e-3
    assert solved.exploitability == pytest.approx(max(missed), rel=0.01)


def test_widths_from_a_public_export_of_holdem_resources_calculator():
    solved = push_fold(
        [400_200, 45_000, 150_000, 240_000],
        [370, 370, 280, 212],
        12_000,
        24_000,
        ante=3600,
        bounties=[195, 54, 85, 130],
        cash_share=0.5,
    )
    published = {(0, ()): 70.3, (1, (0,)): 33.5, (2, (0,)): 17.0, (3, (1,)): 100, (3, (2,)): 43.3}
    assert {at: 100 * solved.width(*at) for at in published} == pytest.approx(published, abs=1.2)
    assert in_big_blinds(solved, solved.gains(3, [0])["AA"]) == pytest.approx(2.565, abs=0.02)


def test_gains_are_those_of_dealing_real_cards():
    for decision, (gap, error) in gaps_from_dealing(300_000).items():
        # Beyond the sampling error: the model only approximates the cards of those who fold.
        assert abs(gap) < 3 * error + 0.015, decision


@pytest.mark.parametrize(
    ("hand", "second", "third"),
    [("ATo", "top 40%", "top 12%"), ("77", "any two", "TT+, AQ+"), ("KQs", "top 20%", "QQ+, AK")],
)
def test_the_three_way_table_against_dealing(hand, second, third):
    ranges = [parse_range(text) for text in (hand, second, third)]
    shares = [(held.frequencies * HAND_PROBABILITIES)[None].astype("f4") for held in ranges[1:]]
    weights = (three_way().against(*shares)[0] @ three_way().result_patterns)[:, HAND_INDEX[hand]]
    orders, chances = order_chances(ranges)
    equities = weights @ pot_shares(finishing_orders(3)) / weights.sum()
    assert equities == pytest.approx(chances @ pot_shares(orders), abs=0.006)


@settings(max_examples=25, derandomize=True, deadline=None)
@given(
    stacks=st.lists(st.integers(1, 150), min_size=2, max_size=5),
    payouts=st.sampled_from([[1], [65, 35], [50, 30, 20], [9, 7, 5, 4, 3, 2]]),
    others=st.lists(st.integers(1, 200), max_size=2),
    ante=st.sampled_from([0, 2]),
)
def test_any_table_is_in_equilibrium(stacks, payouts, others, ante):
    solved = push_fold(
        stacks, payouts, 5, 10, ante=ante, big_blind_ante=10 - 5 * ante, others=others
    )
    assert 0 <= in_big_blinds(solved, solved.exploitability) < 0.001
    for decision in solved.decisions:
        played, gains = by_hand(solved.frequencies(*decision)), by_hand(solved.gains(*decision))
        assert 0 <= played.min() <= played.max() <= 1
        assert (
            in_big_blinds(solved, (np.maximum(gains, 0) - played * gains) @ HAND_PROBABILITIES)
            < 0.01
        )


def test_neither_the_size_of_a_chip_nor_of_the_money_matters():
    stacks, payouts, *_ = BUBBLE
    small = push_fold(*BUBBLE)
    large = push_fold(np.multiply(stacks, 4000), np.multiply(payouts, 1000), 2000, 4000)
    assert large.width(3, [0]) == pytest.approx(small.width(3, [0]), abs=0.002)
    assert large.gains(0)["AA"] == pytest.approx(1000 * small.gains(0)["AA"], rel=0.005)


def test_another_process_gives_the_same_answer():
    script = f"import engine; print(engine.push_fold(*{BUBBLE}).gains(2, [1]))"
    printed = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout
    assert printed.strip() == str(push_fold(*BUBBLE).gains(2, [1]))


def test_on_a_bubble_the_big_stack_shoves_wider_and_is_called_tighter_than_for_chips():
    solved = push_fold(*BUBBLE, precision=ROUGH_PRECISION)
    chips = solved.for_chips()
    assert solved.width(0) > 1.5 * chips.width(0)
    assert solved.width(3, [0]) < chips.width(3, [0])
    winner_takes_all = push_fold(BUBBLE[0], [sum(BUBBLE[0])], 0.5, 1, precision=ROUGH_PRECISION)
    assert chips.gains(3, [0]) == pytest.approx(winner_takes_all.gains(3, [0]), abs=0.02)


def test_aces_fold_on_a_satellites_bubble():
    solved = push_fold([1, 30, 20], [1, 1], 0.5, 1)
    assert solved.width(1) == 1
    assert solved.frequencies(2, [1])["AA"] == 0


def test_the_reply_to_a_typed_range():
    typed = parse_range("22+, A2+, KQ")
    solved = push_fold([10, 12], [22], 0.5, 1).against(0, typed)
    equity = matchups().against(typed.frequencies).equity
    assert solved.range(0) == typed
    assert by_hand(solved.gains(1, [0])) == pytest.approx(20 * equity - 9, abs=1e-3)
    clear = np.abs(equity - 0.45) > 0.001
    assert (solved.range(1, [0]).frequencies == (equity > 0.45))[clear].all()
    for hand, cards in {"AA": "AhAd", "T9s": "Th9h", "72o": "7h2c"}.items():
        game = facing_shove([10, 12], [22], 1, 0, [0.5, 1], cards=cards)
        found = game.value(all_in({0: "22+, A2+, KQ"})).equity
        assert found == pytest.approx(equity[HAND_INDEX[hand]], abs=1e-4)


@pytest.mark.parametrize("shover", [0, 1, 2])
def test_the_equity_needed_behind_a_gain(shover):
    solved, spot = push_fold(*BUBBLE), (*BUBBLE[:2], 3, shover, [0, 0, 0.5, 1])
    villain = [Opponent(shover, True, solved.range(shover))]
    for hand, cards in {"AA": "AhAd", "77": "7h7d", "72o": "7h2c"}.items():
        value = facing_shove(*spot, cards=cards).value(villain)
        assert value.needed == pytest.approx(required_equity(*spot), abs=0.003)
        assert (value.equity > value.needed) == (solved.gains(3, [shover])[hand] > 0)


def test_a_big_blind_that_is_all_in_by_posting_holds_any_two_cards():
    solved = push_fold([100, 8], [108], 5, 10)
    equity = matchups().against(np.ones(169)).equity
    assert by_hand(solved.gains(0)) == pytest.approx(16 * equity - 3, abs=1e-3)
    assert set(solved.frequencies(1, [0]).values()) == {1}
    assert set(solved.gains(1).values()) == {0}


def test_short_blinds_leave_room_for_a_call_and_an_overcall():
    solved = push_fold([60, 50, 70, 4, 9], [50, 30, 20], 5, 10, ante=1)
    assert 0 < solved.width(2, [0, 1]) < solved.width(1, [0]) < solved.width(0)


def test_with_nothing_to_play_for_every_hand_folds():
    solved = push_fold([5, 9, 7], [1, 1, 1], 0.5, 1)
    assert (solved.width(0), solved.gains(0)["AA"], solved.exploitability) == (0, 0, 0)


def test_ten_seats_in_a_large_field():
    others = np.linspace(2, 40, 1990)
    solved = push_fold(
        [10] * 10, 1 / np.arange(1, 300), 0.5, 1, others=others, precision=ROUGH_PRECISION
    )
    widths = [solved.width(seat) for seat in range(9)]
    assert widths == sorted(widths)


@pytest.mark.parametrize(
    ("attempt", "words"),
    [
        (lambda: push_fold([10], [1], 1, 2), "2 to 10 seats, not 1"),
        (lambda: push_fold([10] * 11, [1], 1, 2), "2 to 10 seats, not 11"),
        (lambda: push_fold([10, 0], [1], 1, 2), "must have chips"),
        (lambda: push_fold([1e12, 1], [1], 1, 2), "a billionth"),
        (lambda: push_fold([10, 10], [1], 3, 2), "can't be more than the big blind"),
        (lambda: push_fold([10, 10], [1], 0, 0), "big_blind must be a number above zero"),
        (lambda: push_fold([10, 10], [1], 1, 2, ante=math.nan), "ante must be a number"),
        (lambda: push_fold([10, 10], [1], 1, 2, others=[-1]), "entry 1 of others is negative"),
        (lambda: push_fold(*BUBBLE, others=[5], bounties=[1] * 4, cash_share=1), "the 5 players"),
        (lambda: push_fold(*BUBBLE).gains(4), "from 0 to 3, not 4"),
        (lambda: push_fold(*BUBBLE).gains(1, [2]), "before seat 1, not seat 2"),
        (lambda: push_fold(*BUBBLE).gains(1, 0), "a list of seat numbers"),
        (lambda: push_fold(*BUBBLE).gains(3), "no choice to make"),
        (lambda: push_fold(*BUBBLE).gains(3, [0, 1, 2]), "at most 3 players"),
    ],
)
def test_an_impossible_table_or_question_is_refused(attempt, words):
    with pytest.raises(ArgumentError, match=words):
        attempt()


def test_a_shove_that_no_hand_should_make_is_taken_for_a_top_tenth():
    """Two seats, and a third player nearly out. The big blind would call for the bounty."""
    stacks, seats, heads = [100, 300], [100, 100], [10, 0, 0]
    solved = push_fold(stacks, seats, 5, 10, others=[1], bounties=heads, cash_share=1)
    assert not any(solved.frequencies(0).values())

    def value(bets, ranks):
        return showdown_values(stacks, [0, 0], bets, ranks, seats, [1], heads, 1)[1]

    win, tie, lose = (value([100, 100], {0: 1, 1: rank}) for rank in range(3))
    wins, ties, _ = matchups().against(parse_range("top 10%").frequencies)
    gains = wins * win + ties * tie + (1 - wins - ties) * lose - value([10, 10], {0: 0})
    assert by_hand(solved.gains(1, all_in=[0])) == pytest.approx(gains, abs=0.01)


def test_of_three_seats_all_in_by_posting_the_largest_is_played_by_its_cards():
    """Two have next to nothing, so the pot is the big blind's 100 against any two cards."""
    stacks = [1000, 0.01, 0.01, 101]
    gains = push_fold(stacks, [sum(stacks)], 50, 100, ante=1).gains(0)
    for hand, published in (("AA", 0.852), ("72o", 0.346)):
        assert gains[hand] == pytest.approx(202 * published - 100, abs=1)


def test_a_solve_says_whether_it_reached_its_precision():
    satellite = [800, 1000, 1100, 2000, 1000, 2300, 1600], [100] * 6, 50, 100
    assert push_fold(*satellite, big_blind_ante=100).converged is False
    assert push_fold(*satellite, big_blind_ante=100, precision=1).converged is True
    assert push_fold([1000, 1000], [1], 50, 100).converged is True
