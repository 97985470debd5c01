"""Verified copies of the file, numbered in a folder beside it."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from db.errors import StoreError, copy_errors, read_errors, write_errors
from db.file.connection import connect, copy, transaction
from db.file.new_file import clear_abandoned, partial_file, sync
from db.file.soundness import check_header, check_pages, diagnosing_sql_errors, size_of, version_of
from drills.errors import InputError
from drills.messages import message

DAYS_KEPT = 7
MONTHS_KEPT = 6


class Reason(StrEnum):
    DAILY = "daily"
    MANUAL = "manual"
    MIGRATION = "before-migration"
    REPLACED = "replaced"
    """The file that a restore took out of use, as it was; it may be damaged."""


_NAME = re.compile(rf"(\d+)-(\d{{4}}-\d\d-\d\d)-({'|'.join(Reason)})\.db")


class Backup(NamedTuple):
    number: int
    """Backups are ordered by this, because a wrong clock or a copied folder can upset dates."""
    day: str
    reason: Reason
    path: Path


def folder_of(path: Path) -> Path:
    return path.parent / f"{path.name}.backups"


def backups_of(path: Path) -> list[Backup]:
    """The backups of a database, newest first."""
    folder = folder_of(path)
    with read_errors(folder):
        files = list(folder.iterdir()) if folder.is_dir() else []
    found = [
        Backup(int(match[1]), match[2], Reason(match[3]), file)
        for file in files
        if (match := _NAME.fullmatch(file.name))
    ]
    return sorted(found, reverse=True)


def next_name(path: Path, reason: Reason, day: date) -> Path:
    number = max((backup.number for backup in backups_of(path)), default=0) + 1
    return folder_of(path) / f"{number:04}-{day}-{reason}.db"


def back_up(path: Path, reason: Reason, day: date) -> Path:
    clear_abandoned_copies(path)
    return _copy_to(path, next_name(path, reason, day))


def clear_abandoned_copies(path: Path) -> None:
    """Delete the partial copies that a killed backup, migration or restore left."""
    live = Path(os.path.realpath(path))
    clear_abandoned(live.parent, live.name)
    clear_abandoned(folder_of(path))


def back_up_now(path: Path, day: date, target: Path | None) -> Path:
    """Back up to `target`, which is a new file or a folder, or by default to the backups folder."""
    if target is None:
        return back_up(path, Reason.MANUAL, day)
    with write_errors(target):
        if target.is_dir():
            target /= f"{path.stem}-{day}.db"
        if target.exists():
            raise InputError(message("{path} already exists; name a new file.", path=str(target)))
    return _copy_to(path, target)


def back_up_daily(path: Path, day: date) -> None:
    """Make today's backup if there is none. Old ones are deleted only after it is verified."""
    if all(backup.day != day.isoformat() for backup in _dailies(path)):
        back_up(path, Reason.DAILY, day)
        _rotate(path)


@contextmanager
def verified_copy(source: Path, target: Path) -> Iterator[Path]:
    """Yield a verified copy beside `target`. It is deleted unless the block renames it."""
    with read_errors(source):
        if not size_of(source):
            raise _nothing_to_copy(source)
        check_header(source)
    with partial_file(target) as partial:
        with copy_errors(source):
            _copy_and_verify(source, partial)
        with write_errors(target):
            sync(partial)
            yield partial


def _copy_to(path: Path, target: Path) -> Path:
    with verified_copy(path, target) as partial:
        return partial.replace(target)


def _copy_and_verify(source: Path, partial: Path) -> None:
    with connect(source) as live, diagnosing_sql_errors(live), connect(partial) as copied:
        # Syncing here would keep the live file locked for as long as the disk takes.
        copied.execute("PRAGMA synchronous = OFF")
        copied.execute("PRAGMA journal_mode = MEMORY")
        copy(live, copied)
    with connect(partial) as copied, diagnosing_sql_errors(copied):
        copied.execute("PRAGMA journal_mode = DELETE")  # The player may have switched to WAL.
        with transaction(copied):
            if not version_of(copied, source):
                raise _nothing_to_copy(source)
            check_pages(copied)


def _nothing_to_copy(source: Path) -> StoreError:
    return StoreError(
        message("There is nothing to copy: {path} is missing or empty.", path=str(source))
    )


def _dailies(path: Path) -> list[Backup]:
    return [backup for backup in backups_of(path) if backup.reason is Reason.DAILY]


def _rotate(path: Path) -> None:
    """Delete all but the latest daily and monthly backups."""
    dailies = _dailies(path)
    # Two copies of the app can each make one on the same day; that counts as one day.
    one_a_day = list({backup.day: backup for backup in dailies}.values())
    first_of_month = list({backup.day[:7]: backup for backup in dailies}.values())
    kept = {*one_a_day[:DAYS_KEPT], *first_of_month[:MONTHS_KEPT]}
    with write_errors(folder_of(path)):
        for backup in set(dailies) - kept:
            backup.path.unlink(missing_ok=True)
