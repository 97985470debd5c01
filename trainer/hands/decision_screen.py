"""One decision, opened: its replay, its grid and its working."""

from collections.abc import Iterable
from functools import partial
from typing import ClassVar

from textual import work
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.widget import Widget

from drills.hands.judge import Judgement
from drills.hands.lesson import Lesson, lesson
from trainer.app.page import Dialog
from trainer.app.services import Services
from trainer.app.views.grid import solution_grid
from trainer.app.views.table import action_words, table_rows
from trainer.app.views.text import Row, accent, dim
from trainer.app.widgets import Lines
from trainer.hands import decision_view as view
from trainer.hands.docket import Docket
from trainer.hands.questions import FactQuestions, RangeQuestions
from trainer.language.words import tr

_WORKING_WIDTH, _WIDE_WORKING = 74, 94


class DecisionDialog(Dialog[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "step(-1)", "Replay", key_display="←→", priority=True),
        Binding("right", "step(1)", show=False, priority=True),
        Binding("r", "ranges", "Range"),
        Binding("l", "facts", "Lobby"),
        Binding("d", "drill", "Drill it"),
        Binding("enter", "close", show=False),
    ]

    def __init__(self, services: Services, docket: Docket, key: str, judgement: Judgement) -> None:
        """`key` is its tournament's."""
        super().__init__()
        self._services, self._docket, self._key = services, docket, key
        self._judgement, self._turn = judgement, judgement.all_in.turn
        self._lesson: Lesson | None = None
        self._verdict, self._replay = Lines(id="verdict"), Lines(id="replay")
        self._grid, self._below = Lines(id="hands-grid"), Lines()

    def body(self) -> Iterable[Widget]:
        columns = Horizontal(self._replay, self._grid, id="columns")
        yield VerticalScroll(self._verdict, columns, self._below)

    def on_mount(self) -> None:
        self._draw()
        self._open()

    def on_resize(self) -> None:
        self._draw()

    def action_step(self, by: int) -> None:
        self._turn = (self._turn + by) % (len(self._judgement.all_in.hand.table.actions) + 1)
        self._draw()

    @work(exclusive=True, group="ask")
    async def action_ranges(self) -> None:
        if self._lesson and self._lesson.villains:
            await self._ask(RangeQuestions(self._docket.by_key[self._key].facts, self._lesson))

    @work(exclusive=True, group="ask")
    async def action_facts(self) -> None:
        report, hand = self._docket.by_key[self._key], self._judgement.all_in.hand
        await self._ask(FactQuestions(self._services, report, hand))

    @work(group="drill")
    async def action_drill(self) -> None:
        await self._docket.drill([self._judgement])

    async def _ask(self, questions: FactQuestions | RangeQuestions) -> None:
        if notes := await self._services.ask(questions):
            # The page's own worker, so that closing this dialog leaves no stale verdict behind.
            await self.app.run_worker(self._docket.revise(self._key, notes)).wait()
            self._judgement = self._docket.by_key[self._key].judgement_of(self._judgement.all_in)
            self.query_one(VerticalScroll).scroll_home(animate=False)
            self._open()

    @work(exclusive=True)
    async def _open(self) -> None:
        job = partial(lesson, self._judgement, self._docket.method)
        self._lesson = await self._services.engine.run(job)
        self._draw()

    def _draw(self) -> None:
        judgement, opened = self._judgement, self._lesson
        self._verdict.show([view.title_row(judgement), *view.verdict_rows(judgement)])
        self._replay.show([*self._replay_rows(), [], *view.range_rows(judgement)])
        grid = opened and opened.grid
        self._grid.show(solution_grid(grid, roomy=self.has_class("-wide")) if grid else [])
        width = _WIDE_WORKING if self.has_class("-wide") else _WORKING_WIDTH
        below = [view.working_rows(opened, width)] if opened else []
        below.append(view.story_rows(judgement.all_in) + view.result_rows(judgement.all_in))
        below += [view.basis_rows(opened)] if opened else []
        self._below.show([row for block in below if block for row in ([], *block)][1:])

    def _replay_rows(self) -> list[Row]:
        all_in, turn = self._judgement.all_in, self._turn
        table = all_in.hand.table
        if turn == len(table.actions):
            return [[dim(tr("How it ended"))], *table_rows(table, shown=True)]
        if turn == all_in.turn:
            caption = accent(tr("Your decision"))
        else:
            caption = dim(action_words(table, turn - 1) if turn else tr("The deal"))
        return [[caption], *table_rows(table.before(turn))]
