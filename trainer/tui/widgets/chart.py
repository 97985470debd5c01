"""A plot that follows the theme. Importing it loads textual-plot, so screens do so late."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from textual_plot import AxisFormatter, HiResMode, NumericAxisFormatter, PlotWidget

Colour = Literal["primary", "accent", "quiet"]


class Series(NamedTuple):
    """Drawn with `marker` at each point, or as a line if that is empty."""

    xs: Sequence[float]
    ys: Sequence[float]
    colour: Colour
    marker: str = ""


class Plot(PlotWidget, can_focus=False):
    def __init__(self) -> None:
        super().__init__(allow_pan_and_zoom=False)
        self.margin_top, self.margin_bottom, self.margin_left = 0, 1, 7
        self._series: Sequence[Series] = ()
        self._x_labels: AxisFormatter = NumericAxisFormatter()
        self._y_labels: AxisFormatter = NumericAxisFormatter()

    def on_mount(self) -> None:
        self.app.theme_changed_signal.subscribe(self, lambda _: self._draw())
        self.call_after_refresh(self._draw)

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
        self.clear()
        self.set_x_formatter(self._x_labels)
        self.set_y_formatter(self._y_labels)
        if not self._series:
            return
        xs = [x for one in self._series for x in one.xs]
        ys = [y for one in self._series for y in one.ys]
        lone = min(xs) == max(xs)
        self.set_xlimits(min(xs) - lone, max(xs) + lone)
        self.set_ylimits(min(0, *ys), 1.05 * max(ys) if max(ys) > 0 else 1)
        for one in self._series:
            colour = self.app.theme_variables[one.colour]
            if one.marker or len(one.xs) == 1:
                self.scatter(one.xs, one.ys, one.marker or "●", colour)
            else:
                self.plot(one.xs, one.ys, colour, HiResMode.BRAILLE)
