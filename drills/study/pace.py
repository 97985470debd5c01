"""Getting faster: how much of a question is typed, and how long the player has for it."""

from collections.abc import Sequence
from statistics import median

from drills.course.skill import Skill
from drills.questions.question import SUPPORT, TARGET_SECONDS, Support
from drills.questions.steps import Values
from drills.study.answer import LONGEST_ANSWER
from drills.study.history import Result

_ANSWERS_COUNTED = 8
_PASSES_TO_FADE = 3
"""Each time that this many more of the answers counted have passed, the support fades a step."""
_TIME_FOR_SUPPORT = 0.5
"""Each step of support that has yet to fade adds this share to the time to aim for."""
_TIMES_COUNTED = 5
_GAP_LEFT = 2 / 3
"""Par leaves this much of the gap between the player's own time and the time to aim for."""


def next_support(skill: Skill, results: Sequence[Result]) -> Support:
    """A miss brings every step back, and the next pass returns to what the player has earned."""
    if not (results and results[-1].passed):
        return Support.ALL_STEPS
    earned = sum(result.passed for result in results[-_ANSWERS_COUNTED:]) // _PASSES_TO_FADE
    return Support(min(max(earned, results[-1].support), skill.least_support))


def pace_givens(skill: Skill, support: Support, *, timed: bool = True) -> Values:
    """The givens that say how a problem is asked. No time is quick until all support has faded."""
    target = skill.par_seconds if timed else LONGEST_ANSWER
    can_be_fluent = support == skill.least_support
    return {SUPPORT: float(support), TARGET_SECONDS: float(target) if can_be_fluent else -1.0}


def par_seconds(skill: Skill, support: Support, results: Sequence[Result]) -> float:
    """Par starts at twice the time to aim for, and comes down to it with the player's own times."""
    aim = skill.par_seconds * (1 + _TIME_FOR_SUPPORT * (skill.least_support - support))
    times = [result.seconds for result in results if result.passed and result.support == support]
    if not times:
        return 2 * aim
    gap = median(times[-_TIMES_COUNTED:]) - aim
    return float(round(aim + min(max(_GAP_LEFT * gap, 0), aim)))
