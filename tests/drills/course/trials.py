"""Seeded problems, and the pass rates of the simulated players on them."""

import math
from functools import cache
from random import Random
from typing import NamedTuple

from drills.course.catalogue import SKILLS
from drills.course.problems import deal_problem
from drills.questions.question import Problem, Question, Solution
from drills.questions.scoring import flawless_answer, judge
from drills.questions.study_card import StudyCard
from drills.questions.working import Working
from tests.drills.course.players import follow_the_lesson
from tests.drills.course.reading import Screen, choices_of

_CONSTANTS_TRIED = 60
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
    skill, rng = SKILLS[name], Random(f"{name} {stage}")
    problems = [
        deal_problem(StudyCard(name, stage), rng, in_big_blinds=bool(turn % 2))
        for turn in range(count)
    ]
    return [Trial(p, skill.ask(p), skill.work(p), skill.solve(p)) for p in problems]


def skill_trials(name, count=None):
    """About `count`, shared among the skill's stages."""
    stages, count = SKILLS[name].stages, count or _FEWER_TRIALS.get(name, 100)
    return [t for stage in stages for t in card_trials(name, stage, math.ceil(count / len(stages)))]


def pass_rate(trials, answer):
    return sum(trial.mark(answer(trial)).passed for trial in trials) / len(trials)


def best_constant_rate(trials):
    """The answer that does best on half of the trials, scored on the other half.

    The candidates are right answers to single trials, so they sit where right answers are common.
    """

    def rate(guesses, among):
        verdicts = (judge(t.question.steps, guesses, t.exact, None) for t in among)
        return sum(verdict.passed for verdict in verdicts) / len(among)

    half = len(trials) // 2
    study, exam = trials[:half], trials[half:]
    sample = study[: _CONSTANTS_TRIED // 2]
    candidates = [t.exactly for t in sample] + [flawless_answer(t.question.steps) for t in sample]
    return rate(max(candidates, key=lambda guesses: rate(guesses, study)), exam)


def chance(trials):
    """What a blind pick among the choices passes; 0 where the answer is a number."""
    choices = choices_of(trials[0].question)
    return 1 / len(choices) if choices else 0.0
