"""What the storage tests share."""

import io
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import date, datetime, timedelta
from pathlib import Path

from db.exchange.export import json_lines
from db.exchange.merge import merge, read_export
from db.store import Store
from drills.questions.study_card import StudyCard
from drills.study.history import History
from drills.study.saved_spot import SavedSpot
from drills.tournament.ladder import Ladder, Tier
from drills.tournament.spot import Spot
from engine.mental.stages import Stage
from tests.answers import make_answer

ROOT = Path(__file__).parents[2]
TODAY = date(2027, 3, 10)
LADDER = Ladder("Sunday €50", (Tier(1, 1, 500.0), Tier(2, 3, 250.0)), 20, "€", "typed", False, 0.5)
SAVED = SavedSpot("spot-1", "'); [b]ouch", Spot(LADDER, 4, 2500.0, (4000.0, 1500.0), 200.0))


class Clock:
    def __init__(self, now=f"{TODAY}T18:00+01:00"):
        self.now = datetime.fromisoformat(now)

    def __call__(self):
        return self.now

    def move(self, **by):
        self.now += timedelta(**by)


def store_at(path, clock=None):
    return Store(path, clock or Clock())


def days_ago(days):
    return TODAY - timedelta(days=days)


def populate(store):
    """One of everything. Three answers count."""
    undone = make_answer(day=days_ago(1))
    store.append(make_answer(day=days_ago(2), card=StudyCard("chain", Stage.BUBBLE), miss=-1.5))
    store.append(make_answer(day=days_ago(1), card=StudyCard("from-the-future", Stage.FINAL_TABLE)))
    store.append(undone)
    store.retract(undone.id)
    store.append(make_answer(day=TODAY, passed=False, hinted=True, slip="forgot-the-half"))
    store.set_setting("session_size", 20)
    store.save_ladder(LADDER)
    store.remove_ladder("gone")
    store.save_spot(SAVED)
    store.save_tournament("Main", {"left": "49", "average": "12.2m"})
    return store


def contents(store):
    stamped = store.settings(), store.ladders(), store.saved_spots(), [*store.tournaments().items()]
    return store.answers(), store.history(TODAY), stamped


def fresh_fold(answers, today=TODAY):
    in_order = sorted(answers, key=lambda answer: (answer.day, answer.at, answer.id))
    return History().after(answer for answer in in_order if answer.day <= today)


def exported(store):
    return "".join(json_lines(store))


def import_text(store, text):
    return merge(store, read_export(io.BytesIO(text if isinstance(text, bytes) else text.encode())))


def sql(path, statement, *values):
    """Straight through SQLite, as a player's own tools would."""
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement, values).fetchall()


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def child(role, *arguments):
    """Start one of the functions in `children` as a process of its own."""
    command = [sys.executable, "-m", "tests.db.children", role, *map(str, arguments)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen(command, cwd=ROOT, encoding="utf-8", **pipes)
