"""Walk down a solution, action by action and card by card.

Figures by hand have a column for each of the 1,326 combos, as `engine.cards.deck` numbers them.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from engine.arrays import Floats, Integers
from engine.cards.deck import CARDS, COMBO_INDEX, COMBOS, SUIT_SWAPS
from engine.cards.ranges import Range
from engine.errors import ArgumentError
from engine.games.postflop.betting import BettingNode, TreeAction
from engine.games.postflop.game import IP, OOP
from engine.games.postflop.kernels import TINY
from engine.games.postflop.layout import Rows
from engine.games.postflop.passes import Pass
from engine.games.postflop.runouts import COMBO, Board
from engine.games.postflop.solver import PostflopSolution


def first_node(solution: PostflopSolution) -> "Node":
    layout = solution.layout
    return Node(solution, layout.game.board, layout.root, (layout.first_board,), SUIT_SWAPS[0])


@dataclass(frozen=True, eq=False)
class Node:
    """A place in the hand: a player is to act, or a card is to come, or the hand is over."""

    solution: PostflopSolution
    board: tuple[int, ...]
    _betting: BettingNode
    _boards: tuple[Board, ...]
    """The solved boards that lead here, whose suits may be named differently from `board`'s."""
    _renamed: Integers
    """What each card is called on those boards."""

    @property
    def player(self) -> int | None:
        return self._betting.player

    @property
    def actions(self) -> tuple[TreeAction, ...]:
        """The actions, passive ones first and then by size; none unless a player is to act."""
        return tuple(self._betting.after)

    @property
    def needs_card(self) -> bool:
        return self._betting.next_street is not None

    @property
    def pot(self) -> float:
        """The pot, with every bet so far, called or not."""
        return self.solution.layout.game.pot + sum(self._betting.put_in)

    @property
    def behind(self) -> tuple[float, float]:
        stacks = self.solution.layout.game.behind[:2] - self._betting.put_in
        return float(stacks[OOP]), float(stacks[IP])

    def after(self, action: TreeAction) -> Self:
        """The node that one of `actions` leads to."""
        return replace(self, _betting=self._betting.after[action])

    def deal(self, card: int) -> Self:
        """The node that starts the next street with this card. `needs_card` must be true."""
        assert self._betting.next_street
        if card in self.board:
            raise ArgumentError("the card {card} is there twice", card=CARDS[card])
        renamings = SUIT_SWAPS[self._boards[-1].swaps][:, self._renamed]
        renamed = renamings[renamings[:, card].argmin()]
        boards = *self._boards, self._boards[-1].next_boards[int(renamed[card])]
        return type(self)(
            self.solution, (*self.board, card), self._betting.next_street, boards, renamed
        )

    def reach(self, player: int) -> Range:
        """The player's range here: what they began with, times how often each combo gets here."""
        on_this_street = self._reach_rows(player)[-1]
        return Range(self._by_combo(on_this_street[self._betting.rows[player]], player))

    @cached_property
    def strategy(self) -> Floats:
        """How often each combo takes each action (row); 0 for those that can't be held."""
        assert self.player is not None
        board = self._boards[-1]
        seat = self.solution.layout.seats[board.street][self.player]
        start, stop = seat.starts[1, board.number : board.number + 2] * seat.actions
        weights = self.solution.strategies[self.player][board.street][start:stop]
        rows, entered = self._betting.action_rows, len(seat.entries)
        taken = weights.reshape(seat.actions, -1)[rows.start - entered : rows.stop - entered] + TINY
        return self._by_combo(taken / taken.sum(axis=0), self.player)

    @cached_property
    def frequencies(self) -> Floats:
        """How often the whole range takes each action, given the cards that the opponent holds."""
        assert self.player is not None
        deals = self.reach(self.player).weights * self.reach(1 - self.player).unblocked_weights()
        return (
            self.strategy @ deals / deals.sum() if deals.sum() > 0 else np.zeros(len(self.actions))
        )

    def _reach_rows(self, player: int) -> list[Rows]:
        """The player's reach before the first street, and on each street so far."""
        own, other = self.solution.strategies[player], self.solution.strategies[1 - player]
        # A pass for one player follows the other's strategy, which gives the other's reach.
        opponents_pass = Pass(self.solution.layout, 1 - player, other, own)
        rows = [self.solution.layout.first_reach[player]]
        for board in self._boards:
            rows.append(opponents_pass.reach(board, rows[-1]))
        return rows

    def _by_combo(self, by_place: Rows, player: int) -> Floats:
        combos = self.solution.layout.hands(player, self._boards[-1])[:, COMBO]
        solved = np.zeros((*by_place.shape[:-1], len(COMBOS)))
        solved[..., combos] = by_place[..., : len(combos)]
        return solved[..., COMBO_INDEX[*self._renamed[COMBOS].T]]
