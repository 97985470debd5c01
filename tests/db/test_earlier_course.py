"""What the course of 37 skills stored carries over to the skills that succeeded them.

The fixture is an export by release 6b98672: a pass in each skill, and three played hands.
"""

from dataclasses import replace

import pytest

from drills.course.catalogue import CALL, CHAIN, LEVEL, SKILLS
from drills.progress.reopening import rule_has_changed, solve_again, steps_today
from drills.questions.question import Support
from drills.questions.scoring import method_values
from drills.study.daily import needs_introducing
from drills.study.history import History
from drills.study.pace import pace_givens
from drills.study.plans import saved_problem
from tests.db.support import FIXTURES, TODAY, exported, import_text, store_at
from tests.drills.simulation import answered, begin, later, same_spots
from trainer.records import load_review, load_student

EXPORT = (FIXTURES / "every-skill-2.jsonl").read_text("ascii")
MERGED = {
    "chain": "average-prize k d tuned-d at-stake bf rp shortcut",
    "level": "a-and-b quick-d",
    "speed": "band",
    "call": "needed call-or-fold call-hand call-width",
    "shove": "shove-width",
}
SUCCESSOR = {old: new for new, olds in MERGED.items() for old in olds.split()}


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    store = store_at(tmp_path_factory.mktemp("upgraded") / "icmdrill.db")
    import_text(store, EXPORT)
    return store


@pytest.fixture(scope="module")
def answers(upgraded):
    return {answer.problem.skill: answer for answer in upgraded.answers()}


def test_every_answer_is_kept_and_counts_for_its_successor(upgraded, answers):
    assert exported(upgraded).splitlines()[1:] == EXPORT.splitlines()[1:]
    history = load_review(upgraded).student.history
    assert history.answers == sum(memory.answers for memory in history.cards.values()) == 37
    assert set(history.cards) == {
        (SUCCESSOR.get(name, name), answer.problem.spot.stage, "")
        for name, answer in answers.items()
    }
    assert {card.skill for card in history.cards} == set(SKILLS) <= set(history.runs)


def test_a_skill_that_was_known_stays_known_however_slowly_it_was_answered(answers):
    for name, answer in answers.items():
        slow = replace(answer, seconds=200.0)
        assert History().after([slow] * 3).known == set()
        assert History().after([slow] * 4).known == {SUCCESSOR.get(name, name)}


def test_skills_that_were_merged_are_judged_apart_as_they_were(answers):
    passed, other = answers["call-or-fold"], answers["call-hand"]
    passed, other = (replace(each, day=TODAY) for each in (passed, other))
    assert History().after([passed, replace(other, hinted=True)] * 4).known == {CALL}
    assert History().after([passed, other] * 2).known == set()


def test_an_answer_reopens_with_its_own_steps_or_else_as_marks_only(answers):
    marks_only = {name for name, answer in answers.items() if not solve_again(answer.problem)}
    assert marks_only == {*SUCCESSOR, "level", "speed", "landmarks", "bounty"}
    for name, answer in answers.items():
        marked = [] if name in marks_only else [mark.step for mark in answer.verdict.marks]
        assert [step.key for step in steps_today(answer.problem)] == marked


def test_an_answer_by_quick_at_one_table_says_that_the_rule_has_changed(answers):
    """Quick now counts the shortest stack."""
    answer = answers[CHAIN]
    assert (answer.problem.method, answer.problem.spot.players_left <= 10) == ("quick", True)
    assert rule_has_changed(answer)


@pytest.mark.parametrize("support", Support)
def test_saved_spots_are_asked_by_their_successors_with_any_support(upgraded, support):
    asked = {}
    for saved in upgraded.saved_spots().values():
        problem = saved_problem(saved, "quick")
        skill, asked[saved.skill] = SKILLS[problem.skill], problem.skill
        problem = problem.with_given(pace_givens(skill, support))
        guesses = method_values(skill.ask(problem).steps)
        assert skill.work(problem)
        assert skill.mark(problem, guesses, skill.solve(problem)).passed
    assert asked == {"call-hand": "call", "shove-width": "shove", "shove-hand": "shove-hand"}


def questions(student, evenings):
    """The skill of each question, and whether its lesson is shown first."""
    with same_spots():
        for _ in range(evenings):
            session = begin(student)
            while not session.finished:
                card = session.next_problem().card
                yield card.skill, needs_introducing(session.student_now, session.plan, card)
                session = answered(session)
            student = later(session)


@pytest.mark.parametrize("size", [3, 12])
def test_the_daily_drill_teaches_r_first_and_each_changed_skill_before_it_is_asked(upgraded, size):
    student = load_student(upgraded)
    student = replace(student, settings=replace(student.settings, session_size=size))
    asked = list(questions(student, 60 // size))
    assert asked[0] == (LEVEL, True)
    is_taught_at_first = dict(reversed(asked))
    assert all(is_taught_at_first[skill] for skill in (CALL, "shove", "speed", "landmarks"))


def test_a_saved_spot_that_comes_first_brings_its_skills_lesson(upgraded):
    (saved,) = (each for each in upgraded.saved_spots().values() if each.skill == "call-hand")
    student = load_student(upgraded)
    assert needs_introducing(student, begin(student).plan, saved.card)
