"""The review's charts: error, speed and cost over time, and guesses against exact values."""

from collections import deque
from collections.abc import Sequence
from statistics import fmean
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical

from drills.play.record import Scored
from drills.progress.rating import FEWEST_DECISIONS, RECENT_DECISIONS
from drills.progress.review import Review
from drills.progress.trend import Period, by_day, by_week
from trainer.app.charts import AmountLabels, DateLabels, Plot, Series, Stroke
from trainer.app.views.text import Row, accent, dim, strong
from trainer.app.widgets import Lines
from trainer.language.words import tr

_DAYS_PLOTTED = 60
_GUESSES_PLOTTED = 200
_MAX_DAYS, _MAX_WEEKS = 28, 52
_MIN_ANSWERS = 3
"""The overview leaves out a period with fewer, because its average is mostly luck."""
_ERROR, _SPEED, _GUESSES, _COST = range(4)


def overview_chart(review: Review) -> tuple[Row, Plot] | None:
    """A legend and a chart: of the loss at the table, or else of the error in the drill."""
    plot, recent = Plot(), deque[Scored](maxlen=RECENT_DECISIONS)
    means: dict[float, tuple[float, float]] = {}
    for table in sorted(review.tables, key=lambda table: table.day):
        recent += table.decisions
        if len(recent) >= FEWEST_DECISIONS:
            lost = fmean(each.lost for each in recent), fmean(each.card_lost for each in recent)
            means[table.day.toordinal()] = lost
    if len(dates := list(means)[-_DAYS_PLOTTED:]) > 1:
        yours, card = ([means[day][whose] for day in dates] for whose in (0, 1))
        series = [
            Series(dates, card, "quiet", Stroke.THIN),
            Series(dates, yours, "primary", Stroke.THICK),
        ]
        plot.show(series, DateLabels(), AmountLabels())
        you, the_card = tr("you"), tr("the card")
        what = tr("big blinds lost per decision, over your last {count}", count=RECENT_DECISIONS)
        return [what, accent(f"   ▄▄ {you}"), dim(f"   ⠒⠒ {the_card}")], plot
    days = review.student.history.days
    weekly = len(days) > _MAX_DAYS
    periods = by_week(days)[-_MAX_WEEKS:] if weekly else by_day(days)
    periods = [period for period in periods if period.scored >= _MIN_ANSWERS]
    if len(periods) < 2:
        return None
    _plot_error(plot, periods)
    return _error_legend(weekly=weekly), plot


def _error_legend(*, weekly: bool) -> Row:
    what = tr("in RP points, by week") if weekly else tr("in RP points, by day")
    you, formula = tr("your own error"), tr("the formula's error")
    return [what, accent(f"   ▄▄ {you}"), dim(f"   ⠒⠒ {formula}")]


def _plot_error(plot: Plot, periods: Sequence[Period]) -> None:
    scored = [period for period in periods if period.scored]
    days = [float(period.start.toordinal()) for period in scored]
    formula = Series(days, [period.formula_error for period in scored], "quiet", Stroke.THIN)
    yours = Series(days, [period.own_error for period in scored], "primary", Stroke.THICK)
    plot.show([formula, yours], DateLabels(), AmountLabels())


class Charts(Vertical, can_focus=True):
    """The Charts tab. It shows one chart at a time, unless the window is tall enough for all."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "move(1)", "Next chart", key_display="↑↓"),
        Binding("up", "move(-1)", show=False),
        Binding("g", "group", "Day/week"),
    ]

    def __init__(self, review: Review) -> None:
        super().__init__()
        self._review, self._weekly, self._chosen = review, False, 0
        self._has_decisions = any(day.decisions for day in review.student.history.days)
        self._titles = [Lines() for _ in range(_COST + self._has_decisions)]
        self._plots = [Plot() for _ in self._titles]

    def compose(self) -> ComposeResult:
        for title, plot in zip(self._titles, self._plots, strict=True):
            yield Vertical(title, plot)

    def on_mount(self) -> None:
        self.action_move(0)
        self._draw_days()
        self._draw_guesses()

    def action_move(self, by: int) -> None:
        self._chosen = (self._chosen + by) % len(self._plots)
        for position, chart in enumerate(self.children):
            chart.set_class(position != self._chosen, "-unselected")

    def action_group(self) -> None:
        self._weekly = not self._weekly
        self._draw_days()

    def _draw_days(self) -> None:
        days = self._review.student.history.days
        periods = by_week(days) if self._weekly else by_day(days[-_DAYS_PLOTTED:])
        self._titles[_ERROR].show(
            [[strong(tr("Error")), "  ", *_error_legend(weekly=self._weekly)]]
        )
        _plot_error(self._plots[_ERROR], periods)
        starts = [float(period.start.toordinal()) for period in periods]
        seconds = Series(starts, [period.seconds for period in periods], "primary", Stroke.THICK)
        if self._weekly:
            legend = tr("seconds for each answer, by week")
        else:
            legend = tr("seconds for each answer, by day")
        self._titles[_SPEED].show([[strong(tr("Speed")), "  ", legend]])
        self._plots[_SPEED].show([seconds], DateLabels(), AmountLabels())
        if self._has_decisions:
            self._draw_cost([period for period in periods if period.decisions])

    def _draw_cost(self, periods: Sequence[Period]) -> None:
        starts = [float(period.start.toordinal()) for period in periods]
        lost = Series(starts, [p.big_blinds_lost for p in periods], "primary", Stroke.THICK)
        self._titles[_COST].show([[strong(tr("Cost")), "  ", tr("big blinds lost per decision")]])
        self._plots[_COST].show([lost], DateLabels(), AmountLabels())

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
        self._titles[_GUESSES].show([[strong(tr("Guesses")), "  ", legend]])
        self._plots[_GUESSES].show(series, AmountLabels(), AmountLabels())
