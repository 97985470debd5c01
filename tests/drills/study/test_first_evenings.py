"""Simulated players from their first evening on: one method at a time, and decisions early."""

from dataclasses import replace
from datetime import timedelta
from functools import cache
from itertools import groupby
from statistics import fmean

import pytest

from drills.course.catalogue import CHAIN, LEVEL, SKILLS, SPEED
from drills.questions.question import StudyCard
from drills.questions.scoring import method_values
from drills.study.daily import daily
from drills.study.history import History
from drills.study.settings import Settings
from drills.study.student import Student
from engine.mental.lobby import Stage
from tests.answers import make_answer
from tests.drills.simulation import (
    FIRST_DAY,
    always_right,
    begin,
    decision_share,
    finish,
    later,
    play,
    play_days,
    problems,
    same_spots,
)

DAILY, NOW_AND_THEN = (1, 2, 3, 4, 5, 6), (1, 2, 3, 5, 8, 14)


def biased(card, day):
    """Too loose at the bubble and the final table, where D comes out ten times too big."""
    slips = card.skill == CHAIN and card.stage in (Stage.BUBBLE, Stage.FINAL_TABLE)
    return {"passed": False, "slip": "factor-of-ten", "miss": -4} if slips else {}


def lost(card, day):
    return {"passed": False}


@cache
def evenings(days, player=always_right, **settings):
    student, sessions = Student(FIRST_DAY, settings=Settings(**settings)), []
    for day in days:
        with same_spots():
            sessions.append(
                play(replace(student, today=FIRST_DAY + timedelta(days=day - 1)), player)
            )
        student = later(sessions[-1])
    return sessions


def method_and_exact(problem):
    chain = SKILLS[CHAIN]
    return method_values(chain.ask(problem).steps)["rp"], chain.solve(problem).exact["rp"]


every_player = pytest.mark.parametrize(
    ("days", "player", "settings"),
    [
        (DAILY, always_right, {}),
        (NOW_AND_THEN, always_right, {}),
        (NOW_AND_THEN, biased, {}),
        ((1, 40, 41, 90), lost, {}),
        (NOW_AND_THEN, always_right, {"session_size": 4}),
        (NOW_AND_THEN, always_right, {"method": "tuned"}),
    ],
    ids=["flawless", "now and then", "biased", "lost", "short sessions", "chose tuned"],
)


@every_player
def test_the_first_evening_ends_with_a_priced_decision_at_a_final_table(days, player, settings):
    last = problems(evenings(days, player, **settings)[:1])[-1]
    assert last.skill == "call"
    assert last.spot.stage is Stage.FINAL_TABLE
    assert max(cost.money for cost in SKILLS[last.skill].solve(last).costs) > 0
    assert last.spot.units.currency == "$"


def test_the_first_evening_is_nine_chains_and_then_three_calls():
    assert [problem.skill for problem in problems(play_days(1)[1])] == [CHAIN] * 9 + ["call"] * 3


@every_player
def test_a_bubble_comes_by_the_third_evening_and_a_third_is_decisions(days, player, settings):
    sessions = evenings(days, player, **settings)
    assert Stage.BUBBLE in {problem.spot.stage for problem in problems(sessions[:3])}
    for session in sessions[1:]:
        decisions = [SKILLS[problem.skill].is_decision for problem in problems([session])]
        assert len(decisions) == session.student.settings.session_size
        assert sum(decisions) >= len(decisions) // 3


@every_player
def test_the_method_changes_once_at_most(days, player, settings):
    asked = problems(evenings(days, player, **settings))
    methods = [p.method for p in asked if p.skill == CHAIN or SKILLS[p.skill].is_decision]
    methods = list(filter(None, methods))
    expected = [settings["method"]] if "method" in settings else ["classic", "quick"]
    assert [method for method, _ in groupby(methods)] == expected


def test_on_a_newcomers_spots_classic_holds_and_the_pressure_matters():
    student = Student(FIRST_DAY)
    pairs = [method_and_exact(p) for p in problems([play(student, plan=daily(student, 40))], CHAIN)]
    assert fmean(abs(classic - exact) for classic, exact in pairs) < 1.1
    assert min(exact for _, exact in pairs) > 2


def test_one_bubble_shows_classic_failing_and_quick_follows_in_pieces():
    asked = problems(evenings(DAILY))
    (bubble,) = [p for p in asked if (p.method, p.spot.stage) == ("classic", Stage.BUBBLE)]
    classic, exact = method_and_exact(bubble)
    assert exact > classic + 5
    assert [p.skill for p in asked[asked.index(bubble) :][1:4]] == [LEVEL, CHAIN, SPEED]


@pytest.mark.parametrize("player", [always_right, biased])
def test_quick_is_never_asked_where_its_a_and_b_have_not_been_taught(player):
    taught = set()
    for problem in problems(evenings(NOW_AND_THEN, player)):
        left, paid = problem.spot.players_left, problem.spot.lobby.paid
        phase = left > paid, left <= 10
        if problem.skill == LEVEL:
            taught.add(phase)
        elif problem.method == "quick":
            assert phase in taught or problem.spot.stage is Stage.SATELLITE, problem
    assert len(taught) == 4


def veteran(**settings):
    """Has been through every stage by the earlier course, and begun what is now an elective."""
    cards = [*(StudyCard(CHAIN, stage) for stage in Stage), StudyCard("cste", Stage.DEEP)]
    answers = [
        make_answer(day=FIRST_DAY + timedelta(days=n), card=c) for n in (0, 1) for c in cards
    ]
    today = FIRST_DAY + timedelta(days=30)
    return Student(today, History().after(answers), Settings(seen_tuned=True, **settings))


def test_a_player_with_a_history_has_all_of_quick_in_two_evenings_unless_they_chose():
    first = play(veteran())
    assert [p.skill for p in problems([first])][:3] == [LEVEL, CHAIN, SPEED]
    assert [p.skill for p in problems([play(later(first))])][:6] == [LEVEL, CHAIN] * 3
    assert {p.method for p in problems([play(veteran(method="tuned"))], CHAIN)} == {"tuned"}


def test_cards_that_were_begun_stay_due_until_their_elective_is_switched_off():
    # The chain in a satellite has become a skill of its own.
    assert set(veteran().history.cards) - set(veteran().due()) == {(CHAIN, Stage.SATELLITE, "")}
    assert "cste" not in {card.skill for card in veteran(electives={"cste": False}).due()}


def test_an_elective_that_is_switched_on_joins_the_drill_without_those_that_are_off():
    student = later(evenings(DAILY)[-1])
    assert not any(SKILLS[card.skill].is_elective for card in student.syllabus())
    student = replace(student, settings=Settings(electives={"full": True}))
    assert {"full"} == {c.skill for c in student.syllabus() if SKILLS[c.skill].is_elective}


def test_the_core_course_is_short():
    assert sum(not skill.is_elective for skill in SKILLS.values()) == 9


@pytest.mark.parametrize("stage", Stage)
@pytest.mark.parametrize("size", [1, 5, 30])
def test_any_one_stage_and_any_size_give_full_sessions_of_that_stage(stage, size):
    _, sessions = play_days(4, stages=[stage], session_size=size)
    asked = problems(sessions)
    lengths = [len(session.answers) for session in sessions if not session.plan.is_reviews]
    assert (lengths[:2], set(lengths)) == ([size] * 2, {size})
    assert {problem.spot.stage for problem in asked} == {stage}


@pytest.mark.parametrize("evening", range(1, 6))
@pytest.mark.parametrize("formats", [["pko"], ["sit-and-go"], ["satellite"], []], ids=str)
def test_a_drill_that_is_cut_short_teaches_the_same_when_it_is_resumed(evening, formats):
    whole = play_days(evening, formats=formats)[1][-1]

    def new_to_player(session):
        asked, student = problems([session]), whole.student
        phases = {p.spot.stage for p in asked if p.skill == LEVEL}
        skills = {p.skill for p in asked if student.is_new_to(p.skill)}
        return skills, {stage for stage in phases if not student.knows_a_and_b(stage)}

    for cut in (1, 2, 3, 4, 5, 7, 11):
        done = replace(whole, answers=whole.answers[:cut])
        with same_spots():
            resumed = finish(begin(later(done, days=0)).resumed(done.answers[::-1]))
        assert resumed.answers[:cut] == done.answers
        assert new_to_player(resumed) == new_to_player(whole), cut
        if resumed.plan.is_reviews:
            # The answers before the break finished the course, so only the reviews were left.
            assert later(resumed, days=0).due() == []
            continue
        assert len(resumed.answers) == 12
        assert decision_share([resumed]) == decision_share([whole]), cut
        methods = [method for method, _ in groupby(p.method for p in problems([resumed], CHAIN))]
        assert methods in ([], ["classic"], ["quick"], ["classic", "quick"])
