"""The postflop solver's speed and memory against their targets, and its gain from all the cores.

Run as `python -m tests.benchmarks.postflop_speed [river] [turn] [flop] [--cores]`. It exits with 1
if a target is missed. `--cores` compares one thread with all of them by the clock on the wall, so
it needs a quiet machine.
"""

import os
import resource
import subprocess
import sys
import time

from engine import solve_postflop
from tests.benchmarks.engine_rivals import MAIN_EVENT, monte_carlo, realistic_stacks, seconds

TABLE = {
    "oop": "TT-22, AJs-A2s, KJs-K2s, Q2s+, J4s+, T6s+, 96s+, 85s+, 74s+, 63s+, 53s+, 43s, "
    "AJo-A2o, K7o+, Q8o+, J8o+, T8o+, 98o, 87o, 76o",
    "ip": "22+, A2s+, K2s+, Q5s+, J7s+, T7s+, 96s+, 86s+, 75s+, 65s, 54s, "
    "A4o+, K9o+, Q9o+, J9o+, T9o",
    "pot": 100,
    "behind": [250, 700, 400, 150, 90],
    "payouts": [40, 27, 19, 14],
}
SPOTS = {
    "river": {"board": "Ks9d5c2h7s", "bets": [0.33, 0.66, 1, "all-in"], "raises": [3, "all-in"]},
    "turn": {"board": "Ks9d5c2h", "bets": [0.33, 0.75, "all-in"], "raises": [3]},
    "flop": {"board": "Ks9d5c", "bets": [0.5], "raises": [3], "target": 0.005},
}
MOST_UNITS = {"river": 0.5, "turn": 100, "flop": 2000}
MOST_GIGABYTES = 1.5


def timed(street, threads, clock):
    start = clock()
    solution = solve_postflop(**TABLE, **SPOTS[street], threads=threads)
    return clock() - start, solution.iterations, solution.exploitability, solution.converged


def meets_targets(street):
    """The unit is the 2,048-player Monte Carlo of the engine's benchmark."""
    unit = seconds(monte_carlo, realistic_stacks(2048), MAIN_EVENT)
    rounds = [timed(street, 1, time.process_time) for _ in range(5 if street == "river" else 1)]
    taken, iterations, exploitability, converged = min(rounds)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    gigabytes = peak / 1e9 if sys.platform == "darwin" else peak * 1024 / 1e9
    met = converged and taken / unit <= MOST_UNITS[street] and gigabytes <= MOST_GIGABYTES
    print(
        f"{street:<6}{taken / unit:>8.3g} units of {unit * 1e3:.0f} ms, "
        f"at most {MOST_UNITS[street]:<5}{iterations:>4} iterations to {exploitability:.3%}, "
        f"peak {gigabytes:.2f} GB  {'ok' if met else 'MISSED'}"
    )
    return met


def same_on_all_cores(street):
    (one, *alone), (many, *shared) = (timed(street, n, time.perf_counter) for n in (1, None))
    print(
        f"{street:<6}{one:.3g} s on one thread, {many:.3g} s on {os.cpu_count()} cores: "
        f"{one / many:.2f} times as fast, {'the same' if alone == shared else 'A DIFFERENT'} result"
    )
    return alone == shared


def main(arguments):
    measure = same_on_all_cores if "--cores" in arguments else meets_targets
    streets = [street for street in SPOTS if street in arguments] or SPOTS
    # Compiling happens once for an installation, so its memory is kept out of this process's peak.
    kernels = "engine.cards.evaluator, engine.exact.kernels.swings, engine.games.postflop.kernels"
    subprocess.run([sys.executable, "-c", f"import {kernels}"], check=True)
    solve_postflop(**TABLE, **SPOTS["river"])  # loads the kernels
    return int(not all(list(map(measure, streets))))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
