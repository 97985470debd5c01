import os
import sys
from pathlib import Path

import pytest

from db.backups import Reason, backups_of, folder_of
from db.errors import StoreError, UnusableFileError
from db.restore import restore, restore_newest
from tests.answers import make_answer
from tests.db.spoilers import SPOILERS, wreck_index
from tests.db.support import TODAY, Clock, contents, files_in, populate, refused, sql, store_at


def test_there_is_one_backup_a_day_and_it_holds_everything(store):
    backed_up = contents(populate(store))
    store.back_up_daily()
    store.append(make_answer(day=TODAY))
    store.back_up_daily()
    [path] = folder_of(store.path).iterdir()
    assert path.name == "0001-2027-03-10-daily.db"
    assert contents(store_at(path)) == backed_up


def test_rotation_keeps_seven_days_and_the_first_of_six_months(tmp_path):
    store = populate(store_at(tmp_path / "icmdrill.db"))
    folder_of(store.path).mkdir()
    (own := folder_of(store.path) / "mine.db").touch()
    months = [f"2027-{month:02}-{day}" for month in range(1, 8) for day in (10, 20)]
    august = [f"2027-08-{day}" for day in range(10, 20)]
    for day in months + august:
        store_at(store.path, Clock(f"{day}T12:00Z")).back_up_daily()
    firsts = [f"2027-{month:02}-10" for month in range(3, 9)]
    assert [backup.day for backup in backups_of(store.path)][::-1] == firsts + august[-7:]
    assert own.exists()


def test_a_partial_copy_with_no_lock_is_cleared_once_it_is_old(store):
    """An earlier release takes no lock, and may still be writing the recent one."""
    folder = folder_of(populate(store).path)
    folder.mkdir()
    old, recent, own = (folder / f"a.db.{part}.partial" for part in ("0" * 32, "1" * 32, "mine"))
    for path in (old, recent, own):
        path.touch()
    for path in (old, own):
        os.utime(path, (0, 0))
    store.check_usable()
    assert set(folder.iterdir()) == {recent, own}


def test_a_backup_dated_by_a_wrong_clock_is_not_the_newest(store, clock):
    clock.move(days=900)
    populate(store).back_up_daily()
    clock.move(days=-900)
    store.append(make_answer(day=TODAY))
    store.back_up_daily()
    assert restore_newest(store).answers == 4


def test_a_damaged_file_never_pushes_out_a_sound_backup(store, clock):
    populate(store).back_up_daily()
    wreck_index(store.path)
    before = files_in(store.path.parent)
    clock.move(days=1)
    with pytest.raises(UnusableFileError):
        store_at(store.path, clock).back_up_daily()
    assert files_in(store.path.parent) == before


@pytest.mark.parametrize("spoil", SPOILERS.values(), ids=SPOILERS)
def test_restore_replaces_an_unusable_file_and_keeps_it(store, spoil):
    backed_up = contents(populate(store))
    store.back_up_daily()
    spoil(store.path)
    spoiled = store.path.read_bytes()
    assert restore_newest(store).replaced.read_bytes() == spoiled
    assert contents(store) == backed_up
    assert sorted(store.path.parent.iterdir()) == [store.path, folder_of(store.path)]


def test_a_restore_can_be_undone_but_not_by_accident(store):
    populate(store).back_up_daily()
    store.append(make_answer(day=TODAY))
    replaced = restore_newest(store).replaced
    assert (restore_newest(store).answers, store.count()) == (3, 3)
    assert (restore(store, replaced).answers, store.count()) == (4, 4)
    assert [backup.reason for backup in backups_of(store.path)].count(Reason.REPLACED) == 3


def test_a_damaged_backup_is_passed_over_or_refused(store, clock):
    populate(store).back_up_daily()
    clock.move(days=1)
    store.back_up_daily()
    newest, older = backups_of(store.path)
    sql(newest.path, "UPDATE answers SET mode = 'garbled'")
    before = files_in(store.path.parent)
    with refused(StoreError, r"is damaged. .*mode.* Nothing was restored"):
        restore(store, newest.path)
    assert files_in(store.path.parent) == before
    restored = restore_newest(store)
    assert (restored.source, len(restored.skipped_backups)) == (older.path, 1)


def test_a_restore_that_fails_at_the_last_step_puts_the_file_back(store, monkeypatch):
    populate(store).back_up_daily()
    before = files_in(store.path.parent)

    def in_use(*_):
        raise OSError(16, "Device or resource busy")

    monkeypatch.setattr(Path, "replace", in_use)
    with refused(StoreError, "busy"):
        restore_newest(store)
    assert files_in(store.path.parent) == before


@pytest.mark.skipif(sys.platform == "win32", reason="Windows lets only administrators make links")
def test_a_linked_file_stays_a_link(store, tmp_path):
    (link := tmp_path / "link.db").symlink_to(populate(store).path)
    store_at(link).back_up_daily()
    store.append(make_answer(day=TODAY))
    restore_newest(store_at(link))
    assert (link.is_symlink(), store.count()) == (True, 3)
