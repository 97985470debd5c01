import numpy as np
import pytest

from engine import hand_equity
from engine.cards.build_table import order_of_hands
from engine.cards.deck import COMBO_MASKS, HAND_INDEX, full_boards, parse_board, parse_combo
from engine.cards.evaluator import IMPOSSIBLE, strengths
from engine.cards.preflop import hand_order, matchups
from engine.cards.ranges import parse_range
from engine.cards.showdown import showdown_odds
from engine.errors import ArgumentError
from tests.engine.cards.oracles import win_and_tie


@pytest.mark.parametrize(
    ("hero", "villain", "board"),
    [
        ("AhKh", "QQ, AKs:0.5", "Qh7h2c"),
        ("99+, AQs+, T9s:0.3", "JJ-88, AhQh, KQs", "Td9d6hQc"),
        ("top 10%", "22+, A2s+:0.25", "AsKd7c7h2s"),
    ],
)
def test_odds_on_a_board_match_dealing_every_card(hero, villain, board):
    spot = parse_range(hero), parse_range(villain), parse_board(board)
    win, tie = win_and_tie(*spot)
    assert showdown_odds(*spot) == pytest.approx((win, tie), abs=1e-12)
    assert hand_equity(hero, villain, board) == pytest.approx(win + tie / 2, abs=1e-12)


def test_the_table_matches_dealing_every_board():
    names = ["AhKh", "QhQd", "7d2c", "AdKc", "5c4c", "Th9s", "JsJc", "8s6s"]
    ranked = strengths(COMBO_MASKS[[parse_combo(name) for name in names]], full_boards(()))
    for hero, villain in zip(*np.triu_indices(len(names), 1), strict=True):
        ours, theirs = ranked[hero], ranked[villain]
        lead = (ours - theirs)[(ours != IMPOSSIBLE) & (theirs != IMPOSSIBLE)]
        odds = showdown_odds(parse_range(names[hero]), parse_range(names[villain]))
        assert odds == pytest.approx(((lead > 0).mean(), (lead == 0).mean()), abs=1e-12)


@pytest.mark.parametrize(
    ("hero", "villain", "percent"),
    [
        ("AA", "any two", 85.20),
        ("AKs", "any two", 67.04),
        ("32o", "any two", 32.30),
        ("AA", "KK", 81.95),
    ],
)
def test_well_known_preflop_equities(hero, villain, percent):
    assert 100 * hand_equity(hero, villain) == pytest.approx(percent, abs=0.005)


def test_every_hand_against_a_range_at_once():
    villain = parse_range("77+, ATs+, KQo:0.5")
    chances = matchups().against(villain.frequencies)
    for hand in ("AA", "KQo", "76s"):
        win, tie, _ = (figure[HAND_INDEX[hand]] for figure in chances)
        assert (win, tie) == pytest.approx(showdown_odds(parse_range(hand), villain))
    # Two aces leave one of six pairs of aces, and half of each suited ace.
    assert chances.combos[HAND_INDEX["AA"]] == 7 * 6 + 1 + 4 * 2 + 6


def test_the_stored_order_is_the_one_that_the_script_makes():
    assert np.array_equal(hand_order(), order_of_hands(matchups()))


@pytest.mark.parametrize(
    ("spot", "complaint"),
    [(("AhKh", "AhQd"), "share a card"), (("AhKh", "QQ", "Ah7c2d"), "the board Ah7c2d holds")],
)
def test_a_deal_that_cannot_happen_is_refused(spot, complaint):
    with pytest.raises(ArgumentError, match=complaint):
        hand_equity(*spot)
