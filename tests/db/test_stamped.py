import math
from dataclasses import replace

import pytest

from tests.db.support import LADDER, SAVED


def test_things_are_saved_replaced_and_removed(store):
    bigger = replace(LADDER, entries=99)
    store.save_ladder(LADDER)
    store.save_ladder(bigger)
    store.save_spot(SAVED)
    store.save_tournament("Main", {"payouts": "50\n30\t20"})
    assert store.ladders() == {LADDER.name: bigger}
    assert store.saved_spots() == {SAVED.id: SAVED}
    assert store.tournaments() == {"Main": {"payouts": "50\n30\t20"}}
    store.remove_ladder(LADDER.name)
    store.remove_spot(SAVED.id)
    store.remove_tournament("Main")
    assert store.ladders() == store.saved_spots() == store.tournaments() == {}


@pytest.mark.parametrize("value", [None, False, 0, 1.5, "", "日本", [1, "a"], {"a": {"b": []}}])
def test_a_setting_is_any_json(store, value):
    store.set_setting("key", value)
    assert repr(store.settings()) == repr({"key": value})


@pytest.mark.parametrize("value", [math.nan, 2**64, "\udc80", {1: 2}, object()])
def test_what_could_not_be_exported_is_refused(store, value):
    with pytest.raises(ValueError, match="expected"):
        store.set_setting("key", value)
    assert not store.path.exists()


@pytest.mark.parametrize("days", [0, -400], ids=["clock stopped", "clock set back"])
def test_a_local_change_always_wins(store, clock, days):
    store.set_setting("theme", "z")
    store.save_ladder(LADDER)
    clock.move(days=days)
    store.set_setting("theme", "a")
    store.remove_ladder(LADDER.name)
    assert (store.settings(), store.ladders()) == ({"theme": "a"}, {})


def test_the_last_tournament_used_comes_first_whatever_the_clock_says(store, clock):
    for name in "abcb":
        store.save_tournament(name, {})
        clock.move(hours=-1)
    assert list(store.tournaments()) == ["b", "c", "a"]
