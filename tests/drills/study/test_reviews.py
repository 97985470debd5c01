"""The daily drill once the course is learnt, and the mistakes that come back from a table."""

from dataclasses import replace
from datetime import timedelta
from functools import cache

import pytest

from drills.study.answer import Mode
from drills.study.daily import daily
from drills.study.saved_spot import TABLE_LOSS, SavedSpot
from drills.study.settings import Settings
from drills.study.student import Student
from tests.answers import CARD, make_answer, problem_for
from tests.drills.simulation import FIRST_DAY, answered, begin, finish, later, play, play_days


@cache
def _after_the_course():
    return play_days(20, formats=["freezeout"])[0]


def graduate(due=0, saved=()):
    """A player who has learnt the course, and has this many cards due today."""
    student = _after_the_course()
    cards = {
        card: replace(memory, due=student.today + timedelta(days=at >= due))
        for at, (card, memory) in enumerate(student.history.cards.items())
    }
    history = replace(student.history, cards=cards)
    return replace(student, history=history, saved_spots={each.id: each for each in saved})


def mistake(loss):
    return SavedSpot(f"lost {loss}", "", problem_for(CARD).spot, given={TABLE_LOSS: loss})


def cards(session):
    return [answer.card for answer in session.answers]


@pytest.mark.parametrize(("due", "asked"), [(0, 0), (3, 3), (14, 12)])
def test_the_drill_is_the_reviews_that_are_due_up_to_the_session_size(due, asked):
    student = graduate(due)
    session = play(student)
    assert len(cards(session)) == len(set(cards(session)) & set(student.due())) == asked


def test_a_missed_review_is_asked_again_but_not_straight_away():
    def missing(turn):
        turns = iter(range(9))
        return play(graduate(3), lambda card, day: {"passed": next(turns) != turn})

    first, second, third, again = cards(missing(0))
    assert again == first not in (second, third)
    assert len(cards(missing(2))) == 3


def test_undoing_a_miss_takes_its_retry_back():
    missed = answered(begin(graduate(3)), lambda card, day: {"passed": False})
    assert (missed.plan.size, missed.undone().plan.size) == (4, 3)


@pytest.mark.parametrize(("due", "asked"), [(3, 3), (14, 12)])
def test_reviews_that_are_cut_short_go_on_whatever_was_played_meanwhile(due, asked):
    begun = answered(answered(begin(graduate(due))))
    at_table = make_answer(day=begun.student.today, mode=Mode.PLAY, session="table")
    resumed = finish(begin(later(begun, days=0)).resumed([at_table, *begun.answers[::-1]]))
    assert (resumed.answers[:2], len(set(cards(resumed)))) == (begun.answers, asked)


def test_an_elective_that_is_switched_on_is_still_taught():
    student = replace(
        graduate(), settings=Settings(formats=["freezeout"], electives={"cste": True})
    )
    assert "cste" in {card.skill for card in cards(play(student))}


def test_the_costliest_mistakes_come_first_and_do_not_wait_for_a_backlog():
    saved = [mistake(loss) for loss in (0.2, 3.0, 0.9)]

    def asked(student):
        return [card.saved_spot for card in cards(play(student)) if card.saved_spot]

    assert asked(graduate(0, saved)) == ["lost 3.0", "lost 0.9", "lost 0.2"]
    assert asked(graduate(14, saved)) == ["lost 3.0", "lost 0.9"]
    newcomer = Student(FIRST_DAY, saved_spots={each.id: each for each in saved})
    assert asked(newcomer) == ["lost 3.0", "lost 0.9"]


@pytest.mark.parametrize("passed", [True, False])
def test_only_a_table_mistake_that_has_been_learnt_leaves_the_schedule(passed):
    from_table, kept = mistake(1.0), SavedSpot("kept", "", problem_for(CARD).spot)
    student = graduate(0, [from_table, kept])
    for _ in range(4):
        answers = [
            make_answer(day=student.today, card=each.card, passed=passed)
            for each in (from_table, kept)
        ]
        history = student.history.after(answers)
        student = replace(student, history=history, today=history.cards[kept.card].due)
    waiting = {card.saved_spot for card in daily(student, size=99).first} - {""}
    assert waiting == ({"kept"} if passed else {"kept", from_table.id})
