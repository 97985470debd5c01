"""A game as the arrays that the kernels take."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.arrays import Integers
from engine.cards.ranges import Range
from engine.games.postflop.betting import StreetTree, betting_tree
from engine.games.postflop.game import PLAYERS, PostflopGame
from engine.games.postflop.payoffs import Payoffs
from engine.games.postflop.runouts import (
    FACTS,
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
    """The facts of their hands (see `runouts`), board after board."""
    starts: Integers
    """Where each board's hands start: as they are listed (row 0), and once padded (row 1)."""
    entries: Indices
    """The row on the street before that each line comes from."""
    actions: int
    decisions: Indices
    """The row that each is made at, its first action's row, and one past its last."""
    end_rows: Indices
    payoffs: Rows
    """To lose, tie and win (rows) at each end."""


class Rule(NamedTuple):
    """What a pass does on a street, beyond finding the values of the player's strategy."""

    best: bool = False
    """Take the best action instead of following the strategy."""
    keep: float = 0.0
    """Unless 0, the strategy is regrets: keep this much of the positive ones, and add new ones."""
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
        """By street, then by player."""
        self._list_hands(self.first_board, None)
        live = [held.on(game.board).weights for held in game.ranges]
        self.ranges = [Range(weights / weights.max()) for weights in live]
        """Scaled up, so that a range of small weights loses nothing in float32."""
        self.first_reach = [held.weights.astype(np.float32)[None] for held in self.ranges]
        """Each range as the one row of a street before the first."""
        self.deals = float(self.ranges[0].weights @ self.ranges[1].left_against())

    def blank_strategy(self, player: int) -> Strategy:
        seats = (street[player] for street in self.seats)
        return [np.zeros(seat.actions * seat.starts[1, -1], np.float32) for seat in seats]

    def hands(self, player: int, board: Board) -> Indices:
        seat = self.seats[board.street][player]
        return seat.hands[slice(*seat.starts[0, board.number : board.number + 2])]

    def _list_hands(self, board: Board, before: list[Indices] | None) -> None:
        """Straight into the seats, as a second copy of a flop's lists would hold 40 MB."""
        listed = list_hands(self.game, board, before)
        for player in PLAYERS:
            self.hands(player, board)[:] = listed[player]
        for later in board.next_boards.values():
            self._list_hands(later, listed)

    def _seat(self, street: StreetTree, player: int, hand_counts: list[int]) -> PlayerLayout:
        counts = [0, *hand_counts]
        decisions = [
            (point.rows[player], point.action_rows.start, point.action_rows.stop)
            for point in street.decisions
            if point.player == player
        ]
        # Showdowns come first, because a vector that holds only folds is quicker to value.
        ends = sorted(street.ends, key=lambda end: end.folder is not None)
        end_rows = np.zeros(padded(len(ends)), np.uint16)
        payoffs = np.zeros((3, len(end_rows)), np.float32)
        for column, end in enumerate(ends):
            end_rows[column], payoffs[:, column] = end.rows[player], self.payoffs.at(end, player)
        return PlayerLayout(
            np.empty((sum(counts), FACTS), np.uint16),
            np.cumsum([counts, [padded(count) for count in counts]], axis=1),
            np.array([rows[player] for rows in street.entries], np.uint16),
            street.action_count(player),
            np.array(decisions, np.uint16).reshape(-1, 3),
            end_rows,
            payoffs,
        )
