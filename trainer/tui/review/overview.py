"""The review's first screen."""

from textual.app import ComposeResult
from textual.containers import VerticalScroll

from drills.progress.review import Review
from drills.progress.trend import by_day, by_week
from trainer.tui.review.charts import error_legend, plot_error
from trainer.tui.widgets.chart import Plot
from trainer.tui.widgets.lines import Lines
from trainer.views import review

_FEWEST_ANSWERS = 3
_MOST_DAYS = 28
_MOST_WEEKS = 52


class Overview(VerticalScroll):
    def __init__(self, report: Review) -> None:
        super().__init__()
        self._report = report

    def compose(self) -> ComposeResult:
        report = self._report
        days = report.student.history.days
        weekly = len(days) > _MOST_DAYS
        periods = by_week(days)[-_MOST_WEEKS:] if weekly else by_day(days)
        # A week that has only just begun would end the line on one answer's luck.
        periods = [period for period in periods if period.scored >= _FEWEST_ANSWERS]
        charted = len(periods) > 1
        legend = [error_legend("week" if weekly else "day")] if charted else []
        yield Lines(review.getting_better(report) + legend, title=review.BETTER, classes="section")
        if charted:
            plot_error(plot := Plot(), periods)
            yield plot
        yield Lines(review.weak_spots(report, most_biases=3), title=review.WEAK, classes="section")
        yield Lines(review.next_steps(report, keys=True), title=review.NEXT, classes="section")
