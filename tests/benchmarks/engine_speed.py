"""The engine's speed, memory and accuracy against their targets, and its reach against rivals.

Run as `python -m tests.benchmarks.engine_speed`. It exits with 1 if a target is missed.
"""

import resource
import sys
from itertools import count

import numpy as np
from pokerkit import calculate_icm

from engine.checks import MAX_PLAYERS
from engine.exact.icm import equities
from engine.exact.kernels.subsets import place_matrix
from engine.exact.pressure import bubble_factors
from engine.start import warm_up
from tests.benchmarks.engine_rivals import (
    MAIN_EVENT,
    TRIALS,
    monte_carlo,
    power_ladder,
    realistic_stacks,
    seconds,
)
from tests.engine.oracles import linear_ladder, on_linear_ladder, places_against_two_groups


def by_pokerkit(stacks, payouts):
    return calculate_icm(payouts[: len(stacks)].tolist(), stacks.tolist())


def by_subsets(stacks, payouts):
    return place_matrix(stacks) @ payouts[: len(stacks)]


def ratio(name, ours, theirs, limit):
    return f"{name} ({ours * 1e3:.3g} ms / {theirs * 1e3:.4g} ms)", ours / theirs, limit


def scaling():
    # This comes first, so that the process's peak memory is the engine's and not a rival's.
    small, large = (
        seconds(equities, realistic_stacks(players), power_ladder(players))
        for players in (10**5, 10**6)
    )
    yield ratio("1,000,000 players / 100,000", large, small, 15)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    yield "peak memory of the process, MB", peak / (1e6 if sys.platform == "darwin" else 1e3), 500


def speed():
    table = realistic_stacks(9)
    ours = seconds(equities, table, MAIN_EVENT, calls=1000)
    yield ratio(
        "9 players / pokerkit", ours, seconds(by_pokerkit, table, MAIN_EVENT, rounds=3), 1e-4
    )
    for players, limit in ((2048, 0.5), (10_043, 0.1)):
        stacks = realistic_stacks(players)
        ours, theirs = (seconds(solve, stacks, MAIN_EVENT) for solve in (equities, monte_carlo))
        yield ratio(f"{players:,} players / Monte Carlo", ours, theirs, limit)
    stacks = realistic_stacks(2048)
    matrix = seconds(bubble_factors, stacks, MAIN_EVENT, range(9))
    yield ratio(
        "9-seat matrix in 2,048 / equities", matrix, seconds(equities, stacks, MAIN_EVENT), 5
    )


def worst_error(players):
    """Over a linear ladder with all stacks different, and three ladders against two groups."""
    stacks = realistic_stacks(players)
    seats = [stacks.argmin(), stacks.argmax(), *range(30)]
    errors = list(
        equities(stacks, linear_ladder(players))[seats] / on_linear_ladder(stacks, seats) - 1
    )
    first, second = (60_000, players - 301), (900_000, 300)
    ladders = (MAIN_EVENT, power_ladder(players), np.ones(players // 10))
    for hero in (1, 50_000, 2_000_000):
        stacks = np.repeat([hero, first[0], second[0]], [1, first[1], second[1]])
        places = places_against_two_groups(hero, first, second, max(map(len, ladders)))
        errors += [equities(stacks, p)[0] / (places[: len(p)] @ p) - 1 for p in ladders]
    return np.abs(errors).max()


def accuracy():
    for players, limit in ((2048, 1e-11), (20_000, 1e-11), (10**6, 1e-9)):
        yield f"relative error, {players:,} players", worst_error(players), limit


def largest_in_a_second(solve, sizes, ladder):
    largest = None
    for players in sizes:
        taken = seconds(solve, realistic_stacks(players), ladder(players), rounds=1)
        if taken > 1:
            break
        largest = players, taken
    return largest


def print_reach():
    print("\nLargest field solved in a second")
    for name, solve, sizes, ladder in (
        ("permutations (pokerkit)", by_pokerkit, count(7), lambda _: MAIN_EVENT),
        ("subset programming", by_subsets, count(18), lambda _: MAIN_EVENT),
        (f"Monte Carlo, {TRIALS:,} trials", monte_carlo, count(10_000, 5000), power_ladder),
        ("this engine, up to its limit", equities, (10**5, 10**6, MAX_PLAYERS), power_ladder),
    ):
        players, taken = largest_in_a_second(solve, sizes, ladder)
        line = f"{name:<30}{players:>10,} players in {taken:.2f} s"
        if solve is monte_carlo:
            spot = realistic_stacks(players), ladder(players)
            errors = np.abs(monte_carlo(*spot) / equities(*spot) - 1)
            line += f", off by {np.median(errors):.0%} (median) and {errors.max():.0%} (worst)"
        print(line)


def main():
    warm_up()
    missed = False
    for measure in (scaling, speed, accuracy):
        for name, figure, limit in measure():
            missed |= not figure <= limit
            verdict = "ok" if figure <= limit else "MISSED"
            print(f"{name:<62}{figure:>10.3g}  at most {limit:<8g}{verdict}")
    print_reach()
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
