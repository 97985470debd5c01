"""Discounted CFR (Brown and Sandholm, 2019), run until the exploitability is low enough."""

import os
import warnings
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from math import ceil, inf
from typing import NamedTuple

from engine.arrays import Numbers
from engine.cards.showdown import live_combos
from engine.checks import checked_positive
from engine.errors import ArgumentError
from engine.games.postflop.betting import betting_tree
from engine.games.postflop.game import IP, OOP, PLAYERS, PostflopGame, SizeList, postflop_game
from engine.games.postflop.layout import Layout, PassOptions, Strategy
from engine.games.postflop.runouts import HAND_COLUMNS, LANES, deal_boards

MEMORY_LIMIT = 4.0
"""The most gigabytes that a solve may take, unless the caller sets another limit."""
MAX_ITERATIONS = 10_000
FIRST_CHECK, LONGEST_WAIT = 16, 50
"""The iterations before the exploitability is first measured, and the most between measurements."""
SMALL_GAME = 0.005
"""A game of fewer gigabytes is solved on one thread, as sharing it out would save no time."""
FEW_COMBOS = 150
VALUE_TARGET = 0.0002
"""The exploitability at which values under ICM are within about 0.05% of the pot."""
DECAY = 1.7
"""Exploitability falls about as this power of the iterations, which tells when to measure it."""


@dataclass(frozen=True, eq=False)
class PostflopSolution:
    values: tuple[float, float]
    """The values out of position and in position, in CSTE or else chips. Folding at once is 0."""
    exploitability: float
    """The two players' mean gain from a best response, as a share of what the pot is worth."""
    converged: bool
    """Whether the exploitability reached the target."""
    iterations: int
    layout: Layout = field(repr=False)
    strategies: list[Strategy] = field(repr=False)
    """Each player's average strategy. Read it through `node.first_node`."""


class SolveProgress(NamedTuple):
    iterations: int
    expected: int
    """A guess at the iterations that the whole solve will take. It improves along the way."""
    exploitability: float
    """The latest exploitability that was measured, or infinity before the first."""


class Lock(NamedTuple):
    """A node lock: this player must play the first street as in another solve of the same tree."""

    player: int
    solution: PostflopSolution


def solve_postflop(
    board: str,
    oop: str,
    ip: str,
    pot: float,
    behind: Numbers,
    payouts: Numbers | None,
    *,
    bets: SizeList,
    raises: SizeList,
    target: float = 0.001,
    ip_bets: SizeList | None = None,
    ip_raises: SizeList | None = None,
    bounties: Numbers | None = None,
    cash_share: float | None = None,
    memory_limit: float = MEMORY_LIMIT,
    threads: int | None = None,
    progress: Callable[[SolveProgress], object] | None = None,
) -> PostflopSolution:
    """The equilibrium of two ranges from this board on, under ICM, or for chips with no payouts.

    `behind` is out of position, in position, then everyone else, without the pot. A bet is a share
    of the pot and a raise a multiple of the bet faced; either may be "all-in". `progress` is called
    after each iteration, and cancels the solve by raising. A solve that misses `target` warns.
    """
    game = postflop_game(
        board,
        oop,
        ip,
        pot,
        behind,
        payouts,
        bets=bets,
        raises=raises,
        ip_bets=ip_bets,
        ip_raises=ip_raises,
        bounties=bounties,
        cash_share=cash_share,
    )
    aim = _aim_for_values(game, checked_positive(target, "target"))
    solution = solve(game, aim, memory_limit=memory_limit, threads=threads, progress=progress)
    solution = replace(solution, converged=solution.exploitability <= target)
    if not solution.converged:
        warnings.warn(
            f"the solve did not converge: after {solution.iterations:,} iterations its "
            f"exploitability is {solution.exploitability:.2g} of the pot, not {target:g}",
            RuntimeWarning,
            stacklevel=2,
        )
    return solution


def solve(
    game: PostflopGame,
    target: float = 0.001,
    *,
    lock: Lock | None = None,
    memory_limit: float = MEMORY_LIMIT,
    threads: int | None = None,
    progress: Callable[[SolveProgress], object] | None = None,
) -> PostflopSolution:
    """Solve a game as `solve_postflop` does, but with no warning: the caller reads `converged`."""
    target = checked_positive(target, "target")
    threads = _threads_for(game) if threads is None else ceil(checked_positive(threads, "threads"))
    check_memory(game, threads, checked_positive(memory_limit, "memory_limit"))
    from engine.games.postflop.passes import Pass, workers

    layout = Layout(game)
    regrets, averages = _start(layout, lock), _start(layout, lock)
    locked = lock.player if lock else None
    following = [Pass(layout, p, averages[p], averages[1 - p], locked=locked) for p in PLAYERS]
    checks = _Measurements(target)
    with workers(threads) as mapper:
        for iteration in range(1, MAX_ITERATIONS + 1):
            for own, other in ((OOP, IP), (IP, OOP)):
                training = _discounts(iteration), averages[other], locked
                Pass(layout, own, regrets[own], regrets[other], *training).run(mapper)
            if iteration == checks.due:
                values = [each.value(mapper) for each in following]
                best = [
                    replace(each, options=PassOptions(best=True)).value(mapper)
                    for each in following
                ]
                # Under ICM the game is not zero-sum, so each player's own value must be taken off.
                checks.record(max((sum(best) - sum(values)) / 2, 0.0))
            if progress:
                progress(SolveProgress(iteration, checks.expected, checks.latest))
            if checks.due <= iteration:
                break
    oop, ip = (layout.payoffs.pot * values).tolist()
    return PostflopSolution(
        (oop, ip), checks.latest, checks.latest <= target, iteration, layout, averages
    )


def _aim_for_values(game: PostflopGame, target: float) -> float:
    """The exploitability to aim for, which may be below `target` so that the values are accurate.

    Under ICM the players' errors don't cancel, so values settle later than exploitability does.
    That shows most with few hands, where a turn or a river also costs little to solve further.
    """
    is_narrow = all(len(live_combos(held, game.board)) <= FEW_COMBOS for held in game.ranges)
    if is_narrow and game.payouts is not None and len(game.board) > 3:
        return min(target, max(target / 5, VALUE_TARGET))
    return target


def _start(layout: Layout, lock: Lock | None) -> list[Strategy]:
    strategies = [layout.blank_strategy(player) for player in PLAYERS]
    if lock:
        strategies[lock.player][0][:] = lock.solution.strategies[lock.player][0]
    return strategies


def _discounts(iteration: int) -> PassOptions:
    """The discounts of Discounted CFR for one iteration.

    They use the paper's α = 1.5 and β = 0. Its γ is 2, but 3 takes a tenth fewer iterations on
    rivers.
    """
    age = max(iteration - 1, 1) ** 1.5
    return PassOptions(keep=age / (age + 1), share=float(iteration) ** 3)


class _Measurements:
    """When to measure the exploitability, which costs two iterations, and when to stop."""

    def __init__(self, target: float) -> None:
        self._target, self._lowest, self._lowest_at = target, inf, FIRST_CHECK
        self.due, self.latest = FIRST_CHECK, inf
        self.expected = _iterations_to(target, FIRST_CHECK, 0.05)

    def record(self, exploitability: float) -> None:
        """Record a measurement, and set when the next is `due` unless the solve is over."""
        now, self.latest = self.due, exploitability
        if exploitability < 0.9 * self._lowest:
            self._lowest, self._lowest_at = exploitability, now
        stalled = now >= max(8 * self._lowest_at, 500)
        if exploitability <= self._target or stalled:
            self.expected = now
        else:
            soonest = min(now + max(now // 16, 4), MAX_ITERATIONS)
            self.expected = max(_iterations_to(self._target, now, exploitability), soonest)
            self.due = min(self.expected, 2 * now, now + LONGEST_WAIT)


def _iterations_to(target: float, now: int, exploitability: float) -> int:
    guess = now * (exploitability / target) ** (1 / DECAY)
    return ceil(min(max(guess, now), MAX_ITERATIONS))


def _threads_for(game: PostflopGame) -> int:
    if len(game.board) == 5 or gigabytes_needed(game) < SMALL_GAME:
        return 1
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def gigabytes_needed(game: PostflopGame, threads: int = 1) -> float:
    """Estimate a solve's memory, beyond the 0.15 GB or so that Python and numba take."""
    streets = list(zip(betting_tree(game)[1], deal_boards(game), strict=True))
    total = 0.0
    for player, held in enumerate(game.ranges):
        hands = float(len(live_combos(held, game.board)))
        for street, boards in streets:
            # Each action has a regret and an average, of 4 bytes each.
            strategies = 2 * 4 * street.action_count(player)
            working = 4 * street.row_counts[player] * min(threads, len(boards))
            total += (hands + LANES / 2) * (len(boards) * (strategies + 2 * HAND_COLUMNS) + working)
            hands *= 1 - 2 / (52 - len(boards[0].cards))
    return total / 1e9


def check_memory(game: PostflopGame, threads: int, limit: float) -> None:
    needed = gigabytes_needed(game, threads)
    if needed > limit:
        raise ArgumentError(
            "this solve needs about {needed:,.2f} GB of memory, and the limit is {limit:g} GB: "
            "use fewer sizes of bet and raise, narrow the ranges, or start from a later street",
            needed=needed,
            limit=limit,
        )
