"""Plain chance-sampled CFR for push/fold: deal real cards, walk the whole tree, and repeat.

It takes its tree and payoffs from the engine, and none of the engine's tables of showdowns.
"""

import numpy as np
from numba import njit

from engine.cards.deck import COMBO_INDEX, HAND_OF_COMBO, HANDS, card_masks
from engine.cards.evaluator import _strength
from engine.cards.showdown import finishing_orders

MASKS = card_masks(np.arange(52)[:, None])
HAND_OF_CARDS = HAND_OF_COMBO[COMBO_INDEX]


def sampled_cfr(game, deals):
    """The average frequency of going in, by decision and hand."""
    tree = game.tree
    # Nodes are the decisions, each after its parent, and then the endings.
    children = np.zeros((len(tree.decisions), 2), np.int64)
    for ending, actions in enumerate(tree.actions):
        path = actions[actions < 2 * len(children)]
        children.flat[path] = [*path[1:] // 2, len(children) + ending]
    shown = np.array([(ending.shown * 3)[:3] for ending in tree.endings])
    # An ending's row of payoffs, by who is ahead in each pair of its hands.
    rows = np.zeros((len(shown), 3, 3, 3), np.int64)
    for number, ending in enumerate(tree.endings):
        ranks = np.tile(finishing_orders(len(ending.shown)), 3)
        ahead = 1 + np.sign(ranks[:, [1, 2, 2]] - ranks[:, [0, 0, 1]])
        rows[number, *ahead.T] = np.flatnonzero(tree.ending_of == number)
    seats = np.array([decision.seat for decision in tree.decisions])
    played = _play(deals, seats, children, shown, rows, game.payoffs)
    return played[..., 1] / played.sum(axis=2)


@njit(fastmath=True)
def _play(deals, seat_of, children, shown, rows, payoffs):
    np.random.seed(0)
    decisions, seats = len(children), payoffs.shape[1]
    regrets = np.zeros((decisions, len(HANDS), 2))
    played = np.full((decisions, len(HANDS), 2), 1e-9)
    deck, hand, strength = np.arange(52), np.zeros(seats, np.int64), np.zeros(seats, np.int64)
    go_in, reach = np.zeros(decisions), np.ones(decisions + len(shown))
    values = np.zeros((len(reach), seats))
    for _ in range(deals):
        for at in range(5 + 2 * seats):
            other = np.random.randint(at, 52)
            deck[at], deck[other] = deck[other], deck[at]
        board = MASKS[deck[0]] | MASKS[deck[1]] | MASKS[deck[2]] | MASKS[deck[3]] | MASKS[deck[4]]
        for seat in range(seats):
            one, two = deck[5 + 2 * seat], deck[6 + 2 * seat]
            hand[seat] = HAND_OF_CARDS[one, two]
            strength[seat] = _strength(board | MASKS[one] | MASKS[two])
        for node in range(decisions):
            held = hand[seat_of[node]]
            fold, push = max(regrets[node, held, 0], 0), max(regrets[node, held, 1], 0)
            go_in[node] = push / (fold + push) if fold + push else 0.5
            reach[children[node, 0]] = reach[node] * (1 - go_in[node])
            reach[children[node, 1]] = reach[node] * go_in[node]
        for end in range(len(shown)):
            a, b, c = strength[shown[end, 0]], strength[shown[end, 1]], strength[shown[end, 2]]
            row = rows[end, 1 + np.sign(a - b), 1 + np.sign(a - c), 1 + np.sign(b - c)]
            for seat in range(seats):
                values[decisions + end, seat] = payoffs[row, seat]
        for node in range(decisions - 1, -1, -1):
            fold, push, chance = children[node, 0], children[node, 1], go_in[node]
            for seat in range(seats):
                values[node, seat] = chance * values[push, seat] + (1 - chance) * values[fold, seat]
            seat = seat_of[node]
            gain = reach[node] * (values[push, seat] - values[fold, seat])
            regrets[node, hand[seat], 0] -= chance * gain
            regrets[node, hand[seat], 1] += (1 - chance) * gain
            played[node, hand[seat], 0] += 1 - chance
            played[node, hand[seat], 1] += chance
    return played
