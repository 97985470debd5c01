"""Find the ranges from which no seat gains by changing its own, by predictive regret matching."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from engine.arrays import Floats
from engine.cards.hands import HANDS
from engine.games.push_fold.game import PushFoldGame
from engine.games.push_fold.showdowns import DEALT
from engine.games.push_fold.values import Valuer, Values

FINE = 5e-5
ROUGH = 1e-3
"""Precisions: the big blinds that a decision may still lose, on average over the hands."""
MOST_ROUNDS = 1000
ROUNDS_PER_CHECK = 10
NEARLY_PURE = 0.01
"""A frequency this near to 0 or 1 is only what the early rounds left in the average."""


class Equilibrium(NamedTuple):
    frequencies: Floats
    """Of going in, by decision and hand."""
    values: Values
    """In each seat's `Game.per_big_blind`."""
    losses: Floats
    """What each hand would gain by the better action; nothing where the range was fixed."""

    @property
    def error(self) -> float:
        """The worst decision's mean loss. A rare decision counts for less, but never nothing."""
        weights = np.sqrt(self.values.reached.sum(axis=1)).clip(0.01)
        return float(np.max(weights * (self.losses @ DEALT), initial=0))


def find_equilibrium(
    game: PushFoldGame, precision: float, fixed: Mapping[int, Floats]
) -> Equilibrium:
    """The decisions numbered in `fixed` keep the frequencies given there.

    With more than two players nothing promises convergence, so each answer is measured, and the
    best is kept.
    """
    from engine.games.push_fold.kernels import match_regrets

    valuer = Valuer(game.tree, game.payoffs / game.per_big_blind)
    # A seat with nothing at stake, as when every prize is the same, folds from the start.
    at_stake = [game.payoffs[:, decision.seat].any() for decision in game.tree.decisions]
    playing = np.outer(at_stake, np.full(len(HANDS), 0.5))
    free = np.ones((len(playing), 1), bool)
    for decision, frequencies in fixed.items():
        playing[decision], free[decision] = frequencies, False

    def measured(average: Floats) -> Equilibrium:
        pure = free & (np.minimum(average, 1 - average) < NEARLY_PURE)
        frequencies = np.where(pure, average.round(), average)
        values = valuer.values(frequencies)
        losses = np.maximum(values.gains, 0) - frequencies * values.gains
        return Equilibrium(frequencies, values, losses * free)

    regrets, average = np.zeros((*playing.shape, 2)), playing.copy()
    best = measured(average)
    for round_ in range(1, MOST_ROUNDS + 1):
        match_regrets(round_, valuer.values(playing).gains * free, regrets, playing, average)
        if round_ % ROUNDS_PER_CHECK == 0:
            best = min(best, measured(average), key=lambda found: found.error)
            if best.error <= precision:
                break
    return best
