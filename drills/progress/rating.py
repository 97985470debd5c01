"""The rating: the share of what a chart for chips would lose that the player avoids.

The player, the card and the chart are always compared on the very same decisions.
"""

import math
from collections.abc import Sequence
from enum import Enum
from statistics import median
from typing import NamedTuple, Self

from drills.play.record import PlayedTable, Scored

RECENT_DECISIONS = 200
FEWEST_DECISIONS = 10
"""With fewer there is no rating."""


class Rating(NamedTuple):
    share: float
    """1 is flawless, 0 is as good as the chart, and below 0 is worse."""
    error: float
    """The standard error of `share`. It is never less than one of the chart's average mistakes."""
    card_share: float
    decisions: int
    buy_ins_saved: float
    """What the player saved against the chart, over these decisions."""
    seconds: float | None
    """The median time of those that were made against the clock."""

    @classmethod
    def of(cls, decisions: Sequence[Scored]) -> Self | None:
        """None while there are too few decisions, or the chart has lost nothing on them."""
        count, chart = len(decisions), sum(each.chips_lost for each in decisions)
        if count < FEWEST_DECISIONS or not chart:
            return None
        ratio = sum(each.lost for each in decisions) / chart
        # This is the usual standard error of a ratio of two sums.
        squares = sum((each.lost - ratio * each.chips_lost) ** 2 for each in decisions)
        # A short run without a mistake has no spread, but it may still be luck.
        least_error = 1 / sum(each.chips_lost > 0 for each in decisions)
        times = [each.seconds for each in decisions if each.seconds is not None]
        return cls(
            share=1 - ratio,
            error=max(math.sqrt(squares * count / (count - 1)) / chart, least_error),
            card_share=1 - sum(each.card_lost for each in decisions) / chart,
            decisions=count,
            buy_ins_saved=buy_ins_saved(decisions),
            seconds=median(times) if times else None,
        )


class Goal(Enum):
    """The milestones on the way to beating the card. Each is a share of the card's own rating."""

    BEAT_THE_CHART = 0.0
    HALFWAY = 0.5
    NEAR_THE_CARD = 0.8
    BEAT_THE_CARD = 1.0


def goals_reached(rating: Rating) -> list[Goal]:
    """A milestone counts once the rating is above it by a standard error, so not by luck alone."""
    card = max(rating.card_share, 0)
    return [goal for goal in Goal if rating.share - rating.error > goal.value * card]


def buy_ins_saved(decisions: Sequence[Scored]) -> float:
    return sum((each.chips_lost - each.lost) * each.buy_ins_a_big_blind for each in decisions)


def all_decisions(tables: Sequence[PlayedTable]) -> list[Scored]:
    """Every decision, oldest first. The tables come newest first, as the store gives them."""
    return [decision for table in reversed(tables) for decision in table.decisions]


def recent_rating(tables: Sequence[PlayedTable]) -> Rating | None:
    return Rating.of(all_decisions(tables)[-RECENT_DECISIONS:])
