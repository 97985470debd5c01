"""What each way for the hand to end is worth to each player, folding now being 0."""

from collections.abc import Iterable
from math import nan

import numpy as np

from engine.arrays import Floats
from engine.errors import ArgumentError
from engine.exact.bounties import bounty_pool
from engine.exact.icm import to_cste
from engine.exact.swings import Moves, swings
from engine.games.postflop.betting import Point
from engine.games.postflop.game import IP, OOP, PLAYERS, PostflopGame


class Payoffs:
    """In CSTE, or in chips when the game has no payouts."""

    def __init__(self, game: PostflopGame, stakes: Iterable[float]) -> None:
        self._pot = game.pot
        at_stake = np.array([0, *stakes])
        gains = np.unique([*-at_stake, game.pot / 2, *game.pot + at_stake])
        if game.payouts is None:
            worth, self.money_per_cste = np.tile(gains, (2, 1)), nan
        else:
            worth, self.money_per_cste = _tournament_worth(game, game.payouts, gains)
        self._worth = dict(zip(gains.tolist(), (worth - worth[:, gains == 0]).T, strict=True))
        self.pot = self._worth[game.pot]
        """What taking the pot now is worth to each player."""
        if not self.pot.min() > 0:
            raise ArgumentError(
                "with these prizes the pot is worth nothing to one of the players, "
                "so there is nothing to solve"
            )

    def of_folding(self, player: int, stake: float) -> float:
        return float(self._worth[-stake][player])

    def at(self, end: Point, player: int) -> tuple[float, float, float]:
        """To lose, tie and win, in shares of what the pot is worth. A tie gains half its chips."""
        gains = [-end.stake, self._pot / 2, self._pot + end.stake]
        if end.folder is not None:
            gains = [gains[0] if end.folder == player else gains[2]] * 3
        lose, tie, win = (float(self._worth[gain][player] / self.pot[player]) for gain in gains)
        return lose, tie, win


def _tournament_worth(game: PostflopGame, payouts: Floats, gains: Floats) -> tuple[Floats, float]:
    """Each player's (row) CSTE after each gain of chips, and the money that one CSTE is."""
    stacks = game.behind.copy()
    stacks[:2] += game.pot / 2
    pool = bounty_pool(stacks, game.bounties, game.cash_share)
    after = game.behind[:2, None] + gains
    steps = Moves(np.array([[OOP, IP], [IP, OOP]]), after[:, :-1].copy(), np.diff(after))
    money = after * pool.per_chip
    money[:, 1:] += swings(stacks, payouts, steps)[0].cumsum(axis=1)
    for player in PLAYERS:
        busts = gains == game.pot + game.behind[1 - player]
        money[player, busts] += pool.knockout(np.array([1 - player]), after[player, busts])
    in_play = float(payouts[: np.count_nonzero(stacks)].sum()) + pool.total
    cste_per_money = to_cste(1, pool.chips_in_play, in_play)
    return money * cste_per_money, 1 / cste_per_money
