"""Where a player is steadily too loose or too tight."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from drills.questions.scoring import Premiums
from drills.study.answer import Answer
from engine.mental.stages import Stage

ENOUGH_ANSWERS = 10
_WORTH_SAYING = 0.75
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
            bias for bias in biases if bias.certainty >= 1 and abs(bias.points) >= _WORTH_SAYING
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
