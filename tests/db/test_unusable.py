"""A damaged, foreign or newer file is refused, and left as it was."""

import os
import sqlite3
from random import Random

import pytest

import drills.study.history
from db.check import check
from db.errors import StoreError, UnusableFileError
from db.file import live as file
from db.records import log, shapes
from db.restore import restore_newest
from tests.answers import make_answer
from tests.db.spoilers import SPOILERS, foreign, newer, overwrite, wreck_index
from tests.db.support import (
    TODAY,
    contents,
    exported,
    files_in,
    import_text,
    populate,
    refused,
    sql,
    store_at,
)


@pytest.mark.parametrize("spoil", SPOILERS.values(), ids=SPOILERS)
def test_nothing_is_written_to_it_or_beside_it(store, spoil):
    spoil(populate(store).path)
    before = files_in(store.path.parent)
    for attempt in (
        lambda store: store.check_usable(),
        lambda store: store.append(make_answer(day=TODAY)),
        lambda store: store.set_setting("theme", "dark"),
        lambda store: store.history(TODAY),
        exported,
        check,
    ):
        with refused(UnusableFileError, "icmdrill restore"):
            attempt(store_at(store.path))
        assert files_in(store.path.parent) == before


def test_the_message_tells_a_newer_file_from_a_foreign_one(store):
    newer(populate(store).path)
    with refused(UnusableFileError, r"from a newer icmdrill .* upgrade"):
        store.count()
    foreign(store.path)
    with refused(UnusableFileError, "is not an icmdrill database"):
        store.count()


def test_damage_while_the_app_is_open_is_seen_before_the_next_write(store):
    wreck_index(populate(store).path)
    os.utime(store.path, (0, 0))  # The file system's clock may not have ticked since our write.
    with pytest.raises(UnusableFileError):
        store.set_setting("theme", "dark")


def test_in_a_large_file_the_daily_backup_finds_damage_and_stops_writes(store, monkeypatch):
    monkeypatch.setattr(file, "FULL_CHECK_BYTES", 0)
    wreck_index(populate(store).path)
    before = files_in(store.path.parent)
    store.check_usable()
    for attempt in (store.back_up_daily, lambda: store.set_setting("theme", "dark")):
        with pytest.raises(UnusableFileError):
            attempt()
    assert files_in(store.path.parent) == before


def test_random_damage_raises_only_our_own_error(store):
    sound, rng, refused = populate(store).path.read_bytes(), Random(0), 0
    in_use = [offset for offset, byte in enumerate(sound) if byte]
    for _ in range(100):
        store.path.write_bytes(sound)
        overwrite(store.path, rng.choice(in_use), rng.randbytes(rng.choice((1, 8))))
        for attempt in (contents, exported, check):
            try:
                attempt(store_at(store.path))
            except StoreError:
                refused += 1
    assert refused > 150


@pytest.mark.parametrize("bug", [TypeError, ValueError, KeyError])
@pytest.mark.parametrize("place", [(drills.study.history, "remember"), (shapes.Shape, "_build")])
def test_a_bug_in_reading_is_not_called_damage_or_bad_input(store, monkeypatch, place, bug):
    def broken(*_, **__):
        raise bug("a bug")

    populate(store).history(TODAY)
    store.back_up_daily()
    text = exported(store)
    monkeypatch.setattr(*place, broken)
    for attempt in (
        lambda: store.history(TODAY),
        lambda: check(store),
        lambda: restore_newest(store),
        lambda: import_text(store_at(store.path.with_name("other.db")), text),
    ):
        with pytest.raises(bug, match="a bug"):
            attempt()


def test_bad_sql_is_a_bug_unless_the_file_is_to_blame(store, monkeypatch):
    populate(store)
    with monkeypatch.context() as patch:
        patch.setattr(log, "_UNDONE", "no_such_column")
        with pytest.raises(sqlite3.OperationalError, match="no_such_column"):
            store.count()
    sql(store.path, "DROP TABLE retractions")
    with refused(UnusableFileError, "is damaged"):
        store.count()


def test_a_players_own_tables_and_wal_are_welcome(store):
    sql(populate(store).path, "CREATE TABLE my_notes (text)")
    sql(store.path, "PRAGMA journal_mode = WAL")
    store.append(make_answer(day=TODAY))
    store.back_up_daily()
    assert check(store).answers == 4


def test_a_path_that_cannot_be_a_database_is_explained(tmp_path):
    with refused(StoreError, "is a folder"):
        store_at(tmp_path).check_usable()
    (tmp_path / "file").touch()
    with refused(StoreError, "Could not save to"):
        store_at(tmp_path / "file" / "icmdrill.db").append(make_answer(day=TODAY))
