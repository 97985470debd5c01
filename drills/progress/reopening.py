"""Whether a past answer, which outlives the skill that asked it, can still be worked through."""

from collections.abc import Sequence

from drills.course.catalogue import SKILLS
from drills.questions.question import Problem, Step
from drills.study.answer import Answer


def steps_today(problem: Problem) -> Sequence[Step]:
    """Empty if the skill has gone, or if it now needs a number that the problem doesn't give."""
    if problem.skill not in SKILLS:
        return ()
    try:
        return SKILLS[problem.skill].ask(problem).steps
    except KeyError:
        return ()


def has_todays_steps(answer: Answer) -> bool:
    asked = [mark.step for mark in answer.verdict.marks]
    return asked == [step.key for step in steps_today(answer.problem)]
