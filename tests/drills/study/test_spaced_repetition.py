from collections import Counter
from dataclasses import replace
from datetime import date, datetime, timedelta
from itertools import pairwise
from math import exp
from random import Random
from zoneinfo import ZoneInfo

import pytest
from fsrs import Rating

from drills.course.catalogue import CHAIN, SKILLS
from drills.questions.question import StudyCard
from drills.study import plans
from drills.study.answer import Mode, calendar_day, study_day
from drills.study.history import History
from drills.study.plans import rehearsal
from drills.study.saved_spot import SavedSpot
from drills.study.schedule import rate
from drills.study.session import Session
from drills.study.settings import Settings
from drills.study.student import Student
from drills.tournament.ladder import real_ladders
from engine.mental.lobby import Stage
from tests.answers import CARD, make_answer, problem_for
from tests.drills.simulation import FIRST_DAY, later, play, play_days
from tests.ladders import ladder_of


def cards(session):
    return [answer.card for answer in session.answers]


def test_a_second_session_on_the_same_day_adds_no_new_cards():
    first = play(Student(FIRST_DAY))
    assert set(cards(play(later(first, days=0)))) == set(cards(first))


def test_a_month_away_gives_a_normal_session_of_due_cards():
    student, _ = play_days(12)
    student = replace(student, today=student.today + timedelta(days=35))
    assert len(student.due()) > 12
    asked = cards(play(student))
    assert len(asked) == 12
    assert set(asked[:6]) <= set(student.due())
    assert len(set(asked) - set(student.due())) <= 2


def test_a_miss_returns_in_a_session_that_is_full_of_due_cards():
    student, _ = play_days(12)
    student = replace(student, today=student.today + timedelta(days=35))
    student = replace(student, settings=Settings(method="tuned"))
    results = iter([False] + [True] * 11)
    asked = cards(play(student, lambda card, day: {"passed": next(results)}))
    assert asked[0] in asked[2:]


@pytest.mark.parametrize(
    ("answers", "rating"),
    [
        ([{"passed": False}], Rating.Again),
        ([{"passed": False}, {}], Rating.Again),
        ([{"passed": False}, {}, {}], Rating.Hard),
        ([{"hinted": True}], Rating.Again),
        ([{"hinted": True}, {}, {}], Rating.Hard),
        ([{"seconds": 100}], Rating.Hard),
        ([{"seconds": 30}], Rating.Good),
        ([{"seconds": 50, "par_seconds": 45}], Rating.Hard),
        ([{"seconds": 10}], Rating.Easy),
    ],
)
def test_a_day_is_rated_by_correctness_hints_and_speed(answers, rating):
    assert rate([make_answer(day=FIRST_DAY, **how) for how in answers]) is rating


def due_in(**how):
    """The days until a card is due, after one more answer to it once it has been passed twice."""
    history, day = History(), FIRST_DAY
    for each in ({}, {}, how):
        history = history.after([make_answer(day=day, **each)])
        last, day = day, history.cards[CARD].due
    return (day - last).days


def test_a_pass_with_the_hint_brings_a_card_back_as_soon_as_a_miss_does():
    assert due_in(hinted=True) == due_in(passed=False) < due_in()


def test_a_slow_pass_brings_a_card_back_sooner_than_a_quick_one():
    par = make_answer(day=FIRST_DAY).par_seconds
    assert due_in(seconds=1.9 * par) < due_in(seconds=0.55 * par)


def test_ten_easy_answers_in_a_day_count_as_one():
    history = History().after(make_answer(day=FIRST_DAY, seconds=5) for _ in range(10))
    assert history.cards[CARD].due == FIRST_DAY + timedelta(days=1)


def test_intervals_grow_to_thirty_days_and_no_further():
    history, day, gaps = History(), FIRST_DAY, []
    for _ in range(8):
        history = history.after([make_answer(day=day, seconds=5)])
        gaps.append((history.cards[CARD].due - day).days)
        day = history.cards[CARD].due
    assert gaps == sorted(gaps)
    assert gaps[-2:] == [30, 30]


def test_a_forgetful_learner_gets_more_practice_where_weak_and_no_card_starves():
    weak, rng, last_seen = (
        {StudyCard(CHAIN, Stage.BUBBLE), StudyCard(CHAIN, Stage.SIT_AND_GO)},
        Random(3),
        {},
    )

    def learner(card, day):
        away = (day - last_seen.get(card, day)).days
        last_seen[card] = day
        return {"passed": rng.random() < (0.45 if card in weak else 0.95) * exp(-away / 120)}

    _, sessions = play_days(90, learner)
    counts = Counter(card for session in sessions for card in cards(session))
    others = [count for card, count in counts.items() if card.skill == CHAIN and card not in weak]
    assert min(counts[card] for card in weak) > 2 * sum(others) / len(others)
    for session in sessions:
        student = session.student
        assert all((student.today - student.history.cards[c].due).days <= 7 for c in student.due())


def test_a_steady_player_learns_the_whole_course_and_meets_no_elective():
    student, sessions = play_days(30)
    met = {card.skill for session in sessions for card in cards(session)}
    assert met == student.history.known == {n for n in SKILLS if not SKILLS[n].is_elective}


def test_testing_out_opens_the_skills_that_follow():
    student = Student(FIRST_DAY)
    follower = next(name for name, skill in SKILLS.items() if skill.needs == (CHAIN,))
    test = plans.placement(student, CHAIN)
    hinted = later(play(student, lambda card, day: {"hinted": True}, test))
    assert hinted.missing_prerequisites(follower) == [CHAIN]
    assert later(play(student, plan=test)).missing_prerequisites(follower) == []


def test_a_session_cut_short_is_resumed_and_a_finished_one_is_not():
    played = play(Student(FIRST_DAY))
    fresh = Session("new", 1, played.plan, played.student)
    assert fresh.resumed(played.answers[4::-1]).answers == played.answers[:5]
    assert fresh.resumed(played.answers[::-1]).answers == ()


def test_stages_that_are_turned_off_are_not_dealt():
    student = Student(FIRST_DAY, settings=Settings(stages=["bubble"]))
    assert {card.stage for card in cards(play(student))} == {"bubble"}


def test_a_saved_spot_is_asked_as_it_stands_until_it_is_removed():
    saved = SavedSpot("mine", "My hand", problem_for(CARD).spot)
    session = play(Student(FIRST_DAY, saved_spots={"mine": saved}))
    assert [a.problem.spot for a in session.answers if a.card.saved_spot] == [saved.spot]
    assert saved.card in later(session).due()
    assert saved.card not in replace(later(session), saved_spots={}).due()


@pytest.mark.parametrize("size", [4, 12])
def test_a_rehearsal_is_one_tournament_from_the_bubble_to_three_handed(size):
    student, ladder = Student(FIRST_DAY), real_ladders()["online-959"]
    spots = [
        a.problem.spot for a in play(student, plan=rehearsal(student, ladder, size=size)).answers
    ]
    left = [spot.players_left for spot in spots]
    assert (spots[0].stage, left[-1], left) == ("bubble", 3, sorted(left, reverse=True))
    assert [spot.lobby.chips for spot in spots] == pytest.approx([959 * 20_000] * size, rel=0.02)


def test_a_rehearsal_stops_where_the_prizes_left_are_equal():
    student, ladder = Student(FIRST_DAY), ladder_of("Two levels", [100] * 6 + [20] * 6)
    assert play(student, plan=rehearsal(student, ladder)).answers[-1].problem.spot.players_left == 7


def test_short_sessions_still_reach_every_stage_and_never_wait_long_for_a_new_card():
    rng = Random(1)
    student, _ = play_days(70, lambda card, day: {"passed": rng.random() < 0.7}, session_size=4)
    cards = student.history.cards
    assert {card.stage for card in cards} == {card.stage for card in student.syllabus()}
    days = sorted({memory.first_day for memory in cards.values()})
    assert max(after - before for before, after in pairwise(days)) <= timedelta(days=5)


def test_a_saved_spot_does_not_wait_for_a_backlog():
    student, _ = play_days(12)
    saved = SavedSpot.of(problem_for(CARD).spot, "My hand")
    away = replace(student, today=student.today + timedelta(days=35), saved_spots={saved.id: saved})
    assert saved.card in cards(play(away))


def test_a_sprint_charges_for_misses_and_keeps_the_best_score():
    student = Student(FIRST_DAY)
    answers = [
        make_answer(day=FIRST_DAY, mode=Mode.SPRINT, seconds=10, passed=passed)
        for passed in (True, False, True)
    ]
    sprint = Session("s", 1, plans.sprint(student), student, tuple(answers))
    assert sprint.seconds_left(elapsed=2) == 120 - 30 - 5 - 2
    history = History().after(answers)
    assert (history.best_sprint, history.cards) == (2, {})


@pytest.mark.parametrize(
    ("utc", "day"),
    [
        ("2027-03-28T01:59Z", "2027-03-27"),
        ("2027-03-28T02:00Z", "2027-03-28"),
        ("2027-10-31T02:59Z", "2027-10-30"),
        ("2027-10-31T03:00Z", "2027-10-31"),
    ],
)
def test_the_day_turns_at_four_by_the_wall_clock_through_summer_time(utc, day):
    berlin = datetime.fromisoformat(utc).astimezone(ZoneInfo("Europe/Berlin"))
    assert calendar_day(berlin, 4) == date.fromisoformat(day)


def test_flying_west_does_not_go_back_to_yesterday():
    assert study_day(date(2027, 1, 4), last_studied=date(2027, 1, 5)) == date(2027, 1, 5)
