"""Playing whole days of the daily drill, with no screen and no database."""

from dataclasses import replace
from datetime import date, timedelta

from drills.study import plans
from drills.study.session import Session
from drills.study.student import Student
from tests.answers import make_answer

FIRST_DAY = date(2027, 1, 4)


def always_right(card, day):
    return {}


def play(student, player=always_right, plan=None):
    """One session. `player(card, day)` gives the keywords of each answer."""
    session = Session("session", student.today.toordinal(), plan or plans.daily(student), student)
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


def play_days(days, player=always_right):
    student, sessions = Student(FIRST_DAY), []
    for _ in range(days):
        sessions.append(play(student, player))
        student = later(sessions[-1])
    return student, sessions
