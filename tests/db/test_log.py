from dataclasses import replace
from datetime import UTC, datetime
from itertools import product
from random import Random

import pytest

from db.records import log
from drills.course.catalogue import SKILLS
from drills.course.problems import deal_problem
from drills.questions.question import Solution
from drills.questions.study_card import StudyCard
from drills.study.history import History
from engine.mental.stages import Stage
from tests.answers import append_all, fill, make_answer
from tests.db.support import TODAY, Clock, days_ago, exported, files_in, import_text, sql, store_at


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


@pytest.mark.parametrize("name", ["50% #1?.db", "résumé 日本.db", ":memory:"])
def test_any_file_name_is_a_file_name(tmp_path, name):
    store_at(tmp_path / name).append(make_answer(day=TODAY))
    assert [path.name for path in tmp_path.iterdir()] == [name]
    assert store_at(tmp_path / name).count() == 1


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
    "matching", [{}, {"skill": "chain"}, {"stage": "deep"}, {"passed": 0}, {"day": str(TODAY)}]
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
