"""What the storage tests share."""

import io
import re
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

import pytest

from db.exchange.export import json_lines
from db.exchange.merge import merge, read_export
from db.records.collections import TOURNAMENTS
from db.store import Store
from drills.hands.notes import LobbyCount, Notes, Outcome, Play
from drills.play.record import PlayedTable, Prepared, Scored
from drills.play.tournament import Elsewhere, Player, Tournament
from drills.questions.question import StudyCard
from drills.questions.scoring import Cost, Mark, Verdict
from drills.study.answer import Answer, Mode
from drills.study.history import History
from drills.study.saved_spot import SavedSpot
from drills.tournament.ladder import Ladder, Tier
from drills.tournament.situation import Situation
from drills.tournament.table import Blinds, Seat, Table
from engine.mental.lobby import Stage
from tests.answers import make_answer
from trainer.language.words import say

ROOT = Path(__file__).parents[2]
FIXTURES = Path(__file__).parent / "fixtures"
TODAY = date(2027, 3, 10)
LADDER = Ladder("Sunday €50", (Tier(1, 1, 500.0), Tier(2, 3, 250.0)), 20, "€", "typed", False, 0.5)
SAVED = SavedSpot("spot-1", "'); [b]ouch", Situation(LADDER, 4, 2500.0, (4000.0, 1500.0), 200.0))

SEATS = Seat(3000.0, "Teo"), Seat(1500.0, "ミラ", bounty=25.0), Seat(4000.0, "Me", cards="AhTd")
TABLE = Table.posted(SEATS, Blinds(100.0, 200.0, 25.0), hero=2, villain=1)
TABLE = TABLE.fold().shove()
MISTAKE = SavedSpot(
    "spot-2",
    "ATo against a shove",
    Situation.at_table(LADDER, 4, 2500.0, TABLE).with_shown_bounties(),
    "call-with",
    {"pot": 1750.0},
    {"villain": "22+,A2s+,KQo:0.5"},
)
DECISION = Answer(
    id="decision",
    at=datetime(2027, 3, 11, 19, tzinfo=UTC),
    day=date(2027, 3, 11),
    session="thursday",
    mode=Mode.DAILY,
    problem=MISTAKE.problem("quick"),
    revision=0,
    verdict=Verdict(
        (Mark("range", "55+,AJ+", "44+,AT+", "44+,A9s+", False), Mark("choice", 1, 0, 0, False)),
        passed=False,
        cost=Cost(0.75, 12.5),
    ),
    seconds=12.0,
    hinted=False,
    par_seconds=20.0,
)
"""With all that version 2 added."""
NOTES = Notes(
    LADDER,
    0.5,
    {"101": LobbyCount(44, 54_000.0)},
    {"101/38000/5": ("", "22+")},
    asked=True,
    outcomes={"101/38000/5": Outcome(Play.CALL, True, 0.25)},
)
PLAYED_TABLE = PlayedTable(
    "table-1",
    date(2027, 3, 12),
    Tournament(
        LADDER,
        seed="7",
        big_blind=1300.0,
        players=(Player(9000.0, 25.0), Player(20_500.25, 37.5), Player(14_000.0, 25.0)),
        hero=1,
        elsewhere=Elsewhere(8, 120_000.0, 240.0),
        hands=7,
        bounties_paid=12.5,
        bounties_won=12.5,
    ),
    Prepared(9, 12, 16_000.0),
    (
        Scored("ATo", "BB", True, False, 0.75, 0.0, 0.0, 0.25, 6.5),
        Scored("22", "UTG+1", False, True, 0.0, 0.125, 0.125, 0.25, None),
    ),
)
AT_THE_TABLE = replace(
    DECISION,
    id="at-the-table",
    at=datetime(2027, 3, 12, 19, tzinfo=UTC),
    day=PLAYED_TABLE.day,
    session=PLAYED_TABLE.id,
    mode=Mode.PLAY,
)
"""With `PLAYED_TABLE`, this is what version 3 added."""


@contextmanager
def refused(kind, pattern):
    with pytest.raises(kind) as raised:
        yield
    assert re.search(pattern, words := say(raised.value.message)), words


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
    store.save(TOURNAMENTS, "Main", {"left": "49", "average": "12.2m"})
    return store


def contents(store):
    kept = store.settings(), store.ladders(), store.saved_spots(), [*store.tournaments().items()]
    return store.answers(), store.history(TODAY), kept


def fresh_history(answers, today=TODAY):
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
