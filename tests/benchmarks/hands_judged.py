"""`icmdrill hands`, end to end, on 5,000 made-up hands and on 50,000.

The larger may take 12 times as long, and 500 MB. Run as `python -m tests.benchmarks.hands_judged
[HANDS]`; HANDS is the larger number. Each run has a process and a database of its own, and is timed
by the processor. The engine is loaded first, so that its start does not flatter the ratio. Not for
Windows.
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


class Timed(io.StringIO):
    first = 0.0

    def write(self, text):
        self.first = self.first or (time.process_time() if text.strip() else 0.0)
        return super().write(text)


def measure(folder):
    engine.push_fold([10, 20, 30], PRIZES, 1, 2)
    engine.hand_equity("AA", "KK", "2c3d4h")
    payouts = ",".join(f"{prize:g}" for prize in PRIZES)
    arguments = ["hands", f"{folder}/hands.txt", "--payouts", payouts, "--db", f"{folder}/a.db"]
    start = time.process_time()
    with redirect_stdout(Timed()) as printed:
        cli(arguments, standalone_mode=False)
    seconds = time.process_time() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak / (1e6 if sys.platform == "darwin" else 1e3)
    totals, solves = printed.getvalue().splitlines()[-1], equilibrium._solved.cache_info().misses
    return totals, solves, printed.first - start, seconds, megabytes


def main():
    large = int(sys.argv[1]) if len(sys.argv) > 1 else 50_000
    times, passed = [], True
    for number in (large // 10, large):
        with tempfile.TemporaryDirectory() as folder:
            with Path(folder, "hands.txt").open("w", encoding="utf-8") as file:
                file.writelines(map(WRITERS["PokerStars"], made_up_hands(number)))
            with ProcessPoolExecutor(1, get_context("spawn")) as process:
                totals, solves, first, seconds, megabytes = process.submit(measure, folder).result()
        times.append(seconds)
        ratio = seconds / times[0]
        print(totals)
        print(
            f"  {solves:,} solves  first result {first:.1f} s  all {seconds:.1f} s  "
            f"ratio {ratio:.1f}  {megabytes:.0f} MB"
        )
        passed &= totals.startswith(f"{number:,} hands")
        passed &= ratio <= WORST_RATIO and megabytes < MOST_MEGABYTES
    return int(not passed)


if __name__ == "__main__":
    sys.exit(main())
