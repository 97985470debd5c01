"""Support that fades, a par that tightens, and a skill that is known only when it is quick."""

from datetime import UTC, datetime
from statistics import fmean

import pytest

from db.store import Store
from drills.course.catalogue import CALL, CHAIN, SKILLS, SPEED
from drills.questions.question import Support
from drills.questions.scoring import method_values
from drills.study import plans
from drills.study.settings import Settings
from drills.study.student import Student
from engine.mental.lobby import Stage
from tests.drills.simulation import (
    FIRST_DAY,
    PLAYERS,
    Player,
    begin,
    later,
    play,
    play_days,
    problems,
    same_spots,
)
from trainer.drill.attempt import Attempt

ALL, LAST, KEY = Support
NEWCOMER = Student(FIRST_DAY)
PASS, MISS, HINT = {}, {"passed": False}, {"hinted": True}


def practise(skill, answers, student=NEWCOMER):
    script, plan = iter(answers), plans.practice(student, skill, Stage.FINAL_TABLE, len(answers))
    with same_spots():
        return play(student, lambda card, day: next(script), plan)


def supports(session):
    return [problem.support for problem in problems([session])]


@pytest.mark.parametrize("skill", [CALL, "shove", "bounty", "river-call"])
def test_a_decision_fades_from_every_step_to_the_last_figure_to_one_key(skill):
    session = practise(skill, [PASS] * 8)
    assert supports(session) == [ALL] * 3 + [LAST] * 3 + [KEY] * 2
    fields = [len(SKILLS[skill].ask(problem).steps) for problem in problems([session])]
    assert (fields[0] > 2, fields[3], fields[6]) == (True, 2, 1)


@pytest.mark.parametrize("slip", [MISS, HINT], ids=["miss", "hint"])
def test_a_slip_brings_the_steps_back_until_the_next_pass_even_on_another_day(slip):
    first = practise(CALL, [PASS] * 7 + [slip])
    assert supports(practise(CALL, [slip, PASS, PASS], later(first))) == [ALL, ALL, KEY]
    assert supports(practise(CALL, [PASS] * 7 + [slip, PASS, PASS]))[-3:] == [KEY, ALL, KEY]


def test_a_player_who_misses_every_other_one_never_gets_one_key():
    assert KEY not in supports(practise(CALL, [PASS, MISS] * 10))


@pytest.mark.parametrize(
    ("skill", "seconds", "par"),
    [(SPEED, 40, 20), (SPEED, 16, 14), (SPEED, 3, 10), (CALL, 24, 21), (CALL, 4, 15)],
)
def test_par_is_a_third_of_the_way_from_the_players_time_to_the_tables(skill, seconds, par):
    session = practise(skill, [{"seconds": seconds}] * 10)
    assert session.answers[-1].par_seconds == par


def test_a_quick_miss_does_not_tighten_par():
    assert practise(SPEED, [{"seconds": 1, **MISS}] * 6).answers[-1].par_seconds == 20


@pytest.mark.parametrize("seed", range(2))
def test_par_comes_down_to_the_tables_time_as_a_player_speeds_up_and_no_further(seed):
    student, sessions = play_days(30, PLAYERS["speeds up"].playing(seed), seed=seed)
    answers = [answer for session in sessions for answer in session.answers]
    for skill, support, table in ((SPEED, ALL, 10), (CALL, KEY, 15), ("shove", KEY, 15)):
        asked = [a for a in answers if (a.problem.skill, a.problem.support) == (skill, support)]
        pars = [answer.par_seconds for answer in asked]
        assert pars[0] == 2 * table
        assert pars[-1] == min(pars) <= 1.2 * table
        assert min(pars) >= table
    assert (CALL in sessions[10].student.history.known, CALL in student.history.known) == (
        False,
        True,
    )


@pytest.mark.parametrize("pace", [1.6, 2.8])
def test_a_right_but_slow_player_knows_nothing_and_is_asked_again_sooner(pace):
    def days_between_reviews(student):
        return fmean((each.due - each.last_day).days for each in student.history.cards.values())

    slow, _ = play_days(14, Player(1, pace, pace).playing(0))
    quick, _ = play_days(14, Player(1, 0.8, 0.8).playing(0))
    assert slow.history.known == set()
    assert {CHAIN, CALL, "shove"} <= slow.history.accurate & quick.history.known
    assert days_between_reviews(slow) < 0.75 * days_between_reviews(quick)


def test_quick_answers_make_a_decision_known_only_once_they_are_one_key():
    quick = {"seconds": 5}
    assert CALL not in later(practise(CALL, [quick] * 9)).history.known
    assert CALL in later(practise(CALL, [quick] * 10)).history.known


def test_with_the_clock_off_speed_counts_for_nothing(tmp_path):
    def after_two_days(seconds):
        now = [datetime(2027, 1, 4, 20, tzinfo=UTC)]
        store = Store(tmp_path / f"{seconds}.db", lambda: now[0])
        student = Student(FIRST_DAY, settings=Settings(timer=False))
        for day in (5, 6):
            session = begin(student, plans.practice(student, SPEED, Stage.FINAL_TABLE, 2))
            while not session.finished:
                problem, skill = session.next_problem(), SKILLS[SPEED]
                attempt = Attempt(problem, skill.ask(problem), None, None)
                attempt.guesses = dict(method_values(attempt.question.steps))
                attempt.stopwatch.earlier_seconds = seconds
                session = session.after(attempt.mark_and_save(session, skill.solve(problem), store))
            student, now[0] = later(session), now[0].replace(day=day)
        return student.history

    quick, slow = after_two_days(3), after_two_days(900)
    assert (slow.known, slow.cards) == ({SPEED}, quick.cards)


@pytest.mark.parametrize(("skill", "support"), [(CALL, KEY), ("bounty", KEY), ("level", LAST)])
def test_a_test_out_has_no_support_even_after_a_miss(skill, support):
    script = iter([MISS, PASS, PASS, PASS, PASS])
    session = play(NEWCOMER, lambda card, day: next(script), plans.placement(NEWCOMER, skill))
    assert supports(session) == [support] * 5
    assert skill in later(session).history.known
    assert supports(practise(skill, [PASS], later(session))) == [support]


def test_a_slow_test_out_does_not_pass():
    session = play(NEWCOMER, lambda card, day: {"seconds": 16}, plans.placement(NEWCOMER, CALL))
    assert later(session).history.known == set()
