"""How the app's start, its review and a save grow from 1,000 answers to 100,000.

    python -m tests.benchmarks.scale [ANSWERS [ROUNDS]]

Both logs cover the same 1,000 days. Each launch of the real app is on a new day, so it also folds
yesterday into the checkpoint. Times are medians, with the two sizes taking turns.
"""

import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from db.store import Store
from tests.answers import append_all, fill, make_answer
from tests.benchmarks.terminal import COMMAND, QUESTION, App

START = datetime.now().astimezone().replace(hour=12)


def seconds(action, *arguments):
    began = time.perf_counter()
    action(*arguments)
    return time.perf_counter() - began


def first_question(store, now):
    append_all(store, [make_answer(day=now.date() - timedelta(days=1)) for _ in range(12)])
    with App(store.path, now, "drill", "--skill", "chain") as app:
        return seconds(app.shows, QUESTION)


def review(store, now):
    environment = os.environ | {"ICMDRILL_DB": str(store.path), "ICMDRILL_NOW": now.isoformat()}
    options = {"env": environment, "check": True, "capture_output": True}
    return seconds(lambda: subprocess.run([*COMMAND, "review"], **options))


def review_screen(store, now):
    with App(store.path, now, "review") as app:
        return seconds(app.shows, b"What should I do now")


def save(store, now):
    store.check_usable()
    return seconds(store.append, make_answer(day=now.date()))


def saves_during_a_backup(store):
    waits = []
    with ThreadPoolExecutor(1) as pool:
        backing_up = pool.submit(seconds, store.back_up_daily)
        while not backing_up.done():
            waits.append(seconds(store.append, make_answer(day=START.date())))
            time.sleep(0.5)
    print(f"backup {backing_up.result():.2f} s; slowest of {len(waits)} saves {max(waits):.3f} s")


def main(most=100_000, repeats=9):
    sizes = 1_000, most
    with TemporaryDirectory() as folder:
        stores = [Store(Path(folder) / f"{size}.db", lambda: START) for size in sizes]
        for size, store in zip(sizes, stores, strict=True):
            fill(store, size, last_day=START.date())
            megabytes = store.path.stat().st_size / 1e6
            rebuild = seconds(store.history, START.date())
            print(f"{size:,} answers: {megabytes:.1f} MB, checkpoint rebuilt in {rebuild:.1f} s")
        saves_during_a_backup(stores[-1])
        days = [START + timedelta(days=day + 1) for day in range(repeats)]
        last = days[-1:] * repeats
        plan = (first_question, days), (review, last), (review_screen, last), (save, days)
        for measure, nows in plan:
            rounds = [[measure(store, now) for store in stores] for now in nows]
            small, large = map(median, zip(*rounds, strict=True))
            print(f"{measure.__name__}: {small:.3f} s and {large:.3f} s, ratio {large / small:.2f}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
