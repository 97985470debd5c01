"""What lies behind a gain: the equity that a hand has at the showdown, and the equity it needs."""

from typing import NamedTuple

import numpy as np

from engine.arrays import Floats
from engine.cards.showdown import FOLDED, pot_shares
from engine.games.push_fold.game import Decision, PushFoldGame
from engine.games.push_fold.values import ActionEvaluator


class HandStakes(NamedTuple):
    """For each of the 169 hands, from 0 to 1."""

    equity: Floats
    """Against those already all in, if nobody else comes; with none, against whoever calls."""
    needed: Floats
    """The equity at which going in breaks even, with ties and the players behind counted.

    A shove that is seldom called can need less than 0. It is NaN where nothing is at stake.
    """
    showdown: Floats
    """The chance that going in leads to one."""


def stakes_of(game: PushFoldGame, frequencies: Floats, decision: Decision) -> HandStakes:
    tree, seat = game.tree, decision.seat

    def after_going_in(by_order: Floats) -> Floats:
        payoffs = np.repeat(by_order[:, None], tree.seats, axis=1)
        values: Floats = (
            ActionEvaluator(tree, payoffs).values(frequencies).go_in[tree.decisions[decision]]
        )
        return values

    def mean_in_ending(values: Floats, weights: Floats) -> Floats:
        totals, counts = (np.bincount(tree.ending_of, part) for part in (values * weights, weights))
        means: Floats = (totals / np.where(counts > 0, counts, 1))[tree.ending_of]
        return means

    shares = pot_shares(tree.outcomes)[:, seat]
    shown = tree.outcomes != FOLDED
    contested = tree.by_order(1.0 * (shown[:, seat] & (shown.sum(axis=1) > 1)))
    counted = contested
    if decision.all_in or tree.forced:
        last_in = np.array([ending.chose == (*decision.all_in, seat) for ending in tree.endings])
        counted = contested * last_in[tree.ending_of]
    payoffs = game.payoffs[:, seat] / game.big_blind_values[seat]
    won, lost = (mean_in_ending(payoffs, tree.by_order(1.0 * (shares == end))) for end in (1, 0))

    equity = after_going_in(counted * tree.by_order(shares)) / after_going_in(counted)
    swing = after_going_in(contested * (won - lost))
    values = ActionEvaluator(tree, game.payoffs / game.big_blind_values).values(frequencies)
    surplus = values.gains[tree.decisions[decision]] / np.where(swing > 0, swing, np.nan)
    return HandStakes(equity, equity - surplus, after_going_in(contested))
