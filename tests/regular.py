"""A simulated regular, who plays the real daily drill against a real store and slowly improves."""

from datetime import datetime, timedelta
from random import Random

from db.store import Store
from drills.course.catalogue import SKILLS
from drills.figures import Unit
from drills.questions.steps import NumberStep
from drills.study.daily import daily
from trainer.drill.attempt import Attempt
from trainer.records import open_session


def play_regularly(path, last_evening: datetime, days: int, seed: int = 0) -> None:
    """Most evenings; a little too loose when covered on the bubble."""
    rng = Random(seed)
    for day in range(days):
        if 0 < day < days - 9 and rng.random() < 0.12:
            continue
        now = [last_evening - timedelta(days=days - 1 - day)]
        store = Store(path, lambda now=now: now[0])
        session = open_session(store, daily, seed + day)
        shakiness = 0.04 + 0.5 * 0.93**day
        while not session.finished:
            problem = session.next_problem()
            skill = SKILLS[problem.skill]
            par, id = session.par_seconds(problem), f"{rng.getrandbits(128):032x}"
            attempt = Attempt(problem, skill.ask(problem), None, par, id)
            attempt.guesses = _guess(attempt, shakiness, rng)
            attempt.stopwatch.earlier_seconds = (
                skill.par_seconds * rng.uniform(0.5, 0.9) * (1 + 2 * shakiness)
            )
            now[0] += timedelta(minutes=1)
            session = session.after(attempt.mark_and_save(session, skill.solve(problem), store))


def _guess(attempt, shakiness, rng):
    spot, guesses = attempt.problem.spot, {}
    for step in attempt.question.steps:
        value = step.by_method(guesses)
        if step.key == "d" and spot.stage == "bubble" and spot.covered:
            value *= 1.8
        if not guesses and isinstance(step, NumberStep) and step.unit is not Unit.BF:
            value *= rng.lognormvariate(0, shakiness)
        guesses[step.key] = value
    return guesses
