"""Plays the real app in a terminal, kills it at random moments, and audits the file each time.

    python -m tests.benchmarks.kills [KILLS] [play]

Every answer has a D of its own, so each reveal that was drawn can be looked for in the log. A
third of the kills come at any moment from the launch on, a third just after an answer is handed
in, and a third as soon as SQLite's journal appears, which is in the middle of a write. The clock
moves on a day with each launch, so checkpoints and backups are being written too.

With `play`, it folds at a table instead. Each launch must go on with the table, and the file must
hold at least as many decisions as were seen to be marked.
"""

import sys
import threading
import time
from collections import Counter
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from db.backups import backups_of
from db.check import Checkpoint, check
from db.restore import answers_in
from db.store import Store
from tests.benchmarks.terminal import DECISION, PLAY_KEYS, QUESTION, REVEAL, App

KILLS_PER_FILE = 20


def play_until_killed(path, now, rng, guesses):
    """The Ds whose reveals were drawn."""
    aim, last_answer, revealed = rng.choice(("any", "hand-in", "write")), rng.randrange(3), []
    with App(path, now, "drill", "--skill", "chain", "--count", "50") as app:
        if aim == "any":
            threading.Timer(rng.uniform(0, 4), app.process.kill).start()
        while app.shows(QUESTION):
            app.type(f"{(guess := next(guesses))}\r1.2\r4\r")
            if len(revealed) == last_answer and aim == "hand-in":
                threading.Timer(rng.uniform(0, 0.2), app.process.kill).start()
            if len(revealed) == last_answer and aim == "write":
                threading.Thread(target=kill_in_a_write, args=(app, path, rng.random())).start()
            if not app.shows(REVEAL):
                break
            revealed.append(guess)
            app.type("\r")
    return revealed


def fold_until_killed(path, now, rng):
    """The number of decisions whose marks were drawn."""
    in_a_write, last_decision, marked = rng.random() < 0.5, rng.randrange(3), 0
    # Reading from the terminal fails once the app is dead.
    with App(path, now, "play") as app, suppress(OSError):
        seen = None
        while True:
            seen = seen or app.shows_one_of(*PLAY_KEYS)
            app.idle(0.6)
            if seen == DECISION and marked == last_decision and in_a_write:
                threading.Thread(target=kill_in_a_write, args=(app, path, rng.random())).start()
            elif seen == DECISION and marked == last_decision:
                threading.Timer(rng.uniform(0, 1.5), app.process.kill).start()
            app.type(PLAY_KEYS[seen])
            was_decision, seen = seen == DECISION, None
            if was_decision:
                seen = app.shows_one_of(*PLAY_KEYS, b"Last decision")
                marked, seen = marked + 1, seen if seen in PLAY_KEYS else None
    return marked


def kill_tables(kills):
    rng, tally, now = Random(0), Counter(lost=0, unsound=0), datetime.now().astimezone()
    with TemporaryDirectory() as folder:
        path, stored = Path(folder) / "tables.db", 0
        store = Store(path, lambda: now)
        for _ in range(kills):
            before, marked = stored, fold_until_killed(path, now, rng)
            tally["left a journal"] += journal(path).exists()
            _, sound = audit(path, set())
            stored = sum(len(table.decisions) for table in store.played_tables())
            lost = max(before + marked - stored, 0)
            tally.update(kills=1, decisions=marked, lost=lost, unsound=not sound)
            print(", ".join(f"{name} {n}" for name, n in sorted(tally.items())), flush=True)
    return bool(tally["lost"] or tally["unsound"])


def kill_in_a_write(app, path, lateness):
    while not journal(path).exists() and app.process.returncode is None:
        time.sleep(0.0001)
    time.sleep(lateness * 0.002)
    app.process.kill()


def journal(path):
    return Path(f"{path}-journal")


def audit(path, revealed):
    """How many revealed answers are missing, and whether the file and its backups are sound."""
    store = Store(path, lambda: datetime.now().astimezone())
    sound = check(store).checkpoint is not Checkpoint.DIFFERS
    for backup in backups_of(path):
        answers_in(backup.path)
    logged = {answer.verdict.marks[0].guess for answer in store.answers() if revealed}
    return len(revealed - logged), sound


def main(kills):
    rng, guesses, tally = Random(0), count(10_001), Counter(lost=0, unsound=0)
    start = datetime.now().astimezone()
    with TemporaryDirectory() as folder:
        for kill in range(kills):
            if kill % KILLS_PER_FILE == 0:
                path, revealed = Path(folder) / f"{kill}.db", set()
            shown = play_until_killed(path, start + timedelta(days=kill), rng, guesses)
            revealed.update(shown)
            tally["left a journal"] += journal(path).exists()
            lost, sound = audit(path, revealed)
            tally.update(kills=1, reveals=len(shown), lost=lost, unsound=not sound)
            print(", ".join(f"{name} {n}" for name, n in sorted(tally.items())), flush=True)
    return bool(tally["lost"] or tally["unsound"])


if __name__ == "__main__":
    kills, *mode = sys.argv[1:] or ["200"]
    sys.exit((kill_tables if mode == ["play"] else main)(int(kills)))
