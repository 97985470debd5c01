"""Export and import."""

import json
from dataclasses import replace

import pytest

from db.exchange.export import json_lines
from db.exchange.merge import Merged
from tests.answers import make_answer
from tests.db.support import (
    LADDER,
    TODAY,
    Clock,
    contents,
    days_ago,
    exported,
    fresh_history,
    import_text,
    populate,
    store_at,
)


@pytest.fixture
def laptop(tmp_path):
    return store_at(tmp_path / "laptop.db", Clock())


def swap(one, other):
    from_one, from_other = exported(one), exported(other)
    results = import_text(one, from_other), import_text(other, from_one)
    assert exported(one) == exported(other)
    assert contents(one) == contents(other)
    return results


def test_an_export_carries_everything_and_a_second_import_changes_nothing(store, laptop):
    text = exported(populate(store))
    assert text.isascii()
    assert [json.loads(line)["type"] for line in text.splitlines()] == [
        *("format", "answer", "answer", "answer", "undone", "retraction"),
        *("setting", "ladder", "ladder", "saved_spot", "tournament", "end"),
    ]
    assert import_text(laptop, text) == Merged(answers=3, retractions=1, changes=5, conflicts=0)
    assert import_text(laptop, text) == import_text(store, text) == Merged(0, 0, 0, 0)
    assert (contents(laptop), exported(laptop)) == (contents(store), text)


def test_two_machines_agree_whichever_merges_first(store, laptop):
    import_text(laptop, exported(populate(store)))
    *shared, undone = store.answers()
    here, there = make_answer(day=days_ago(3)), make_answer(day=days_ago(3), passed=False)
    store.append(here)
    laptop.append(there)
    store.history(TODAY)
    store.clock.move(hours=1)
    store.set_setting("session_size", 5)
    store.save_ladder(replace(LADDER, entries=77))
    laptop.clock.move(hours=2)
    laptop.retract(undone.id)
    laptop.remove_ladder(LADDER.name)
    swap(store, laptop)
    assert store.history(TODAY) == fresh_history([*shared, here, there])
    assert (store.settings(), store.ladders()) == ({"session_size": 5}, {})


def test_ties_and_clashes_end_the_same_on_both_machines(store, laptop):
    answer = make_answer(day=days_ago(2))
    store.append(answer)
    laptop.append(replace(answer, day=days_ago(4), seconds=7))
    store.set_setting("theme", "dark")
    laptop.set_setting("theme", "light")
    store.save_ladder(LADDER)
    laptop.remove_ladder(LADDER.name)
    store.retract("undone twice")
    laptop.clock.move(hours=1)
    laptop.retract("undone twice")
    for machine in (store, laptop):
        machine.history(TODAY)
    assert [merged.conflicts for merged in swap(store, laptop)] == [1, 1]
    assert (store.count(), list(store.ladders())) == (1, [LADDER.name])


def test_an_export_is_one_moment_and_does_not_hold_up_the_app(store):
    before, lines = exported(populate(store)), json_lines(store)
    first = next(lines) + next(lines)
    store.append(make_answer(day=TODAY))
    store.set_setting("session_size", 1)
    assert first + "".join(lines) == before
