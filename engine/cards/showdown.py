"""Showdowns between hands or ranges, with card removal, on any board.

Two players have a chance to win and a chance to tie. Any number of players have a chance of each
finishing order. An order gives each player a rank: 0 for the best hand, 1 for the next, and the
same rank for hands that tie.
"""

from collections.abc import Sequence
from functools import cache
from itertools import permutations, product
from math import comb, perm, prod
from typing import NamedTuple

import numpy as np

from engine.arrays import Booleans, Floats, Integers
from engine.cards.deck import COMBO_MASKS, card_masks, format_cards, full_boards, parse_board
from engine.cards.preflop import preflop_wins
from engine.cards.ranges import Range, parse_range
from engine.errors import ArgumentError


class Odds(NamedTuple):
    win: float
    tie: float

    @property
    def equity(self) -> float:
        return self.win + self.tie / 2


def hand_equity(hero: str, villain: str, board: str = "") -> float:
    """The hero's share of the pot at a showdown, from 0 to 1. Each may be a hand or a range.

    >>> round(hand_equity("AhKh", "QsQd"), 3)
    0.462
    """
    return showdown_odds(parse_range(hero), parse_range(villain), parse_board(board)).equity


def showdown_odds(hero: Range, villain: Range, board: tuple[int, ...] = ()) -> Odds:
    """The hero's chances to win and to tie, over every deal that the cards allow."""
    heroes, villains = live_combos(hero, board), live_combos(villain, board)
    check_can_meet(heroes, villains)
    deals = np.outer(hero.weights[heroes], villain.weights[villains])
    deals *= COMBO_MASKS[heroes, None] & COMBO_MASKS[villains] == 0
    wins, losses = _wins_and_losses(heroes, villains, board)
    boards = comb(48 - len(board), 5 - len(board))
    win, tie = (
        np.average(count / boards, weights=deals) for count in (wins, boards - wins - losses)
    )
    return Odds(float(win), float(tie))


def live_combos(held: Range, board: tuple[int, ...]) -> Integers:
    """The combos of a range that the board does not block. A range with none left is refused."""
    combos = np.flatnonzero(held.on(board).weights)
    if board and not len(combos):
        raise ArgumentError(
            "the board {board} holds a card of every hand in one of the ranges",
            board=format_cards(board),
        )
    return combos


def check_can_meet(heroes: Integers, villains: Integers) -> None:
    """Refuse two ranges if every pair of their combos shares a card."""
    if all((mask & COMBO_MASKS[villains]).all() for mask in COMBO_MASKS[heroes]):
        raise ArgumentError("the two players can't both be dealt in: their hands share a card")


def _wins_and_losses(
    heroes: Integers, villains: Integers, board: tuple[int, ...]
) -> tuple[Integers, Integers]:
    if not board:
        return preflop_wins(heroes, villains), preflop_wins(villains, heroes).T
    from engine.cards.evaluator import count_wins, strengths

    boards = full_boards(board)
    ours, theirs = (strengths(COMBO_MASKS[combos], boards) for combos in (heroes, villains))
    return count_wins(ours, theirs), count_wins(theirs, ours).T


FOLDED = 99
"""The rank of a seat that is not in the showdown."""
MAX_PLACINGS = 120


@cache
def finishing_orders(players: int) -> Integers:
    """Every order (row), ties included: 3 for two players, 13 for three, 75 for four.

    >>> finishing_orders(2).tolist()
    [[0, 0], [0, 1], [1, 0]]
    """
    rankings = product(range(players), repeat=players)
    orders = np.array([ranks for ranks in rankings if len(set(ranks)) == max(ranks) + 1])
    orders.flags.writeable = False
    return orders


@cache
def random_places(players: int, hands: int) -> list[list[int]]:
    """Equally likely ways for `hands` unknown hands to finish among `players`, with no ties.

    Where there are more than `MAX_PLACINGS` ways, this is a fixed sample in which each hand takes
    every place equally often.

    >>> random_places(3, 1)
    [[0], [1], [2]]
    """
    if perm(players, hands) <= MAX_PLACINGS:
        return [list(places) for places in permutations(range(players), hands)]
    rng = np.random.default_rng(0)
    starts = [rng.permutation(players)[:hands] for _ in range(MAX_PLACINGS // players)]
    return [((start + turn) % players).tolist() for start in starts for turn in range(players)]


def pot_shares(orders: Integers) -> Floats:
    """Each player's share of a pot that all of them are in. Equity is the mean of this share."""
    best = orders == orders.min(axis=-1, keepdims=True)
    return np.asarray(best / best.sum(axis=-1, keepdims=True))


DEALS = 200_000
"""A showdown with more deals than this is sampled this many times, to about 0.1% of the pot."""
MAX_BATCHES = 5
"""The most batches of `DEALS` to draw. Ranges that keep sharing cards are dealt seat by seat."""
MIN_EFFECTIVE_SHARE = 0.05
"""A sample is refused if it is worth less than this share of the deals that were asked for."""


class OrderChances(NamedTuple):
    orders: Integers
    """The orders that can happen: a row for each, with each player's rank."""
    chances: Floats


def order_chances(
    ranges: Sequence[Range], board: tuple[int, ...] = (), max_deals: int | None = None
) -> OrderChances:
    """The chance of each finishing order, given a range for each player.

    It is exact for two players, and for more when their deals are few. Otherwise it is sampled with
    a fixed seed, and refused if no good sample is found. Known cards are a range of one combo.
    """
    if len(ranges) == 2:
        win, tie = showdown_odds(ranges[0], ranges[1], board)
        chances = np.array([tie, win, max(1 - win - tie, 0)])
        return OrderChances(np.array([[0, 0], [0, 1], [1, 0]])[chances > 0], chances[chances > 0])
    from engine.cards.evaluator import strengths_of

    max_deals = max_deals or DEALS
    combos = [live_combos(held, board) for held in ranges]
    hands = [COMBO_MASKS[live] for live in combos]
    weights = [held.weights[live] for held, live in zip(ranges, combos, strict=True)]
    deals = prod(map(len, combos)) * comb(52 - len(board), 5 - len(board))
    if deals <= max_deals:
        dealt, weight = _every_deal(hands, weights, board)
    else:
        dealt, weight = _some_deals(hands, weights, board, max_deals)
    if not len(weight):
        raise ArgumentError("these players can't all be dealt in: their hands share cards")
    return _tally(strengths_of(dealt[:-1] | dealt[-1]).astype(np.int64), weight)


def equally_likely_orders(players: int) -> OrderChances:
    """The orders for players whose cards are unknown: each order without a tie is as likely."""
    orders = np.array(random_places(players, players))
    return OrderChances(orders, np.full(len(orders), 1 / len(orders)))


def _every_deal(
    hands: list[Integers], weights: list[Floats], board: tuple[int, ...]
) -> tuple[Integers, Floats]:
    """Every deal and its weight. A deal is a column: each hand's mask, and then the board's."""
    choices = [*hands, full_boards(board)]
    picks = np.indices([len(masks) for masks in choices]).reshape(len(choices), -1)
    dealt = np.array([masks[pick] for masks, pick in zip(choices, picks, strict=True)])
    weight = np.prod([each[pick] for each, pick in zip(weights, picks[:-1], strict=True)], axis=0)
    possible = _share_no_card(dealt)
    return dealt[:, possible], weight[possible]


def _some_deals(
    hands: list[Integers], weights: list[Floats], board: tuple[int, ...], deals: int
) -> tuple[Integers, Floats]:
    """A random sample of deals, in the form that `_every_deal` gives."""
    rng = np.random.default_rng(0)
    dealt = _deal_by_rejection(hands, weights, deals, rng)
    weight = np.ones(dealt.shape[1])
    if len(weight) < deals:
        in_turn, importance = _deal_seat_by_seat(hands, weights, deals, rng)
        if _effective_size(importance) > len(weight):
            dealt, weight = in_turn, importance
    if 0 < _effective_size(weight) < MIN_EFFECTIVE_SHARE * deals:
        raise ArgumentError("these ranges share too many cards for their equities to be estimated")
    held = dealt.sum(axis=0)
    boards = np.full(len(held), card_masks(board))
    # A card that is already out changes nothing, and is drawn again.
    while len(short := np.flatnonzero(np.bitwise_count(boards) < 5)):
        boards[short] |= 1 << rng.integers(52, size=len(short)) & ~held[short]
    return np.vstack([dealt, boards]), weight


def _deal_by_rejection(
    hands: list[Integers], weights: list[Floats], deals: int, rng: np.random.Generator
) -> Integers:
    """Up to `deals` sets of hands (columns). Any set in which two hands share a card is dropped."""
    dealt = np.empty((len(hands), 0), np.int64)
    for _ in range(MAX_BATCHES):
        drawn = np.empty((0, deals), np.int64)
        for masks, weight in zip(hands, weights, strict=True):
            chances = weight / weight.sum() if np.ptp(weight) else None
            drawn = np.vstack([drawn, rng.choice(masks, drawn.shape[1], p=chances)])
            drawn = drawn[:, _share_no_card(drawn)]
        dealt = np.hstack([dealt, drawn])[:, :deals]
        if dealt.shape[1] == deals:
            break
    return dealt


def _deal_seat_by_seat(
    hands: list[Integers], weights: list[Floats], deals: int, rng: np.random.Generator
) -> tuple[Integers, Floats]:
    """Sets of hands (columns) and their importance weights. Each hand comes from the cards left.

    This alone would favour the seats that are dealt first. To correct that, a set is weighted by
    how much of each range was still possible when its turn came.
    """
    dealt, importance = np.zeros((len(hands), deals), np.int64), np.ones(deals)
    is_left = np.ones((deals, 52), np.bool_)
    # The weights vary less when the narrowest ranges are dealt first.
    for seat in np.argsort([len(masks) for masks in hands], kind="stable"):
        low, high = np.nonzero(hands[seat][:, None] >> np.arange(52) & 1)[1].reshape(-1, 2).T
        combo_weights = np.zeros((52, 52))
        combo_weights[low, high] = weights[seat] / weights[seat].sum()
        by_low_card = is_left @ combo_weights.T * is_left
        importance *= by_low_card.sum(axis=1)
        first = _draw_from_rows(by_low_card, rng)
        second = _draw_from_rows(combo_weights[first] * is_left, rng)
        dealt[seat] = 1 << first | 1 << second
        is_left[np.arange(deals), [first, second]] = False
    return dealt[:, importance > 0], importance[importance > 0]


def _draw_from_rows(weights: Floats, rng: np.random.Generator) -> Integers:
    """A random column for each row, in proportion to the row's weights."""
    totals = weights.cumsum(axis=1)
    return np.asarray((totals > rng.random((len(totals), 1)) * totals[:, -1:]).argmax(axis=1))


def _effective_size(weight: Floats) -> float:
    """The size of an unweighted sample that is as precise as one with these weights."""
    return float(weight.sum() ** 2 / (weight**2).sum()) if len(weight) else 0.0


def _share_no_card(dealt: Integers) -> Booleans:
    apart: Booleans = dealt.sum(axis=0) == np.bitwise_or.reduce(dealt)
    return apart


def _tally(strengths: Integers, weight: Floats) -> OrderChances:
    """Add up the weight of the deals (columns) that end in each order."""
    players = len(strengths)
    beaten_by = (strengths[:, None] < strengths).sum(axis=1)
    codes, code_of = np.unique(players ** np.arange(players) @ beaten_by, return_inverse=True)
    orders = codes[:, None] // players ** np.arange(players) % players
    return OrderChances(orders, np.bincount(code_of, weight) / weight.sum())
