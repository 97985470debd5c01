import math

import pytest

from engine.exact.calls import call, required_equity
from tests.engine.oracles import precise_equity

PRIZES = [50, 30, 20]

# The hero is seat 0 and the villain seat 1. The stacks after each outcome are worked by hand.
HANDS = {
    "the big blind, covered, with a big-blind ante": {
        "stacks": [200, 500, 300, 400],
        "posted": [50, 25, 0, 0],
        "antes": [50, 0, 0, 0],
        "after": ([100, 600, 300, 400], [350, 350, 300, 400], [0, 700, 300, 400]),
        "to_call": 100,
        "pot": 350,
    },
    "covering, with a dead small blind and antes all round": {
        "stacks": [900, 310, 300, 400],
        "posted": [50, 300, 25, 0],
        "antes": [10, 10, 10, 10],
        "after": ([840, 415, 265, 390], [1255, 0, 265, 390], [590, 665, 265, 390]),
        "to_call": 250,
        "pot": 665,
    },
    "a short hero wins only part of a dead raise": {
        "stacks": [60, 900, 500, 400],
        "posted": [20, 900, 100, 0],
        "antes": None,
        "after": ([40, 1020, 400, 400], [180, 880, 400, 400], [0, 1060, 400, 400]),
        "to_call": 40,
        "pot": 180,
    },
    "a bet above the villain's stack goes back": {
        "stacks": [500, 30, 500, 400],
        "posted": [25, 30, 50, 0],
        "antes": None,
        "after": ([475, 85, 470, 400], [560, 0, 470, 400], [470, 90, 470, 400]),
        "to_call": 5,
        "pot": 90,
    },
    "all in for the blind": {
        "stacks": [50, 500, 300, 400],
        "posted": [50, 25, 0, 0],
        "antes": None,
        "after": ([0, 550, 300, 400], [100, 450, 300, 400], [0, 550, 300, 400]),
        "to_call": 0,
        "pot": 100,
    },
}


@pytest.mark.parametrize("hand", HANDS.values(), ids=list(HANDS))
def test_a_call_is_valued_by_the_stacks_after_each_outcome(hand):
    fold, win, lose = (float(precise_equity(stacks, PRIZES, 0)) for stacks in hand["after"])
    spot = (hand["stacks"], PRIZES, 0, 1, hand["posted"])
    choice = call(*spot, antes=hand["antes"])
    assert (choice.fold, choice.win, choice.lose) == pytest.approx((fold, win, lose))
    assert (choice.to_call, choice.pot) == (hand["to_call"], hand["pot"])
    assert choice.required_equity == pytest.approx((fold - lose) / (win - lose))
    assert required_equity(*spot, antes=hand["antes"]) == choice.required_equity


def test_a_bounty_is_won_with_the_pot():
    heads = [10, 40, 20, 30]
    hand = HANDS["covering, with a dead small blind and antes all round"]
    fold, win, lose = (
        float(precise_equity(stacks, PRIZES, 0)) + cash + stacks[0] / 1910 * (100 - cash)
        for stacks, cash in zip(hand["after"], (0, 20, 0), strict=True)
    )
    choice = call(
        hand["stacks"],
        PRIZES,
        0,
        1,
        hand["posted"],
        antes=hand["antes"],
        bounties=heads,
        cash_share=0.5,
    )
    assert (choice.fold, choice.win, choice.lose) == pytest.approx((fold, win, lose))
    assert choice.required_equity == pytest.approx((fold - lose) / (win - lose))
    assert choice.edge(1, big_blind=50).cste == pytest.approx((win - fold) * 1910 / 200)


def test_when_the_winner_takes_all_an_edge_in_cste_is_chip_ev():
    choice = call([200, 500, 300], [80], 0, 1, [50, 25, 0])
    chip_ev = 0.25 * 400 - 150
    assert choice.required_equity == pytest.approx(choice.pot_odds) == 150 / 400
    assert choice.edge(0.25, big_blind=50) == pytest.approx(
        (chip_ev * 80 / 1000, chip_ev, chip_ev / 50)
    )


def test_the_required_equity_breaks_even():
    choice = call([200, 500, 300], [70, 30], 0, 1, [50, 25, 0])
    assert choice.edge(choice.required_equity, 50).money == pytest.approx(0, abs=1e-12)


def test_one_chip_behind_keeps_its_digits():
    big = 10**14
    after = (
        [1, 4 * big, big, big],
        [2 * big + 2, 2 * big - 1, big, big],
        [0, 4 * big + 1, big, big],
    )
    fold, win, lose = (precise_equity(stacks, PRIZES, 0) for stacks in after)
    needed = required_equity([big + 1, 3 * big, big, big], PRIZES, 0, 1, [big, 0, 0, 0])
    assert needed == pytest.approx(float((fold - lose) / (win - lose)), rel=1e-9, abs=0)


def test_a_locked_up_seat_cannot_call_even_with_aces():
    stacks = [10**5, 10**6] + [100] * 1008
    choice = call(stacks, [1] * 1000, 0, 1, [20, 10] + [0] * 1008)
    assert (choice.required_equity, choice.reward, choice.lose) == (1, 0, 0)


@pytest.mark.parametrize(
    ("stacks", "payouts"), [([5, 6, 7], [1, 1, 1]), ([10**7] + [100] * 1009, [1] * 1000)]
)
def test_a_hand_that_changes_nothing_has_no_required_equity(stacks, payouts):
    choice = call(stacks, payouts, 0, 1, [2, 1] + [0] * (len(stacks) - 2))
    assert math.isnan(choice.required_equity)
    assert choice.edge(0.5, 2).money == 0


def test_a_player_who_busted_earlier_does_not_share_the_heros_place():
    assert call([0, 200, 500, 300], PRIZES, 1, 2, [0, 50, 25, 0]).lose == 20
