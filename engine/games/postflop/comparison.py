"""Comparisons between solves: what each bet size is worth, and what playing for chips costs."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from engine.arrays import Floats
from engine.games.postflop.game import IP, OOP, PostflopGame
from engine.games.postflop.passes import Pass
from engine.games.postflop.solver import PostflopSolution, solve

TARGET = 0.0002
"""The exploitability to solve to. Sizes differ by tenths of a percent of the pot, so it is low."""


def values_by_size(game: PostflopGame, sizes: Iterable[float]) -> Floats:
    """The value to the player in position of each bet size, if it is the only one they may use.

    A size is a share of the pot, and 0 is no bet. The game is solved afresh for each.
    """

    def value(size: float) -> float:
        only = game.sizes[IP]._replace(bets=(size,) if size else ())
        return solve(replace(game, sizes=(game.sizes[OOP], only)), TARGET).values[IP]

    return np.array([value(size) for size in sizes])


class Loss(NamedTuple):
    """What a player loses by playing another strategy. A negative loss is a gain."""

    cste: float
    money: float
    share_of_pot: float
    """The loss in CSTE, divided by the chips in the pot."""


def loss_against(equilibrium: PostflopSolution, other: PostflopSolution, player: int) -> Loss:
    """What the player loses by playing as in `other` while the opponent keeps to the equilibrium.

    The two solutions must differ only in their payoffs, as with `PostflopGame.for_chips`.
    """
    layout = equilibrium.layout
    made = Pass(
        layout, player, other.strategies[player], equilibrium.strategies[1 - player]
    ).value()
    return _loss(equilibrium, player, made * float(layout.payoffs.pot[player]))


def loss_when_locked(equilibrium: PostflopSolution, locked: PostflopSolution, player: int) -> Loss:
    """What the player loses in a solve with a `Lock` on them, where the opponent has adapted.

    It can be a gain: under ICM the opponent may do best to give way, at the player's profit.
    """
    return _loss(equilibrium, player, locked.values[player])


def _loss(equilibrium: PostflopSolution, player: int, value: float) -> Loss:
    layout, lost = equilibrium.layout, equilibrium.values[player] - value
    return Loss(lost, lost * layout.payoffs.money_per_cste, lost / layout.game.pot)
