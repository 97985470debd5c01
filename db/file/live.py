"""Opens the database that is in use, checking it and upgrading its schema on the way."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import RLock

from sqlite_utils import Database

from db.errors import StoreError, UnusableFileError, read_errors, write_errors
from db.file.connection import connect, transaction
from db.file.migrations import blank, latest_version, migrate
from db.file.soundness import (
    check_header,
    check_pages,
    check_tables,
    diagnosing_sql_errors,
    private_copy,
    size_of,
    version_of,
)
from drills.messages import Message

FULL_CHECK_BYTES = 16_000_000
"""Fully checking a larger file would delay the first question, so the daily backup does it."""


class File:
    def __init__(self, path: Path, before_migrating: Callable[[], object]) -> None:
        self.path = path
        self._before_migrating = before_migrating
        # The result of a check is reused until another program changes the file.
        self._verified_fingerprint: object = None
        self._damaged: tuple[object, Message] | None = None
        # An older file that can't be written is read through a copy, which is migrated instead.
        self._copy: tuple[object, Database] | None = None
        self._copy_lock = RLock()

    @contextmanager
    def connected(self) -> Iterator[Database]:
        """A connection with no transaction. A missing or empty file reads as having no rows."""
        with read_errors(self.path):
            if size_of(self.path):
                with self._open() as db:
                    if version := self._version(db):
                        with self._up_to_date(db, version) as readable:
                            yield readable
                        return
            with blank() as db:
                yield db

    @contextmanager
    def reading(self) -> Iterator[Database]:
        with self.connected() as db, transaction(db):
            yield db

    @contextmanager
    def snapshot(self) -> Iterator[Database]:
        """A verified private copy, for reads so long that they would hold up the app."""
        with (
            read_errors(self.path),
            private_copy(self.path) or blank() as db,
            diagnosing_sql_errors(db),
        ):
            yield db

    @contextmanager
    def writing(self) -> Iterator[Database]:
        """A write transaction. Its changes are on the disk when the block ends."""
        with write_errors(self.path):
            if not size_of(self.path):
                self.path.parent.mkdir(parents=True, exist_ok=True)
            with self._open("mode=rwc") as db:
                if self._version(db) < latest_version():
                    self._migrate(db)
                with self.changing(db):
                    yield db

    @contextmanager
    def changing(self, db: Database) -> Iterator[None]:
        """A write transaction on a connection that is already open."""
        with transaction(db, write=True):
            self.check(db)
            yield
        self._verified_fingerprint = self._fingerprint()

    def version(self) -> int:
        """The schema version of the file as it stands; 0 if there is nothing in it."""
        with read_errors(self.path):
            if not size_of(self.path):
                return 0
            with self._open() as db:
                return self._version(db)

    def check(self, db: Database) -> None:
        """Look for damage, as deeply as the file's size allows. Call it inside a transaction."""
        if not size_of(self.path):
            return
        fingerprint = self._fingerprint()
        if self._damaged and self._damaged[0] == self.path.stat().st_ino:
            raise UnusableFileError(self._damaged[1])
        if fingerprint != self._verified_fingerprint:
            version_of(db, self.path)
            if size_of(self.path) <= FULL_CHECK_BYTES:
                check_pages(db)
            check_tables(db)
            self._verified_fingerprint = fingerprint

    def mark_damaged(self, fault: Message) -> None:
        """Refuse all writes until the file is replaced, because the daily backup found damage."""
        with read_errors(self.path):
            self._damaged = self.path.stat().st_ino, fault

    @contextmanager
    def _open(self, options: str = "mode=rw") -> Iterator[Database]:
        if size_of(self.path):
            check_header(self.path)
        with connect(self.path, options) as db, diagnosing_sql_errors(db):
            yield db

    def _version(self, db: Database) -> int:
        with transaction(db):
            return version_of(db, self.path)

    @contextmanager
    def _up_to_date(self, db: Database, version: int) -> Iterator[Database]:
        if version == latest_version():
            yield db
            return
        with self._copy_lock:
            fingerprint = self._fingerprint()
            if self._copy and self._copy[0] == fingerprint:
                yield self._copy[1]
                return
            try:
                self._migrate(db)
            except UnusableFileError:
                raise
            except StoreError:
                db = private_copy(self.path) or blank()
                self._copy = fingerprint, db
            yield db

    def _migrate(self, db: Database) -> None:
        with write_errors(self.path), transaction(db, write=True):
            # Another copy of the app may have done it while this one waited for the lock.
            version = version_of(db, self.path)
            if 0 < version < latest_version():
                check_tables(db)
                # This write changes nothing, but a read-only file fails here, before any backup.
                db.execute(f"PRAGMA user_version = {version}")
                self._before_migrating()
            if version < latest_version():
                migrate(db)

    def _fingerprint(self) -> object:
        status = self.path.stat()
        return status.st_ino, status.st_size, status.st_mtime_ns
