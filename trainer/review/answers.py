"""The review's Answers tab, which lists and filters past answers and opens their reveals."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import ClassVar, TypeVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.widget import Widget

from drills.messages import message
from drills.progress.reopening import rule_has_changed, solve_again
from drills.progress.review import Review
from drills.study import plans
from drills.study.answer import Answer
from drills.tournament.titles import ladder_title
from engine.mental.lobby import Stage
from trainer.app.lists import Choices
from trainer.app.page import Dialog
from trainer.app.services import EngineThread, Services
from trainer.app.themes import paint
from trainer.app.views.progress import answer_table
from trainer.app.views.question import skill_name, stage_name
from trainer.app.views.text import Row, accent, dim, warning
from trainer.app.widgets import Lines
from trainer.drill.reveal import RevealView
from trainer.drill.screen import SingleSpot
from trainer.language.dates import short_date
from trainer.language.words import say, tr

T = TypeVar("T")
_PAGE_SIZE = 100


class Answers(Vertical):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("r", "retry", "Retry"),
        Binding("k", "skill", show=False),
        Binding("s", "stage", show=False),
        Binding("m", "misses", show=False),
        Binding("o", "turn_page(1)", "Older"),
        Binding("n", "turn_page(-1)", "Newer"),
    ]

    def __init__(self, services: Services, review: Review) -> None:
        super().__init__()
        self.services = services
        self._cards = {*review.student.history.cards, *(answer.card for answer in review.recent)}
        self._skill: str | None = None
        self._stage: Stage | None = None
        self._only_misses, self._page = False, 0
        self._answers: Sequence[Answer] = ()
        self._heading, self._list = Lines(), Choices()

    def compose(self) -> ComposeResult:
        yield from (self._heading, self._list)

    def on_mount(self) -> None:
        self._list.focus()
        self._load(0)

    def on_option_list_option_selected(self) -> None:
        if answer := self._chosen():
            self.app.push_screen(PastReveal(self.services.engine, answer), self._after_reveal)

    @work(exclusive=True, group="retry")
    async def action_retry(self) -> None:
        if not (answer := self._chosen()):
            return
        if await self.services.engine.run(partial(solve_again, answer.problem)) is None:
            other = tr("That question is from another version of icmdrill.")
            self.services.tell(other, warning=True)
        elif self.screen.is_active:
            plan = plans.single(message("Retry"), answer.problem)
            self.app.push_screen(SingleSpot(self.services, plan, "review"))

    def action_skill(self) -> None:
        self._skill = _next_filter(self._skill, sorted({card.skill for card in self._cards}))
        self._load(0)

    def action_stage(self) -> None:
        met = {card.stage for card in self._cards}
        self._stage = _next_filter(self._stage, [stage for stage in Stage if stage in met])
        self._load(0)

    def action_misses(self) -> None:
        self._only_misses = not self._only_misses
        self._load(0)

    def action_turn_page(self, pages: int) -> None:
        if self._page + pages >= 0 and (pages < 0 or len(self._answers) == _PAGE_SIZE):
            self._load(self._page + pages)

    def _after_reveal(self, retry: bool | None) -> None:
        if retry:
            self.action_retry()

    def _chosen(self) -> Answer | None:
        return None if self._list.highlighted is None else self._answers[self._list.highlighted]

    @work(exclusive=True)
    async def _load(self, page: int) -> None:
        read = partial(
            self.services.store.answers,
            skill=self._skill,
            stage=self._stage,
            passed=False if self._only_misses else None,
            limit=_PAGE_SIZE,
            offset=page * _PAGE_SIZE,
        )
        if (answers := await self.services.load(read)) is None:
            return
        self._answers, self._page = answers, page
        header, *rows = answer_table(answers, timed=self.services.settings.timer, dated=True)
        self._heading.show([self._filters(), header if rows else [tr("No answers match.")]])
        self._list.set_options(paint([row]) for row in rows)
        self._list.highlighted = 0 if rows else None

    def _filters(self) -> Row:
        filters = {
            "k": skill_name(self._skill) if self._skill else tr("every skill"),
            "s": stage_name(self._stage) if self._stage else tr("every stage"),
            "m": tr("misses only") if self._only_misses else tr("passes and misses"),
        }
        cells = (cell for key, shown in filters.items() for cell in (accent(key), f" {shown}   "))
        return [*cells, dim(tr("page {number}", number=self._page + 1))]


class PastReveal(Dialog[bool]):
    """The reveal of a past answer. The result is true if the player wants to retry the spot."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("r", "retry", "Retry"),
        Binding("enter", "close", show=False),
    ]

    def __init__(self, engine: EngineThread, answer: Answer) -> None:
        super().__init__()
        self._engine, self._answer, self._reveal = engine, answer, RevealView()

    def body(self) -> Iterable[Widget]:
        problem = self._answer.problem
        about = (
            short_date(self._answer.day),
            skill_name(problem.skill),
            stage_name(problem.spot.stage),
            say(ladder_title(problem.spot.ladder)),
        )
        return Lines([[dim(" · ".join(about))]], id="about"), self._reveal

    @work
    async def on_mount(self) -> None:
        answer, problem = self._answer, self._answer.problem
        self._reveal.loading = True
        solution = await self._engine.run(partial(solve_again, problem))
        revised = warning(
            tr("This was marked by an older rule. The steps shown use the current one.")
        )
        notes = [revised] if rule_has_changed(answer) else []
        await self._reveal.show(problem, answer.verdict, solution, *notes)
        self._reveal.loading = False
        self._reveal.focus()

    def action_retry(self) -> None:
        self.close(True)


def _next_filter(current: T | None, options: Sequence[T]) -> T | None:
    """The option after `current`. None, which means no filter, comes after the last option."""
    cycle: list[T | None] = [None, *options]
    return cycle[(cycle.index(current) + 1) % len(cycle)]
