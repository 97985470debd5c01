from itertools import pairwise
from random import Random

import pytest
from phevaluator import evaluate_cards

from engine.cards.deck import COMBOS, parse_cards, parse_combo
from engine.cards.holdings import Holding, holdings, is_plain


def test_on_a_plain_river_each_holding_beats_all_of_those_before_it():
    rng = Random(1)
    boards = [board for _ in range(200) if is_plain(board := tuple(rng.sample(range(52), 5)))]
    assert len(boards) > 50
    for board in boards:
        ranks = {}
        for hole, made in zip(COMBOS.tolist(), holdings(board).tolist(), strict=True):
            if not {*hole} & {*board}:
                ranks.setdefault(made, []).append(evaluate_cards(*hole, *board))
        assert Holding.DRAW not in ranks
        for worse, better in pairwise(sorted(ranks)):
            assert max(ranks[better]) < min(ranks[worse]), (board, worse, better)


@pytest.mark.parametrize(
    ("hole", "made"),
    [
        ("AsQd", Holding.NOTHING),
        ("Ah2h", Holding.DRAW),
        ("QsJd", Holding.DRAW),
        ("8s8d", Holding.LOW_PAIR),
        ("TsTd", Holding.MIDDLE_PAIR),
        ("KsJd", Holding.TOP_PAIR),
        ("KsQd", Holding.GOOD_TOP_PAIR),
        ("AsAd", Holding.OVERPAIR),
        ("9s5s", Holding.TWO_PAIR),
        ("5s5d", Holding.SET),
    ],
)
def test_the_names_on_a_flop(hole, made):
    assert holdings(parse_cards("Kh9d5h"))[parse_combo(hole)] == made


@pytest.mark.parametrize("board", ["KhKd5c2s8d", "Kh9h5h2h8d", "Ah2d3c5s9d", "9h8d7c5sKd"])
def test_a_pair_or_four_of_a_straight_or_flush_is_not_plain(board):
    assert not is_plain(parse_cards(board))
