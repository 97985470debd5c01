"""Each skill's exact values against ones worked out without the engine."""

from dataclasses import replace

import pytest

from drills.course.catalogue import SKILLS
from drills.questions.scoring import method_values
from tests.drills.course.worked import WORKED

each_case = pytest.mark.parametrize("case", WORKED, ids=lambda case: case.problem.skill)


def agrees(case, solution):
    return solution.exact == pytest.approx(case.exact, rel=case.within)


def test_every_skill_has_a_worked_spot():
    assert {case.problem.skill for case in WORKED} == set(SKILLS)


@each_case
def test_the_solution_is_the_worked_one(case):
    skill = SKILLS[case.problem.skill]
    solution = skill.solve(case.problem)
    assert agrees(case, solution), solution.exact
    if not case.exact:
        assert method_values(skill.ask(case.problem).steps) == pytest.approx(case.by_method)


@each_case
def test_the_worked_answers_pass_with_full_accuracy(case):
    skill, problem = SKILLS[case.problem.skill], case.problem
    answers = {**method_values(skill.ask(problem).steps), **case.exact}
    guesses = {step.key: answers[step.key] for step in skill.ask(problem).steps}
    verdict = skill.mark(problem, guesses, skill.solve(problem))
    assert verdict.passed
    assert verdict.accuracy in (100, None)


@each_case
def test_any_one_value_being_wrong_would_be_noticed(case):
    """Keeps a case from being so loose that it proves nothing."""
    solution = SKILLS[case.problem.skill].solve(case.problem)
    for key, value in solution.exact.items():
        wrong = {**solution.exact, key: 1.05 * value + 0.01}
        assert not agrees(case, replace(solution, exact=wrong)), key
