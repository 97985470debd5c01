"""Two windows, each with its own store on one file, change the same record."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from db.editor import Editor
from db.errors import StoreError
from db.file import connection
from db.records.collections import PLAYED, SETTINGS, TOURNAMENTS
from drills.errors import InputError
from drills.hands.notes import LobbyCount, Notes
from tests.db.support import LADDER, NOTES, SAVED, refused, store_at


def windows(store, collection, count=2):
    stores = [store_at(store.path) for _ in range(count)]
    return [Editor(each, collection, each.current(collection)) for each in stores]


def test_a_record_that_both_windows_begin_has_what_each_added(store):
    first, second = windows(store, PLAYED)
    second.save("900", Notes(LADDER, counts={"1": LobbyCount(4)}))
    first.save("900", Notes(asked=True))
    first.save("900", Notes(counts={"2": LobbyCount(9)}, asked=True))
    counts = {"1": LobbyCount(4), "2": LobbyCount(9)}
    assert store.played_tournaments() == {"900": Notes(LADDER, counts=counts, asked=True)}


def test_an_entry_that_either_window_removes_stays_removed(store):
    store.save(PLAYED, "900", NOTES)
    first, second = windows(store, PLAYED)
    second.save("900", replace(NOTES, counts={}))
    first.save("900", replace(NOTES, ranges={}))
    assert store.played_tournaments() == {"900": replace(NOTES, counts={}, ranges={})}


def test_a_change_is_saved_once_and_does_not_undo_a_later_one(store):
    first, second = windows(store, PLAYED)
    first.save("900", Notes(cash_share=0.5))
    second.save("900", Notes(cash_share=1.0))
    first.save("900", Notes(cash_share=0.5, asked=True))
    assert store.played_tournaments() == {"900": Notes(cash_share=1.0, asked=True)}


def test_two_ladders_or_two_counts_are_never_mixed(store):
    store.save(PLAYED, "900", NOTES)
    first, second = windows(store, PLAYED)
    earlier = replace(NOTES, ladder=replace(LADDER, entries=50), counts={"101": LobbyCount(44, 9)})
    later = replace(
        NOTES, ladder=replace(LADDER, currency="$"), counts={"101": LobbyCount(7, 54_000)}
    )
    second.save("900", earlier)
    first.save("900", later)
    assert store.played_tournaments() == {"900": later}


@pytest.mark.parametrize(
    ("read", "earlier", "later", "expected"),
    [
        ("dark", "light", "blue", "blue"),
        ({}, {"cste": True}, {"trust": False}, {"cste": True, "trust": False}),
        (["a", "b", "c"], ["b", "c"], ["a", "b", "d"], ["b", "d"]),
        (["a", "b"], ["a"], ["b"], ["b"]),
        (3, ["a"], ["b"], ["b"]),
    ],
    ids=["one value", "switches", "ticks", "nothing left ticked", "nonsense was read"],
)
def test_settings(store, read, earlier, later, expected):
    store.set_setting("key", read)
    first, second = windows(store, SETTINGS)
    second.save("key", earlier)
    first.save("key", later)
    assert store.settings() == {"key": expected}


TYPED, OTHER_TYPED = {"stacks": "5 3 2"}, {"stacks": "6 2 2"}
PASTED, OTHER_PASTED = ({"stacks": "(pasted)", "pasted": rows} for rows in ("rows", "other rows"))


@pytest.mark.parametrize(
    ("read", "earlier", "later", "expected"),
    [
        (PASTED, TYPED, OTHER_PASTED, OTHER_PASTED),
        (TYPED, PASTED, OTHER_TYPED, OTHER_TYPED),
        (TYPED, PASTED, TYPED, PASTED),
    ],
)
def test_a_lookup_has_the_table_that_was_entered_last(store, read, earlier, later, expected):
    store.save(TOURNAMENTS, "Main", read | {"left": "9", "me": "5"})
    first, second = windows(store, TOURNAMENTS)
    second.save("Main", earlier | {"left": "8", "me": "5"})
    first.save("Main", later | {"left": "9", "me": "6"})
    assert store.tournaments() == {"Main": expected | {"left": "8", "me": "6"}}


def test_a_removed_record_comes_back_whole_if_another_window_changes_it(store):
    store.save(TOURNAMENTS, "Main", {"payouts": "50,30,20", "left": "9"})
    (window,) = windows(store, TOURNAMENTS, 1)
    store.remove_tournament("Main")
    window.save("Main", {"payouts": "50,30,20", "left": "8"})
    assert store.tournaments() == {"Main": {"payouts": "50,30,20", "left": "8"}}


def test_a_change_that_could_not_be_saved_goes_in_with_the_next(store, monkeypatch):
    monkeypatch.setattr(connection, "BUSY_SECONDS", 0.01)
    store.save(PLAYED, "900", Notes(cash_share=1.0))
    (window,) = windows(store, PLAYED, 1)
    with store.file.writing(), refused(StoreError, "locked"):
        window.save("900", Notes(LADDER, 1.0))
    window.save("900", Notes(LADDER, 1.0, asked=True))
    assert store.played_tournaments() == {"900": Notes(LADDER, 1.0, asked=True)}


def test_windows_that_save_at_the_same_moment_lose_nothing(store):
    store.save(PLAYED, "900", Notes())

    def add_counts(name, window):
        counts = {}
        for left in range(2, 12):
            counts = counts | {f"{name}{left}": LobbyCount(left)}
            window.save("900", Notes(counts=counts))

    with ThreadPoolExecutor() as threads:
        list(threads.map(add_counts, "abc", windows(store, PLAYED, 3)))
    expected = {f"{name}{left}": LobbyCount(left) for name in "abc" for left in range(2, 12)}
    assert store.played_tournaments()["900"].counts == expected


def test_a_spot_that_two_windows_save_at_the_same_moment_is_one_card(store):
    store.set_setting("theme", "dark")
    with ThreadPoolExecutor() as threads:
        list(threads.map(lambda id: store_at(store.path).save_spot(replace(SAVED, id=id)), "abcd"))
    assert len(store.saved_spots()) == 1


def test_a_new_ladder_does_not_replace_one_that_took_its_name_meanwhile(store):
    store_at(store.path).add_ladder(LADDER)
    store.add_ladder(LADDER)
    with refused(InputError, "Another window"):
        store.add_ladder(replace(LADDER, entries=99))
    assert store.ladders() == {LADDER.name: LADDER}
