"""What the engine benchmarks share: the field, the clock and the Monte Carlo baseline."""

import time

import numpy as np

from drills.tournament.ladder import real_ladders
from engine.exact.icm import prizes_left

MAIN_EVENT = real_ladders()["wsop-main-2023"].payouts
TRIALS = 1000


def realistic_stacks(players):
    return np.random.default_rng(players).gamma(2.8, 1e5, players)


def power_ladder(players):
    """Pays 15% of the field, a different prize for each place."""
    return 100 + 1e6 / np.arange(1, round(0.15 * players) + 1)


def monte_carlo(stacks, payouts):
    clocks = np.random.default_rng(0).standard_exponential((TRIALS, len(stacks))) / stacks
    paid = min(len(stacks), len(payouts))
    winners = np.argsort(clocks, axis=1)[:, :paid]
    prizes = np.tile(prizes_left(payouts, paid), TRIALS)
    return np.bincount(winners.ravel(), prizes, len(stacks)) / TRIALS


def seconds(work, *arguments, rounds=5, calls=1):
    """The best round's processor time for one call, which other programs disturb the least."""
    times = []
    for _ in range(rounds):
        start = time.process_time()
        for _ in range(calls):
            work(*arguments)
        times.append((time.process_time() - start) / calls)
    return min(times)
