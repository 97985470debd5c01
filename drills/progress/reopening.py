"""A logged problem outlives the skill that asked it. This is what today's course makes of it.

A problem is from another version if this one lacks its skill or its method, or wants a given that
it lacks. Any other error is a bug, and is not caught.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NoReturn, TypeVar

from drills.course.catalogue import SKILLS
from drills.course.chain.links import revision
from drills.questions.question import Problem, Solution
from drills.questions.steps import Step
from drills.study.answer import Answer
from engine.mental.methods import Method

T = TypeVar("T")


class _NotGivenError(Exception):
    """Today's skill reads a given that the logged problem doesn't state."""


class _Logged(dict[str, T]):
    def __missing__(self, key: str) -> NoReturn:
        raise _NotGivenError(key)


def steps_today(problem: Problem) -> Sequence[Step]:
    """Empty if the problem is from another version."""
    try:
        return SKILLS[problem.skill].ask(_watched(problem)).steps if _is_known(problem) else ()
    except _NotGivenError:
        return ()


def solve_again(problem: Problem) -> Solution | None:
    """None if the problem is from another version. It calls the exact engine."""
    if not steps_today(problem):
        return None
    skill, watched = SKILLS[problem.skill], _watched(problem)
    try:
        skill.work(watched)
        return skill.solve(watched)
    except _NotGivenError:
        return None


def rule_has_changed(answer: Answer) -> bool:
    """Whether the rule that the question relied on has been refitted since it was marked."""
    return revision(answer.problem) not in (0, answer.revision)


def _is_known(problem: Problem) -> bool:
    return problem.skill in SKILLS and problem.method in ("", *Method)


def _watched(problem: Problem) -> Problem:
    return replace(problem, given=_Logged(problem.given), ranges=_Logged(problem.ranges))
