"""The Review page and its tabs."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import ClassVar

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widget import Widget
from textual.widgets import Tabs

from drills.messages import Message, message
from drills.progress.review import Review
from drills.study import plans
from drills.study.daily import daily
from trainer.app.page import Page, styles
from trainer.app.services import Services
from trainer.app.tabs import TabBar
from trainer.app.views.progress import coming_days, streak_row, study_calendar
from trainer.app.views.text import PAGE_WIDTH, Row, dim, plain, width_of
from trainer.app.widgets import Lines
from trainer.language.words import say, tr
from trainer.records import load_review
from trainer.review import views as view
from trainer.review.answers import Answers
from trainer.review.charts import Charts, overview_chart
from trainer.review.views import mastery_legend, mastery_table


class Overview(VerticalScroll):
    """The first tab, which answers the review's questions."""

    def __init__(self, review: Review) -> None:
        super().__init__()
        self._review = review

    def compose(self) -> ComposeResult:
        review = self._review
        yield _section(view.BETTER, view.deciding_better(review))
        yield _section(view.FASTER, view.faster(review))
        yield _section(view.WORTH, view.worth(review))
        yield _section(view.NEXT, view.next_steps(review, keys=True))
        yield _section(view.WEAK, view.weak_spots(review, most_biases=3))
        if chart := overview_chart(review):
            legend, plot = chart
            title = Lines([legend], title=tr("Over time"), classes="section")
            yield Vertical(title, plot, id="over-time")


def _section(title: Message, rows: list[Row]) -> Lines:
    return Lines(rows, title=say(title), classes="section")


class MasteryMap(Vertical):
    """The Mastery tab. Its headings and legend stay in place while the skills scroll."""

    def __init__(self, review: Review) -> None:
        super().__init__()
        self._student = review.student
        self._heading, *rows = mastery_table(review.student)
        self._skills = VerticalScroll(Lines(rows))

    def compose(self) -> ComposeResult:
        yield Lines([self._heading], title=tr("Mastery"), classes="section")
        yield self._skills
        yield Lines(mastery_legend(self._student))

    def on_mount(self) -> None:
        self._skills.focus()


def _calendar(review: Review) -> Widget:
    return VerticalScroll(
        Lines(study_calendar(review.student), title=tr("Days studied"), classes="section"),
        Lines(coming_days(review.student), title=tr("Reviews due"), classes="section"),
    )


def _charts(review: Review) -> Widget:
    if review.student.history.days:
        return Charts(review)
    return VerticalScroll(
        Lines([[tr("The charts begin with your first answer.")]], classes="section")
    )


_TABS: Mapping[str, tuple[Message, Callable[[Services, Review], Widget]]] = {
    "overview": (message("Overview"), lambda _, review: Overview(review)),
    "charts": (message("Charts"), lambda _, review: _charts(review)),
    "mastery": (message("Mastery"), lambda _, review: MasteryMap(review)),
    "answers": (message("Answers"), Answers),
    "calendar": (message("Calendar"), lambda _, review: _calendar(review)),
}
"""Each tab's name and the function that makes its content, which is called when it opens."""


class ReviewPage(Page):
    tab = "review"
    CSS_PATH = styles("app/lists", "review/review")
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(str(n), f"open('{id}')", show=False) for n, id in enumerate(_TABS, 1)),
        Binding("right", "next_tab", "Tabs", key_display="←→", priority=True),
        Binding("left", "previous_tab", show=False, priority=True),
        Binding("d", "daily", show=False),
        Binding("p", "play", show=False),
        Binding("w", "weakest", "Drill weakest"),
    ]

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.review: Review | None = None
        self._tabs = TabBar(
            {id: (str(n), say(name)) for n, (id, (name, _)) in enumerate(_TABS.items(), 1)}
        )
        self._streak, self._pane = Lines(id="streak"), Vertical()
        self._shown_tab = ""

    def body(self) -> Iterable[Widget]:
        return Horizontal(self._tabs, self._streak, id="review-tabs"), self._pane

    @work(exclusive=True)
    async def on_screen_resume(self) -> None:
        review = await self.services.load(partial(load_review, self.services.store))
        # Unless there are new answers, the tab is kept as it is, with its place in the list.
        if review and (self.review is None or review.student != self.review.student):
            self.review, self._shown_tab = review, ""
            streak = dim(plain([streak_row(review.student)]))
            fits = self._tabs.labels_width + len(_TABS) + width_of([streak]) <= PAGE_WIDTH
            self._streak.show([[streak]] if fits else [])
            self.call_next(self._show_active_tab)

    async def action_open(self, tab: str) -> None:
        self._tabs.active = tab
        # Waiting here lets the keys that follow reach the new tab.
        await self._show_active_tab()

    def action_next_tab(self) -> None:
        self._tabs.action_next_tab()

    def action_previous_tab(self) -> None:
        self._tabs.action_previous_tab()

    @on(Tabs.TabActivated, "#review-tabs > TabBar")
    async def _show_active_tab(self) -> None:
        if self.review is None or self._shown_tab == self._tabs.active:
            return
        self._shown_tab = self._tabs.active
        content = _TABS[self._shown_tab][1](self.services, self.review)
        async with self._pane.batch():
            await self._pane.remove_children()
            await self._pane.mount(content)
        content.focus()
        self.call_after_refresh(self.services.start_background_work)

    def action_daily(self) -> None:
        self.services.practise(daily)

    async def action_play(self) -> None:
        await self.app.run_action("go('play')")

    def action_weakest(self) -> None:
        if card := self.review and self.review.student.weakest():
            self.services.practise(partial(plans.practice, skill=card.skill, stage=card.stage))
        else:
            self.services.tell(tr("No topic has three answers yet. Play today's drill first."))
