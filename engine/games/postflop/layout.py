"""A game as the arrays that the kernels take, with the payoff of each way that it can end."""

from collections.abc import Iterable
from math import nan
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.arrays import Floats, Integers
from engine.cards.ranges import Range
from engine.errors import ArgumentError
from engine.exact.bounties import bounty_pool
from engine.exact.icm import ChipTransfers, swings, to_cste
from engine.games.postflop.betting import BettingNode, StreetTree, betting_tree
from engine.games.postflop.game import IP, OOP, PLAYERS, PostflopGame
from engine.games.postflop.runouts import (
    HAND_COLUMNS,
    Board,
    Indices,
    count_hands,
    deal_boards,
    list_hands,
    padded,
)

Rows = NDArray[np.float32]

Strategy = list[Rows]
"""One player's weights (see `kernels`): a flat array for each street, board after board."""


class PlayerLayout(NamedTuple):
    """One player's part of a street."""

    hands: Indices
    """A row for each hand that the player can hold (see `runouts`), board after board."""
    starts: Integers
    """Where each board's hands start: as they are listed (row 0), and once padded (row 1)."""
    entries: Indices
    """The row on the street before that each line comes from."""
    actions: int
    decisions: Indices
    """For each decision: its own row, its first action's row, and one past its last."""
    end_rows: Indices
    payoffs: Rows
    """The payoffs for losing, tying and winning (rows) at each end (column)."""


class PassOptions(NamedTuple):
    """What a pass does on a street, beyond finding the values of the player's strategy."""

    best: bool = False
    """Take the best action instead of following the strategy."""
    keep: float = 0.0
    """If not 0, the strategy is regrets: keep this share of the positive ones, and add new ones."""
    share: float = 0.0
    """Add this much of the opponent's play to their average strategy."""


class Layout:
    def __init__(self, game: PostflopGame) -> None:
        self.game = game
        self.root, streets = betting_tree(game)
        self.payoffs = Payoffs(game, {end.stake for street in streets for end in street.ends})
        boards = deal_boards(game)
        self.first_board = boards[0][0]
        self.seats = [
            [self._seat(street, p, count_hands(game.ranges[p], dealt)) for p in PLAYERS]
            for street, dealt in zip(streets, boards, strict=True)
        ]
        """Each `PlayerLayout`, by street and then by player."""
        self._list_hands(self.first_board, None)
        live = [held.on(game.board).weights for held in game.ranges]
        self.ranges = [Range(weights / weights.max()) for weights in live]
        """The ranges, scaled up so that one of small weights loses nothing in float32."""
        self.first_reach = [held.weights.astype(np.float32)[None] for held in self.ranges]
        """Each range as the reach that enters the first street, in a single row."""
        self.deals = float(self.ranges[0].weights @ self.ranges[1].unblocked_weights())

    def blank_strategy(self, player: int) -> Strategy:
        seats = (street[player] for street in self.seats)
        return [np.zeros(seat.actions * seat.starts[1, -1], np.float32) for seat in seats]

    def hands(self, player: int, board: Board) -> Indices:
        seat = self.seats[board.street][player]
        return seat.hands[slice(*seat.starts[0, board.number : board.number + 2])]

    def _list_hands(self, board: Board, before: list[Indices] | None) -> None:
        """Fill in the hands on this board and all later ones, in place: a copy would take 40 MB."""
        listed = list_hands(self.game, board, before)
        for player in PLAYERS:
            self.hands(player, board)[:] = listed[player]
        for later in board.next_boards.values():
            self._list_hands(later, listed)

    def _seat(self, street: StreetTree, player: int, hand_counts: list[int]) -> PlayerLayout:
        counts = [0, *hand_counts]
        decisions = [
            (node.rows[player], node.action_rows.start, node.action_rows.stop)
            for node in street.decisions
            if node.player == player
        ]
        # Showdowns come first, because a vector that holds only folds is quicker to value.
        ends = sorted(street.ends, key=lambda end: end.folded_by is not None)
        end_rows = np.zeros(padded(len(ends)), np.uint16)
        payoffs = np.zeros((3, len(end_rows)), np.float32)
        for column, end in enumerate(ends):
            end_rows[column], payoffs[:, column] = end.rows[player], self.payoffs.at(end, player)
        return PlayerLayout(
            np.empty((sum(counts), HAND_COLUMNS), np.uint16),
            np.cumsum([counts, [padded(count) for count in counts]], axis=1),
            np.array([rows[player] for rows in street.entries], np.uint16),
            street.action_count(player),
            np.array(decisions, np.uint16).reshape(-1, 3),
            end_rows,
            payoffs,
        )


class Payoffs:
    """What each end of the hand is worth to each player, compared with folding at the start.

    Values are in CSTE, or in chips when the game has no payouts.
    """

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

    def at(self, end: BettingNode, player: int) -> tuple[float, float, float]:
        """The payoffs for losing, tying and winning at an end, as shares of the pot's worth."""
        gains = [-end.stake, self._pot / 2, self._pot + end.stake]
        if end.folded_by is not None:
            gains = [gains[0] if end.folded_by == player else gains[2]] * 3
        lose, tie, win = (float(self._worth[gain][player] / self.pot[player]) for gain in gains)
        return lose, tie, win


def _tournament_worth(game: PostflopGame, payouts: Floats, gains: Floats) -> tuple[Floats, float]:
    """Each player's (row) CSTE after each gain of chips, and the money that one CSTE is."""
    stacks = game.behind.copy()
    stacks[:2] += game.pot / 2
    pool = bounty_pool(stacks, game.bounties, game.cash_share)
    after = game.behind[:2, None] + gains
    steps = ChipTransfers(np.array([[OOP, IP], [IP, OOP]]), after[:, :-1].copy(), np.diff(after))
    money = after * pool.per_chip
    money[:, 1:] += swings(stacks, payouts, steps)[0].cumsum(axis=1)
    for player in PLAYERS:
        busts = gains == game.pot + game.behind[1 - player]
        money[player, busts] += pool.knockout(np.array([1 - player]), after[player, busts])
    in_play = float(payouts[: np.count_nonzero(stacks)].sum()) + pool.total
    cste_per_money = to_cste(1, pool.chips_in_play, in_play)
    return money * cste_per_money, 1 / cste_per_money
