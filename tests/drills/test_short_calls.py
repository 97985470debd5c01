"""A player who covers a very short hero may still fold to a larger bet."""

import pytest

from drills.hands.judge import Ruling
from drills.pricing.equilibrium import decision_of, shovers_at, solve
from engine.cards.deck import HANDS
from engine.cards.preflop import matchups
from engine.cards.ranges import parse_range
from tests.drills.hands.played import judged, ladder, played
from tests.test_one_price import looked_up

TWO_SEATS = ladder(50, 50)


@pytest.mark.parametrize(
    ("stacks", "hero", "moves", "expected"),
    [
        ([900, 40, 800, 700], 1, "shove call", {2: False, 3: False, 0: True}),
        ([900, 100, 800, 700], 1, "shove call", {2: False, 3: False, 0: True}),
        ([900, 800, 90, 700], 2, "shove shove call", {0: True, 1: True}),
        ([4000, 1500, 250, 700], 2, "200 shove call", {3: False, 0: False, 1: True}),
        ([500, 4000, 250, 700], 2, "shove call call", {0: True, 1: True}),
        ([40, 800, 700], 0, "call", {1: False, 2: True}),
    ],
    ids=["both blinds", "big blind", "two shoves", "raiser", "caller", "first in"],
)
def test_only_a_seat_with_nothing_left_to_call_is_in(stacks, hero, moves, expected):
    assert judged(played(stacks, hero, "Kd9c", moves)).pricer().seats == expected


@pytest.mark.parametrize(
    ("stacks", "hero", "moves"),
    [
        ([2000, 50, 130, 300], 1, "shove call"),
        ([900, 30, 800, 700], 1, "shove call"),
        ([900, 800, 90, 700], 2, "shove shove call"),
    ],
)
@pytest.mark.parametrize(("cards", "name"), [("AdAc", "AA"), ("7d2c", "72o")])
def test_the_judge_and_the_lookup_agree_with_the_solver(stacks, hero, moves, cards, name):
    judgement = judged(played(stacks, hero, cards, moves), TWO_SEATS)
    situation, table = judgement.situation, judgement.situation.hand
    gains = solve(situation).gains(*decision_of(table, hero, shovers_at(table)))
    gain = gains[name] / judgement.big_blind_in_money
    assert judgement.normal.gain == pytest.approx(gain, abs=1e-6)
    assert (judgement.equity > judgement.needed) == (gain > 0)
    assert looked_up(judgement.all_in, situation) == pytest.approx(judgement.needed)


def test_a_call_of_a_deep_shove_matches_a_hand_calculation():
    """The hero calls 40 to win 160: the blinds fold, and 40 of each stays in the main pot."""
    hand = played([5000, 40, 5000, 5000], 1, "Kd9c", "shove call")
    judgement = judged(hand, prizes=None, typed={0: "22+, AT+"})
    price = judgement.pricer().price_with_calls({})
    equity = matchups().against(parse_range("22+, AT+").frequencies).equity[HANDS.index("K9o")]
    assert [judgement.pot_odds, price.needed] == pytest.approx([40 / 160] * 2)
    assert price.gain.big_blinds == pytest.approx((160 * equity - 40) / 100)


def test_folding_aces_with_less_than_a_blind_is_a_mistake():
    hand = played([900, 30, 800, 700], 1, "AdAc", "shove fold")
    assert judged(hand).ruling is Ruling.MISTAKE
