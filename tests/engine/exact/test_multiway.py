"""Calls with more than two: side pots, ties, double knockouts and split bounties."""

import math
from collections import Counter
from itertools import combinations, product
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from phevaluator import evaluate_cards

from engine import equities, hand_equity, required_equity
from engine.betting import post_blinds
from engine.cards.deck import CARDS, parse_board
from engine.cards.ranges import parse_range
from engine.cards.showdown import FOLDED, finishing_orders, order_chances, pot_shares
from engine.errors import ArgumentError
from engine.exact.field import fill_field
from engine.exact.outcomes import Contributions, IcmModel, outcome_values
from engine.games.all_in import AllInGame
from tests.engine.all_ins import all_in, calling, facing_shove
from tests.engine.oracles import showdown_values


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    seats=st.lists(
        st.tuples(st.integers(1, 12), st.sampled_from([0, 0, 1, 2, FOLDED])), min_size=2, max_size=4
    ),
    others=st.lists(st.integers(1, 30), max_size=2),
    ante=st.integers(0, 2),
    big_blind_ante=st.sampled_from([0, 4]),
    cash_share=st.sampled_from([0, 0.5, 1]),
    chip=st.sampled_from([1, 0.1]),
)
def test_an_outcome_is_worth_what_counting_each_chip_gives(
    seats, others, ante, big_blind_ante, cash_share, chip
):
    stacks = [stack for stack, _ in seats]
    antes, blinds = np.array(post_blinds(stacks, 2, 4, ante, big_blind_ante), int).T
    ranks = [
        3 if rank == FOLDED and (seat == 0 or antes[seat] + blinds[seat] == stack) else rank
        for seat, (stack, rank) in enumerate(seats)
    ]
    heads, payouts = [8, 3, 5, 13, 2, 7][: len(seats) + len(others)], [50, 30, 14, 6, 1]
    shown = {seat: rank for seat, rank in enumerate(ranks) if rank != FOLDED}
    bets = [stacks[at] - antes[at] if at in shown else blinds[at] for at in range(len(seats))]
    expected = showdown_values(stacks, antes, bets, shown, payouts, others, heads, cash_share)

    table, antes, blinds = (chip * np.array(chips, float) for chips in (stacks, antes, blinds))
    tournament = IcmModel.for_table(table, payouts, chip * np.array(others), heads, cash_share)
    betting = Contributions(table, antes, blinds, table - antes)
    assert outcome_values(betting, tournament, np.array([ranks]))[0] == pytest.approx(expected)


def test_the_bounty_goes_with_the_last_pot_and_the_larger_stack_finishes_higher():
    stacks, posted = [100, 200, 300, 300], [100, 200, 300, 0]
    hand = calling(stacks, [0], posted, bounties=[0, 8, 0, 0], cash_share=1)
    # The shortest stack wins the main pot, and the two largest split the side pot.
    assert outcome_values(*hand, np.array([[0, 2, 1, 1]]))[0].tolist() == [0, 0, 4, 4]
    hand = calling([100, 200, 300], [50, 30, 20], [100, 200, 0])
    assert outcome_values(*hand, np.array([[1, 2, 0]]))[0] == pytest.approx([20, 30, 50])


@pytest.mark.parametrize("payouts", [1 / np.arange(1, 1900), np.ones(1995), [5, 3, 2]])
def test_sharing_a_large_field_gives_the_same_as_solving_it_afresh(payouts):
    others = fill_field(1996, 40, [])
    hand = calling([3, 20, 400, 35], payouts, [3, 20, 1, 2], others=others)
    after = [[11, 34, 380, 33], [0, 45, 380, 33], [0, 0, 425, 33]]
    outcomes = np.array([[0, 1, 2, FOLDED], [2, 0, 1, FOLDED], [1, 2, 0, FOLDED]])
    values = outcome_values(*hand, outcomes)
    for stacks, found in zip(after, values, strict=True):
        assert found == pytest.approx(equities([*stacks, *others], payouts)[:4], abs=1e-11)


@pytest.mark.parametrize("hero", [0, 2])
def test_against_one_villain_it_is_the_two_way_call(hero):
    stacks, payouts, antes = [500, 300, 200, 90], [50, 30, 20], [5, 5, 5, 5]
    extras = {"antes": antes, "bounties": [4, 9, 2, 1], "cash_share": 0.5}
    game = facing_shove(stacks, payouts, hero, 1, [25, 295, 50, 0], cards="AhKd", **extras)
    needed = required_equity(stacks, payouts, hero, 1, [25, 295, 50, 0], **extras)
    value, unknown = game.value(all_in({1: "TT+, AQ+"})), game.without_ranges(all_in({1: None}))
    assert (unknown.needed, value.needed) == pytest.approx((needed, needed))
    assert value.equity == pytest.approx(hand_equity("AhKd", "TT+, AQ+"))


def counted_orders(holdings, board):
    """Every deal of some hands and the river, by another evaluator."""
    counts = Counter()
    for hands in product(*holdings):
        cards = [text[at : at + 2] for text in (*hands, board) for at in range(0, len(text), 2)]
        if len(set(cards)) == len(cards):
            for rest in combinations(sorted(set(CARDS) - set(cards)), 5 - len(board) // 2):
                shared = [*cards[2 * len(hands) :], *rest]
                weakness = [evaluate_cards(hand[:2], hand[2:], *shared) for hand in hands]
                counts[tuple(sum(other < own for other in weakness) for own in weakness)] += 1
    return {order: count / counts.total() for order, count in counts.items()}


HOLDINGS = [["AhKh"], ["AsKs", "QcQd", "AhAd"], ["9h8h", "QcJc", "AdKd"]]


@pytest.mark.parametrize(("deals", "error"), [(200_000, 1e-12), (10_000, 0.015)])
def test_the_chance_of_each_order_whether_counted_or_sampled(deals, error, monkeypatch):
    monkeypatch.setattr("engine.cards.showdown.DEALS", deals)
    ranges = [parse_range(",".join(hands)) for hands in HOLDINGS]
    orders, chances = order_chances(ranges, parse_board("Th7h2c"))
    found = dict(zip(map(tuple, orders.tolist()), chances, strict=True))
    assert found == pytest.approx(counted_orders(HOLDINGS, "Th7h2c"), abs=error)


def test_dealing_seat_by_seat_favours_no_seat(monkeypatch):
    monkeypatch.setattr("engine.cards.showdown.MAX_BATCHES", 0)
    holdings = [["AhKh", "2d2s"], ["AhAd", "KhKd", "7s7d"], ["AhQh", "AdKh", "Kh9h", "5c4c"]]
    ranges = [parse_range(",".join(hands)) for hands in holdings]
    orders, chances = order_chances(ranges, parse_board("Th7h2c"), 20_000)
    found = dict(zip(map(tuple, orders.tolist()), chances, strict=True))
    assert found == pytest.approx(counted_orders(holdings, "Th7h2c"), abs=0.015)


def test_narrow_ranges_that_keep_sharing_cards_are_sampled_soundly():
    # Eight players hold all the pairs from jacks up, so only the board is left to chance.
    ranges = [parse_range("7h2c"), *[parse_range("JJ+")] * 8]
    orders, chances = order_chances(ranges, max_deals=20_000)
    equity, *others = chances @ pot_shares(orders)
    rng, shares = Random(1), []
    deck = [card for card in CARDS if card[0] not in "JQKA" and card not in ("7h", "2c")]
    for _ in range(20_000):
        board = rng.sample(deck, 5)
        pairs = [rank + suit for rank in "JQKA" for suit in rng.sample("cdhs", 4)]
        hands = [["7h", "2c"], *(pairs[at : at + 2] for at in range(0, 16, 2))]
        weakness = [evaluate_cards(*hand, *board) for hand in hands]
        shares.append((weakness[0] == min(weakness)) / weakness.count(min(weakness)))
    assert equity == pytest.approx(np.mean(shares), abs=0.015)
    assert others == pytest.approx([(1 - equity) / 8] * 8, abs=0.015)


def test_ranges_that_leave_too_few_deals_are_refused():
    # The last four players need an ace each, and the first two seldom leave them all four.
    texts = ["AK, AQ, 3c3d", "AJ, AT, 2c2d", *["A9, A8, A7"] * 4]
    with pytest.raises(ArgumentError, match="share too many cards"):
        order_chances([parse_range(text) for text in texts], max_deals=20_000)


def test_a_three_way_call_gains_what_the_oracle_says():
    stacks, antes, payouts, heads = [40, 12, 25, 30], [1] * 4, [50, 30, 20], [4, 6, 8, 2]
    hand = calling(stacks, payouts, [6, 11, 24, 6], antes=antes, bounties=heads, cash_share=0.5)
    game = AllInGame(*hand, 0, 2, "AhKh", "Th7h2c3s")
    villains = all_in({seat: ",".join(HOLDINGS[seat]) for seat in (1, 2)})

    def value(bet, ranks):
        return showdown_values(stacks, antes, [bet, 11, 24, 6], ranks, payouts, (), heads, 0.5)[0]

    gain = sum(
        chance * (value(24, dict(enumerate(order))) - value(6, {1: order[1], 2: order[2]}))
        for order, chance in counted_orders(HOLDINGS, "Th7h2c3s").items()
    )
    found = game.value(villains)
    assert found.gain == pytest.approx(gain)
    assert (found.equity > found.needed) == (gain > 0)
    assert game.pot_odds(villains) == 18 / 69


def test_a_hand_that_is_drawing_dead_still_has_an_equity_needed():
    game = AllInGame(*calling([100] * 3, [1], [20, 100, 100]), 0, 1, "3c2d", "AhKd9s9c7h")
    value = game.value(all_in({1: "AA", 2: "KK"}))
    assert (value.equity, value.needed) == pytest.approx((0, 80 / 300))


def test_with_equal_prizes_nothing_is_needed_or_gained():
    game = AllInGame(*calling([100] * 3, [1, 1, 1], [20, 100, 100]), 0, 1, "", "")
    assert math.isnan(game.without_ranges(all_in({1: None, 2: None})).needed)


def test_ten_players_can_be_all_in():
    game = AllInGame(*calling([100] * 10, [1], [0] + [100] * 9), 0, 1, "", "")
    needed = game.without_ranges(all_in(dict.fromkeys(range(1, 10)))).needed
    orders, chances = order_chances([parse_range("any two")] * 10, max_deals=20_000)
    assert [needed, *chances @ pot_shares(orders)] == pytest.approx([0.1] * 11, abs=0.01)


def test_there_are_as_many_orders_as_the_ordered_bell_numbers():
    assert [len(finishing_orders(players)) for players in (1, 2, 3, 4)] == [1, 3, 13, 75]
    assert pot_shares(finishing_orders(4)).mean(axis=0) == pytest.approx(0.25)


def test_an_impossible_showdown_is_refused():
    with pytest.raises(ArgumentError, match="can't all be dealt in"):
        order_chances([parse_range("AA")] * 3)
