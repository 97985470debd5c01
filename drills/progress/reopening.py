"""A logged problem outlives the skill that asked it. This is what today's course makes of it."""

from collections.abc import Sequence

from drills.course.catalogue import SKILLS
from drills.questions.question import Problem, Solution
from drills.questions.scoring import flawless_answer
from drills.questions.steps import Step

_UNUSABLE = (LookupError, ArithmeticError, ValueError)
"""The skill may have gone, or a given may be missing or out of this version's bounds.

A freshly dealt problem never comes this way, so a bug in a skill still shows as one.
"""


def steps_today(problem: Problem) -> Sequence[Step]:
    """Empty if the problem can't be asked any more."""
    try:
        return SKILLS[problem.skill].ask(problem).steps
    except _UNUSABLE:
        return ()


def solve_again(problem: Problem) -> Solution | None:
    """None unless it can still be asked, worked and marked. It calls the exact engine."""
    try:
        skill = SKILLS[problem.skill]
        solution = skill.solve(problem)
        skill.work(problem)
        skill.mark(problem, flawless_answer(skill.ask(problem).steps), solution)
    except _UNUSABLE:
        return None
    return solution
