"""Whether the player has improved: their latest study days against the ones before, like for like.

The course moves on to harder spots, so plain averages would rise for a player who is no worse.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from enum import StrEnum
from statistics import fmean
from typing import NamedTuple

from drills.study.answer import Answer, Mode

_LATEST_DAYS, _EARLIER_DAYS = 7, 21
_ENOUGH_ANSWERS = 10
_RP_BANDS = (3.0, 6.0, 12.0)
"""Rounding costs more points where the premium is bigger."""
_WIDEST_MISS = 5.0
"""Points. Any wilder miss counts as this, so that one typo decides nothing."""
_WORTH_SAYING = 0.25
"""Points. Rounding to two digits moves the average by less."""
_SURE = 2.0
"""Standard errors."""


class Direction(StrEnum):
    BETTER = "better"
    STEADY = "steady"
    WORSE = "worse"


class Change(NamedTuple):
    """Two averages over the same mix of questions."""

    before: float
    now: float
    standard_error: float
    """Of their difference."""


def own_error_change(answers: Sequence[Answer]) -> Change | None:
    """In RP points, leaving out the formula's error; None until there is enough to compare."""

    def own_error(answer: Answer) -> float | None:
        miss = answer.verdict.own_miss
        return None if miss is None else min(miss, _WIDEST_MISS)

    return _compare(answers, own_error)


def cost_change(answers: Sequence[Answer]) -> Change | None:
    """In big blinds lost for each decision."""
    return _compare(answers, lambda a: a.verdict.cost.big_blinds if a.verdict.cost else None)


def direction(own_error: Change) -> Direction:
    rise = own_error.now - own_error.before
    if abs(rise) < max(_WORTH_SAYING, _SURE * own_error.standard_error):
        return Direction.STEADY
    return Direction.WORSE if rise > 0 else Direction.BETTER


def _compare(answers: Sequence[Answer], measure: Callable[[Answer], float | None]) -> Change | None:
    days = sorted({answer.day for answer in answers})[-_LATEST_DAYS - _EARLIER_DAYS :]
    if len(days) < 2:
        return None
    turn = days[-min(_LATEST_DAYS, len(days) // 2)]
    kinds: dict[Hashable, tuple[list[float], list[float]]] = defaultdict(lambda: ([], []))
    for answer in answers:
        if answer.day >= days[0] and (value := measure(answer)) is not None:
            kinds[_kind(answer)][answer.day >= turn].append(value)
    pairs = [(before, now) for before, now in kinds.values() if before and now]
    counts = [sum(len(pair[side]) for pair in pairs) for side in (0, 1)]
    freedom = sum(counts) - 2 * len(pairs)
    if min(counts) < _ENOUGH_ANSWERS or not freedom:
        return None
    # Each kind counts by how well its two averages are known, as in a stratified t-test.
    weights = [len(before) * len(now) / (len(before) + len(now)) for before, now in pairs]
    before, now = (fmean([fmean(pair[side]) for pair in pairs], weights) for side in (0, 1))
    variance = sum(_squares(values) for pair in pairs for values in pair) / freedom
    return Change(before, now, math.sqrt(variance / sum(weights)))


def _kind(answer: Answer) -> Hashable:
    """Answers of one kind are about equally hard."""
    premiums = answer.verdict.premiums
    band = sum(premiums.method > edge for edge in _RP_BANDS) if premiums else None
    return answer.problem.skill, answer.problem.method, answer.mode is Mode.SPRINT, band


def _squares(values: Sequence[float]) -> float:
    mean = fmean(values)
    return sum((value - mean) ** 2 for value in values)
