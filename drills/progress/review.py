"""What a review finds in the latest answers: biases, common mistakes, and improvement."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from statistics import fmean
from typing import NamedTuple, Self

import numpy as np

from drills.hands.leaks import Leak
from drills.questions.scoring import Premiums
from drills.study.answer import Answer, Mode
from drills.study.history import first_error
from drills.study.student import RECURRING_SLIP, Student
from engine.mental.lobby import Stage

ENOUGH_ANSWERS = 10
_SMALLEST_BIAS = 0.75
"""Points. A smaller bias changes few decisions, however sure it is."""
_MOST_FINDINGS = 4


class Bias(NamedTuple):
    """None, for the stage or the side, means all of them."""

    stage: Stage | None
    covered: bool | None
    points: float
    """Below zero is too loose."""
    formula_points: float
    """The part that flawless arithmetic would have had as well."""
    answers: int
    certainty: float
    """How many times over it clears the bar for being said."""


def find_biases(answers: Iterable[Answer]) -> list[Bias]:
    """Takes the surest finding, sets its answers aside, and looks again.

    So a bias in one corner is not reported a second time as a bias of the whole stage.
    """
    rows = [
        (answer.card.stage, answer.problem.spot.covered, answer.verdict.premiums)
        for answer in answers
        if answer.verdict.premiums
    ]
    found: list[Bias] = []
    while len(found) < _MOST_FINDINGS:
        groups: dict[tuple[Stage | None, bool | None], list[Premiums]] = defaultdict(list)
        for stage, covered, premiums in rows:
            for area in ((stage, covered), (stage, None), (None, covered), (None, None)):
                groups[area].append(premiums)
        biases = [_bias(*area, its) for area, its in groups.items() if len(its) >= ENOUGH_ANSWERS]
        sure = [
            bias for bias in biases if bias.certainty >= 1 and abs(bias.points) >= _SMALLEST_BIAS
        ]
        if not sure:
            break
        found.append(surest := max(sure, key=lambda bias: bias.certainty))
        rows = [
            row
            for row in rows
            if surest.stage not in (None, row[0]) or surest.covered not in (None, row[1])
        ]
    return sorted(found, key=lambda bias: -abs(bias.points))


def _bias(stage: Stage | None, covered: bool | None, premiums: Sequence[Premiums]) -> Bias:
    """Yuen's test on the trimmed mean, so that a few wild answers neither make nor hide a bias."""
    misses = np.sort([premium.miss for premium in premiums])
    count, trim = len(misses), len(misses) // 10
    kept = misses[trim : count - trim]
    spread = float(np.clip(misses, kept[0], kept[-1]).std(ddof=1))
    standard_error = max(spread, 0.1) * math.sqrt(count) / len(kept)
    # Some thirty areas are tested at once, and small samples have long tails.
    bar = 3.6 + 20 / count
    mean = float(kept.mean())
    formula = sum(premium.formula for premium in premiums) / count
    return Bias(stage, covered, mean, formula, count, abs(mean) / standard_error / bar)


_LATEST_DAYS, _EARLIER_DAYS = 7, 21
_RP_BANDS = (3.0, 6.0, 12.0)
"""Rounding costs more points where the premium is bigger."""
_WIDEST_MISS = 5.0
"""Points. Any wilder miss counts as this, so that one typo decides nothing."""
_SMALLEST_CHANGE = 0.25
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
    if abs(rise) < max(_SMALLEST_CHANGE, _SURE * own_error.standard_error):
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
    if min(counts) < ENOUGH_ANSWERS or not freedom:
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


RECENT_ANSWERS = 1_000
"""The diagnosis is of the player now, so it looks no further back than this many answers."""
_RECENT_MISTAKES = 200


@dataclass(frozen=True)
class Review:
    student: Student
    future_answers: int
    """Answers dated after today, by a wrong clock. Every other figure leaves them out."""
    recent: Sequence[Answer]
    """Newest first."""
    biases: Sequence[Bias]
    misses_by_step: Sequence[tuple[str, int]]
    """Each step with the misses that began there, most first."""
    slips: Sequence[tuple[str, int]]
    """Each recurring slip with its count, most first."""
    own_error: Change | None
    cost: Change | None
    leaks: Sequence[Leak] = ()
    """From the hands that were really played, the costliest first."""

    @classmethod
    def of(cls, student: Student, recent: Sequence[Answer], future_answers: int = 0) -> Self:
        tried = [answer for answer in recent[:_RECENT_MISTAKES] if not answer.verdict.gave_up]
        steps = Counter(found.step for answer in tried if (found := first_error(answer)))
        slips = Counter(slip for answer in tried for slip in answer.verdict.slips)
        recurring = [(slip, n) for slip, n in slips.most_common() if n >= RECURRING_SLIP]
        return cls(
            student=student,
            future_answers=future_answers,
            recent=recent,
            biases=find_biases(recent),
            misses_by_step=steps.most_common(),
            slips=recurring,
            own_error=own_error_change(recent),
            cost=cost_change(recent),
        )
