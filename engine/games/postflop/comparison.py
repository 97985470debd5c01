"""What playing as if for chips costs under ICM."""

from typing import NamedTuple

from engine.games.postflop.passes import Pass
from engine.games.postflop.solution import PostflopSolution


class Loss(NamedTuple):
    """A negative one is a gain."""

    cste: float
    money: float
    share_of_pot: float
    """The CSTE over the chips in the pot."""


def loss_against(equilibrium: PostflopSolution, other: PostflopSolution, player: int) -> Loss:
    """What the player loses by playing as in `other` while the opponent keeps to the equilibrium.

    The two must differ only in what is played for, as with `Game.for_chips`.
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
