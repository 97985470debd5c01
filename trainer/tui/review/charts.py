"""Error and time over the days, and guesses against exact values."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical

from drills.progress.review import Review
from drills.progress.trend import Period, by_day, by_week
from trainer.language.words import tr
from trainer.tui.widgets.axes import AmountLabels, DateLabels
from trainer.tui.widgets.chart import Plot, Series, Stroke
from trainer.tui.widgets.lines import Lines
from trainer.views.text import Row, accent, dim, strong

_DAYS_PLOTTED = 60
_GUESSES_PLOTTED = 200
_CHARTS = 3


def error_legend(*, weekly: bool) -> Row:
    what = tr("RP points off exact, by week") if weekly else tr("RP points off exact, by day")
    you, floor = tr("you"), tr("the formula's floor")
    return [what, accent(f"   ▄▄ {you}"), dim(f"   ⠒⠒ {floor}")]


def plot_error(plot: Plot, periods: Sequence[Period]) -> None:
    scored = [period for period in periods if period.scored]
    days = [float(period.start.toordinal()) for period in scored]
    floor = Series(days, [period.formula_error for period in scored], "quiet", Stroke.THIN)
    yours = Series(days, [period.error for period in scored], "primary", Stroke.THICK)
    plot.show([floor, yours], DateLabels(), AmountLabels())


class Charts(Vertical, can_focus=True):
    """One chart at a time, unless the window is tall enough for all three."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "turn(1)", "Next chart", key_display="↑↓"),
        Binding("up", "turn(-1)", show=False),
        Binding("g", "group", "Day/week"),
    ]

    def __init__(self, review: Review) -> None:
        super().__init__()
        self._review, self._weekly, self._chosen = review, False, 0
        self._titles = [Lines() for _ in range(_CHARTS)]
        self._plots = [Plot() for _ in range(_CHARTS)]

    def compose(self) -> ComposeResult:
        for title, plot in zip(self._titles, self._plots, strict=True):
            yield Vertical(title, plot)

    def on_mount(self) -> None:
        self.action_turn(0)
        self._draw_days()
        self._draw_guesses()

    def action_turn(self, by: int) -> None:
        self._chosen = (self._chosen + by) % _CHARTS
        for position, chart in enumerate(self.children):
            chart.set_class(position != self._chosen, "-waiting")

    def action_group(self) -> None:
        self._weekly = not self._weekly
        self._draw_days()

    def _draw_days(self) -> None:
        days = self._review.student.history.days
        periods = by_week(days) if self._weekly else by_day(days[-_DAYS_PLOTTED:])
        self._titles[0].show([[strong(tr("Error")), "  ", *error_legend(weekly=self._weekly)]])
        plot_error(self._plots[0], periods)
        starts = [float(period.start.toordinal()) for period in periods]
        seconds = Series(starts, [period.seconds for period in periods], "primary", Stroke.THICK)
        if self._weekly:
            legend = tr("seconds for each answer, by week")
        else:
            legend = tr("seconds for each answer, by day")
        self._titles[1].show([[strong(tr("Speed")), "  ", legend]])
        self._plots[1].show([seconds], DateLabels(), AmountLabels())

    def _draw_guesses(self) -> None:
        latest = (answer.verdict.premiums for answer in self._review.recent[:_GUESSES_PLOTTED])
        shown = [premiums for premiums in latest if premiums and premiums.exact > 0]
        exact = [premiums.exact for premiums in shown]
        top = max(exact, default=0.0)
        # A wild guess is drawn at the edge, so that it doesn't squash the rest.
        guesses = [min(max(premiums.guess, 0), 1.5 * top) for premiums in shown]
        perfect = [0.0, top] if exact else []
        series = [
            Series(perfect, perfect, "quiet", Stroke.THIN),
            Series(exact, guesses, "primary", Stroke.DOTS),
        ]
        legend = tr("your RP (up) against exact (across); below the line is loose")
        self._titles[2].show([[strong(tr("Guesses")), "  ", legend]])
        self._plots[2].show(series, AmountLabels(), AmountLabels())
