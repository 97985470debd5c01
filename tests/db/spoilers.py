"""Ways to make a sound file unusable."""

import shutil
import sqlite3
from contextlib import closing

from db.file.migrations import latest_version
from tests.db.support import sql


def overwrite(path, offset, data):
    with path.open("r+b") as file:
        file.seek(offset)
        file.write(data)


def wreck_index(path):
    """Damage that neither opening the file nor reading the settings comes across."""
    [(page,)] = sql(path, "SELECT rootpage FROM sqlite_master WHERE name = 'answers_by_stage'")
    [(size,)] = sql(path, "PRAGMA page_size")
    overwrite(path, (page - 1) * size, b"\xff" * size)


def wreck_values(path):
    """Without `secure_delete`, the file also holds dead copies of rows, so every one is damaged."""
    path.write_bytes(path.read_bytes().replace(b'"tiers"', b'}}}ers"'))


def foreign(path):
    path.unlink()
    sql(path, "CREATE TABLE answers (question)")


def foreign_after_a_crash(path):
    """Merely opening and closing it would fold its write-ahead log into the file."""
    with closing(sqlite3.connect(other := path.parent.parent / "other.db")) as connection:
        connection.executescript("PRAGMA journal_mode = WAL; CREATE TABLE notes (text)")
        for end in ("", "-wal"):
            shutil.copy(f"{other}{end}", f"{path}{end}")


def newer(path):
    sql(path, f"PRAGMA user_version = {latest_version() + 1}")


SPOILERS = {
    "text": lambda path: path.write_text("my notes\n" * 500),
    "one byte": lambda path: path.write_bytes(b"\n"),
    "foreign": foreign,
    "foreign after a crash": foreign_after_a_crash,
    "newer": newer,
    "truncated": lambda path: path.write_bytes(path.read_bytes()[:-6000]),
    "header": lambda path: overwrite(path, 0, bytes(100)),
    "schema": lambda path: overwrite(path, 100, b"\xfe" * 3996),
    "index": wreck_index,
    "inside a value": wreck_values,
    "table dropped": lambda path: sql(path, "DROP TABLE saved_spots"),
}
