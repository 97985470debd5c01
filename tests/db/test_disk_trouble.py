"""A full disk, a read-only folder and a locked file: a message, no harm, and a retry that works."""

import os
import shutil
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from db.check import check
from db.errors import StoreError
from db.file import connection
from db.restore import restore_newest
from tests.answers import fill, make_answer
from tests.db.support import (
    FIXTURES,
    TODAY,
    contents,
    exported,
    files_in,
    fresh_history,
    import_text,
    populate,
    refused,
    sql,
    store_at,
)

NOBODY = 65534


@contextmanager
def disk_with_room_for(size):
    resource = pytest.importorskip("resource", reason="Windows has no limit on a file's size")
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)


@contextmanager
def read_only(folder, file_mode):
    """Permissions don't bind root, so root becomes nobody for the while."""
    if os.name == "nt":
        pytest.skip("Windows has no POSIX permissions")
    user = os.geteuid()
    for path in folder.iterdir():
        path.chmod(file_mode)
    folder.chmod(0o555)
    os.seteuid(user or NOBODY)
    try:
        yield
    finally:
        os.seteuid(user)
        for path in (folder, *folder.iterdir()):
            path.chmod(0o700)


@pytest.mark.parametrize("room", [0, 5_000, 20_000])
@pytest.mark.parametrize("first_start", [False, True])
def test_a_full_disk_refuses_the_answer_and_takes_it_later(store, room, first_start):
    earlier = [] if first_start else populate(store).answers()
    answer = make_answer(day=TODAY)
    with disk_with_room_for(room), refused(StoreError, "disk is full"):
        store.append(answer)
    assert store.answers() == earlier
    store.append(answer)
    assert store.answers() == [answer, *earlier]
    assert check(store).answers == len(earlier) + 1


def test_a_full_disk_still_reads_and_leaves_no_half_backup_or_restore(store, clock):
    populate(store).back_up_daily()
    clock.move(days=1)
    before = files_in(store.path.parent)
    with disk_with_room_for(1_000):
        assert store.history(TODAY) == fresh_history(store.answers())
        assert check(store).answers == 3
        for attempt in (store.back_up_daily, lambda: restore_newest(store)):
            with refused(StoreError, "disk is full"):
                attempt()
    assert files_in(store.path.parent) == before


def test_a_disk_that_fills_during_an_import_leaves_none_of_it(store, tmp_path):
    fill(other := store_at(tmp_path / "other.db"), 100, last_day=TODAY)
    text, before = exported(other), exported(populate(store))
    room = store.path.stat().st_size + 20_000
    with disk_with_room_for(room), refused(StoreError, "disk is full"):
        import_text(store, text)
    assert exported(store) == before


@pytest.mark.parametrize("file_mode", [0o444, 0o666])
def test_a_read_only_folder_is_read_and_takes_the_answer_later(file_mode):
    # Not tmp_path, whose parents only their owner can enter.
    with TemporaryDirectory() as name:
        folder = Path(name)
        store, answer = populate(store_at(folder / "icmdrill.db")), make_answer(day=TODAY)
        answers, text, before = store.answers(), exported(store), files_in(folder)
        with read_only(folder, file_mode):
            store.check_usable()
            assert (store.history(TODAY), exported(store)) == (fresh_history(answers), text)
            for attempt in (
                lambda: store.append(answer),
                store.back_up_daily,
                lambda: store_at(folder / "new.db").append(answer),
                lambda: store_at(folder / "new" / "new.db").append(answer),
            ):
                with refused(StoreError, "read-only"):
                    attempt()
        assert files_in(folder) == before
        store.append(answer)
        assert store.answers() == [answer, *answers]


@pytest.mark.parametrize("file_mode", [0o444, 0o666])
def test_a_version_1_file_in_a_read_only_folder_is_read_whole_and_migrated_later(file_mode):
    with TemporaryDirectory() as name, TemporaryDirectory() as elsewhere:
        folder, answer = Path(name), make_answer(day=TODAY)
        store, twin = (
            store_at(Path(shutil.copy(FIXTURES / "schema-1.db", to))) for to in (folder, elsewhere)
        )
        expected, before = (contents(twin), exported(twin)), files_in(folder)
        with read_only(folder, file_mode):
            store.check_usable()
            assert (contents(store), exported(store)) == expected
            assert check(store).version == 1
            with refused(StoreError, "read-only"):
                store.append(answer)
        assert files_in(folder) == before
        store.append(answer)
        assert (store.count(), sql(store.path, "PRAGMA user_version")) == (4, [(3,)])


def test_a_version_1_file_on_a_full_disk_is_read_whole(tmp_path):
    store = store_at(Path(shutil.copy(FIXTURES / "schema-1.db", tmp_path)))
    before = files_in(tmp_path)
    with disk_with_room_for(1_000):
        assert store.history(TODAY).answers == 3
    assert files_in(tmp_path) == before


def test_a_commit_waits_for_the_drive_itself(store):
    with store.file.writing() as db:
        assert (connection.pragma(db, "fullfsync"), connection.pragma(db, "synchronous")) == (1, 3)


def test_a_file_that_stays_locked_is_not_called_damaged(store, monkeypatch):
    monkeypatch.setattr(connection, "BUSY_SECONDS", 0.01)
    answer = make_answer(day=TODAY)
    with closing(sqlite3.connect(populate(store).path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        for attempt in (store.count, lambda: store.append(answer), lambda: exported(store)):
            with refused(StoreError, "keeping it locked"):
                attempt()
    store.append(answer)
    assert store.count() == 4
