import os
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import UTC, date, datetime
from itertools import product
from pathlib import PurePosixPath, PureWindowsPath
from random import Random

import numpy as np
import pytest

from db.file.connection import uri_of
from db.records import log, shapes
from drills.course.catalogue import SKILLS
from drills.course.problems import deal_problem
from drills.questions.question import Problem, Solution, StudyCard
from drills.questions.scoring import Mark, Verdict
from drills.study.answer import Answer
from drills.study.history import History
from drills.study.saved_spot import SavedSpot
from drills.tournament.ladder import Ladder
from drills.tournament.situation import Situation
from drills.tournament.table import Action, Seat, Table
from engine.mental.lobby import Stage
from tests.answers import append_all, fill, make_answer
from tests.db.support import (
    DECISION,
    TODAY,
    Clock,
    days_ago,
    exported,
    files_in,
    import_text,
    sql,
    store_at,
)


@pytest.mark.parametrize("zero_length", [False, True])
def test_reading_no_file_gives_nothing_and_creates_nothing(tmp_path, zero_length):
    store = store_at(tmp_path / "icmdrill.db" if zero_length else tmp_path / "new" / "icmdrill.db")
    if zero_length:
        store.path.touch()
    before = [*tmp_path.iterdir()], files_in(tmp_path)
    store.check_usable()
    store.back_up_daily()
    assert (store.count(), store.answers(), store.history(TODAY)) == (0, [], History())
    assert store.settings() == store.ladders() == store.saved_spots() == store.tournaments() == {}
    assert store.today(4) == TODAY
    assert ([*tmp_path.iterdir()], files_in(tmp_path)) == before
    store.append(make_answer(day=TODAY))
    assert store.count() == 1


@pytest.mark.parametrize("skill", SKILLS.values(), ids=SKILLS)
def test_every_skill_comes_back_whole_from_the_file_and_from_an_export(store, tmp_path, skill):
    rng, answers = Random(1), []
    for stage, in_big_blinds in product(skill.stages, (False, True)):
        problem = deal_problem(StudyCard(skill.name, stage), rng, in_big_blinds=in_big_blinds)
        answer = make_answer(day=TODAY, problem=problem, miss=rng.gauss(0, 2))
        gave_up = replace(answer, id=f"{answer.id}+", verdict=skill.mark(problem, {}, Solution()))
        answers += [answer, gave_up]
    append_all(store, answers)
    other = store_at(tmp_path / "other.db")
    import_text(other, exported(store))
    assert store.answers() == other.answers() == answers[::-1]


NOT_NAMES_ON_WINDOWS = [
    pytest.param(name, marks=pytest.mark.skipif(os.name == "nt", reason="Windows forbids ? and :"))
    for name in ("why?mode=ro.db", ":memory:")
]


@pytest.mark.parametrize("name", ["50% #1&.db", "résumé 日本.db", *NOT_NAMES_ON_WINDOWS])
def test_any_file_name_is_a_file_name(tmp_path, name):
    store_at(tmp_path / name).append(make_answer(day=TODAY))
    assert [path.name for path in tmp_path.iterdir()] == [name]
    assert store_at(tmp_path / name).count() == 1


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\nas\poker\my file.db"), "file:////nas/poker/my%20file.db"),
        (PureWindowsPath(r"C:\Users\é\50%.db"), "file:///C:/Users/%C3%A9/50%25.db"),
        (PurePosixPath("/home/me/a?b#c.db"), "file:///home/me/a%3Fb%23c.db"),
    ],
)
def test_a_path_becomes_a_uri_with_no_host(path, uri):
    assert uri_of(path) == uri


def test_sqlite_opens_the_uri_of_a_windows_share(store):
    store.append(make_answer(day=TODAY))
    # Outside Windows, //tmp/x is /tmp/x, so the share is this very file.
    share = PureWindowsPath(store.path if store.path.drive else f"/{store.path}")
    with closing(sqlite3.connect(f"{uri_of(share)}?mode=ro", uri=True)) as connection:
        assert connection.execute("SELECT count(*) FROM answers").fetchall() == [(1,)]


FROM_THE_TABLE = ("hero", "villain", "bounties")
"""A stored situation has the hero and the villain first, and its bounties on the table's seats."""


@pytest.mark.parametrize(
    ("shape", "kinds", "stored_otherwise"),
    [
        (shapes.StoredLadder, [Ladder], set()),
        (shapes.StoredSeat, [Seat], set()),
        (shapes.StoredAction, [Action], set()),
        (shapes.StoredTable, [Table], set()),
        (shapes.StoredMark, [Mark], set()),
        (shapes.StoredSavedSpot, [SavedSpot, Situation], {"id", "spot", *FROM_THE_TABLE}),
        (
            shapes.StoredAnswer,
            [Answer, Problem, Situation, Verdict],
            {"problem", "spot", "verdict", "premiums", "cost", *FROM_THE_TABLE},
        ),
    ],
)
def test_no_field_is_left_out_of_its_shape(shape, kinds, stored_otherwise):
    names = {name for kind in kinds for name in kind.__annotations__}
    assert names - set(shape.__struct_fields__) == stored_otherwise


def test_numpys_numbers_are_stored_as_plain_ones(store):
    marks = (Mark("rp", np.float64(2.5), np.int64(3), -0.0, np.True_),)
    store.append(replace(DECISION, verdict=Verdict(marks, np.False_)))
    assert repr(store.answers()[0].verdict.marks) == repr((Mark("rp", 2.5, 3.0, 0.0, True),))


def test_an_answer_from_a_wrong_clock_can_be_left_out_until_its_day(store):
    today, *ahead = (make_answer(day=days_ago(ago)) for ago in (0, -400, -400))
    append_all(store, [today, *ahead])
    store.retract(ahead[0].id)
    assert (store.count(until=TODAY), store.answers(until=TODAY)) == (1, [today])
    assert (store.history(TODAY).answers, store.count()) == (1, 2)


@pytest.mark.parametrize("wrong_day", [date(2001, 1, 1), days_ago(365)])
def test_an_answer_from_a_clock_set_far_back_does_not_stretch_the_schedule(store, wrong_day):
    append_all(store, [make_answer(day=days_ago(1)), make_answer(day=TODAY)])
    [before] = store.history(TODAY).cards.values()
    store.append(make_answer(day=wrong_day))
    [after] = store.history(TODAY).cards.values()
    assert after.due == before.due <= days_ago(-8)


def test_a_card_that_is_still_known_after_a_real_break_keeps_its_long_interval(store):
    append_all(store, [make_answer(day=days_ago(ago)) for ago in (260, 259, 250, 0)])
    [memory] = store.history(TODAY).cards.values()
    assert memory.due == days_ago(-30)


def test_the_schedule_goes_by_the_par_that_was_stored(store):
    for skill, par in (("slow", 10), ("fast", 100)):
        card = StudyCard(skill, Stage.DEEP)
        answers = [make_answer(day=days_ago(ago), card=card, seconds=30) for ago in (1, 0)]
        append_all(store, [replace(answer, par_seconds=par) for answer in answers])
    due = {card.skill: memory.due for card, memory in store.history(TODAY).cards.items()}
    assert due["slow"] < due["fast"]


def test_appending_again_and_retracting_again_are_harmless(store):
    kept, undone = make_answer(day=TODAY), make_answer(day=TODAY)
    for _ in range(2):
        store.append(kept)
        store.append(undone)
        store.retract(undone.id)
        store.retract("never-answered")
    assert (store.count(), store.answers()) == (1, [kept])
    assert sql(store.path, "SELECT id FROM counted_answers") == [(kept.id,)]
    assert sql(store.path, "SELECT count(*) FROM answers") == [(2,)]


def test_answers_are_filtered_and_paged_newest_first(store):
    noon = datetime(2027, 3, 1, 12, tzinfo=UTC)
    kinds = product((2, 1), ("chain", "unknown"), (Stage.BUBBLE, Stage.DEEP), (True, False))
    answers = [
        make_answer(
            day=days_ago(ago), card=StudyCard(skill, stage), passed=passed, at=noon, id=f"{n:02}"
        )
        for n, (ago, skill, stage, passed) in enumerate(kinds)
    ]
    append_all(store, Random(0).sample(answers, len(answers)))

    def found(**filters):
        return [int(answer.id) for answer in store.answers(**filters)]

    assert found() == list(range(15, -1, -1))
    assert found(limit=3, offset=2) == [13, 12, 11]
    assert found(offset=14) == [1, 0]
    assert found(limit=0) == []
    assert found(day=days_ago(2), passed=False) == [7, 5, 3, 1]
    assert found(skill="unknown", stage=Stage.BUBBLE) == [13, 12, 5, 4]


@pytest.mark.parametrize(
    "matching",
    [{}, {"skill": ["chain", "k"]}, {"stage": ["deep"]}, {"passed": [0]}, {"day": [str(TODAY)]}],
)
def test_a_page_of_answers_is_no_more_work_in_a_longer_log(tmp_path, matching):
    def instructions(days):
        store, ticks = store_at(tmp_path / f"{days}.db"), []
        fill(store, 10 * days, last_day=TODAY, days=days)
        with store.file.reading() as db:
            db.conn.set_progress_handler(lambda: ticks.append(1), 10)
            assert len(list(log.newest_first(db, matching, limit=5, offset=0))) == 5
        return len(ticks)

    assert instructions(days=200) < 1.5 * instructions(days=20)


@pytest.mark.parametrize(
    ("now", "logged", "expected"),
    [
        ("2027-03-10T03:59+01:00", None, "2027-03-09"),
        ("2027-03-10T04:00+01:00", "2027-03-09", "2027-03-10"),
        ("2027-03-10T20:00-08:00", "2027-03-11", "2027-03-11"),
        ("2027-03-10T20:00+01:00", "2031-01-01", "2027-03-10"),
    ],
    ids=["before the turn", "at the turn", "flown west", "a wrong clock"],
)
def test_the_study_day(tmp_path, now, logged, expected):
    store = store_at(tmp_path / "icmdrill.db", Clock(now))
    if logged:
        store.append(make_answer(day=datetime.fromisoformat(logged).date()))
    assert str(store.today(4)) == expected
