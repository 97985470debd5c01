"""What was read, and beneath it one page of the answer at a time."""

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.geometry import Size

from drills.lookup.query import Query
from drills.messages import Text
from trainer.app.services import Services
from trainer.app.views.text import dim, width_of
from trainer.app.widgets.lines import Lines
from trainer.forms.context import context_rows
from trainer.language.words import say, tr
from trainer.lookup.answer_page import AnswerPage
from trainer.lookup.pages import PAGES, PlanPage

_RULE = 1


class AnswerPages(VerticalScroll):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._read = Lines(classes="section", id="read")
        self._pages = [page(services) for page in PAGES]
        self._offered: list[AnswerPage] = []
        self._turns = 0

    def compose(self) -> ComposeResult:
        yield self._read
        for page in self._pages:
            page.display = False
            yield page

    @property
    def shows_plan(self) -> bool:
        return any(page.display and isinstance(page, PlanPage) for page in self._pages)

    def say(self, words: Text) -> None:
        """In place of an answer."""
        self._read.show([[dim(say(words))]], title="")
        for page in self._pages:
            page.display = False

    def turn(self) -> None:
        self._turns += 1

    def step(self, rows: int, columns: int) -> None:
        for page in self._pages:
            if page.display:
                page.step(rows, columns)

    async def show(self, query: Query) -> None:
        offered = [page for page in self._pages if page.suits(query)]
        if self._offered and offered[:1] != self._offered[:1]:
            self._turns = 0
        self._offered = offered
        if not offered:
            self.say(tr("Give your stack."))
            return
        current, read = offered[self._turns % len(offered)], context_rows(query)
        width = max(self.size.width, 1)
        taken = _RULE + sum(-(-width_of(row) // width) for row in read)
        margins = self._read.styles.margin.height
        await current.show(query, Size(width, self.size.height - taken - margins))
        self._read.show(read, title=self._tabs(current))
        for page in self._pages:
            page.display = page is current

    def _tabs(self, current: AnswerPage) -> str:
        names = [
            f"[{say(page.heading)}]" if page is current else say(page.heading)
            for page in self._offered
        ]
        return "  ".join([*names, "·", tr("^d turns")] if len(names) > 1 else names)
