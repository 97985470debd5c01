"""The trend in their own error that simulated players of the real daily drill are given.

python -m tests.benchmarks.review_fairness [PLAYERS] [DAYS]
"""

import sys
from collections import Counter
from dataclasses import replace
from datetime import timedelta
from random import Random

from drills.course.catalogue import CHAIN
from drills.figures import Unit
from drills.progress.review import Direction, direction, own_error_change
from drills.questions.scoring import method_values
from drills.questions.steps import NumberStep
from drills.study.daily import daily
from drills.study.session import Session
from drills.study.student import Student
from engine.mental.methods import MethodName
from tests.answers import make_answer
from tests.drills.course.trials import Trial
from tests.drills.players import by_hand
from tests.drills.simulation import FIRST_DAY, later

NOISE = {
    "flawless": lambda share: 0.0,
    "as careless as ever": lambda share: 1.0,
    "improving": lambda share: 3 * (1 - share),
    "worsening": lambda share: 3 * share,
}
"""Points of slips on top of two-digit arithmetic, by the share of the days gone."""


def dealt(seed, days):
    """Each question that a player who follows the lessons meets, with its day."""
    student, met = Student(FIRST_DAY), []
    for day in range(days):
        session = Session("session", 1_000 * seed + day, daily(student), student)
        while not session.finished:
            trial = Trial(session.next_problem())
            met.append((day, trial))
            session = session.after(answered(day, trial, by_the_lesson(trial)))
        student = later(session)
    return met


def by_the_lesson(trial):
    if trial.problem.skill == CHAIN:
        return by_hand(trial.problem)
    # The other lessons' players know only quick, and the first evening's decisions come before it.
    if trial.problem.method != MethodName.QUICK:
        return method_values(trial.question.steps)
    return trial.by_the_lesson


def answered(day, trial, guesses):
    answer = make_answer(day=FIRST_DAY + timedelta(days=day))
    return replace(answer, problem=trial.problem, verdict=trial.mark(guesses))


def with_slips(trial, rng, noise):
    guesses = by_the_lesson(trial)
    for step in trial.question.steps:
        if isinstance(step, NumberStep) and step.unit in (Unit.POINTS, Unit.PERCENT):
            guesses[step.key] = abs(rng.gauss(guesses[step.key], noise))
    return guesses


def told(answers):
    change = own_error_change(answers)
    return direction(change) if change else "too early"


def main(players="10", days="14"):
    days, rng = int(days), Random(0)
    courses = [dealt(seed, days) for seed in range(int(players))]
    for name, noise in NOISE.items():
        at_the_end, ever_worse = Counter(), 0
        for course in courses:
            answers = [answered(d, t, with_slips(t, rng, noise(d / days))) for d, t in course]
            ends = (sum(d <= day for d, _ in course) for day in range(days))
            verdicts = [told(answers[:end]) for end in ends]
            at_the_end[str(verdicts[-1])] += 1
            ever_worse += Direction.WORSE in verdicts
        print(f"{name}: at the end {dict(at_the_end)}; told worse on any day: {ever_worse}")


if __name__ == "__main__":
    main(*sys.argv[1:])
