"""Playing whole days of the daily drill, with no screen and no database."""

from dataclasses import replace
from datetime import date, timedelta
from functools import cache
from random import Random
from unittest.mock import patch

from drills.course.problems import deal_problem
from drills.study.daily import daily
from drills.study.session import Session
from drills.study.settings import Settings
from drills.study.student import Student
from tests.answers import make_answer

FIRST_DAY = date(2027, 1, 4)


def always_right(card, day):
    return {}


def play(student, player=always_right, plan=None):
    """One session. `player(card, day)` gives the keywords of each answer."""
    session = Session("session", student.today.toordinal(), plan or daily(student), student)
    while not session.finished:
        problem = session.next_problem()
        how = player(problem.card, student.today)
        session = session.after(make_answer(day=student.today, problem=problem, **how))
    return session


def later(session, days=1):
    """The student, that many days after the session."""
    student = session.student
    history = student.history.after(session.answers)
    return replace(student, today=student.today + timedelta(days=days), history=history)


@cache
def _dealt_once(card, **how):
    return deal_problem(card, Random(0), **how)


def same_spots():
    """A card gets the same spot every time: dealing is most of the cost of a long simulation."""
    return patch(
        "drills.study.session.deal_problem", lambda card, _, **how: _dealt_once(card, **how)
    )


def play_days(days, player=always_right, **settings):
    student, sessions = Student(FIRST_DAY, settings=Settings(**settings)), []
    with same_spots():
        for _ in range(days):
            sessions.append(play(student, player))
            student = later(sessions[-1])
    return student, sessions
