"""Checks that a file is an icmdrill database, of a known version, and undamaged."""

import sqlite3
import stat
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from sqlite_utils import Database

from db.errors import (
    NOT_UTF_8,
    DamageError,
    StoreError,
    UnusableFileError,
    primary_code,
    sqlite_finding,
)
from db.file.connection import connect, copy, pragma, scratch
from db.file.migrations import APPLICATION_ID, blank, latest_version, migrate
from drills.messages import message


def size_of(path: Path) -> int:
    """The size in bytes, or 0 for a missing file. Raises StoreError for a folder or a device."""
    try:
        status = path.stat()
    except FileNotFoundError:
        return 0
    if stat.S_ISDIR(status.st_mode):
        raise StoreError(message("{path} is a folder, not a file.", path=str(path)))
    if not stat.S_ISREG(status.st_mode):
        raise StoreError(message("{path} is a device or a pipe, not a file.", path=str(path)))
    return status.st_size


def check_header(path: Path) -> None:
    """Refuse another program's file by its header, since a normal connection could write to it."""
    if size_of(path) == 1:  # SQLite would take it for an empty file.
        raise _not_our_database(path)
    # Errors are ignored here, because without a lock a write in progress looks like damage.
    with suppress(sqlite3.DatabaseError), connect(path, "immutable=1") as db:
        db.execute("BEGIN")
        # Our files always have an application id. Another program's may look empty, if its
        # tables are still in its write-ahead log.
        if not version_of(db, path) and pragma(db, "page_count"):
            raise _not_our_database(path)


def version_of(db: Database, path: Path) -> int:
    """The schema version, or 0 for an empty file. Call it inside a transaction."""
    application, version = pragma(db, "application_id"), pragma(db, "user_version")
    if application != APPLICATION_ID:
        if application == version == pragma(db, "schema_version") == 0:
            return 0
        raise _not_our_database(path)
    if version > latest_version():
        raise UnusableFileError(
            message(
                "{path} is from a newer icmdrill (schema version {version}; this one reads up to "
                "{latest}), so upgrade icmdrill to use it.",
                path=str(path),
                version=version,
                latest=latest_version(),
            )
        )
    if version < 1:
        raise DamageError(message("It has no schema version."))
    return version


def check_pages(db: Database) -> None:
    """Read every page, row and index."""
    with _errors_as_damage():
        (finding,) = db.execute("PRAGMA integrity_check(1)").fetchone()
    if finding != "ok":
        raise DamageError(sqlite_finding(finding.splitlines()[-1]))


def check_tables(db: Database) -> None:
    """A player may add tables and columns of their own, but ours must all be there."""
    with blank(pragma(db, "user_version")) as model:
        for name in (*model.table_names(), *model.view_names()):
            with _errors_as_damage():
                found = _columns(db, name)
            if missing := _columns(model, name) - found:
                raise DamageError(
                    message("The column {column} is missing.", column=f"{name}.{min(missing)}")
                )


@contextmanager
def diagnosing_sql_errors(db: Database) -> Iterator[None]:
    """Report an SQL error as damage if a check finds any. Otherwise it is re-raised as a bug."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        if _is_generic_error(error):
            if str(error).startswith("Could not decode to UTF-8"):
                raise DamageError(NOT_UTF_8) from error
            check_pages(db)
            check_tables(db)
            with blank(pragma(db, "user_version")) as model:
                if not _triggers(model) <= _triggers(db):
                    raise DamageError(sqlite_finding(error)) from error
        raise


def private_copy(path: Path) -> Database | None:
    """A verified temporary copy in the latest schema; None if the file is missing or empty."""
    if not size_of(path):
        return None
    check_header(path)
    with ExitStack() as on_failure:
        private = scratch()
        on_failure.callback(private.close)
        with connect(path) as db, diagnosing_sql_errors(db):
            copy(db, private)
        with diagnosing_sql_errors(private):
            if not (version := version_of(private, path)):
                return None
            check_pages(private)
            check_tables(private)
            if version < latest_version():
                migrate(private)
        on_failure.pop_all()
    return private


@contextmanager
def _errors_as_damage() -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        if _is_generic_error(error):
            raise DamageError(sqlite_finding(error)) from error
        raise


def _is_generic_error(error: sqlite3.DatabaseError) -> bool:
    """Whether the error has no specific code, as a full disk, a lock or a corrupt page would."""
    return primary_code(error) in (0, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT)


def _triggers(db: Database) -> set[str]:
    return {"".join(trigger.sql.split()) for trigger in db.triggers}


def _not_our_database(path: Path) -> UnusableFileError:
    return UnusableFileError(message("{path} is not an icmdrill database.", path=str(path)))


def _columns(db: Database, table: str) -> set[str]:
    return {name for (name,) in db.execute("SELECT name FROM pragma_table_info(?)", [table])}
