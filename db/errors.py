"""What can go wrong with the file, in sentences for the player. Anything else is a bug."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from drills.errors import PlayerError
from drills.messages import Message, message

NOT_UTF_8 = message("It holds text that is not UTF-8.")
_FULL = message("The disk is full or failing. Free some space and try again.")
_READ_ONLY = message("The file or its folder is read-only or out of reach. Check its permissions.")
_BUSY = message("Another program is keeping it locked. Try again when that has finished.")
_SQLITE_CAUSES = {
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_IOERR: _FULL,
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: _READ_ONLY,
    sqlite3.SQLITE_PERM: _READ_ONLY,
    sqlite3.SQLITE_BUSY: _BUSY,
    sqlite3.SQLITE_LOCKED: _BUSY,
    sqlite3.SQLITE_PROTOCOL: _BUSY,
}
_SYSTEM_CAUSES: dict[int | None, Message] = {
    errno.ENOSPC: _FULL,
    errno.EFBIG: _FULL,
    errno.EACCES: _READ_ONLY,
    errno.EPERM: _READ_ONLY,
    errno.EROFS: _READ_ONLY,
}


class StoreError(PlayerError):
    """A read or write failed. Nothing was changed, so the call can be tried again."""


class UnusableFileError(StoreError):
    """A damaged, foreign or newer file, which is left byte for byte as it was."""

    def __init__(self, fault: Message) -> None:
        super().__init__(
            message(
                "{fault} It has not been changed. "
                "`icmdrill restore` brings back a backup and keeps this file.",
                fault=fault,
            )
        )
        self.fault = fault
        """A sentence that names the file and what is wrong with it."""


class DamageError(Exception):
    """Damage found by code that lacks the file's path. It is re-raised as UnusableFileError."""

    def __init__(self, finding: Message) -> None:
        super().__init__(finding)
        self.finding = finding


def sqlite_finding(report: object) -> Message:
    return message("SQLite reports: {report}.", report=str(report))


def system_cause(error: OSError) -> Message:
    report = message("The system reports: {report}.", report=error.strerror or str(error))
    return _SYSTEM_CAUSES.get(error.errno, report)


def primary_code(error: sqlite3.Error) -> int:
    """SQLite's primary result code, or 0 if Python's sqlite3 module raised the error itself."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def read_errors(path: Path) -> AbstractContextManager[None]:
    return _as_store_errors(path, message("Could not read {path}.", path=str(path)))


def write_errors(path: Path) -> AbstractContextManager[None]:
    return _as_store_errors(path, message("Could not save to {path}.", path=str(path)))


def copy_errors(path: Path) -> AbstractContextManager[None]:
    return _as_store_errors(path, message("Could not copy {path}.", path=str(path)))


@contextmanager
def _as_store_errors(path: Path, failure: Message) -> Iterator[None]:
    def failed(cause: Message) -> StoreError:
        return StoreError(message("{failure} {cause}", failure=failure, cause=cause))

    def damaged(finding: Message) -> StoreError:
        return UnusableFileError(
            message("{path} is damaged. {finding}", path=str(path), finding=finding)
        )

    try:
        yield
    except OSError as error:
        raise failed(system_cause(error)) from error
    except DamageError as error:
        raise damaged(error.finding) from error
    except UnicodeDecodeError as error:  # SQLite's own report can quote the damaged bytes.
        raise damaged(NOT_UTF_8) from error
    except sqlite3.Error as error:
        code = primary_code(error)
        if code in _SQLITE_CAUSES:
            raise failed(_SQLITE_CAUSES[code]) from error
        if code == sqlite3.SQLITE_CORRUPT:
            raise damaged(sqlite_finding(error)) from error
        if code == sqlite3.SQLITE_NOTADB:
            raise UnusableFileError(
                message("{path} is damaged, or is not an icmdrill database.", path=str(path))
            ) from error
        raise
