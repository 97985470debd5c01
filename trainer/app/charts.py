"""Charts that follow the theme. Importing this loads textual-plot, so the drill does it late."""

import math
from collections.abc import Sequence
from datetime import date
from enum import Enum
from typing import Literal, NamedTuple

from textual_plot import AxisFormatter, HiResMode, NumericAxisFormatter, PlotWidget

from trainer.language.dates import day_and_month, month_and_year
from trainer.language.numbers import number

Colour = Literal["primary", "accent", "quiet"]

_MAX_TICKS = 5


class Stroke(Enum):
    """How a series is drawn, so that two series differ by more than their colour."""

    THIN = HiResMode.BRAILLE
    THICK = HiResMode.QUADRANT
    DOTS = None


class Series(NamedTuple):
    xs: Sequence[float]
    ys: Sequence[float]
    colour: Colour
    stroke: Stroke


class Plot(PlotWidget, can_focus=False):
    DEFAULT_CSS = """
    Plot {
        height: 1fr;
        background: $background;

        & > .plot--axis {
            color: $rule;
        }

        & > .plot--tick {
            color: $quiet;
            text-style: none;
        }
    }
    """

    def __init__(self) -> None:
        super().__init__(allow_pan_and_zoom=False)
        self._series: Sequence[Series] = ()
        self._x_labels: AxisFormatter = NumericAxisFormatter()
        self._y_labels: AxisFormatter = NumericAxisFormatter()

    def on_mount(self) -> None:
        self.margin_top, self.margin_bottom, self.margin_left = 0, 1, 6
        self.app.theme_changed_signal.subscribe(self, lambda _: self._draw())
        self.call_after_refresh(self._draw)

    def on_show(self) -> None:
        self.refresh(layout=True)

    def show(
        self,
        series: Sequence[Series],
        x_labels: AxisFormatter | None = None,
        y_labels: AxisFormatter | None = None,
    ) -> None:
        self._series = [one for one in series if one.xs]
        self._x_labels = x_labels or NumericAxisFormatter()
        self._y_labels = y_labels or NumericAxisFormatter()
        if self.is_mounted:
            self._draw()

    def _draw(self) -> None:
        if not self.query("#legend"):  # The plot has been removed since this call was queued.
            return
        self.clear()
        if not self._series:
            return
        self.set_x_formatter(self._x_labels)
        self.set_y_formatter(self._y_labels)
        xs = [x for one in self._series for x in one.xs]
        ys = [y for one in self._series for y in one.ys]
        single_x = min(xs) == max(xs)
        self.set_xlimits(min(xs) - single_x, max(xs) + single_x)
        self.set_ylimits(min(0, *ys), 1.05 * max(ys) if max(ys) > 0 else 1)
        for one in self._series:
            colour = self.app.theme_variables[one.colour]
            if one.stroke is Stroke.DOTS or len(one.xs) == 1:
                self.scatter(one.xs, one.ys, "•", colour)
            else:
                self.plot(one.xs, one.ys, colour, one.stroke.value)


class AmountLabels(NumericAxisFormatter):
    """Labels an axis with amounts as they are written elsewhere, such as 900k."""

    def get_ticks(self, min_: float, max_: float, max_ticks: int = 8) -> list[float]:
        return super().get_ticks(min_, max_, max_ticks=_MAX_TICKS)

    def get_labels_for_ticks(self, ticks: Sequence[float]) -> list[str]:
        return [number(tick) for tick in ticks]


class DateLabels(NumericAxisFormatter):
    """Labels an axis with dates. Its values are days as `date.toordinal` gives them."""

    def get_ticks(self, min_: float, max_: float, max_ticks: int = 8) -> list[float]:
        first, last = int(min_), int(max_)
        step = math.ceil((last - first + 1) / _MAX_TICKS)
        return [float(day) for day in range(first + step // 2, last + 1 - step // 4, step)]

    def get_labels_for_ticks(self, ticks: Sequence[float]) -> list[str]:
        days = [date.fromordinal(int(tick)) for tick in ticks]
        long_span = bool(ticks) and ticks[-1] - ticks[0] > 200
        return [*map(month_and_year if long_span else day_and_month, days)]
