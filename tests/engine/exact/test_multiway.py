"""Calls with more than two: side pots, ties, double knockouts and split bounties."""

import math
from collections import Counter
from itertools import combinations, product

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
from engine.exact.multiway import multiway_call
from engine.exact.outcomes import Contributions, IcmModel, outcome_values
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
    call = multiway_call(
        [100, 200, 300, 300],
        [0],
        3,
        [0, 1, 2],
        [100, 200, 300, 0],
        bounties=[0, 8, 0, 0],
        cash_share=1,
    )
    # The shortest stack wins the main pot, and the two largest split the side pot.
    assert call.values(np.array([[1, 0, 2, 1]]))[0].tolist() == [0, 0, 4, 4]
    call = multiway_call([100, 200, 300], [50, 30, 20], 2, [0, 1], [100, 200, 0])
    assert call.values(np.array([[0, 1, 2]]))[0] == pytest.approx([20, 30, 50])


@pytest.mark.parametrize("payouts", [1 / np.arange(1, 1900), np.ones(1995), [5, 3, 2]])
def test_sharing_a_large_field_gives_the_same_as_solving_it_afresh(payouts):
    others = fill_field(1996, 40, [])
    call = multiway_call([3, 20, 400, 35], payouts, 2, [0, 1], [3, 20, 1, 2], others=others)
    after = [[11, 34, 380, 33], [0, 45, 380, 33], [0, 0, 425, 33]]
    values = call.values(np.array([[2, 0, 1], [1, 2, 0], [0, 1, 2]]))
    for stacks, found in zip(after, values, strict=True):
        assert found == pytest.approx(equities([*stacks, *others], payouts)[:4], abs=1e-11)


@pytest.mark.parametrize("hero", [0, 2])
def test_against_one_villain_it_is_the_two_way_call(hero):
    stacks, payouts, antes = [500, 300, 200, 90], [50, 30, 20], [5, 5, 5, 5]
    extras = {"antes": antes, "bounties": [4, 9, 2, 1], "cash_share": 0.5}
    call = multiway_call(stacks, payouts, hero, [1], [25, 295, 50, 0], **extras)
    needed = required_equity(stacks, payouts, hero, 1, [25, 295, 50, 0], **extras)
    weighed = call.weigh({hero: parse_range("AhKd"), 1: parse_range("TT+, AQ+")})
    assert (call.required_equity, weighed.required_equity) == pytest.approx((needed, needed))
    assert weighed.equity == pytest.approx(hand_equity("AhKd", "TT+, AQ+"))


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


def test_a_three_way_call_gains_what_the_oracle_says():
    stacks, antes, payouts, heads = [40, 12, 25, 30], [1] * 4, [50, 30, 20], [4, 6, 8, 2]
    call = multiway_call(
        stacks, payouts, 0, [1, 2], [6, 11, 24, 6], antes=antes, bounties=heads, cash_share=0.5
    )
    ranges = {seat: parse_range(",".join(hands)) for seat, hands in enumerate(HOLDINGS)}
    weighed = call.weigh(ranges, parse_board("Th7h2c3s"))

    def value(bet, ranks):
        return showdown_values(stacks, antes, [bet, 11, 24, 6], ranks, payouts, (), heads, 0.5)[0]

    gain = sum(
        chance * (value(24, dict(enumerate(order))) - value(6, {1: order[1], 2: order[2]}))
        for order, chance in counted_orders(HOLDINGS, "Th7h2c3s").items()
    )
    assert weighed.gain == pytest.approx(gain)
    assert (weighed.equity > weighed.break_even) == (gain > 0)
    assert (call.to_call, call.pot) == (18, 69)


def test_a_hand_that_is_drawing_dead_still_has_an_equity_needed():
    call = multiway_call([100] * 3, [1], 0, [1, 2], [20, 100, 100])
    ranges = dict(enumerate(map(parse_range, ["3c2d", "AA", "KK"])))
    weighed = call.weigh(ranges, parse_board("AhKd9s9c7h"))
    assert (weighed.equity, weighed.required_equity) == pytest.approx((0, 80 / 300))


def test_with_equal_prizes_nothing_is_needed_or_gained():
    call = multiway_call([100] * 3, [1, 1, 1], 0, [1, 2], [20, 100, 100])
    assert math.isnan(call.required_equity)


def test_ten_players_can_be_all_in():
    call = multiway_call([100] * 10, [1], 0, range(1, 10), [0] + [100] * 9)
    weighed = call.weigh(dict.fromkeys(range(10), parse_range("any two")))
    assert (weighed.equity, call.required_equity) == pytest.approx((0.1, 0.1), abs=0.01)


def test_there_are_as_many_orders_as_the_ordered_bell_numbers():
    assert [len(finishing_orders(players)) for players in (1, 2, 3, 4)] == [1, 3, 13, 75]
    assert pot_shares(finishing_orders(4)).mean(axis=0) == pytest.approx(0.25)


@pytest.mark.parametrize(
    ("attempt", "words"),
    [
        (lambda: multiway_call([5, 5], [1], 0, [], [0, 5]), "at least one villain"),
        (lambda: multiway_call([5, 5], [1], 0, [0], [0, 5]), "more than once"),
        (lambda: multiway_call([5, 5], [1], 0, [1], [0, 6]), "cannot put in 6"),
        (lambda: multiway_call([5, 5, 2], [1], 0, [1], [0, 5, 2]), "can't have folded"),
        (lambda: order_chances([parse_range("AA")] * 3), "can't all be dealt in"),
    ],
)
def test_an_impossible_showdown_is_refused(attempt, words):
    with pytest.raises(ArgumentError, match=words):
        attempt()
