"""Seeded problems, and the pass rates of the simulated players on them."""

import math
from functools import cache
from random import Random
from statistics import fmean
from typing import NamedTuple

from drills.course.catalogue import SKILLS
from drills.course.problems import deal_problem
from drills.questions.question import Problem, Question, Solution, StudyCard
from drills.questions.scoring import flawless_answer, mark_answer, numbers_in
from drills.questions.working import Working
from tests.drills.course.players import follow_the_lesson
from tests.drills.course.reading import Screen, choices_of

_TRIALS_COPIED = 15
_FEWER_TRIALS = {"river-size": 60}
"""Each of these takes a dozen solves."""


class Trial(NamedTuple):
    problem: Problem
    question: Question
    working: Working
    solution: Solution

    def mark(self, guesses):
        return SKILLS[self.problem.skill].mark(self.problem, guesses, self.solution)

    @property
    def by_the_lesson(self):
        guesses = follow_the_lesson(Screen(self.question), self.problem)
        return dict(zip((step.key for step in self.question.steps), guesses, strict=True))

    @property
    def exactly(self):
        """The exact value of each step, or flawless arithmetic where there is none."""
        exact = self.exact
        return {k: exact.get(k, value) for k, value in flawless_answer(self.question.steps).items()}

    @property
    def exact(self):
        numbers = {key: value for key, value in self.solution.exact.items() if math.isfinite(value)}
        return {**numbers, **self.solution.exact_ranges}


@cache
def card_trials(name, stage, count):
    """Every other one is counted in big blinds."""
    rng = Random(f"{name} {stage}")
    problems = [
        deal_problem(StudyCard(name, stage), rng, in_big_blinds=bool(turn % 2))
        for turn in range(count)
    ]
    return list(map(trial_of, problems))


def trial_of(problem):
    skill = SKILLS[problem.skill]
    return Trial(problem, skill.ask(problem), skill.work(problem), skill.solve(problem))


def follow_ups(trials):
    """The question that comes after each, where a skill asks a run of them."""
    problems = (SKILLS[t.problem.skill].follow_up(t.problem) for t in trials)
    return [trial_of(problem) for problem in problems if problem]


def skill_trials(name, count=None):
    """About `count`, shared among the skill's stages."""
    stages, count = SKILLS[name].stages, count or _FEWER_TRIALS.get(name, 100)
    return [t for stage in stages for t in card_trials(name, stage, math.ceil(count / len(stages)))]


def pass_rate(trials, answer):
    return sum(trial.mark(answer(trial)).passed for trial in trials) / len(trials)


def best_constant_rate(trials):
    """The answer that does best on half of the trials, scored on the other half, both ways round.

    The candidates are right answers to single trials, so they sit where right answers are common.
    """
    half = len(trials) // 2
    halves = trials[:half], trials[half:]
    return fmean(_constant_rate(study, exam) for study, exam in (halves, halves[::-1]))


def _constant_rate(study, exam):
    def passes(guesses):
        costs = (SKILLS[t.problem.skill].cost(t.problem, guesses, t.solution) for t in study)
        return sum(
            mark_answer(t.question.steps, guesses, t.exact, None, cost).passed
            for t, cost in zip(study, costs, strict=True)
        )

    by_last_figure = sorted(study, key=lambda trial: [*numbers_in(trial.exactly).values()][::-1])
    sample = by_last_figure[:: math.ceil(len(study) / _TRIALS_COPIED)]
    candidates = [t.exactly for t in sample] + [flawless_answer(t.question.steps) for t in sample]
    best = max(candidates, key=passes)
    return pass_rate(exam, lambda _: best)


def chance(trials):
    """What a blind pick among the choices passes; 0 where the answer is a number."""
    choices = choices_of(trials[0].question)
    return 1 / len(choices) if choices else 0.0
