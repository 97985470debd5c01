"""How quick the app feels in a real terminal, beside a bare Textual app and beside numba's import.

    python -m tests.benchmarks.feel

Times are medians of runs that take turns.
"""

import compileall
import os
import subprocess
import sys
import time
from datetime import datetime
from itertools import count
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import numpy as np

from tests.benchmarks.terminal import COMMAND, DECISION, PLAY_KEYS, QUESTION, REVEAL, App

ROUNDS = 9
FRAME = 1 / 60
BARE = """
from textual.app import App
from textual.widgets import Input, Static

class Bare(App):
    def compose(self):
        yield Static("Work out D")
        yield Input()

Bare().run()
"""
LOOKUP = "lookup --payouts wsop-main-2023 --left 49 --average 12.2m --me 8.45m --villain 5.3m"


class Bench:
    def __init__(self, folder):
        self._paths = (Path(folder, str(number)) for number in count())

    def app(self, *, cold=False):
        cache = {"NUMBA_CACHE_DIR": str(next(self._paths))} if cold else {}
        now = datetime.now().astimezone()
        return App(next(self._paths), now, "drill", "--skill", "chain", "--count", "50", **cache)

    def table(self):
        return App(next(self._paths), datetime.now().astimezone(), "play", "--stage", "final-table")

    def bare(self):
        return App("", datetime.now().astimezone(), command=(sys.executable, "-c", BARE))


def until(app, text):
    began = time.perf_counter()
    app.shows(text)
    return time.perf_counter() - began


def start(app):
    with app:
        return until(app, QUESTION)


def echoes(app, seconds):
    """How long each key takes to appear, from the first question on."""
    with app:
        app.shows(QUESTION)
        waits, deadline = [], time.monotonic() + seconds
        while time.monotonic() < deadline:
            app.type("§")
            waits.append(until(app, "§".encode()))
            app.type("\x7f")
            app.idle(0.08)
    return waits


def reveals(app):
    """From the last Enter to the reveal, with the engine warm and the answer committed between."""
    with app:
        waits = []
        for turn in range(2 * ROUNDS):
            app.shows(QUESTION)
            app.type("5m\r1.1\r2")
            app.idle(0.4 if turn else 5)
            app.type("\r")
            waits.append(until(app, REVEAL))
            app.type("\r")
    return waits


def next_hands(app, count=20):
    """From a fold to what follows it, after two seconds of thought, with the decision committed."""
    with app:
        waits, seen = [], None
        while len(waits) < count:
            seen = seen or app.shows_one_of(*PLAY_KEYS)
            app.idle(2 if seen in (DECISION, REVEAL) else 0.4)
            app.type(PLAY_KEYS[seen])
            if seen == DECISION:
                began, seen = time.perf_counter(), app.shows_one_of(*PLAY_KEYS, b"Last decision")
                waits.append(time.perf_counter() - began)
                seen = seen if seen in PLAY_KEYS else None
            else:
                seen = None
    return waits


def run(*command, **environment):
    began = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True, env=os.environ | environment)
    return time.perf_counter() - began


def compare(label, ours, theirs, baseline):
    ours, theirs = map(median, zip(*((ours(), theirs()) for _ in range(ROUNDS)), strict=True))
    print(f"{label}: {ours:.2f} s, {ours / theirs:.2f} times {baseline} ({theirs:.2f} s)")


def report(label, waits):
    middle, worst = median(waits), max(waits)
    print(
        f"{label}: median {middle / FRAME:.1f} frames, worst {worst / FRAME:.1f}, of {len(waits)}"
    )


def main():
    for room in ("db", "drills", "engine", "trainer"):  # As an install does, and as Textual has.
        compileall.compile_dir(Path(__file__).parents[2] / room, quiet=1)
    with TemporaryDirectory() as folder:
        bench, db = Bench(folder), str(Path(folder, "lookup.db"))
        run(*COMMAND, *LOOKUP.split(), ICMDRILL_DB=db)
        compare(
            "first question, cold cache",
            lambda: start(bench.app(cold=True)),
            lambda: start(bench.bare()),
            "a bare app",
        )
        report("key echo, bare app", echoes(bench.bare(), 3))
        report("key echo while numba compiles", echoes(bench.app(cold=True), 8))
        report("reveal", revealed := reveals(bench.app()))
        report("next hand", hands := next_hands(bench.table()))
        middle, slow = (each / median(revealed) for each in np.quantile(hands, [0.5, 0.95]))
        print(f"next hand, in reveals: median {middle:.2f}, 95th percentile {slow:.2f}")
        compare(
            "one-shot lookup",
            lambda: run(*COMMAND, *LOOKUP.split(), ICMDRILL_DB=db),
            lambda: run(sys.executable, "-c", "import numba"),
            "import numba",
        )


if __name__ == "__main__":
    main()
