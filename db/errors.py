"""What can go wrong with the file, in words for the player."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_WAY_OUT = "It has not been changed. `icmdrill restore` brings back a backup and keeps this file."
_FULL = "the disk is full or failing. Free some space and try again"
_READ_ONLY = "the file or its folder is read-only or out of reach. Check its permissions"
_BUSY = "another program is keeping it locked. Try again when that has finished"
_SQLITE_CAUSES = {
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_IOERR: _FULL,
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: _READ_ONLY,
    sqlite3.SQLITE_PERM: _READ_ONLY,
    sqlite3.SQLITE_BUSY: _BUSY,
    sqlite3.SQLITE_LOCKED: _BUSY,
}
_SYSTEM_CAUSES: dict[int | None, str] = {
    errno.ENOSPC: _FULL,
    errno.EFBIG: _FULL,
    errno.EACCES: _READ_ONLY,
    errno.EPERM: _READ_ONLY,
    errno.EROFS: _READ_ONLY,
}


class StoreError(Exception):
    """Nothing was changed, so the call can be tried again. The message is shown as it is."""


class UnusableFileError(StoreError):
    """A damaged, foreign or newer file, which is left byte for byte as it was."""

    def __init__(self, path: Path, fault: str) -> None:
        super().__init__(path, fault)
        self.path, self.fault = path, fault

    def __str__(self) -> str:
        return f"{self.path} {self.fault}. {_WAY_OUT}"


class DamageError(Exception):
    """Raised where the file's name isn't known; `explained` turns it into UnusableFileError."""


@contextmanager
def explained(path: Path, verb: str) -> Iterator[None]:
    """Turn whatever SQLite or the system raises into a StoreError: "Could not `verb` `path`"."""
    try:
        yield
    except OSError as error:
        cause = _SYSTEM_CAUSES.get(error.errno) or error.strerror or error
        raise StoreError(f"Could not {verb} {path}: {cause}.") from error
    # SQLite's own message can quote the damaged bytes, and then it fails to decode.
    except (sqlite3.Error, DamageError, UnicodeDecodeError) as error:
        primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if primary_code in _SQLITE_CAUSES:
            raise StoreError(f"Could not {verb} {path}: {_SQLITE_CAUSES[primary_code]}.") from error
        if primary_code == sqlite3.SQLITE_NOTADB:
            raise UnusableFileError(path, "is damaged, or is not an icmdrill database") from error
        raise UnusableFileError(path, f"is damaged ({error})") from error
