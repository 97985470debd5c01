"""The review page, which shows one tab at a time."""

import asyncio
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.widget import Widget

from db.errors import StoreError
from drills.messages import Message, message
from drills.progress.review import Review
from drills.progress.trend import by_day, by_week
from drills.study import plans
from drills.study.daily import daily
from trainer.app.charts import Plot
from trainer.app.page import Page, styles
from trainer.app.services import Services
from trainer.app.views.progress import coming_days, habit, streak_row
from trainer.app.views.text import Row, accent, dim, plain, strong, width_of
from trainer.app.widgets import Lines
from trainer.language.words import say, tr
from trainer.records import load_review
from trainer.review import views as view
from trainer.review.answers import Answers
from trainer.review.charts import Charts, error_legend, plot_error
from trainer.review.views import mastery_key, skill_rows, stage_headings

_FEWEST_ANSWERS = 3
_MOST_DAYS = 28
_MOST_WEEKS = 52


_BAR_WIDTH = 78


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


class MasteryMap(Vertical):
    def __init__(self, review: Review) -> None:
        super().__init__()
        self._student = review.student
        self._skills = VerticalScroll(Lines(skill_rows(review.student)))

    def compose(self) -> ComposeResult:
        yield Lines(stage_headings(), title=tr("Mastery"), classes="section")
        yield self._skills
        yield Lines(mastery_key(self._student))

    def on_mount(self) -> None:
        self._skills.focus()


def _calendar(review: Review) -> Widget:
    return VerticalScroll(
        Lines(habit(review.student), title=tr("Days studied"), classes="section"),
        Lines(coming_days(review.student), title=tr("Cards due"), classes="section"),
    )


def _charts(review: Review) -> Widget:
    if review.student.history.days:
        return Charts(review)
    return VerticalScroll(
        Lines([[tr("The charts begin with your first answer.")]], classes="section")
    )


_TABS: Sequence[tuple[Message, Callable[[Services, Review], Widget]]] = (
    (message("Overview"), lambda _, review: Overview(review)),
    (message("Charts"), lambda _, review: _charts(review)),
    (message("Mastery"), lambda _, review: MasteryMap(review)),
    (message("Answers"), Answers),
    (message("Calendar"), lambda _, review: _calendar(review)),
)


class ReviewPage(Page):
    tab = "review"
    CSS_PATH = styles("app/lists", "review/review")
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(str(n + 1), f"open({n})", show=False) for n in range(len(_TABS))),
        Binding("right", "step(1)", "Tabs", key_display="←→", priority=True),
        Binding("left", "step(-1)", show=False, priority=True),
        Binding("d", "daily", show=False),
        Binding("w", "weakest", "Drill weakest"),
    ]

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.review: Review | None = None
        self._open = 0
        self._bar, self._pane = Lines(id="review-tabs"), Vertical()

    def body(self) -> Iterable[Widget]:
        return self._bar, self._pane

    @work(exclusive=True)
    async def on_screen_resume(self) -> None:
        await self.services.saved()
        try:
            review = await asyncio.to_thread(load_review, self.services.store)
        except StoreError as error:
            self.services.store_failed(error)
            return
        # Coming back from a reveal or the help, the list keeps its place.
        if self.review is None or review.student != self.review.student:
            self.review = review
            self.call_next(self.action_open, self._open)

    async def action_open(self, position: int) -> None:
        self._open = position
        if self.review is None:
            return
        bar: Row = []
        for n, (label, _) in enumerate(_TABS):
            name = say(label)
            bar += [accent(str(n + 1)), strong(f"[{name}] ") if n == position else f" {name}  "]
        with_streak = [*bar, dim(plain([streak_row(self.review.student)]))]
        self._bar.show([with_streak if width_of(with_streak) <= _BAR_WIDTH else bar])
        view = _TABS[position][1](self.services, self.review)
        async with self._pane.batch():
            await self._pane.remove_children()
            await self._pane.mount(view)
        view.focus()
        self.call_after_refresh(self.services.start_background_work)

    def action_step(self, by: int) -> None:
        self._open = (self._open + by) % len(_TABS)
        self.call_next(self.action_open, self._open)

    def action_daily(self) -> None:
        self.services.practise(daily)

    def action_weakest(self) -> None:
        if card := self.review and self.review.student.weakest():
            self.services.practise(partial(plans.practice, skill=card.skill, stage=card.stage))
        else:
            self.services.tell(tr("No card has three answers yet; play today's drill first."))
