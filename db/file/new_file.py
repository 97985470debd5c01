"""Writes a file under a temporary name, and renames it only once it is complete.

The writer holds a lock on an empty file beside the partial one. The system releases the lock when a
process dies, which tells an abandoned file from one that is being written.
"""

import glob
import os
import sqlite3
import time
import uuid
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from db.errors import write_errors
from db.file.connection import connect
from db.file.soundness import size_of

_ABANDONED_SECONDS = 3600


@contextmanager
def partial_file(target: Path) -> Iterator[Path]:
    """Yield an empty file beside `target`. It is deleted unless the block renames it."""
    partial = target.parent / f"{target.name}.{uuid.uuid4().hex}.partial"
    with ExitStack() as stack:
        stack.callback(_delete, _lock_of(partial))
        with write_errors(target):
            target.parent.mkdir(parents=True, exist_ok=True)
            clear_abandoned(target.parent, target.name)
            with suppress(sqlite3.Error):  # Some network drives have no locks.
                stack.enter_context(_locked(partial, "mode=rwc"))
            stack.callback(_delete, partial)
            partial.touch()
        yield partial


def clear_abandoned(folder: Path, name: str | None = None) -> None:
    """Delete what killed writers left in a folder, for the file of that name or for any."""
    pattern = f"{glob.escape(name) if name else '*'}.{'[0-9a-f]' * 32}.partial*"
    with suppress(OSError):
        # All are judged before any is deleted, because each is judged by the others.
        for file in [file for file in folder.glob(pattern) if _is_abandoned(file)]:
            _delete(file)


def _is_abandoned(file: Path) -> bool:
    """Judge a partial file, its lock or its journal."""
    partial = file.with_suffix(".partial")
    with suppress(OSError, sqlite3.Error):
        # A writer takes its lock before it makes the file. Earlier releases take none.
        if partial.exists() and _lock_of(partial).exists():
            with _locked(partial, "mode=rw"):
                return True
        return time.time() - file.stat().st_mtime > _ABANDONED_SECONDS
    return False


@contextmanager
def _locked(partial: Path, options: str) -> Iterator[None]:
    """Hold the file's lock, or raise at once. SQLite's locks work alike on every system."""
    with connect(_lock_of(partial), options) as db:
        db.execute("PRAGMA busy_timeout = 0")
        db.execute("PRAGMA journal_mode = MEMORY")
        db.execute("BEGIN EXCLUSIVE")
        yield


def _lock_of(partial: Path) -> Path:
    return partial.with_suffix(".partial-lock")


def _delete(file: Path) -> None:
    with suppress(OSError):
        file.unlink()


def sync(path: Path) -> None:
    with path.open("r+b") as written:
        os.fsync(written.fileno())


def write_lines(target: Path, lines: Iterable[str]) -> None:
    """Write a UTF-8 file. An existing file is replaced only if the writing succeeds."""
    with write_errors(target):
        size_of(target)  # This raises for a folder or a device.
        real = Path(os.path.realpath(target))
        with partial_file(real) as partial:
            with partial.open("w", encoding="utf-8", newline="") as file:
                file.writelines(lines)
            sync(partial)
            partial.replace(real)
