"""The live file: every read and write passes these checks first."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlite_utils import Database

from db.errors import UnusableFileError, read_errors, write_errors
from db.file.connection import connect, copy, scratch, transaction
from db.file.migrations import blank, latest_version, migrate
from db.file.soundness import check_header, check_pages, check_tables, size_of, version_of
from drills.messages import Message

FULL_CHECK_BYTES = 16_000_000
"""Checking more would hold up the first question. The daily backup checks a larger file."""


class File:
    def __init__(self, path: Path, before_migrating: Callable[[], object]) -> None:
        self.path = path
        self._before_migrating = before_migrating
        # A verdict stands for as long as nobody else has changed the file.
        self._sound_as: object = None
        self._damaged: tuple[object, Message] | None = None

    @contextmanager
    def connected(self) -> Iterator[Database]:
        """Outside any transaction. A missing or empty file reads as a database with no rows."""
        with read_errors(self.path):
            if size_of(self.path):
                with self._open() as db:
                    if self._is_set_up(db):
                        yield db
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
        with read_errors(self.path), scratch() as private:
            with self.connected() as db:
                copy(db, private)
            check_pages(private)
            check_tables(private)
            yield private

    @contextmanager
    def writing(self) -> Iterator[Database]:
        """All or nothing, and on the disk when the block ends."""
        with write_errors(self.path):
            if not size_of(self.path):
                self.path.parent.mkdir(parents=True, exist_ok=True)
            with self._open("mode=rwc") as db:
                if not self._is_set_up(db):
                    self._migrate(db)
                with self.changing(db):
                    yield db

    @contextmanager
    def changing(self, db: Database) -> Iterator[None]:
        """A write on a connection that is already open."""
        with transaction(db, write=True):
            self.check(db)
            yield
        self._sound_as = self._fingerprint()

    def check(self, db: Database) -> None:
        """Look for damage, as deeply as the file's size allows. Call it inside a transaction."""
        if not size_of(self.path):
            return
        fingerprint = self._fingerprint()
        if self._damaged and self._damaged[0] == self.path.stat().st_ino:
            raise UnusableFileError(self._damaged[1])
        if fingerprint != self._sound_as:
            version_of(db, self.path)
            if size_of(self.path) <= FULL_CHECK_BYTES:
                check_pages(db)
            check_tables(db)
            self._sound_as = fingerprint

    def mark_damaged(self, fault: Message) -> None:
        """Refuse all writes until the file is replaced: a deeper check has found damage."""
        with read_errors(self.path):
            self._damaged = self.path.stat().st_ino, fault

    def _open(self, options: str = "mode=rw") -> Database:
        if size_of(self.path):
            check_header(self.path)
        return connect(self.path, options)

    def _is_set_up(self, db: Database) -> bool:
        """Whether the file has tables; older ones are brought up to date."""
        with transaction(db):
            version = version_of(db, self.path)
        if 0 < version < latest_version():
            self._migrate(db)
        return version > 0

    def _migrate(self, db: Database) -> None:
        with write_errors(self.path), transaction(db, write=True):
            # Another copy of the app may have done it while this one waited for the lock.
            version = version_of(db, self.path)
            if version < latest_version():
                if version:
                    self._before_migrating()
                migrate(db)

    def _fingerprint(self) -> object:
        status = self.path.stat()
        return status.st_ino, status.st_size, status.st_mtime_ns
