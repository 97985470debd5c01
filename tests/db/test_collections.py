import math
from dataclasses import replace

import numpy as np
import pytest

from db.check import check
from db.file import migrations
from db.records import collections
from db.records.collections import COLLECTIONS, TOURNAMENTS, Collection
from db.records.strict_json import RecordError, convert
from drills.errors import InputError
from drills.messages import message
from drills.study.saved_spot import SavedSpot
from drills.tournament.ladder import Ladder, Tier
from drills.tournament.situation import Situation
from tests.db.support import LADDER, MISTAKE, SAVED, TABLE, exported, import_text, refused, store_at


def test_things_are_saved_replaced_and_removed(store):
    bigger = replace(LADDER, entries=99)
    store.save_ladder(LADDER)
    store.save_ladder(bigger)
    store.save_spot(SAVED)
    store.save(TOURNAMENTS, "Main", {"payouts": "50\n30\t20"})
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


@pytest.mark.parametrize("value", [math.nan, 2**64, {1: 2}, object()])
def test_what_could_not_be_exported_is_a_bug(store, value):
    with pytest.raises((RecordError, TypeError)):
        store.set_setting("key", value)
    assert not store.path.exists()


@pytest.mark.parametrize("text", ["\udc80", "a\0b"])
def test_a_name_that_is_not_text_is_bad_input(store, text):
    for attempt in (
        lambda: store.save_ladder(replace(LADDER, name=text)),
        lambda: store.save_spot(replace(SAVED, name=text)),
        lambda: store.save(TOURNAMENTS, "Main", {"left": text}),
        lambda: store.remove_tournament(text),
    ):
        with refused(InputError, "not text"):
            attempt()
    assert not store.path.exists()


def test_a_saved_spot_has_the_id_that_version_1_gave_it():
    satellite = Situation(
        Ladder("it's", (Tier(1, 3, 1),), None, "seats"), 4, 10, (10, 12.5, 7.5, 10)
    )
    assert SavedSpot.of(SAVED.spot, "any name").id == "7bdd914c0295b7d37d4ef7e12b8b7586"
    assert SavedSpot.of(satellite, "").id == "b6b51cfb858f335f5da6c16bbcaca725"


def test_a_spot_saved_again_stays_one_card_whatever_its_id_was(store):
    store.save_spot(SAVED)
    store.save_spot(SavedSpot.of(replace(SAVED.spot, stacks=(4000, np.float64(1500))), "Renamed"))
    assert store.saved_spots() == {SAVED.id: replace(SAVED, name="Renamed")}


def test_another_question_is_another_card_but_a_players_name_is_not(store):
    def with_hero(**change):
        table = replace(TABLE, seats=(*TABLE.seats[:2], replace(TABLE.seats[2], **change)))
        return replace(MISTAKE, spot=replace(MISTAKE.spot, table=table))

    others = [
        with_hero(cards="AhKd"),
        replace(MISTAKE, skill="shove"),
        replace(MISTAKE, given={}),
        replace(MISTAKE, ranges={"villain": "AA"}),
    ]
    for number, saved in enumerate([MISTAKE, *others, with_hero(name="Hero")]):
        store.save_spot(replace(saved, id=str(number)))
    assert list(store.saved_spots()) == ["0", "1", "2", "3", "4"]


def test_a_new_collection_needs_only_to_be_declared(store, tmp_path, monkeypatch):
    notes = Collection("note", message("Notes"), str, lambda _, value: convert(value, str))
    for module in (collections, migrations):
        monkeypatch.setattr(module, "COLLECTIONS", (*COLLECTIONS, notes))
    monkeypatch.setattr(migrations, "_schema", migrations._schema.__wrapped__)
    store.save(notes, "Teo", "shoves wide")
    import_text(other := store_at(tmp_path / "other.db"), exported(store))
    assert other.current(notes) == {"Teo": "shoves wide"}
    assert check(other).kept[notes.title] == 1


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
        store.save(TOURNAMENTS, name, {})
        clock.move(hours=-1)
    assert list(store.tournaments()) == ["b", "c", "a"]
