"""A played table is stored, exported and merged whole, with its answer and its mistake."""

import json
from dataclasses import replace

import pytest

from db.check import check
from db.errors import StoreError, UnusableFileError
from db.records import collections
from drills.errors import InputError
from tests.db.support import (
    AT_THE_TABLE,
    MISTAKE,
    PLAYED_TABLE,
    exported,
    import_text,
    refused,
    sql,
    store_at,
)

BUSTED = replace(
    PLAYED_TABLE,
    tournament=replace(PLAYED_TABLE.tournament, hero=None, place=12, hands=8),
    decisions=PLAYED_TABLE.decisions * 2,
)
JUST_BEGUN = replace(PLAYED_TABLE, id="table-2", prepared=None, decisions=())


@pytest.fixture
def other(tmp_path, clock):
    return store_at(tmp_path / "other.db", clock)


def kept(store):
    return store.played_tables(), store.answers(), store.saved_spots()


@pytest.mark.parametrize("table", [PLAYED_TABLE, BUSTED, JUST_BEGUN])
def test_a_table_survives_storing_export_and_import(store, other, table):
    store.save_table(table, AT_THE_TABLE, MISTAKE)
    import_text(other, exported(store))
    assert kept(store) == kept(other) == ([table], [AT_THE_TABLE], {MISTAKE.id: MISTAKE})
    assert exported(other) == exported(store)
    assert check(other).kept[collections.TABLES.title] == 1


def test_the_table_played_last_comes_first_even_if_the_clock_goes_back(store, clock):
    store.save_table(PLAYED_TABLE)
    store.save_table(JUST_BEGUN)
    assert store.played_tables() == [JUST_BEGUN, PLAYED_TABLE]
    clock.move(hours=-1)
    store.save_table(BUSTED)
    assert store.played_tables() == [BUSTED, JUST_BEGUN]


def test_a_merge_keeps_every_table_as_it_was_last_played(store, other, clock):
    for each, table in ((store, PLAYED_TABLE), (store, JUST_BEGUN), (other, BUSTED)):
        each.save_table(table)
        clock.move(minutes=5)
    here, there = exported(store), exported(other)
    assert (import_text(store, there).changes, import_text(other, here).changes) == (1, 1)
    assert store.played_tables() == other.played_tables() == [BUSTED, JUST_BEGUN]
    assert import_text(store, here).changes == 0


DAMAGE = [
    ("$.tournament.hero", "3", "names a seat"),
    ("$.tournament.hero", "null", "don't agree"),
    ("$.tournament.place", "4", "don't agree"),
    ("$.tournament.players", "[[100, 0], [100, 0]]", "don't agree"),
    ("$.tournament.elsewhere[1]", "0", "don't agree"),
    ("$.tournament.players[0][0]", "0", r"tournament.players\[0\]\[0\]"),
    ("$.tournament.big_blind", "-1", "tournament.big_blind"),
    ("$.tournament.ladder.tiers", "[]", "no prizes"),
    ("$.prepared[2]", "0", r"prepared\[2\]"),
    ("$.decisions[0].lost", "-0.5", r"decisions\[0\].lost"),
    ("$.decisions[1].hand", json.dumps("\x1b[2J"), r"decisions\[1\].hand"),
    ("$.day", '"0001-01-01"', "day needs a year"),
]


@pytest.mark.parametrize(("path", "value", "fault"), DAMAGE)
def test_a_damaged_table_is_refused_by_name(store, other, path, value, fault):
    store.save_table(PLAYED_TABLE)
    sql(store.path, "UPDATE played_tables SET value = json_set(value, ?, json(?))", path, value)
    with refused(InputError, f"Line 2: .*{fault}"):
        import_text(other, exported(store))
    assert not other.path.exists()
    with refused(UnusableFileError, f"'table-1' of played_tables .*{fault}"):
        store.played_tables()


@pytest.mark.parametrize("failing", ["played_tables", "saved_spots"])
def test_a_save_that_fails_part_way_keeps_nothing_and_can_be_tried_again(
    store, monkeypatch, failing
):
    def merge(db, collection, change, merge=collections.merge):
        if collection.table == failing:
            raise OSError(28, "No space left on device")
        return merge(db, collection, change)

    store.save_table(PLAYED_TABLE)
    monkeypatch.setattr(collections, "merge", merge)
    with pytest.raises(StoreError):
        store.save_table(BUSTED, AT_THE_TABLE, MISTAKE)
    monkeypatch.undo()
    assert kept(store) == ([PLAYED_TABLE], [], {})
    store.save_table(BUSTED, AT_THE_TABLE, MISTAKE)
    assert kept(store) == ([BUSTED], [AT_THE_TABLE], {MISTAKE.id: MISTAKE})


def test_a_mistake_that_cannot_be_stored_keeps_nothing(store):
    store.save_table(PLAYED_TABLE)
    with refused(InputError, "not text"):
        store.save_table(BUSTED, AT_THE_TABLE, replace(MISTAKE, name="a\0b"))
    assert kept(store) == ([PLAYED_TABLE], [], {})
