"""Simulated players on small samples; tests/benchmarks/course_fairness.py runs large ones."""

import math
from statistics import fmean

import pytest

from drills.course.catalogue import CHAIN, SKILLS
from tests.drills.course.trials import (
    at_every_support,
    best_constant_rate,
    chance,
    formats_of,
    skill_trials,
    supports_of,
    with_support,
)

COURSE = [name for name, skill in SKILLS.items() if not skill.is_elective]
beyond_the_chain = pytest.mark.parametrize("name", [name for name in SKILLS if name != CHAIN])


def check_the_lesson_passes(name, trials):
    for support in supports_of(name):
        assert fmean(each.lesson_passes for each in with_support(trials, support)) >= 0.98, support


@pytest.mark.parametrize("name", SKILLS)
def test_following_the_lesson_with_two_digits_passes(name):
    check_the_lesson_passes(name, skill_trials(name, None if name == "river-size" else 100))


@pytest.mark.parametrize(("name", "format_"), [(n, f) for n in COURSE for f in formats_of(n)])
@pytest.mark.simulation
def test_following_the_lesson_passes_in_every_format(name, format_):
    check_the_lesson_passes(name, skill_trials(name, 50, format_))


@beyond_the_chain
def test_the_exact_values_pass_with_full_accuracy(name):
    for trial in at_every_support(name):
        verdict = trial.mark(trial.exactly)
        assert verdict.passed, trial.problem
        assert verdict.accuracy in (100, None)


@beyond_the_chain
@pytest.mark.simulation
def test_no_constant_answer_does_much_better_than_chance(name):
    trials = skill_trials(name)
    mixed = [trial for start in (0, 3, 1, 2) for trial in trials[start::4]]
    for support in supports_of(name):
        rate = best_constant_rate(with_support(mixed, support))
        assert rate <= max(0.35, chance(trials) + 0.2), support


@beyond_the_chain
@pytest.mark.parametrize("wild", [0.0, -1.0, 1e15])
def test_wild_guesses_are_marked_without_a_crash(name, wild):
    trials = skill_trials(name)[::20]
    for trial in trials:
        verdict = trial.mark({step.key: wild for step in trial.question.steps})
        is_possible = chance(trials) or name == "speed"  # RP is 0 against a tiny stack.
        assert not verdict.passed or (wild == 0 and is_possible)


@beyond_the_chain
def test_giving_up_fails(name):
    verdict = skill_trials(name)[0].mark({})
    assert verdict.gave_up
    assert not verdict.passed


@beyond_the_chain
def test_what_is_dealt_can_be_stored(name):
    for trial in skill_trials(name):
        assert all(type(v) is float and math.isfinite(v) for v in trial.problem.given.values())
