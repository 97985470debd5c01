"""Error and time over the days, and guesses against exact values."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical

from drills.progress.report import Report
from drills.progress.trend import Period, by_day, by_week
from trainer.tui.widgets.axes import AmountLabels, DateLabels
from trainer.tui.widgets.chart import Plot, Series
from trainer.tui.widgets.lines import Lines
from trainer.views.text import Row, accent, dim, strong

DAYS_PLOTTED = 60
_GUESSES_PLOTTED = 150

ERROR_LEGEND: Row = [dim("RP points off exact  "), accent("● you  "), dim("⠒⠒ formula")]


def plot_error(plot: Plot, periods: Sequence[Period]) -> None:
    scored = [period for period in periods if period.scored]
    days = [float(period.start.toordinal()) for period in scored]
    floor = Series(days, [period.formula_error for period in scored], "quiet")
    yours = Series(days, [period.error for period in scored], "primary", "●")
    plot.show([floor, yours], DateLabels(), AmountLabels())


class Charts(Vertical, can_focus=True):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("g", "group", "Day/week")]

    def __init__(self, report: Report) -> None:
        super().__init__()
        self._report, self._weekly = report, False
        self._title, self._error, self._time, self._guesses = Lines(), Plot(), Plot(), Plot()

    def compose(self) -> ComposeResult:
        yield self._title
        yield self._error
        with Horizontal():
            yield Vertical(Lines([[strong("Seconds for each answer")]]), self._time)
            yield Vertical(Lines([[strong("Your RP (up) against exact (across)")]]), self._guesses)

    def on_mount(self) -> None:
        latest = [answer.verdict.premiums for answer in self._report.recent[:_GUESSES_PLOTTED]]
        exact = [premiums.exact for premiums in latest if premiums]
        top = max(exact, default=0.0)
        # A wild guess is drawn at the edge, so that it doesn't squash the rest.
        guesses = [min(max(premiums.guess, 0), 1.5 * top) for premiums in latest if premiums]
        perfect = [0.0, top] if exact else []
        series = [Series(perfect, perfect, "quiet"), Series(exact, guesses, "primary", "•")]
        self._guesses.show(series, AmountLabels(), AmountLabels())
        self._draw()

    def action_group(self) -> None:
        self._weekly = not self._weekly
        self._draw()

    def _draw(self) -> None:
        days = self._report.student.history.days
        periods = by_week(days) if self._weekly else by_day(days[-DAYS_PLOTTED:])
        self._title.show(
            [[strong(f"Error by {'week' if self._weekly else 'day'}  "), *ERROR_LEGEND]]
        )
        plot_error(self._error, periods)
        starts = [float(period.start.toordinal()) for period in periods]
        seconds = Series(starts, [period.seconds for period in periods], "primary")
        self._time.show([seconds], DateLabels(most=3), AmountLabels())
