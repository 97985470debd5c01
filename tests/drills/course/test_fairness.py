"""Simulated players on small samples; tests/benchmarks/course_fairness.py runs large ones."""

import math

import pytest

from drills.course.catalogue import CHAIN, SKILLS
from drills.questions.steps import ChoiceStep
from tests.drills.course.trials import best_constant_rate, chance, pass_rate, skill_trials

beyond_the_chain = pytest.mark.parametrize("name", [name for name in SKILLS if name != CHAIN])


@beyond_the_chain
def test_following_the_lesson_with_two_digits_passes(name):
    assert pass_rate(skill_trials(name), lambda trial: trial.by_the_lesson) >= 0.98


@beyond_the_chain
def test_the_exact_values_pass_with_full_accuracy(name):
    for trial in skill_trials(name):
        verdict = trial.mark(trial.exactly)
        assert verdict.passed, trial.problem
        assert verdict.accuracy in (100, None)


@beyond_the_chain
def test_no_constant_answer_does_much_better_than_chance(name):
    trials = skill_trials(name)
    mixed = trials[::4] + trials[1::4] + trials[2::4] + trials[3::4]
    assert best_constant_rate(mixed) <= max(0.35, chance(trials) + 0.2)


@beyond_the_chain
@pytest.mark.parametrize("wild", [0.0, -1.0, 1e15])
def test_wild_guesses_are_marked_without_a_crash(name, wild):
    trials = skill_trials(name)[::20]
    for trial in trials:
        verdict = trial.mark(
            {
                step.key: wild if step.takes(wild) or isinstance(step, ChoiceStep) else "72o"
                for step in trial.question.steps
            }
        )
        assert not verdict.passed or (wild == 0 and chance(trials))


@beyond_the_chain
def test_giving_up_fails(name):
    verdict = skill_trials(name)[0].mark({})
    assert verdict.gave_up
    assert not verdict.passed


@beyond_the_chain
def test_what_is_dealt_can_be_stored(name):
    for trial in skill_trials(name):
        assert all(type(v) is float and math.isfinite(v) for v in trial.problem.given.values())
