"""Push/fold by other means: a linear programme, and dealing real cards."""

from functools import cache
from typing import NamedTuple

import numpy as np

from engine import push_fold
from engine.cards.deck import COMBO_COUNTS, COMBO_INDEX, HAND_OF_COMBO, card_masks
from engine.cards.evaluator import strengths_of
from engine.cards.preflop import matchups
from tests.engine.oracles import showdown_values


class HeadsUp(NamedTuple):
    """A zero-sum game. By each hand of the small blind (row) and the big, in big blinds."""

    dealt: np.ndarray
    called: np.ndarray
    """What the small blind wins at a showdown."""
    shoves: np.ndarray
    value: float

    def loss_of(self, shoves, calls):
        """The more that either range gives up against its best reply."""
        shoves, calls = shoves.frequencies, calls.frequencies
        shoving = (self.dealt * (calls * self.called + 1 - calls)).sum(axis=1)
        most = np.maximum(shoving, -0.5 * self.dealt.sum(axis=1)).sum()
        replies = np.minimum(shoves @ (self.dealt * self.called), shoves @ self.dealt).sum()
        least = replies - 0.5 * (1 - shoves) @ self.dealt.sum(axis=1)
        return max(most - self.value, self.value - least)


def heads_up_for_chips(depth):
    """Blinds of a half and one. The unknowns are the shoves, then each calling hand's reply."""
    from scipy.optimize import linprog

    win, _, combos = matchups()
    dealt = COMBO_COUNTS[:, None] * combos / (1326 * 1225)
    called, scale = depth * (win - win.T), 1326  # which keeps the numbers near 1
    replies = np.block([[-scale * (dealt * pay).T, np.eye(169)] for pay in (called, 1)])
    gains = np.concatenate([0.5 * scale * dealt.sum(axis=1), np.ones(169)])
    best = linprog(-gains, replies, np.zeros(338), bounds=[(0, 1)] * 169 + [(None, None)] * 169)
    return HeadsUp(dealt, called, best.x[:169], -best.fun / scale - 0.5)


def in_big_blinds(solved, money):
    return solved.game.big_blinds_per_money * money


def gaps_from_dealing(deals):
    """At a table with side pots and bounties, for a few decisions: how far the solver's mean gain
    is above what dealing gives, and the standard error of that, in big blinds.
    """
    stacks, payouts, heads = [12, 20, 8, 16, 14], [50, 30, 20], [3, 5, 8, 2, 4]
    antes, blinds = [0, 0, 0, 0, 2], [0, 0, 0, 1, 2]
    solved = push_fold(stacks, payouts, 1, 2, big_blind_ante=2, bounties=heads, cash_share=0.5)

    @cache
    def value_of(shown, order):
        bets = [stacks[at] - antes[at] if at in shown else blinds[at] for at in range(5)]
        ranks = dict(zip(shown, order, strict=True))
        return showdown_values(stacks, antes, bets, ranks, payouts, (), heads, 0.5)

    cards, gaps = deal(5, deals), {}
    for decision in (0, ()), (3, ()), (2, (1,)), (4, (3,)), (4, (2, 3)):
        gain, hands, error = dealt_gain(solved, *decision, cards, value_of)
        gap = hands @ list(solved.gains(*decision).values()) - gain
        gaps[decision] = in_big_blinds(solved, gap), in_big_blinds(solved, error)
    return gaps


def deal(seats, deals):
    """Each seat's hand (row) in each deal, and its strength at the river."""
    decks = np.random.default_rng(1).permuted(
        np.tile(np.arange(52, dtype="i1"), (deals, 1)), axis=1
    )
    holes = decks[:, 5 : 5 + 2 * seats].reshape(deals, seats, 2)
    strengths = strengths_of(card_masks(holes) | card_masks(decks[:, :5])[:, None])
    return HAND_OF_COMBO[COMBO_INDEX[holes[..., 0], holes[..., 1]]].T, strengths.T


def dealt_gain(solved, seat, all_in, cards, value_of):
    """The mean over hands of what going in gains, by dealing; with the hands' weights, and the
    standard error. `value_of` gives each seat's value from the ranks of those at the showdown.
    """
    hands, strengths = cards
    seats = len(hands)

    def goes_in(at, earlier):
        if len(earlier) == 3 or (at == seats - 1 and not earlier):
            return np.zeros(hands.shape[1])
        return solved.range(at, earlier).frequencies[hands[at]]

    def worth(at, earlier):
        if at < seats:
            chance = goes_in(at, earlier)
            folding = (1 - chance) * worth(at + 1, earlier)
            return folding + chance * worth(at + 1, (*earlier, at)) if chance.any() else folding
        shown = earlier or (seats - 1,)
        ranks = (strengths[shown, None] < strengths[None, shown]).sum(axis=1)
        _, first, which = np.unique(3 ** np.arange(len(shown)) @ ranks, True, True)
        orders = ranks[:, first].T.tolist()
        return np.array([value_of(shown, tuple(order))[seat] for order in orders])[which]

    reach = np.ones(hands.shape[1])
    for at in range(seat):
        chance = goes_in(at, tuple(earlier for earlier in all_in if earlier < at))
        reach *= chance if at in all_in else 1 - chance
    gains = worth(seat + 1, (*all_in, seat)) - worth(seat + 1, all_in)
    weights = reach / reach.sum()
    mean = weights @ gains
    return mean, np.bincount(hands[seat], weights), np.linalg.norm(weights * (gains - mean))
