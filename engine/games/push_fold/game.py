"""A push/fold hand at one table: its tree, and what each ending pays each seat."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from engine.arrays import Floats
from engine.exact.outcomes import Tournament, outcome_values
from engine.exact.posting import Post
from engine.exact.side_pots import ChipsIn, settle_pots
from engine.games.push_fold.tree import Tree, build_tree

NOISE = 1e-12
"""Of the largest value. An outcome that changes a seat's value by less has changed nothing."""


@dataclass(frozen=True)
class PushFoldGame:
    tree: Tree
    betting: ChipsIn
    big_blind: float
    payoffs: Floats
    """By order of an ending (row) and seat: the money gained over a hand in which all fold."""
    per_big_blind: Floats
    """Roughly what a big blind is worth to each seat, which is the scale for its mistakes."""
    in_big_blinds: float
    """What turns a payoff into big blinds of CSTE."""

    @classmethod
    def of(
        cls, stacks: Floats, posts: list[Post], big_blind: float, tournament: Tournament
    ) -> Self:
        antes, blinds = np.array(posts, np.float64).T
        betting = ChipsIn(stacks, antes, blinds, stacks - antes)
        forced = np.flatnonzero(stacks - antes - blinds <= betting.rounding).tolist()
        tree = build_tree(len(stacks), tuple(sorted(forced, key=lambda seat: -stacks[seat])))
        values = outcome_values(betting, tournament, tree.outcomes)
        payoffs = tree.by_order(values)
        payoffs -= payoffs[0]
        payoffs[np.abs(payoffs) < NOISE * np.abs(values).max()] = 0
        chips = np.ptp(settle_pots(betting, tree.outcomes).stacks, axis=0)
        rates = np.ptp(payoffs, axis=0) / np.maximum(chips / big_blind, 1)
        in_big_blinds = tournament.in_chips(1.0) / big_blind
        return cls(tree, betting, big_blind, payoffs, np.where(rates > 0, rates, 1), in_big_blinds)

    def for_chips(self) -> Self:
        """The same hand if chips were money. Payoffs are then in chips."""
        chips = settle_pots(self.betting, self.tree.outcomes).stacks
        payoffs = self.tree.by_order(chips)
        rates = np.full(self.tree.seats, self.big_blind)
        return replace(
            self,
            payoffs=payoffs - payoffs[0],
            per_big_blind=rates,
            in_big_blinds=1 / self.big_blind,
        )
