"""The review's first screen."""

from textual.app import ComposeResult
from textual.containers import VerticalScroll

from drills.messages import Message
from drills.progress.review import Review
from drills.progress.trend import by_day, by_week
from trainer.app.views.text import Row
from trainer.app.widgets.chart import Plot
from trainer.app.widgets.lines import Lines
from trainer.language.words import say
from trainer.review import report as view
from trainer.review.charts import error_legend, plot_error

_FEWEST_ANSWERS = 3
_MOST_DAYS = 28
_MOST_WEEKS = 52


class Overview(VerticalScroll):
    def __init__(self, review: Review) -> None:
        super().__init__()
        self._review = review

    def compose(self) -> ComposeResult:
        review = self._review
        days = review.student.history.days
        weekly = len(days) > _MOST_DAYS
        periods = by_week(days)[-_MOST_WEEKS:] if weekly else by_day(days)
        # A week that has only just begun would end the line on one answer's luck.
        periods = [period for period in periods if period.scored >= _FEWEST_ANSWERS]
        charted = len(periods) > 1
        legend = [error_legend(weekly=weekly)] if charted else []
        yield _section(view.BETTER, view.getting_better(review) + legend)
        if charted:
            plot_error(plot := Plot(), periods)
            yield plot
        yield _section(view.WEAK, view.weak_spots(review, most_biases=3))
        yield _section(view.NEXT, view.next_steps(review, keys=True))


def _section(title: Message, rows: list[Row]) -> Lines:
    return Lines(rows, title=say(title), classes="section")
