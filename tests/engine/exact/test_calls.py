import math

import numpy as np
import pytest

from engine.cards.showdown import FOLDED
from engine.exact.calls import required_equity
from engine.exact.outcomes import outcome_values
from tests.engine.all_ins import all_in, calling, facing_shove
from tests.engine.oracles import precise_equity

PRIZES = [50, 30, 20]
VILLAIN = all_in({1: None})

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


def fold_win_lose(stacks, payouts, posted, **extras):
    """The value of each outcome to seat 0, when seat 1 shoves."""
    outcomes = np.full((3, len(stacks)), FOLDED)
    outcomes[:, :2] = [FOLDED, 0], [0, 1], [1, 0]
    chips, icm = calling(stacks, payouts, posted, shover=1, **extras)
    return outcome_values(chips, icm, outcomes)[:, 0]


@pytest.mark.parametrize("hand", HANDS.values(), ids=list(HANDS))
def test_a_call_is_valued_by_the_stacks_after_each_outcome(hand):
    fold, win, lose = (float(precise_equity(stacks, PRIZES, 0)) for stacks in hand["after"])
    spot = (hand["stacks"], PRIZES, 0, 1, hand["posted"])
    values = fold_win_lose(hand["stacks"], PRIZES, hand["posted"], antes=hand["antes"])
    assert values == pytest.approx((fold, win, lose))
    game, needed = facing_shove(*spot, antes=hand["antes"]), (fold - lose) / (win - lose)
    assert game.pot_odds(VILLAIN) == hand["to_call"] / hand["pot"]
    assert game.without_ranges(VILLAIN).needed == pytest.approx(needed)
    assert required_equity(*spot, antes=hand["antes"]) == pytest.approx(needed)


def test_a_bounty_is_won_with_the_pot():
    heads = [10, 40, 20, 30]
    hand = HANDS["covering, with a dead small blind and antes all round"]
    fold, win, lose = (
        float(precise_equity(stacks, PRIZES, 0)) + cash + stacks[0] / 1910 * (100 - cash)
        for stacks, cash in zip(hand["after"], (0, 20, 0), strict=True)
    )
    stacks, posted = hand["stacks"], hand["posted"]
    extras = {"antes": hand["antes"], "bounties": heads, "cash_share": 0.5}
    assert fold_win_lose(stacks, PRIZES, posted, **extras) == pytest.approx((fold, win, lose))
    needed = required_equity(stacks, PRIZES, 0, 1, posted, **extras)
    assert needed == pytest.approx((fold - lose) / (win - lose))
    _, icm = calling(stacks, PRIZES, posted, **extras)
    assert icm.to_cste(win - fold) == pytest.approx((win - fold) * 1910 / 200)


def test_when_the_winner_takes_all_a_gain_in_cste_is_chip_ev():
    stacks, posted = [200, 500, 300], [50, 25, 0]
    game = facing_shove(stacks, [80], 0, 1, posted, cards="7h2c")
    needed = required_equity(stacks, [80], 0, 1, posted)
    assert needed == pytest.approx(game.pot_odds(VILLAIN)) == 150 / 400
    value = game.value(all_in({1: "TT+"}))
    chip_ev = value.equity * 400 - 150
    _, icm = calling(stacks, [80], posted)
    assert (value.gain, icm.to_cste(value.gain)) == pytest.approx((chip_ev * 80 / 1000, chip_ev))


def test_the_required_equity_breaks_even():
    fold, win, lose = fold_win_lose([200, 500, 300], [70, 30], [50, 25, 0])
    needed = required_equity([200, 500, 300], [70, 30], 0, 1, [50, 25, 0])
    assert needed * win + (1 - needed) * lose - fold == pytest.approx(0, abs=1e-12)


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
    assert required_equity(stacks, [1] * 1000, 0, 1, [20, 10] + [0] * 1008) == 1
    values = fold_win_lose(stacks[:2], [1] * 1000, [20, 10], others=stacks[2:])
    assert values == pytest.approx([1, 1, 0], abs=1e-12)


@pytest.mark.parametrize(
    ("stacks", "payouts"), [([5, 6, 7], [1, 1, 1]), ([10**7] + [100] * 1009, [1] * 1000)]
)
def test_a_hand_that_changes_nothing_has_no_required_equity(stacks, payouts):
    assert math.isnan(required_equity(stacks, payouts, 0, 1, [2, 1] + [0] * (len(stacks) - 2)))
    game = facing_shove(stacks[:2], payouts, 0, 1, [2, 1], cards="AhKd", others=stacks[2:])
    assert game.value(all_in({1: "QQ"})).gain == 0


def test_a_player_who_busted_earlier_does_not_share_the_heros_place():
    assert fold_win_lose([200, 500, 300], PRIZES, [50, 25, 0], others=[0])[2] == 20
    fold, win = (precise_equity(after, PRIZES, 0) for after in ([150, 550, 300], [400, 300, 300]))
    needed = required_equity([0, 200, 500, 300], PRIZES, 1, 2, [0, 50, 25, 0])
    assert needed == pytest.approx(float((fold - 20) / (win - 20)))
