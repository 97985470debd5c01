"""Reopens a logged problem with today's skills, which may have changed since it was asked.

A problem counts as from another version if its skill or its method no longer exists, or if the
skill now needs a given that the problem lacks. Any other error is a bug, and is not caught.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NoReturn, TypeVar

from drills.course.catalogue import SKILLS
from drills.methods import method_of
from drills.methods.tuned import TUNED
from drills.questions.question import SUPPORT, Problem, Solution
from drills.questions.steps import Step
from drills.study.answer import Answer
from engine.mental.methods import MethodName

T = TypeVar("T")

_REWRITTEN = ("level", "speed", "landmarks", "bounty")
"""These skills asked other questions before problems began to state their support."""


class _NotGivenError(Exception):
    """Today's skill reads a given that the logged problem doesn't state."""


class _LoggedValues(dict[str, T]):
    """A problem's givens or ranges. A missing key raises an error that no bug would raise."""

    def __missing__(self, key: str) -> NoReturn:
        raise _NotGivenError(key)


def steps_today(problem: Problem) -> Sequence[Step]:
    """The steps that the skill asks now; empty if the problem is from another version."""
    try:
        return (
            SKILLS[problem.skill].ask(_with_checked_givens(problem)).steps
            if _is_known(problem)
            else ()
        )
    except _NotGivenError:
        return ()


def solve_again(problem: Problem) -> Solution | None:
    """Solve it with the exact engine; None if the problem is from another version."""
    if not steps_today(problem):
        return None
    skill, checked = SKILLS[problem.skill], _with_checked_givens(problem)
    try:
        skill.work(checked)
        return skill.solve(checked)
    except _NotGivenError:
        return None


def revision(problem: Problem) -> int:
    """The version of the fitted rule that the problem relies on, or 0 if it relies on none."""
    # The earliest `trust` problems name no method, yet took their right answer from tuned.
    is_early_trust = not problem.method and problem.skill == "trust"
    return (TUNED if is_early_trust else method_of(problem)).revision(problem.spot)


def rule_has_changed(answer: Answer) -> bool:
    """Whether the rule that the question relied on has been refitted since it was marked."""
    return revision(answer.problem) not in (0, answer.revision)


def _is_known(problem: Problem) -> bool:
    if problem.skill in _REWRITTEN and SUPPORT not in problem.given:
        return False
    return problem.skill in SKILLS and problem.method in ("", *MethodName)


def _with_checked_givens(problem: Problem) -> Problem:
    return replace(
        problem, given=_LoggedValues(problem.given), ranges=_LoggedValues(problem.ranges)
    )
