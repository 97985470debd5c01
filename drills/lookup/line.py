"""A line of play through a postflop game. It knows the betting alone, so it needs no solve."""

from dataclasses import dataclass, replace
from typing import Self

from engine.games.postflop.betting import BettingNode, TreeAction, betting_tree
from engine.games.postflop.game import PostflopGame

Step = TreeAction | int
"""An action, or the card that came."""


@dataclass(frozen=True)
class Line:
    game: PostflopGame
    point: BettingNode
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
        """With every bet so far, called or not."""
        return self.game.pot + sum(self.point.put_in)

    @property
    def actions(self) -> tuple[TreeAction, ...]:
        """The check or the fold comes first. There are none unless a player is to act."""
        return tuple(self.point.after)

    @property
    def needs_card(self) -> bool:
        """Not once a player is all in, since no choice is left."""
        return bool(self.point.next_street and self.point.next_street.after)

    def then(self, step: Step) -> Self:
        point = self.point.next_street if isinstance(step, int) else self.point.after[step]
        assert point
        return replace(self, point=point, steps=(*self.steps, step), before=self)
