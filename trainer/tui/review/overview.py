"""The review's first screen."""

from textual.app import ComposeResult
from textual.containers import VerticalScroll

from drills.progress.report import Report
from drills.progress.trend import by_day
from trainer.tui.review.charts import DAYS_PLOTTED, ERROR_LEGEND, plot_error
from trainer.tui.widgets.chart import Plot
from trainer.tui.widgets.lines import Lines
from trainer.views import review


class Overview(VerticalScroll):
    def __init__(self, report: Report) -> None:
        super().__init__()
        self._report = report

    def compose(self) -> ComposeResult:
        report = self._report
        days = [day for day in by_day(report.student.history.days[-DAYS_PLOTTED:]) if day.scored]
        legend = [ERROR_LEGEND] if len(days) > 1 else []
        yield Lines(review.getting_better(report) + legend, title=review.BETTER, classes="section")
        if legend:
            plot_error(plot := Plot(), days)
            yield plot
        yield Lines(review.weak_spots(report, most_biases=3), title=review.WEAK, classes="section")
        yield Lines(review.next_steps(report, keys=True), title=review.NEXT, classes="section")
