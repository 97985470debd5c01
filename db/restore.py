"""Replaces the database with a backup, and keeps the replaced file among the backups."""

import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from sqlite_utils import Database

from db import checkpoint
from db.backups import Reason, backups_of, folder_of, next_name, verified_copy
from db.errors import StoreError, UnusableFileError, read_errors, write_errors
from db.file.connection import connect, transaction
from db.file.soundness import check_header, diagnosing_sql_errors, private_copy, size_of
from db.records import collections, log
from db.store import Store
from drills.messages import Message, message
from drills.study.history import History

# A journal left beside the restored file would be played back into it.
_JOURNALS = ("-journal", "-wal", "-shm")


class Restored(NamedTuple):
    source: Path
    answers: int
    replaced: Path | None
    """Where the file that was in use is now."""
    skipped_backups: tuple[Message, ...] = ()
    """What is wrong with each newer backup that could not be used."""


def restore(store: Store, source: Path) -> Restored:
    try:
        return _restore(store, source)
    except UnusableFileError as error:
        raise StoreError(message("{fault} Nothing was restored.", fault=error.fault)) from error


def restore_newest(store: Store) -> Restored:
    faults: list[Message] = []
    for backup in backups_of(store.path):
        if backup.reason is not Reason.REPLACED:
            try:
                return _restore(store, backup.path)._replace(skipped_backups=tuple(faults))
            except UnusableFileError as error:
                faults.append(error.fault)
    raise StoreError(
        message(
            "There is no sound backup in {folder}; `icmdrill restore --list` says what is there. "
            "Name a copy of your own, or move the file aside and import an export.",
            folder=str(folder_of(store.path)),
        )
    )


def answers_in(backup: Path) -> int:
    """The number of answers in a backup. Raises UnusableFileError if it is damaged."""
    with _open_backup(backup) as db:
        return log.count(db)


def _restore(store: Store, source: Path) -> Restored:
    with write_errors(store.path):
        live = Path(os.path.realpath(store.path))  # A link to a synced folder stays a link.
        if size_of(live) and source.exists() and live.samefile(source):
            raise StoreError(message("{path} is the file in use; name a backup.", path=str(source)))
    with _open_backup(source) as db:
        answers = checkpoint.summarise(History(), log.oldest_first(db)).answers
        for collection in collections.COLLECTIONS:
            collections.current(db, collection)
    with verified_copy(source, live) as incoming:
        kept = next_name(store.path, Reason.REPLACED, store.clock().date())
        return Restored(source, answers, _swap(incoming, live, kept))


@contextmanager
def _open_backup(backup: Path) -> Iterator[Database]:
    """Yield a verified private copy of the backup, in the latest schema."""
    with read_errors(backup):
        if (private := private_copy(backup)) is None:
            raise UnusableFileError(message("{path} is missing or empty.", path=str(backup)))
        with private, diagnosing_sql_errors(private):
            yield private


def _swap(incoming: Path, live: Path, kept: Path) -> Path | None:
    """Move `live` to `kept` and `incoming` to `live`. If a move fails, earlier ones are undone."""
    _let_writers_finish(live)
    old_files = [(Path(f"{live}{end}"), Path(f"{kept}{end}")) for end in ("", *_JOURNALS)]
    moves = [(old, new) for old, new in old_files if old.exists()]
    if moves:
        kept.parent.mkdir(exist_ok=True)
    with ExitStack() as undo:
        for old, new in moves:
            shutil.move(old, new)
            undo.callback(shutil.move, new, old)
        incoming.replace(live)
        undo.pop_all()
    return kept if kept.exists() else None


def _let_writers_finish(live: Path) -> None:
    with suppress(UnusableFileError), write_errors(live):
        if size_of(live):
            check_header(live)
            with connect(live) as db, diagnosing_sql_errors(db), transaction(db, write=True):
                pass
