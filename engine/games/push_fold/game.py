"""A push/fold hand at one table: its decisions, the ways it can end, and what each one pays."""

from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple, Self

import numpy as np

from engine.arrays import Floats, Integers
from engine.betting import Post
from engine.cards.showdown import FOLDED, finishing_orders, random_places
from engine.exact.outcomes import Contributions, IcmModel, outcome_values, settle_pots

MAX_ALL_IN = 3
"""Once this many players have chosen to go all in, the rest fold."""


class Decision(NamedTuple):
    seat: int
    all_in: tuple[int, ...]
    """The earlier seats that chose to go in."""


class Ending(NamedTuple):
    """One way for the betting to end."""

    shown: tuple[int, ...]
    """Up to three seats whose cards decide the pot. If there is only one, it wins uncontested."""
    extra: tuple[int, ...]
    """Any further seats in the showdown, all in by posting. Each takes a rank at random."""
    chose: tuple[int, ...]
    """The seats that chose to go in."""


@dataclass(frozen=True)
class Tree:
    """Every decision and ending of a push/fold hand.

    Decision d has two actions: 2d is to fold and 2d + 1 is to go all in. The last action, 2 ×
    len(decisions), marks a seat that never got to act.
    """

    seats: int
    forced: tuple[int, ...]
    """The seats that are all in by posting, from the largest stack down."""
    decisions: dict[Decision, int]
    endings: tuple[Ending, ...]
    """The endings, with the fewest hands shown first. In the very first, everyone folds."""
    actions: Integers
    """What each seat (column) did on the way to each ending (row)."""
    outcomes: Integers
    """Each seat's rank (column) in each outcome, by ending and then by the order of its hands."""
    first_outcomes: Integers
    """Where each order's outcomes start. An order has only one, unless there are `extra` seats."""
    ending_of: Integers
    """The ending that each order belongs to."""

    def by_order(self, by_outcome: Floats) -> Floats:
        """Average a figure for each outcome (row) into a figure for each order."""
        counts = np.diff(self.first_outcomes, append=len(by_outcome))
        means: Floats = (np.add.reduceat(by_outcome, self.first_outcomes).T / counts).T
        return means


@lru_cache(maxsize=32)
def build_tree(seats: int, forced: tuple[int, ...]) -> Tree:
    free = [seat for seat in range(seats) if seat not in forced]
    groups = [group for size in range(MAX_ALL_IN + 1) for group in combinations(free, size)]
    if not forced:
        groups.remove((seats - 1,))  # When everyone folds to the big blind, it has no decision.
    decisions = sorted(Decision(group[-1], group[:-1]) for group in groups if group)
    numbers = {decision: number for number, decision in enumerate(decisions)}

    actions = np.full((len(groups), seats), 2 * len(decisions))
    endings = []
    for row, group in zip(actions, groups, strict=True):
        for seat in free:
            decision = Decision(seat, tuple(earlier for earlier in group if earlier < seat))
            if decision in numbers:
                row[seat] = 2 * numbers[decision] + (seat in group)
        showdown = (*group, *forced) or (seats - 1,)
        endings.append(Ending(showdown[:MAX_ALL_IN], showdown[MAX_ALL_IN:], group))
    blocks = [
        _outcomes(ending, order, seats)
        for ending in endings
        for order in finishing_orders(len(ending.shown)).tolist()
    ]
    outcomes = np.array([outcome for block in blocks for outcome in block])
    firsts = np.cumsum([0, *map(len, blocks[:-1])])
    orders = [len(finishing_orders(len(ending.shown))) for ending in endings]
    ending_of = np.repeat(np.arange(len(endings)), orders)
    return Tree(seats, forced, numbers, tuple(endings), actions, outcomes, firsts, ending_of)


def _outcomes(ending: Ending, order: list[int], seats: int) -> list[list[int]]:
    """Equally likely outcomes in which the hands shown finish in this order."""
    players = len(ending.shown) + len(ending.extra)
    outcomes = []
    for places in random_places(players, len(ending.extra)):
        ranks = [FOLDED] * seats
        left = [place for place in range(players) if place not in places]
        for seat, place in zip(ending.extra, places, strict=True):
            ranks[seat] = place
        for seat, rank in zip(ending.shown, order, strict=True):
            ranks[seat] = left[rank]
        outcomes.append(ranks)
    return outcomes


NOISE = 1e-12
"""A change of less than this share of the largest value is only rounding, and counts as none."""


@dataclass(frozen=True)
class PushFoldGame:
    tree: Tree
    betting: Contributions
    big_blind: float
    payoffs: Floats
    """For each order of each ending (row), the money that each seat gains over a walk."""
    big_blind_values: Floats
    """Roughly what a big blind is worth to each seat. The solver measures its mistakes in these."""
    big_blinds_per_money: float
    """Multiply a payoff by this to get big blinds of CSTE."""

    @classmethod
    def of(cls, stacks: Floats, posts: list[Post], big_blind: float, icm: IcmModel) -> Self:
        antes, blinds = np.array(posts, np.float64).T
        betting = Contributions(stacks, antes, blinds, stacks - antes)
        forced = np.flatnonzero(stacks - antes - blinds <= betting.rounding).tolist()
        tree = build_tree(len(stacks), tuple(sorted(forced, key=lambda seat: -stacks[seat])))
        values = outcome_values(betting, icm, tree.outcomes)
        payoffs = tree.by_order(values)
        payoffs -= payoffs[0]
        payoffs[np.abs(payoffs) < NOISE * np.abs(values).max()] = 0
        chips = np.ptp(settle_pots(betting, tree.outcomes).stacks, axis=0)
        rates = np.ptp(payoffs, axis=0) / np.maximum(chips / big_blind, 1)
        big_blinds_per_money = icm.to_cste(1.0) / big_blind
        return cls(
            tree, betting, big_blind, payoffs, np.where(rates > 0, rates, 1), big_blinds_per_money
        )

    def for_chips(self) -> Self:
        """The same hand if chips were money. Payoffs are then in chips."""
        chips = settle_pots(self.betting, self.tree.outcomes).stacks
        payoffs = self.tree.by_order(chips)
        rates = np.full(self.tree.seats, self.big_blind)
        return replace(
            self,
            payoffs=payoffs - payoffs[0],
            big_blind_values=rates,
            big_blinds_per_money=1 / self.big_blind,
        )
