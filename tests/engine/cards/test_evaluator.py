import numpy as np
import pytest
from phevaluator import evaluate_cards

from engine.cards.build_table import distinct_boards
from engine.cards.deck import COMBO_MASKS, card_masks, parse_cards
from engine.cards.evaluator import CATEGORY_SHIFT, IMPOSSIBLE, strengths, strengths_of

# From high card up to straight flush, as in Wikipedia's "Poker probability".
FIVE_CARD_HANDS = [1302540, 1098240, 123552, 54912, 10200, 5108, 3744, 624, 40]
FIVE_CARD_STRENGTHS = [1277, 2860, 858, 858, 10, 1277, 156, 156, 10]
SEVEN_CARD_HANDS = [23294460, 58627800, 31433400, 6461620, 6180020, 4047644, 3473184, 224848, 41584]
SEVEN_CARD_STRENGTHS = [407, 1470, 763, 575, 10, 1277, 156, 156, 10]


@pytest.fixture(scope="module")
def boards():
    return distinct_boards()


def test_five_cards_fall_into_the_published_counts(boards):
    masks, counts = boards
    ranked = strengths_of(masks)
    assert np.bincount(ranked >> CATEGORY_SHIFT, counts).tolist() == FIVE_CARD_HANDS
    assert np.bincount(np.unique(ranked) >> CATEGORY_SHIFT).tolist() == FIVE_CARD_STRENGTHS


def test_seven_cards_fall_into_the_published_counts(boards):
    masks, counts = boards
    hands, seen = np.zeros(9), set()
    for count in np.unique(counts):
        for some in np.array_split(masks[counts == count], 100):
            ranked, times = np.unique(strengths(COMBO_MASKS, some), return_counts=True)
            hands += count * np.bincount(
                ranked >> CATEGORY_SHIFT, times * (ranked != IMPOSSIBLE), 9
            )
            seen.update(ranked[ranked != IMPOSSIBLE].tolist())
    # Any seven cards are a board and a combo in 21 ways.
    assert (hands / 21).tolist() == SEVEN_CARD_HANDS
    assert np.bincount([s >> CATEGORY_SHIFT for s in seen]).tolist() == SEVEN_CARD_STRENGTHS


@pytest.mark.parametrize("size", [5, 6, 7])
@pytest.mark.parametrize("deck", [range(52), range(32, 52), range(0, 52, 2)], ids=str)
def test_hands_are_in_the_same_order_as_phevaluator_has_them(size, deck):
    hands = np.random.default_rng(size).permuted(np.tile(deck, (5000, 1)), axis=1)[:, :size]
    theirs = [-evaluate_cards(*hand) for hand in hands.tolist()]
    ours = strengths_of(card_masks(hands))
    places = [np.unique(ranked, return_inverse=True)[1] for ranked in (ours, theirs)]
    assert np.array_equal(*places)


def test_a_hand_that_shares_a_card_with_the_board_is_impossible():
    hands = card_masks([parse_cards("AsKs"), parse_cards("3c2d")])
    ((clashing,), (worst,)) = strengths(hands, card_masks([parse_cards("As9d8h7c4c")]))
    assert clashing == IMPOSSIBLE < worst
