"""`icmdrill hands`, end to end, on 5,000 made-up hands and on 50,000, with nothing typed.

The larger may take 12 times as long, and 500 MB. Run as `python -m tests.benchmarks.hands_judged
[HANDS]`; HANDS is the larger number.
Each run has a process and a database of its own, and is timed by the processor. The engine is
loaded first, so that its start does not flatter the ratios. Not for Windows.
"""

import io
import resource
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stdout
from multiprocessing import get_context
from pathlib import Path

import engine
from drills.pricing import equilibrium
from tests.benchmarks.hands_scale import MOST_MEGABYTES, WORST_RATIO
from tests.trainer.input.hands.made_up import PRIZES, made_up_hands
from tests.trainer.input.hands.writers import WRITERS
from trainer.cli import cli


def measure(folder):
    engine.push_fold([10, 20, 30], PRIZES, 1, 2)
    engine.hand_equity("AA", "KK", "2c3d4h")
    arguments = ["hands", f"{folder}/hands.txt", "--db", f"{folder}/a.db"]
    start = time.process_time()
    with redirect_stdout(io.StringIO()) as printed:
        cli(arguments, standalone_mode=False)
    seconds = time.process_time() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak / (1e6 if sys.platform == "darwin" else 1e3)
    totals, solves = printed.getvalue().splitlines()[0], equilibrium._solved.cache_info().misses
    return totals, solves, seconds, megabytes


def run(number):
    with tempfile.TemporaryDirectory() as folder:
        with Path(folder, "hands.txt").open("w", encoding="utf-8") as file:
            file.writelines(map(WRITERS["PokerStars"], made_up_hands(number)))
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            totals, solves, seconds, megabytes = process.submit(measure, folder).result()
    assert totals.startswith(f"{number:,} hands")
    print(f"{totals}\n  {solves:,} solves  {seconds:.1f} s  {megabytes:.0f} MB")
    return seconds, megabytes


def main():
    large = int(sys.argv[1]) if len(sys.argv) > 1 else 50_000
    small, _ = run(large // 10)
    seconds, megabytes = run(large)
    print(f"ten times the hands: {seconds / small:.1f}")
    return int(not (seconds / small <= WORST_RATIO and megabytes < MOST_MEGABYTES))


if __name__ == "__main__":
    sys.exit(main())
