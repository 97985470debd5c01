"""The pages of the lookup's answer. To add one, write its class and list it in PAGES."""

from functools import partial

from textual.app import ComposeResult
from textual.geometry import Size

from drills.lookup.duel import duel
from drills.lookup.plan import level_plan
from drills.lookup.query import Query
from drills.lookup.study import own_method
from drills.messages import message
from trainer.app.services import Services
from trainer.app.views.text import Row
from trainer.app.widgets.lines import Lines
from trainer.lookup.answer_page import AnswerPage
from trainer.lookup.duel import duel_rows
from trainer.lookup.matrix import has_matrix, matrix_rows
from trainer.lookup.more import more_rows
from trainer.lookup.plan import plan_rows
from trainer.lookup.ranges_page import RangesPage


class TextPage(AnswerPage):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._lines = Lines()

    def compose(self) -> ComposeResult:
        yield self._lines

    def rows(self, query: Query, room: Size) -> list[Row]:
        """Runs on the engine's thread."""
        raise NotImplementedError

    async def show(self, query: Query, room: Size) -> None:
        rows = await self.services.engine.run(partial(self.rows, query, room))
        self._lines.show(rows)


class CallPage(TextPage):
    heading = message("Call")

    def suits(self, query: Query) -> bool:
        return query.pair is not None

    def rows(self, query: Query, room: Size) -> list[Row]:
        return [[], *duel_rows(duel(query), own_method(self.services.settings.method))]


class MorePage(CallPage):
    heading = message("More")

    def rows(self, query: Query, room: Size) -> list[Row]:
        return [[], *more_rows(duel(query))]


class PlanPage(TextPage):
    heading = message("Plan")

    def suits(self, query: Query) -> bool:
        return query.hero is not None

    def rows(self, query: Query, room: Size) -> list[Row]:
        return plan_rows(level_plan(query), *room)


class BfPage(TextPage):
    heading = message("Table BF")
    in_rp = False

    def suits(self, query: Query) -> bool:
        return has_matrix(query)

    def rows(self, query: Query, room: Size) -> list[Row]:
        return matrix_rows(query, in_rp=self.in_rp)


class RpPage(BfPage):
    heading = message("Table RP")
    in_rp = True


PAGES: tuple[type[AnswerPage], ...] = (CallPage, MorePage, PlanPage, BfPage, RpPage, RangesPage)
