"""Short-lived SQLite connections, and safe copies of a file that is in use.

The journal is SQLite's default rollback journal, not WAL: at rest the history is one file, which
can be copied, and read from a read-only folder. The price is that a reader holds up a commit, so
long reads work on a copy. Never `open()` the live file: on POSIX, closing it would release the
locks of every connection in the process.
"""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePath
from urllib.parse import quote

from sqlite_utils import Database

BUSY_SECONDS = 15.0
_PAGES_PER_STEP = 256
_MAX_RESTARTS = 3
_SCRATCH_MEMORY_KIB = 32_000


def connect(path: Path, options: str = "mode=rw") -> Database:
    """Connect to a file, which must exist unless the URI `options` say otherwise."""
    return _database(f"{uri_of(path.absolute())}?{options}")


def uri_of(path: PurePath) -> str:
    """SQLite refuses a URI with a host, so a Windows share goes in the path: file:////nas/x."""
    text = path.as_posix()
    return f"file://{'' if text.startswith('/') else '/'}{quote(os.fsencode(text), safe='/:')}"


def scratch() -> Database:
    """A temporary database. It stays in memory while it is small, and is deleted when closed."""
    db = _database("")
    db.execute(f"PRAGMA cache_size = -{_SCRATCH_MEMORY_KIB}")
    return db


def _database(uri: str) -> Database:
    connection = sqlite3.connect(
        uri, uri=True, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False
    )
    return Database(connection, execute_plugins=False)


def pragma(db: Database, name: str) -> int:
    return int(db.execute(f"PRAGMA {name}").fetchone()[0])


@contextmanager
def transaction(db: Database, *, write: bool = False) -> Iterator[None]:
    """Commit the block, or roll it back if it raises.

    A write takes its lock at the start, because SQLite won't wait to turn a read into a write. That
    is why this is used in place of `db.atomic()`, which begins with no lock.
    """
    if write:
        # A commit is the journal's deletion, and only EXTRA waits for that to reach the disk.
        db.execute("PRAGMA synchronous = EXTRA")
        db.execute("PRAGMA fullfsync = ON")  # On macOS, a plain sync stops at the drive's cache.
        db.execute("PRAGMA cell_size_check = ON")
    db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
    with db.conn:
        yield


class _RestartingError(Exception):
    """Other connections' writes keep a copy from finishing."""


def copy(source: Database, target: Database) -> None:
    """Copy a consistent snapshot of `source`, a megabyte at a time so that writers can get in."""
    steps = 0

    def watch(status: int, _remaining: int, pages: int) -> None:
        nonlocal steps
        steps += 1
        if status == sqlite3.SQLITE_BUSY or steps > _MAX_RESTARTS * (pages // _PAGES_PER_STEP + 1):
            raise _RestartingError

    try:
        source.conn.backup(target.conn, pages=_PAGES_PER_STEP, progress=watch)
    except _RestartingError:
        # Every write restarts the copy, so this time a read lock keeps writers out until it ends.
        with transaction(source):
            pragma(source, "page_count")
            source.conn.backup(target.conn)
