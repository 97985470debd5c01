import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import drills.study.history
from db import checkpoint
from db.check import Checkpoint, check
from drills.questions.question import StudyCard
from drills.study.answer import Mode
from engine.mental.lobby import Stage
from tests.answers import append_all, make_answer
from tests.db.support import TODAY, days_ago, exported, fresh_history, import_text, sql, store_at

CARDS = [
    StudyCard("chain", Stage.DEEP),
    StudyCard("chain", Stage.BUBBLE, "mine"),
    StudyCard("new", Stage.DEEP),
]


@pytest.fixture
def week(store):
    """Two answers on each of the seven days up to today, and a checkpoint."""
    answers = [
        make_answer(day=days_ago(ago), passed=ago % 3 > 0, slip="slip", miss=ago / 7, mode=mode)
        for ago in range(7)
        for mode in (Mode.DAILY, Mode.SPRINT)
    ]
    append_all(store, answers)
    store.history(TODAY)
    return answers


@pytest.fixture
def decoded(monkeypatch):
    """The days of the answers that `history` has to read."""
    days, decode = [], checkpoint.answer_of
    monkeypatch.setattr(checkpoint, "answer_of", lambda row: days.append(row["day"]) or decode(row))
    return days


def test_only_todays_answers_are_read_again(store, week, decoded):
    store.append(latest := make_answer(day=TODAY))
    assert store.history(TODAY) == fresh_history([*week, latest])
    assert decoded == [str(TODAY)] * 3


def test_an_import_leaves_the_checkpoint_built(store, week, tmp_path):
    other = store_at(tmp_path / "other.db")
    import_text(other, exported(store))
    assert check(other).checkpoint is Checkpoint.AGREES


ago = st.integers(-1, 5)
ACTIONS = st.one_of(
    st.tuples(st.just("append"), ago, st.sampled_from(CARDS), st.booleans()),
    st.tuples(st.just("retract"), st.integers(0, 20)),
    st.tuples(st.just("read"), ago),
)


@settings(max_examples=25)
@given(st.lists(ACTIONS, min_size=8, max_size=20))
def test_it_always_equals_a_fresh_summary_of_the_log(actions):
    with TemporaryDirectory() as folder:
        store, counted = store_at(Path(folder) / "icmdrill.db"), []
        for action in [*actions, ("read", 0), ("read", 0)]:
            match action:
                case "append", ago, card, passed:
                    counted.append(make_answer(day=days_ago(ago), card=card, passed=passed))
                    store.append(counted[-1])
                case "retract", position if counted:
                    store.retract(counted.pop(position % len(counted)).id)
                case "read", ago:
                    assert store.history(days_ago(ago)) == fresh_history(counted, days_ago(ago))


@pytest.mark.parametrize(
    "meddling",
    [
        "UPDATE checkpoint SET history = 'not json'",
        "UPDATE checkpoint SET history = CAST(x'ff00' AS TEXT)",
        "UPDATE checkpoint SET history = replace(history, '60.0', '61.0')",
        "DELETE FROM answers WHERE day = '2027-03-06'",
        "UPDATE answers SET passed = 0",
        "UPDATE answers SET day = '2027-03-01' WHERE day = '2027-03-10'",
    ],
)
def test_a_players_own_sql_cannot_leave_it_stale(store, week, meddling):
    sql(store.path, meddling)
    assert store.history(TODAY) == fresh_history(store.answers())


def test_new_scheduling_rules_discard_it(store, week, decoded, monkeypatch):
    monkeypatch.setattr(drills.study.history, "REVISION", drills.study.history.REVISION + 1)
    store.history(TODAY)
    assert len(decoded) == len(week)


@pytest.mark.parametrize("race", ["append", "retract"])
def test_a_change_to_the_past_while_it_is_built_is_not_lost(store, week, monkeypatch, race):
    sql(store.path, "DELETE FROM checkpoint")
    other_copy, summarise = store_at(store.path), checkpoint.summarise
    argument = make_answer(day=days_ago(3)) if race == "append" else week[-1].id

    def summarise_and_race(*arguments):
        getattr(other_copy, race)(argument)
        return summarise(*arguments)

    with monkeypatch.context() as patch:
        patch.setattr(checkpoint, "summarise", summarise_and_race)
        assert store.history(TODAY) == fresh_history(week)
    assert store.history(TODAY) == fresh_history(store.answers()) != fresh_history(week)


def test_it_is_read_while_another_program_is_writing(store, week):
    with closing(sqlite3.connect(store.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert store.history(days_ago(-1)) == fresh_history(week)
