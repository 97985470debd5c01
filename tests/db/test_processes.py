"""Copies of the app that run at once, and that are killed."""

import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from threading import Barrier

import pytest

from db.backups import back_up_now, backups_of
from db.check import Checkpoint, check
from db.restore import answers_in, restore_newest
from tests.answers import fill, make_answer
from tests.db.children import COPYING
from tests.db.support import FIXTURES, TODAY, child, contents, fresh_history, populate, store_at


def start_together(*processes):
    for process in processes:
        assert process.stdout.readline() == "ready\n"
    for process in processes:
        print(file=process.stdin, flush=True)


def kill_mid_write(store):
    before = store.path.read_bytes()
    with child("stop_mid_write", store.path) as process:
        assert process.stdout.readline() == "ready\n"
        process.kill()
    assert Path(f"{store.path}-journal").exists()
    assert store.path.read_bytes() != before


def test_a_kill_at_any_moment_loses_no_saved_answer(store):
    rng, saved = Random(0), set()
    for _ in range(4):
        with child("drill", store.path) as process:
            start_together(process)
            saved.add(process.stdout.readline().strip())
            time.sleep(rng.uniform(0, 0.1))
            process.kill()
            saved.update(process.stdout.read().split())
        assert saved <= {answer.id for answer in store.answers()}
        assert check(store).checkpoint is not Checkpoint.DIFFERS
    assert all(answers_in(backup.path) for backup in backups_of(store.path))


def test_a_write_that_was_cut_off_is_rolled_back(store):
    before = contents(populate(store))
    kill_mid_write(store)
    store_at(store.path).check_usable()
    assert contents(store) == before


def test_a_stale_journal_is_not_played_into_a_restored_file(store):
    populate(store).back_up_daily()
    backed_up = contents(store)
    fill(store, 30, last_day=TODAY)
    kill_mid_write(store)
    store.path.unlink()
    restore_newest(store)
    assert contents(store) == backed_up
    assert check(store).answers == 3


def partial_files(store):
    return set(store.path.parent.rglob("*.partial*"))


@pytest.mark.parametrize("task", COPYING)
def test_what_a_killed_copy_left_is_cleared(store, task):
    back_up_now(populate(store).path, TODAY, None)
    if task == "migration":
        shutil.copy(FIXTURES / "schema-1.db", store.path)
    with child("stop_mid_copy", store.path, task) as process:
        assert process.stdout.readline() == "ready\n"
        process.kill()
    assert partial_files(store)
    # An export can be in any folder, so it takes another export to that name to find it.
    COPYING[task](store) if task == "export" else store.check_usable()
    assert not partial_files(store)


@pytest.mark.parametrize("task", ["backup", "restore", "export"])
def test_a_copy_that_is_being_written_is_left_alone(store, task):
    back_up_now(populate(store).path, TODAY, None)
    with child("stop_mid_copy", store.path, task) as process:
        assert process.stdout.readline() == "ready\n"
        assert (being_written := partial_files(store))
        store.check_usable()
        COPYING["export"](store)
        assert partial_files(store) == being_written
    assert (process.returncode, partial_files(store)) == (0, set())


def test_two_copies_both_work_from_their_first_start(store):
    with child("drill", store.path, 25) as one, child("drill", store.path, 25) as other:
        start_together(one, other)
        saved = one.stdout.read().split() + other.stdout.read().split()
    assert (one.returncode, other.returncode, len(saved)) == (0, 0, 50)
    assert {answer.id for answer in store.answers()} == set(saved)
    assert store.history(TODAY) == fresh_history(store.answers())


def test_first_starts_at_the_same_instant_all_work(tmp_path):
    line = Barrier(4, timeout=30)

    def start(path):
        store, answer = store_at(path), make_answer(day=TODAY)
        line.wait()
        store.check_usable()
        store.append(answer)

    with ThreadPoolExecutor(4) as pool:
        for attempt in range(8):
            path = tmp_path / str(attempt) / "icmdrill.db"
            list(pool.map(start, [path] * 4))
            assert store_at(path).count() == 4


def test_a_backup_finishes_under_a_stream_of_answers(store):
    fill(store, 2_000, last_day=TODAY)
    with ThreadPoolExecutor(1) as pool:
        backing_up = pool.submit(store.back_up_daily)
        while not backing_up.done():
            store.append(make_answer(day=TODAY))
        backing_up.result()
    [backup] = backups_of(store.path)
    assert 2_000 <= answers_in(backup.path) <= store.count()
