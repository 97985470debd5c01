"""Playing whole days of the daily drill, with no screen and no database."""

from contextlib import nullcontext
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import cache
from random import Random
from statistics import fmean
from unittest.mock import patch

from drills.course.catalogue import SKILLS
from drills.course.problems import deal_problem
from drills.study.daily import daily
from drills.study.session import Session
from drills.study.settings import Settings
from drills.study.student import Student
from drills.tournament.bounties import PKO_CASH_SHARE
from tests.answers import make_answer

FIRST_DAY = date(2027, 1, 4)


def always_right(card, day):
    return {}


@dataclass(frozen=True)
class Player:
    """`pace` is their time as a multiple of the table's. It falls to `last_pace` in three weeks."""

    passes: float
    pace: float
    last_pace: float

    def playing(self, seed):
        rng = Random(seed)

        def answer(card, day):
            learnt = min((day - FIRST_DAY).days / 21, 1)
            pace = self.pace + learnt * (self.last_pace - self.pace)
            return {"passed": rng.random() < self.passes, "pace": pace * rng.uniform(0.85, 1.15)}

        return answer


PLAYERS = {
    "quick": Player(0.95, 0.75, 0.75),
    "slow": Player(0.95, 2.8, 2.8),
    "error-prone": Player(0.6, 1.3, 1.3),
    "speeds up": Player(0.9, 2.5, 0.75),
}


def answered(session, player=always_right):
    """The session after one more answer. Each step of support takes half of the table's time."""
    problem = session.next_problem()
    skill, day, mode = SKILLS[problem.skill], session.student.today, session.plan.mode
    how = {"pace": 1.0, "par_seconds": session.par_seconds(problem), **player(problem.card, day)}
    usual = skill.par_seconds * (1 + (skill.least_support - problem.support) / 2)
    how.setdefault("seconds", how.pop("pace") * usual)
    return session.after(make_answer(day=day, mode=mode, problem=problem, **how))


def begin(student, plan=None, seed=0):
    return Session("session", student.today.toordinal() + seed, plan or daily(student), student)


def play(student, player=always_right, plan=None, seed=0):
    """One session. `player(card, day)` gives the keywords of each answer."""
    return finish(begin(student, plan, seed), player)


def finish(session, player=always_right):
    while not session.finished:
        session = answered(session, player)
    return session


def later(session, days=1):
    """The student, that many days after the session."""
    student = session.student
    history = student.history.after(session.answers)
    return replace(student, today=student.today + timedelta(days=days), history=history)


def problems(sessions, skill=None):
    asked = [answer.problem for session in sessions for answer in session.answers]
    return [problem for problem in asked if skill in (None, problem.skill)]


def decision_share(sessions):
    return fmean(SKILLS[problem.skill].is_decision for problem in problems(sessions))


def has_bounties(problem):
    """Whether heads are at stake, or the question is what one is worth."""
    spot = problem.spot
    return bool(spot.cash_share) if spot.table else spot.ladder.cash_share == PKO_CASH_SHARE


@cache
def _dealt_once(card, **how):
    return deal_problem(card, Random(0), **how)


def same_spots():
    """A card gets the same spot every time: dealing is most of the cost of a long simulation."""
    return patch(
        "drills.study.session.deal_problem", lambda card, _, **how: _dealt_once(card, **how)
    )


def play_days(days, player=always_right, *, seed=0, fresh_spots=False, **settings):
    student, sessions = Student(FIRST_DAY, settings=Settings(**settings)), []
    with nullcontext() if fresh_spots else same_spots():
        for _ in range(days):
            sessions.append(play(student, player, seed=1_000 * seed))
            student = later(sessions[-1])
    return student, sessions
