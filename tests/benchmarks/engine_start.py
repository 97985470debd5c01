"""How long the engine takes to start, and whether its hot loops were vectorised.

Run as `python -m tests.benchmarks.engine_start`. It compiles into caches of its own, and exits with
1 if a command's first run takes more than `FIRST_RUN_LIMIT` times as long as a later one.
"""

import os
import re
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

FIRST_ANSWER = "import engine; engine.bubble_factor(range(1, 50), range(49, 0, -1), 1, 2)"
HANDS = Path(__file__).parents[1] / "trainer/input/hands/samples/three-all-ins.txt"
COMMANDS = (
    [
        "lookup",
        "--payouts",
        "online-236",
        "--left",
        "44",
        "--average",
        "54k",
        "--me",
        "38k",
        "--blinds",
        "2k+",
    ],
    ["ranges", "--payouts", "50,30,20", "--stacks", "2500,900,1400,1200", "--blinds", "100+"],
    ["hands", str(HANDS)],
)
FIRST_RUN_LIMIT = 3
ROUNDS = 5
# Arithmetic on several doubles at once, in x86 and in ARM assembly.
PACKED = re.compile(r"(?:mul|div|add|sub)\d*pd\b|\bf(?:mul|div|ml[as]|add)\b.*\.2d")


def seconds_to_run(script, cache):
    start = time.perf_counter()
    subprocess.run(
        [sys.executable, "-c", script], env=os.environ | {"NUMBA_CACHE_DIR": cache}, check=True
    )
    return time.perf_counter() - start


def processor_seconds(command, folder):
    """Run a command with its cache and its database in `folder`."""
    places = {"NUMBA_CACHE_DIR": folder, "ICMDRILL_DB": str(Path(folder, "history.db"))}
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(
        [sys.executable, "-c", "from trainer.cli import main; main()", *command],
        env=os.environ | places,
        capture_output=True,
        check=True,
    )
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def first_and_later(command):
    """The medians of the processor time with an empty cache, and with the cache that it left."""
    rounds = []
    for _ in range(ROUNDS):
        with tempfile.TemporaryDirectory() as folder:
            rounds.append((processor_seconds(command, folder), processor_seconds(command, folder)))
    return map(median, zip(*rounds, strict=True))


def print_first_runs():
    """Return whether a command missed the limit."""
    missed = False
    for command in COMMANDS:
        first, later = first_and_later(command)
        missed |= first / later > FIRST_RUN_LIMIT
        print(
            f"{command[0]}: first run {first:.2f} s, later {later:.2f} s "
            f"(ratio {first / later:.2f}, at most {FIRST_RUN_LIMIT})"
        )
    return missed


def print_start(cache):
    cold = seconds_to_run("from engine.start import warm_up; warm_up()", cache)
    rounds = [
        (seconds_to_run(FIRST_ANSWER, cache), seconds_to_run("import numba", cache))
        for _ in range(7)
    ]
    warm, bare = map(min, zip(*rounds, strict=True))
    print(f"compiling the kernels for equities, calls and push/fold: {cold:.1f} s")
    print(f"a 49-player bubble factor from a warm cache: {warm:.2f} s")
    print(f"importing numba alone: {bare:.2f} s (ratio {warm / bare:.2f})")


def print_vectorisation(cache):
    os.environ["NUMBA_CACHE_DIR"] = cache  # code loaded from a cache cannot be inspected
    from engine.exact.kernels import crowds, large_field, recount, spectrum, swings

    print("\npacked floating-point instructions in each hot loop")
    for function in (
        crowds._log_series,
        crowds._sum_series,
        spectrum._multiply_out,
        large_field._leave_each_out,
        swings._placing_rates,
        swings._leave_two_out,
        recount._count,
    ):
        packed = len(PACKED.findall(function.inspect_asm(function.signatures[0])))
        print(f"{function.__name__:<18}{packed or 'NONE':>5}")


if __name__ == "__main__":
    missed = print_first_runs()
    for report in (print_start, print_vectorisation):
        with tempfile.TemporaryDirectory() as folder:
            report(folder)
    sys.exit(missed)
