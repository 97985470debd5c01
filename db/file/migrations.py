"""The schema. A released migration never changes: add another, and a fixture for its version."""

from functools import cache

from sqlite_utils import Database, Migrations

from db.file.connection import scratch

APPLICATION_ID = int.from_bytes(b"ICMd")

MIGRATIONS = Migrations("icmdrill")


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
        db.execute(f"""
            CREATE TABLE {table} (
                key TEXT PRIMARY KEY NOT NULL,
                changed_at TEXT NOT NULL,
                value TEXT CHECK (value IS NULL OR json_valid(value))
            )
        """)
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


def latest_version() -> int:
    """The schema version that this release writes: the number of migrations."""
    with Database(memory=True, execute_plugins=False) as blank:
        return len(MIGRATIONS.pending(blank))


def migrate(db: Database) -> None:
    """Bring the schema up to date, inside the caller's transaction if there is one."""
    MIGRATIONS.apply(db)
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute(f"PRAGMA user_version = {latest_version()}")


def blank() -> Database:
    """A private database with the latest tables and no rows."""
    db = scratch()
    db.conn.executescript(_schema(latest_version()))
    return db


@cache
def _schema(version: int) -> str:
    """Migrating takes several times as long as replaying its result."""
    with scratch() as db:
        migrate(db)
        header = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {version};"
        return f"{db.schema} {header}"
