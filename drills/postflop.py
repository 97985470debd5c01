"""A postflop spot solved twice, under ICM and for chips, and the lines of play through it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, Self

import numpy as np

from drills.figures import Figure
from drills.lookup.query import Query
from engine.arrays import Floats
from engine.cards.deck import sum_by_hand
from engine.games.postflop.betting import BettingNode, TreeAction, betting_tree
from engine.games.postflop.game import IP, OOP, PLAYERS, PostflopGame
from engine.games.postflop.solver import (
    Lock,
    PostflopSolution,
    SolveProgress,
    solve,
)

if TYPE_CHECKING:
    # These load numba, so they are imported where a solve has done that already.
    from engine.games.postflop.comparison import Loss
    from engine.games.postflop.node import Node

Step = TreeAction | int
"""An action, or the card that came."""
_RARE_LINE, _RARE_HAND = 0.001, 0.01
"""A line or a hand that is rarer than this is noise from the solver's early iterations."""


@dataclass(frozen=True)
class Line:
    """A line of play. It depends only on the betting tree, so it needs no solve."""

    game: PostflopGame
    node: BettingNode
    steps: tuple[Step, ...] = ()
    before: "Line | None" = None

    @classmethod
    def start(cls, game: PostflopGame) -> Self:
        return cls(game, betting_tree(game)[0])

    @property
    def board(self) -> tuple[int, ...]:
        return *self.game.board, *(step for step in self.steps if isinstance(step, int))

    @property
    def pot(self) -> float:
        """The pot with every bet so far, called or not."""
        return self.game.pot + sum(self.node.put_in)

    @property
    def actions(self) -> tuple[TreeAction, ...]:
        """The check or the fold comes first. There are none unless a player is to act."""
        return tuple(self.node.after)

    @property
    def needs_card(self) -> bool:
        """Whether a card comes next. None is needed after an all-in, since no choice is left."""
        return bool(self.node.next_street and self.node.next_street.after)

    def then(self, step: Step) -> Self:
        node = self.node.next_street if isinstance(step, int) else self.node.after[step]
        assert node
        return replace(self, node=node, steps=(*self.steps, step), before=self)


class SolveKind(Enum):
    ICM = auto()
    CHIPS = auto()
    LOCK_OOP = auto()
    LOCK_IP = auto()


ProgressCallback = Callable[[SolveKind, SolveProgress], object]
"""Called after each iteration. It cancels the solve by raising."""


@dataclass(frozen=True)
class PostflopSpot:
    query: Query
    game: PostflopGame
    target: float
    memory_limit: float
    scale: int = 1
    """How many of the game's chips make one real chip. The solver rounds bets to whole chips."""

    def chips(self, in_game: float) -> Figure:
        return self.query.situation.units.chips(in_game / self.scale)

    def solve(
        self, kind: SolveKind, watch: ProgressCallback, lock: Lock | None = None
    ) -> PostflopSolution:
        game = self.game.for_chips() if kind is SolveKind.CHIPS else self.game
        progress, limit = partial(watch, kind), self.memory_limit
        return solve(game, self.target, lock=lock, memory_limit=limit, progress=progress)


class NodeStrategy(NamedTuple):
    """What one strategy does at one decision."""

    frequencies: Floats
    """How often the whole range takes each action."""
    by_hand: Floats
    """How often each of the 169 hands takes each action (row); NaN for a hand not held here."""


@dataclass(frozen=True)
class Comparison:
    spot: PostflopSpot
    icm: PostflopSolution
    chips: PostflopSolution
    losses: "tuple[Loss, ...]"
    """What each player loses by playing the chip-EV strategy against the ICM equilibrium."""
    locked: "tuple[Loss, ...]" = ()
    """The losses when only the first street is played for chips, and the rest is solved again."""
    locked_exploitability: float | None = None

    @classmethod
    def of(cls, spot: PostflopSpot, watch: ProgressCallback) -> Self:
        icm, chips = spot.solve(SolveKind.ICM, watch), spot.solve(SolveKind.CHIPS, watch)
        from engine.games.postflop.comparison import loss_against

        return cls(spot, icm, chips, tuple(loss_against(icm, chips, each) for each in PLAYERS))

    def with_lock(self, watch: ProgressCallback) -> Self:
        from engine.games.postflop.comparison import loss_when_locked

        def lock(player: int, kind: SolveKind) -> "tuple[Loss, float]":
            solved = self.spot.solve(kind, watch, Lock(player, self.chips))
            return loss_when_locked(self.icm, solved, player), solved.exploitability

        (oop, first), (ip, second) = lock(OOP, SolveKind.LOCK_OOP), lock(IP, SolveKind.LOCK_IP)
        return replace(self, locked=(oop, ip), locked_exploitability=max(first, second))

    @property
    def exploitability(self) -> float:
        """The highest exploitability of any of the solves."""
        return max(
            self.icm.exploitability, self.chips.exploitability, self.locked_exploitability or 0
        )

    @property
    def converged(self) -> bool:
        return self.exploitability <= self.spot.target

    def strategies(self, line: Line) -> tuple[NodeStrategy | None, NodeStrategy | None]:
        """Under ICM, then for chips. None if nobody acts, or that solution never takes the line."""
        return _strategy_at(self.icm, line), _strategy_at(self.chips, line)


def _strategy_at(solution: PostflopSolution, line: Line) -> NodeStrategy | None:
    node, chance = _follow(solution, line)
    if node.player is None or chance < _RARE_LINE:
        return None
    reach = node.reach(node.player).weights
    held = sum_by_hand(reach)
    dealt = sum_by_hand(line.game.ranges[node.player].on(node.board).weights)
    kept = np.divide(held, dealt, out=np.zeros_like(held), where=dealt > 0)
    held[kept <= _RARE_HAND * kept.max()] = np.nan
    return NodeStrategy(
        node.frequencies, np.array([sum_by_hand(row * reach) for row in node.strategy]) / held
    )


def _follow(solution: PostflopSolution, line: Line) -> "tuple[Node, float]":
    """The end of the line, and the chance that its actions are taken."""
    from engine.games.postflop.node import first_node

    node, chance = first_node(solution), 1.0
    for step in line.steps:
        if isinstance(step, int):
            node = node.deal(step)
        else:
            chance *= node.frequencies[node.actions.index(step)]
            node = node.after(step)
    return node, chance
