"""How long the engine takes to start, and whether its hot loops were vectorised.

Run as `python -m tests.benchmarks.engine_start`. It compiles into caches of its own.
"""

import os
import re
import subprocess
import sys
import tempfile
import time

FIRST_ANSWER = "import engine; engine.bubble_factor(range(1, 50), range(49, 0, -1), 1, 2)"
FIRST_SOLVE = "import engine; engine.push_fold([10, 10, 10], [2, 1], 1, 2)"
# Arithmetic on several doubles at once, in x86 and in ARM assembly.
PACKED = re.compile(r"(?:mul|div|add|sub)\d*pd\b|\bf(?:mul|div|ml[as]|add)\b.*\.2d")


def seconds_to_run(script, cache):
    start = time.perf_counter()
    subprocess.run(
        [sys.executable, "-c", script], env=os.environ | {"NUMBA_CACHE_DIR": cache}, check=True
    )
    return time.perf_counter() - start


def print_start(cache):
    cold = seconds_to_run("from engine.exact.icm import warm_up; warm_up()", cache)
    rounds = [
        (seconds_to_run(FIRST_ANSWER, cache), seconds_to_run("import numba", cache))
        for _ in range(7)
    ]
    warm, bare = map(min, zip(*rounds, strict=True))
    print(f"compiling the kernels for equities and calls: {cold:.1f} s")
    print(f"then a first push/fold solve: {seconds_to_run(FIRST_SOLVE, cache):.1f} s")
    print(f"a 49-player bubble factor from a warm cache: {warm:.2f} s")
    print(f"importing numba alone: {bare:.2f} s (ratio {warm / bare:.2f})")


def print_vectorisation(cache):
    os.environ["NUMBA_CACHE_DIR"] = cache  # code loaded from a cache cannot be inspected
    from engine.exact.kernels import large_field, spectrum, swings

    print("\npacked floating-point instructions in each hot loop")
    for function in (
        spectrum._log_series,
        spectrum._sum_series,
        spectrum._multiply_out,
        large_field._leave_each_out,
        swings._placing_rates,
        swings._leave_two_out,
        swings._count,
    ):
        packed = len(PACKED.findall(function.inspect_asm(function.signatures[0])))
        print(f"{function.__name__:<18}{packed or 'NONE':>5}")


if __name__ == "__main__":
    for report in (print_start, print_vectorisation):
        with tempfile.TemporaryDirectory() as folder:
            report(folder)
