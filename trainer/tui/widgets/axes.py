"""Tick labels in the product's own notation."""

import math
from collections.abc import Sequence
from datetime import date

from textual_plot import NumericAxisFormatter

from drills.notation import number


class AmountLabels(NumericAxisFormatter):
    def get_ticks(self, min_: float, max_: float, max_ticks: int = 8) -> list[float]:
        return super().get_ticks(min_, max_, max_ticks=5)

    def get_labels_for_ticks(self, ticks: Sequence[float]) -> list[str]:
        return [number(tick) for tick in ticks]


class DateLabels(NumericAxisFormatter):
    """For days given as ordinals."""

    def __init__(self, most: int = 5) -> None:
        self._most = most

    def get_ticks(self, min_: float, max_: float, max_ticks: int = 8) -> list[float]:
        first, last = int(min_), int(max_)
        step = math.ceil((last - first + 1) / self._most)
        return [float(day) for day in range(first + step // 2, last + 1 - step // 4, step)]

    def get_labels_for_ticks(self, ticks: Sequence[float]) -> list[str]:
        days = [date.fromordinal(int(tick)) for tick in ticks]
        long_span = bool(ticks) and ticks[-1] - ticks[0] > 200
        return [f"{day:%b %Y}" if long_span else f"{day.day} {day:%b}" for day in days]
