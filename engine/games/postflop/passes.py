"""A pass: one player's values over every board, against one strategy of the opponent's."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial

import numpy as np

from engine.games.postflop import kernels
from engine.games.postflop.layout import Layout, PassOptions, Rows, Strategy
from engine.games.postflop.runouts import Board

BATCHES = 12
"""The next cards are shared out in this many batches, however many threads there are. Each is
summed apart and they are added in order, so the threads can't change how the sums round."""

Mapper = Callable[[Callable[[list[Board]], Rows], Iterable[list[Board]]], Iterable[Rows]]


@contextmanager
def workers(threads: int) -> Iterator[Mapper]:
    """A `map` that runs on this many threads."""
    if threads == 1:
        yield map
    else:
        with ThreadPoolExecutor(threads, "postflop") as pool:
            yield pool.map


@dataclass
class Pass:
    layout: Layout
    player: int
    own: Strategy
    other: Strategy
    options: PassOptions = field(default_factory=PassOptions)
    average: Strategy | None = None
    """The opponent's average strategy, if `options` adds to it."""
    locked: int | None = None
    """A player whose strategy on the first street is fixed, whatever `options` says."""

    def value(self, mapper: Mapper = map) -> float:
        """The value of the player's whole range, as a share of what the pot is worth to them."""
        return float(self.run(mapper) @ self.layout.ranges[self.player].weights) / self.layout.deals

    def run(self, mapper: Mapper = map) -> Rows:
        """The value of each of the 1,326 combos, summed over the opponent's range."""
        reach = self.layout.first_reach[1 - self.player]
        made = np.zeros(reach.shape, np.float32)
        self.visit(self.layout.first_board, reach, made, mapper)
        return made.ravel()

    def reach(self, board: Board, before: Rows) -> Rows:
        """The opponent's reach on this board, from their reach on the street before."""
        street, opponent = board.street, 1 - self.player
        seat, average = self.layout.seats[street][opponent], (self.average or self.other)[street]
        options = self._options(opponent, board)
        return kernels.spread_reach(
            seat, board.number, before, self.other[street], average, options
        )

    def visit(self, board: Board, reach_before: Rows, before: Rows, mapper: Mapper = map) -> Rows:
        """The player's values on this board, which are also added to those of the street before."""
        seats = self.layout.seats[board.street]
        seat, reach = seats[self.player], self.reach(board, reach_before)
        values = kernels.value_ends(seat, seats[1 - self.player], board.number, reach)
        if later := list(board.next_boards.values()):
            count = BATCHES if board.street == 0 else 1
            batches = [later[start::count] for start in range(count)]
            for made in mapper(partial(self._visit_batch, reach, values.shape), batches):
                values += made
            if len(board.swaps) > 1:
                kernels.even_out_suits(seat, board.number, values)
        own, options = self.own[board.street], self._options(self.player, board)
        kernels.gather_values(seat, board.number, board.chance, values, own, options, before)
        return values

    def _visit_batch(self, reach: Rows, shape: tuple[int, ...], boards: list[Board]) -> Rows:
        made = np.zeros(shape, np.float32)
        if boards[0].next_boards:
            for board in boards:
                self.visit(board, reach, made)
            return made
        kernels.visit_rivers(
            self.layout.seats[-1][self.player],
            self.layout.seats[-1][1 - self.player],
            np.array([board.number for board in boards]),
            np.array([board.chance for board in boards]),
            reach,
            self.own[-1],
            self.other[-1],
            (self.average or self.other)[-1],
            self.options,
            made,
        )
        return made

    def _options(self, player: int, board: Board) -> PassOptions:
        return PassOptions() if player == self.locked and board.street == 0 else self.options
