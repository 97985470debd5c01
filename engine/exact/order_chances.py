"""The chance of each finishing order at a showdown, given each player's range and the board."""

from collections.abc import Sequence
from math import comb, prod
from typing import NamedTuple

import numpy as np

from engine.arrays import Booleans, Floats, Integers
from engine.cards.deck import card_masks, full_boards
from engine.cards.equity import live_combos, showdown_odds
from engine.cards.hands import COMBO_MASKS
from engine.cards.ranges import Range
from engine.errors import ArgumentError
from engine.exact.orders import random_places

DEALS = 200_000
"""A showdown with more deals than this is sampled this often: to about 0.1 points of equity."""
MOST_TRIES = 5
"""Batches of `DEALS` to draw before settling for fewer, where the ranges keep sharing cards."""


class OrderChances(NamedTuple):
    orders: Integers
    """Those that can happen: a row for each, with each player's rank."""
    chances: Floats


def order_chances(
    ranges: Sequence[Range], board: tuple[int, ...] = (), most_deals: int | None = None
) -> OrderChances:
    """Exact for two players, and for more when their deals are few. Always the same answer.

    Known cards are a range of one combo.
    """
    if len(ranges) == 2:
        win, tie = showdown_odds(ranges[0], ranges[1], board)
        chances = np.array([tie, win, max(1 - win - tie, 0)])
        return OrderChances(np.array([[0, 0], [0, 1], [1, 0]])[chances > 0], chances[chances > 0])
    from engine.cards.evaluator import strengths_of

    most_deals = most_deals or DEALS
    combos = [live_combos(held, board) for held in ranges]
    hands = [COMBO_MASKS[live] for live in combos]
    weights = [held.weights[live] for held, live in zip(ranges, combos, strict=True)]
    deals = prod(map(len, combos)) * comb(52 - len(board), 5 - len(board))
    if deals <= most_deals:
        dealt, weight = _every_deal(hands, weights, board)
    else:
        dealt, weight = _some_deals(hands, weights, board, most_deals)
    if not len(weight):
        raise ArgumentError("these players can't all be dealt in: their hands share cards")
    return _tally(strengths_of(dealt[:-1] | dealt[-1]).astype(np.int64), weight)


def any_order(players: int) -> OrderChances:
    """With nothing known of the cards, each order without a tie is as likely as the next."""
    orders = np.array(random_places(players, players))
    return OrderChances(orders, np.full(len(orders), 1 / len(orders)))


def _every_deal(
    hands: list[Integers], weights: list[Floats], board: tuple[int, ...]
) -> tuple[Integers, Floats]:
    """A column for each deal, with a row for each hand and then the board; and its weight."""
    choices = [*hands, full_boards(board)]
    picks = np.indices([len(masks) for masks in choices]).reshape(len(choices), -1)
    dealt = np.array([masks[pick] for masks, pick in zip(choices, picks, strict=True)])
    weight = np.prod([each[pick] for each, pick in zip(weights, picks[:-1], strict=True)], axis=0)
    possible = _share_no_card(dealt)
    return dealt[:, possible], weight[possible]


def _some_deals(
    hands: list[Integers], weights: list[Floats], board: tuple[int, ...], deals: int
) -> tuple[Integers, Floats]:
    rng = np.random.default_rng(0)
    dealt = np.empty((len(hands), 0), np.int64)
    for _ in range(MOST_TRIES):
        drawn = np.empty((0, deals), np.int64)
        for masks, weight in zip(hands, weights, strict=True):
            chances = weight / weight.sum() if np.ptp(weight) else None
            drawn = np.vstack([drawn, rng.choice(masks, drawn.shape[1], p=chances)])
            drawn = drawn[:, _share_no_card(drawn)]
        dealt = np.hstack([dealt, drawn])[:, :deals]
        if dealt.shape[1] == deals:
            break
    held = dealt.sum(axis=0)
    boards = np.full(len(held), card_masks(board))
    # A card that is already out changes nothing, and is drawn again.
    while len(short := np.flatnonzero(np.bitwise_count(boards) < 5)):
        boards[short] |= 1 << rng.integers(52, size=len(short)) & ~held[short]
    return np.vstack([dealt, boards]), np.ones(len(held))


def _share_no_card(dealt: Integers) -> Booleans:
    apart: Booleans = dealt.sum(axis=0) == np.bitwise_or.reduce(dealt)
    return apart


def _tally(strengths: Integers, weight: Floats) -> OrderChances:
    players = len(strengths)
    beaten_by = (strengths[:, None] < strengths).sum(axis=1)
    codes, code_of = np.unique(players ** np.arange(players) @ beaten_by, return_inverse=True)
    orders = codes[:, None] // players ** np.arange(players) % players
    return OrderChances(orders, np.bincount(code_of, weight) / weight.sum())
