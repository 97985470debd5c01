"""What a review finds in the latest answers and tables: improvement, biases and mistakes."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from statistics import fmean, variance
from typing import NamedTuple, Self

import numpy as np

from drills.hands.notes import Leak
from drills.play.record import PlayedTable, Scored
from drills.progress.rating import RECENT_DECISIONS, Rating, all_decisions
from drills.questions.scoring import Premiums
from drills.study.answer import Answer, Mode
from drills.study.history import first_error
from drills.study.student import Student
from engine.mental.lobby import Stage

RECENT_ANSWERS = 1_000
"""A review describes the player as they are now, so it reads only this many answers."""
_ANSWERS_FOR_MISTAKES = 200
ENOUGH_ANSWERS = 10
_RECURRING_SLIP = 3
_SMALLEST_BIAS = 0.75
"""A bias of fewer RP points changes few decisions, so it is not reported."""
_MAX_BIASES = 4
_LATEST_DAYS, _EARLIER_DAYS = 7, 21
_RP_BANDS = (3.0, 6.0, 12.0)
"""Answers are grouped at these RPs, because rounding costs more points when the RP is bigger."""
_MAX_MISS = 5.0
"""A larger miss, in RP points, counts as this, so that one typo decides nothing."""
_SMALLEST_CHANGE = 0.25
"""A change of fewer RP points could come from rounding to two digits, so it is not reported."""
_SMALLEST_LOSS, _SMALLEST_SECONDS = 0.01, 1.0
"""Smaller changes, in big blinds and in seconds, would not show on the screen."""
_SIGNIFICANT_ERRORS = 2.0
"""A change is significant when it is at least this many standard errors."""


class Bias(NamedTuple):
    """A consistent error in the player's RP. A `stage` or `covered` of None means any."""

    stage: Stage | None
    covered: bool | None
    points: float
    """The mean error in RP points. Below zero is too loose."""
    formula_points: float
    """The part of the error that comes from the method, and not from the player's arithmetic."""
    answers: int
    significance: float
    """The test statistic divided by its threshold, so that 1 or more is significant."""


def find_biases(answers: Iterable[Answer]) -> list[Bias]:
    """The significant biases, the largest first.

    It takes the most significant, removes its answers, and looks again. So a bias when covered on
    the bubble is not reported a second time as a bias of the whole bubble.
    """
    rows = [
        (answer.card.stage, answer.problem.spot.covered, answer.verdict.premiums)
        for answer in answers
        if answer.verdict.premiums
    ]
    found: list[Bias] = []
    while len(found) < _MAX_BIASES:
        groups: dict[tuple[Stage | None, bool | None], list[Premiums]] = defaultdict(list)
        for stage, covered, premiums in rows:
            for key in ((stage, covered), (stage, None), (None, covered), (None, None)):
                groups[key].append(premiums)
        biases = [
            _bias(*key, group) for key, group in groups.items() if len(group) >= ENOUGH_ANSWERS
        ]
        significant = [
            bias for bias in biases if bias.significance >= 1 and abs(bias.points) >= _SMALLEST_BIAS
        ]
        if not significant:
            break
        found.append(strongest := max(significant, key=lambda bias: bias.significance))
        rows = [
            row
            for row in rows
            if strongest.stage not in (None, row[0]) or strongest.covered not in (None, row[1])
        ]
    return sorted(found, key=lambda bias: -abs(bias.points))


def _bias(stage: Stage | None, covered: bool | None, premiums: Sequence[Premiums]) -> Bias:
    """Yuen's test on the trimmed mean, so that a few wild answers neither make nor hide a bias."""
    misses = np.sort([premium.miss for premium in premiums])
    count, trim = len(misses), len(misses) // 10
    kept = misses[trim : count - trim]
    spread = float(np.clip(misses, kept[0], kept[-1]).std(ddof=1))
    standard_error = max(spread, 0.1) * math.sqrt(count) / len(kept)
    # The threshold is high because about thirty groups are tested, some of them small.
    threshold = 3.6 + 20 / count
    mean = float(kept.mean())
    formula = sum(premium.formula for premium in premiums) / count
    return Bias(stage, covered, mean, formula, count, abs(mean) / standard_error / threshold)


class Direction(StrEnum):
    BETTER = "better"
    STEADY = "steady"
    WORSE = "worse"


class Change(NamedTuple):
    """The mean of the latest study days and of those before, over the same mix of questions.

    The course moves on to harder spots, so plain means would rise for a player who is no worse.
    """

    before: float
    now: float
    standard_error: float
    """The standard error of the difference between the two means."""


def own_error_change(answers: Sequence[Answer]) -> Change | None:
    """The change in the player's own error, in RP points; None until there are enough answers."""

    def own_error(answer: Answer) -> float | None:
        miss = answer.verdict.own_miss
        return None if miss is None else min(miss, _MAX_MISS)

    return _compare(answers, own_error)


def cost_change(answers: Sequence[Answer]) -> Change | None:
    """The change in the big blinds lost per decision; None until there are enough answers."""
    return _compare(answers, lambda a: a.verdict.cost.big_blinds if a.verdict.cost else None)


def direction(change: Change, smallest: float = _SMALLEST_CHANGE) -> Direction:
    """Which way a figure has moved, where less is better."""
    rise = change.now - change.before
    if abs(rise) < max(smallest, _SIGNIFICANT_ERRORS * change.standard_error):
        return Direction.STEADY
    return Direction.WORSE if rise > 0 else Direction.BETTER


class Trend(NamedTuple):
    """The answer to one of the review's questions, and the change that it rests on."""

    direction: Direction
    change: Change
    is_at_table: bool


def decision_trend(tables: Sequence[PlayedTable], answers: Sequence[Answer]) -> Trend | None:
    """The big blinds lost per decision: at the table, or in the drill until there are enough."""
    earlier, latest = _earlier_and_latest(all_decisions(tables))
    before, now = Rating.of(earlier), Rating.of(latest)
    if before is None or now is None:
        cost = cost_change(answers)
        return cost and Trend(direction(cost, _SMALLEST_LOSS), cost, is_at_table=False)
    lost = _change_of([each.lost for each in earlier], [each.lost for each in latest])
    # Some tables have more at stake than others, so the rating decides, if the loss agrees with it.
    rated = Change(1 - before.share, 1 - now.share, math.hypot(before.error, now.error))
    by_rating = direction(rated, _SMALLEST_LOSS)
    agrees = by_rating is direction(lost._replace(standard_error=0), _SMALLEST_LOSS)
    return Trend(by_rating if agrees else Direction.STEADY, lost, is_at_table=True)


def speed_trend(tables: Sequence[PlayedTable], answers: Sequence[Answer]) -> Trend | None:
    """The seconds that a decision takes at the table, or else a right answer in the drill."""
    earlier, latest = (
        [each.seconds for each in decisions if each.seconds is not None]
        for decisions in _earlier_and_latest(all_decisions(tables))
    )
    if min(len(earlier), len(latest)) >= ENOUGH_ANSWERS:
        timed = _change_of(earlier, latest)
        return Trend(direction(timed, _SMALLEST_SECONDS), timed, is_at_table=True)
    drilled = [answer for answer in answers if answer.mode is not Mode.PLAY]
    change = _compare(drilled, lambda answer: answer.seconds if answer.passed_unaided else None)
    return change and Trend(direction(change, _SMALLEST_SECONDS), change, is_at_table=False)


def _earlier_and_latest(decisions: Sequence[Scored]) -> tuple[Sequence[Scored], Sequence[Scored]]:
    """The recent decisions and as many before them, or the two halves of a shorter record."""
    kept = decisions[-2 * RECENT_DECISIONS :]
    return kept[: len(kept) // 2], kept[len(kept) // 2 :]


def _change_of(before: Sequence[float], now: Sequence[float]) -> Change:
    error = math.sqrt(variance(before) / len(before) + variance(now) / len(now))
    return Change(fmean(before), fmean(now), error)


def _compare(answers: Sequence[Answer], measure: Callable[[Answer], float | None]) -> Change | None:
    days = sorted({answer.day for answer in answers})[-_LATEST_DAYS - _EARLIER_DAYS :]
    if len(days) < 2:
        return None
    first_recent_day = days[-min(_LATEST_DAYS, len(days) // 2)]
    groups: dict[Hashable, tuple[list[float], list[float]]] = defaultdict(lambda: ([], []))
    for answer in answers:
        if answer.day >= days[0] and (value := measure(answer)) is not None:
            groups[_difficulty_group(answer)][answer.day >= first_recent_day].append(value)
    pairs = [(before, now) for before, now in groups.values() if before and now]
    counts = [sum(len(pair[side]) for pair in pairs) for side in (0, 1)]
    degrees_of_freedom = sum(counts) - 2 * len(pairs)
    if min(counts) < ENOUGH_ANSWERS or not degrees_of_freedom:
        return None
    # Each group is weighted by the precision of its two means, as in a stratified t-test.
    weights = [len(before) * len(now) / (len(before) + len(now)) for before, now in pairs]
    before, now = (fmean([fmean(pair[side]) for pair in pairs], weights) for side in (0, 1))
    squares = sum(_sum_of_squares(values) for pair in pairs for values in pair)
    return Change(before, now, math.sqrt(squares / degrees_of_freedom / sum(weights)))


def _difficulty_group(answer: Answer) -> Hashable:
    """A key that is shared by answers that are about equally hard."""
    premiums = answer.verdict.premiums
    band = sum(premiums.method > edge for edge in _RP_BANDS) if premiums else None
    problem, hurried = answer.problem, answer.mode in (Mode.SPRINT, Mode.PLAY) and answer.mode
    return problem.skill, problem.method, problem.support, hurried, band


def _sum_of_squares(values: Sequence[float]) -> float:
    mean = fmean(values)
    return sum((value - mean) ** 2 for value in values)


@dataclass(frozen=True)
class Review:
    student: Student
    future_answers: int
    """How many answers a wrong clock dated after today. Every other figure leaves them out."""
    recent: Sequence[Answer]
    """The latest answers, newest first."""
    biases: Sequence[Bias]
    misses_by_step: Sequence[tuple[str, int]]
    """Each step with the number of misses that began there, most first."""
    slips: Sequence[tuple[str, int]]
    """Each recurring slip with its count, most first."""
    own_error: Change | None
    cost: Change | None
    tables: Sequence[PlayedTable]
    """The tables that were played, newest first."""
    deciding: Trend | None
    speed: Trend | None
    leaks: Sequence[Leak] = ()
    """The leaks in hands that the player really played, the costliest first."""

    @classmethod
    def of(
        cls,
        student: Student,
        recent: Sequence[Answer],
        future_answers: int = 0,
        tables: Sequence[PlayedTable] = (),
    ) -> Self:
        tried = [answer for answer in recent[:_ANSWERS_FOR_MISTAKES] if not answer.verdict.gave_up]
        steps = Counter(found.step for answer in tried if (found := first_error(answer)))
        slips = Counter(slip for answer in tried for slip in answer.verdict.slips)
        recurring = [(slip, n) for slip, n in slips.most_common() if n >= _RECURRING_SLIP]
        return cls(
            student=student,
            future_answers=future_answers,
            recent=recent,
            biases=find_biases(recent),
            misses_by_step=steps.most_common(),
            slips=recurring,
            own_error=own_error_change(recent),
            cost=cost_change(recent),
            tables=tables,
            deciding=decision_trend(tables, recent),
            speed=speed_trend(tables, recent),
        )
