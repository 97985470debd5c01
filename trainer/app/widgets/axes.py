"""Tick labels in the product's own notation."""

import math
from collections.abc import Sequence
from datetime import date

from textual_plot import NumericAxisFormatter

from trainer.language.dates import day_and_month, month_and_year
from trainer.language.numbers import number

_MOST_TICKS = 5


class AmountLabels(NumericAxisFormatter):
    def get_ticks(self, min_: float, max_: float, max_ticks: int = 8) -> list[float]:
        return super().get_ticks(min_, max_, max_ticks=_MOST_TICKS)

    def get_labels_for_ticks(self, ticks: Sequence[float]) -> list[str]:
        return [number(tick) for tick in ticks]


class DateLabels(NumericAxisFormatter):
    """For days given as ordinals."""

    def get_ticks(self, min_: float, max_: float, max_ticks: int = 8) -> list[float]:
        first, last = int(min_), int(max_)
        step = math.ceil((last - first + 1) / _MOST_TICKS)
        return [float(day) for day in range(first + step // 2, last + 1 - step // 4, step)]

    def get_labels_for_ticks(self, ticks: Sequence[float]) -> list[str]:
        days = [date.fromordinal(int(tick)) for tick in ticks]
        long_span = bool(ticks) and ticks[-1] - ticks[0] > 200
        return [*map(month_and_year if long_span else day_and_month, days)]
