"""The schema. A released migration never changes: add another, and a fixture for its version."""

from functools import cache

from sqlite_utils import Database, Migrations

from db.file.connection import scratch
from db.records.collections import COLLECTIONS

APPLICATION_ID = int.from_bytes(b"ICMd")

MIGRATIONS = Migrations("icmdrill")

# The par seconds of each skill in version 1. They stay, whatever becomes of the skills.
_VERSION_1_PARS = {
    "average-prize": 25, "k": 15, "d": 20, "at-stake": 10, "bf": 18,
    "rp": 8, "shortcut": 15, "chain": 45, "raw-ladder": 75, "speed": 20,
    "equity": 40, "full": 120, "a-from-bf": 35, "bf-from-ladder": 45, "trust": 30,
    "pressure": 10, "needed": 35, "call-or-fold": 35, "cste": 25, "bounty": 60,
    "adjustments": 8, "preflop": 15, "river-bet": 15, "keep-back": 35,
}  # fmt: skip
_DEFAULT_PAR = 45


@MIGRATIONS()
def create_the_log(db: Database) -> None:
    # The JSON checks let SQLite's integrity check see damage inside a long value.
    db.execute("""
        CREATE TABLE answers (
            id TEXT PRIMARY KEY NOT NULL,
            at TEXT NOT NULL,
            day TEXT NOT NULL,
            session TEXT NOT NULL,
            mode TEXT NOT NULL,
            skill TEXT NOT NULL,
            stage TEXT NOT NULL,
            method TEXT NOT NULL,
            revision INTEGER NOT NULL,
            saved_spot TEXT NOT NULL,
            passed INTEGER NOT NULL,
            hinted INTEGER NOT NULL,
            seconds REAL NOT NULL,
            accuracy INTEGER,
            guess_rp REAL,
            method_rp REAL,
            exact_rp REAL,
            covered INTEGER NOT NULL,
            players_left INTEGER NOT NULL,
            average_stack REAL NOT NULL,
            big_blind REAL,
            stacks TEXT NOT NULL CHECK (json_valid(stacks)),
            given TEXT NOT NULL CHECK (json_valid(given)),
            marks TEXT NOT NULL CHECK (json_valid(marks)),
            ladder TEXT NOT NULL CHECK (json_valid(ladder))
        )
    """)
    # Each index ends with the other filters, so that a search reads only the rows it returns.
    answers = db.table("answers")
    answers.create_index(["day", "at", "id", "passed"], "answers_in_order")
    answers.create_index(["skill", "day", "at", "id", "stage", "passed"], "answers_by_skill")
    answers.create_index(["stage", "day", "at", "id", "skill", "passed"], "answers_by_stage")
    db.execute("CREATE TABLE retractions (answer_id TEXT PRIMARY KEY NOT NULL, at TEXT NOT NULL)")
    db.create_view(
        "counted_answers",
        "SELECT * FROM answers WHERE id NOT IN (SELECT answer_id FROM retractions)",
    )
    for table in ("settings", "ladders", "saved_spots", "tournaments"):
        _create_collection(db, table)
    db.execute("""
        CREATE TABLE checkpoint (last_day TEXT NOT NULL, seal TEXT NOT NULL, history TEXT NOT NULL)
    """)
    # The app only appends, but a merge can update a row and a player's own SQL can do anything.
    for table, event, earliest_day in (
        ("answers", "insert", "new.day"),
        ("answers", "update", "min(old.day, new.day)"),
        ("answers", "delete", "old.day"),
        ("retractions", "insert", "(SELECT day FROM answers WHERE id = new.answer_id)"),
        ("retractions", "update", "''"),
        ("retractions", "delete", "''"),
    ):
        db.execute(f"""
            CREATE TRIGGER {table}_{event}_drops_checkpoint AFTER {event} ON {table}
            BEGIN DELETE FROM checkpoint WHERE last_day >= {earliest_day}; END
        """)


@MIGRATIONS()
def add_pars_costs_and_details(db: Database) -> None:
    for column in (
        f"par_seconds REAL NOT NULL DEFAULT {_DEFAULT_PAR}",
        "cost_big_blinds REAL",
        "cost_money REAL",
        "details TEXT CHECK (details IS NULL OR json_valid(details))",
    ):
        db.execute(f"ALTER TABLE answers ADD COLUMN {column}")
    pars = [(par, skill) for skill, par in _VERSION_1_PARS.items()]
    db.conn.executemany("UPDATE answers SET par_seconds = ? WHERE skill = ?", pars)
    _create_collection(db, "played_tournaments")


@MIGRATIONS()
def add_played_tables(db: Database) -> None:
    _create_collection(db, "played_tables")


def version_1_par(skill: str) -> float:
    """The par of an answer from version 1, which didn't store it."""
    return _VERSION_1_PARS.get(skill, _DEFAULT_PAR)


def latest_version() -> int:
    """The schema version that this release writes: the number of migrations."""
    return len(_names(MIGRATIONS))


def migrate(db: Database) -> None:
    """Bring the schema up to date, inside the caller's transaction if there is one."""
    MIGRATIONS.apply(db)
    for collection in COLLECTIONS:
        _create_collection(db, collection.table)
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute(f"PRAGMA user_version = {latest_version()}")


def blank(version: int | None = None) -> Database:
    """A private database with no rows, and the tables of that version or of the latest."""
    db = scratch()
    db.conn.executescript(_schema(MIGRATIONS, version or latest_version()))
    return db


def _create_collection(db: Database, table: str) -> None:
    db.execute(f"""
        CREATE TABLE IF NOT EXISTS {table} (
            key TEXT PRIMARY KEY NOT NULL,
            changed_at TEXT NOT NULL,
            value TEXT CHECK (value IS NULL OR json_valid(value))
        )
    """)


@cache
def _names(migrations: Migrations) -> list[str]:
    with scratch() as db:
        return [migration.name for migration in migrations.pending(db)]


@cache
def _schema(migrations: Migrations, version: int) -> str:
    """The SQL that creates a version's schema. Running it is much faster than migrating."""
    with scratch() as db:
        if later := _names(migrations)[version:]:
            migrations.apply(db, stop_before=later[0])
        else:
            migrate(db)
        header = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {version};"
        return f"{db.schema} {header}"
