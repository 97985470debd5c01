"""The betting tree. It is the same whatever cards come, so each street's part is laid out once.

The solver works on rows: a player has one for each line that enters a street, then one for each of
their actions on it. A node of the tree is known by each player's latest row.
"""

from dataclasses import dataclass, field
from math import floor
from typing import NamedTuple

from engine.betting import Move
from engine.errors import ArgumentError
from engine.games.postflop.game import IP, OOP, PostflopGame

MAX_ACTIONS = 20_000
"""The most actions in a betting tree, counting each street once however many cards can come."""


class TreeAction(NamedTuple):
    move: Move
    chips: float = 0
    """The total on this street after a bet or a raise, or the chips that a call adds."""
    all_in: bool = False
    """Whether the action puts in the whole effective stack."""


@dataclass(eq=False)
class BettingNode:
    """A decision or, with no `player` to act, the end of a street or of the hand."""

    put_in: tuple[float, float]
    """Each player's bets since the game began."""
    rows: tuple[int, int]
    player: int | None = None
    after: dict[TreeAction, "BettingNode"] = field(default_factory=dict)
    folded_by: int | None = None
    next_street: "BettingNode | None" = None

    @property
    def stake(self) -> float:
        """The chips that each player has put in and the other has matched."""
        return min(self.put_in)

    @property
    def action_rows(self) -> slice:
        """The rows of a decision's actions, among those of the player who makes it."""
        assert self.player is not None
        first = next(iter(self.after.values())).rows[self.player]
        return slice(first, first + len(self.after))


@dataclass
class StreetTree:
    """One street's part of the betting tree, for every line that reaches the street."""

    entries: list[tuple[int, int]]
    """For each line that enters it, the players' rows in the street before."""
    row_counts: list[int]
    decisions: list[BettingNode] = field(default_factory=list)
    """Each decision is listed before those that it leads to."""
    ends: list[BettingNode] = field(default_factory=list)
    """The folds and, on the river, the showdowns."""

    def action_count(self, player: int) -> int:
        return self.row_counts[player] - len(self.entries)


def betting_tree(game: PostflopGame) -> tuple[BettingNode, list[StreetTree]]:
    """The root of the game's betting tree, and the tree's streets."""
    builder = _TreeBuilder(game)
    return builder.root, builder.streets


class _TreeBuilder:
    def __init__(self, game: PostflopGame) -> None:
        self._game = game
        self._actions_left = MAX_ACTIONS
        self.streets: list[StreetTree] = []
        start = BettingNode((0, 0), (0, 0))
        continuing = [start]
        for _ in range(len(game.board), 6):
            entering, continuing = continuing, []
            self.streets.append(StreetTree([line.rows for line in entering], [len(entering)] * 2))
            for row, line in enumerate(entering):
                line.next_street = BettingNode(line.put_in, (row, row))
                if line.stake < game.effective_stack:
                    continuing += self._decide(line.next_street, OOP, line.stake)
                else:
                    continuing.append(line.next_street)
        self.streets[-1].ends += continuing
        assert start.next_street
        self.root = start.next_street

    def _decide(self, node: BettingNode, player: int, earlier: float) -> list[BettingNode]:
        """Build the street from this player's turn. Return the lines that end it with no fold."""
        street = self.streets[-1]
        node.player = player
        street.decisions.append(node)
        for action, total in self._choices(node, player, earlier).items():
            put_in, rows = list(node.put_in), list(node.rows)
            put_in[player], rows[player] = total, street.row_counts[player]
            street.row_counts[player] += 1
            node.after[action] = BettingNode((put_in[OOP], put_in[IP]), (rows[OOP], rows[IP]))
        self._actions_left -= len(node.after)
        if self._actions_left < 0:
            raise ArgumentError(
                "the betting has more than {limit:,} actions: use fewer or larger bets and raises",
                limit=MAX_ACTIONS,
            )
        continuing = []
        for action, child in node.after.items():
            if action.move == Move.FOLD:
                child.folded_by = player
                street.ends.append(child)
            elif action.move == Move.CALL or (action.move, player) == (Move.CHECK, IP):
                continuing.append(child)
            else:
                continuing += self._decide(child, 1 - player, earlier)
        return continuing

    def _choices(self, node: BettingNode, player: int, earlier: float) -> dict[TreeAction, float]:
        """Each action, and the player's total after it. `earlier` went in on past streets."""
        stack, sizes = self._game.effective_stack, self._game.sizes[player]
        own, faced = node.put_in[player], node.put_in[1 - player]
        if own == faced:
            choices, move = {TreeAction(Move.CHECK): own}, Move.BET
            amounts = [share * (self._game.pot + 2 * earlier) for share in sizes.bets]
        else:
            call = TreeAction(Move.CALL, faced - own, faced == stack)
            choices, move = {TreeAction(Move.FOLD): own, call: faced}, Move.RAISE
            amounts = [multiple * (faced - earlier) for multiple in sizes.raises]
        for amount in sorted(amounts):
            total = (
                stack if earlier + amount >= stack else min(earlier + _whole_chips(amount), stack)
            )
            if total > faced:
                choices[TreeAction(move, total - earlier, total == stack)] = total
        return choices


def _whole_chips(chips: float) -> float:
    """Round half up, to at least one chip. The inner rounding keeps 0.145 × 100 at 14.5."""
    return float(max(floor(round(chips, 6) + 0.5), 1))
