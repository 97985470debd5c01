"""Seeded problems, and the pass rates of the simulated players on them."""

import math
from dataclasses import dataclass
from functools import cache, cached_property
from random import Random
from statistics import fmean

from drills.course.catalogue import SKILLS
from drills.course.problems import deal_problem
from drills.questions.question import SUPPORT, Problem, Solution, StudyCard, Support
from drills.questions.scoring import mark_answer, method_values, numbers_in
from drills.tournament.formats import Format
from tests.drills.course.players import follow_the_lesson
from tests.drills.course.reading import Screen, choices_of

_TRIALS_COPIED = 15
_FEWER_TRIALS = {"river-size": 60, "shove": 60, "bounty": 48}
"""These take the longest to solve."""


@dataclass(frozen=True)
class Trial:
    problem: Problem
    solved_as: "Trial | None" = None
    """The same problem with other support, whose exact values and costs this one shares."""

    @property
    def skill(self):
        return SKILLS[self.problem.skill]

    @cached_property
    def question(self):
        return self.skill.ask(self.problem)

    @cached_property
    def working(self):
        return self.skill.work(self.problem)

    @cached_property
    def solution(self):
        return self.solved_as.solution if self.solved_as else self.skill.solve(self.problem)

    def with_support(self, support):
        return Trial(self.problem.with_given({SUPPORT: float(support)}), self)

    def mark(self, guesses):
        return self.skill.mark(self.problem, guesses, self.solution)

    @property
    def by_the_lesson(self):
        guesses = follow_the_lesson(Screen(self.question), self.problem.skill)
        return dict(zip((step.key for step in self.question.steps), guesses, strict=True))

    @property
    def lesson_passes(self):
        """Right working passes whatever the exact values are, so most trials need no solve."""
        guesses = self.by_the_lesson
        return (
            self.skill.mark(self.problem, guesses, Solution()).passed or self.mark(guesses).passed
        )

    @cached_property
    def exactly(self):
        """The exact value of each step, or flawless arithmetic where there is none."""
        exact = self.exact
        return {k: exact.get(k, value) for k, value in method_values(self.question.steps).items()}

    @property
    def exact(self):
        return {key: value for key, value in self.solution.exact.items() if math.isfinite(value)}


@cache
def card_trials(name, stage, count, format_=None):
    """Every other one is counted in big blinds. With no format, half are dealt from them all."""
    rng, card = Random(f"{name} {stage}"), StudyCard(name, stage)

    def dealt(turn):
        formats = [format_] if format_ else list(Format) if turn % 4 > 1 else []
        return deal_problem(card, rng, formats=formats, in_big_blinds=bool(turn % 2))

    return [Trial(dealt(turn)) for turn in range(count)]


def skill_trials(name, count=None, format_=None):
    """About `count`, shared among the skill's stages, or those of them that suit the format."""
    skill, count = SKILLS[name], count or _FEWER_TRIALS.get(name, 100)
    stages = [stage for stage in skill.stages if not format_ or skill.suits(format_, stage)]
    each = math.ceil(count / max(len(stages), 1))
    return [trial for stage in stages for trial in card_trials(name, stage, each, format_)]


def supports_of(name):
    return [support for support in Support if support <= SKILLS[name].least_support]


def formats_of(name):
    skill = SKILLS[name]
    return [each for each in Format if any(skill.suits(each, stage) for stage in skill.stages)]


def with_support(trials, support):
    return [trial.with_support(support) for trial in trials]


def at_every_support(name, count=None):
    trials = skill_trials(name, count)
    return [trial for support in supports_of(name) for trial in with_support(trials, support)]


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
    def fitted(guesses, trial):
        """A step that only some questions have is given away."""
        return {key: guesses.get(key, value) for key, value in trial.exactly.items()}

    def passes(guesses):
        def passed(t):
            cost = t.skill.cost(t.problem, guesses, t.solution)
            return mark_answer(t.question.steps, fitted(guesses, t), t.exact, None, cost).passed

        return sum(map(passed, study))

    by_last_figure = sorted(study, key=lambda trial: [*numbers_in(trial.exactly).values()][::-1])
    sample = by_last_figure[:: math.ceil(len(study) / _TRIALS_COPIED)]
    candidates = [t.exactly for t in sample] + [method_values(t.question.steps) for t in sample]
    best = max(candidates, key=passes)
    return pass_rate(exam, lambda trial: fitted(best, trial))


def chance(trials):
    """What a blind pick among the choices passes; 0 where the answer is a number."""
    choices = choices_of(trials[0].question)
    return 1 / len(choices) if choices else 0.0
