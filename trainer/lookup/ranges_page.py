"""The lookup's page of push/fold ranges, with its own row of fields to choose a decision."""

from contextlib import suppress
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.geometry import Size
from textual.widgets import Label

from drills.lookup.query import Query
from drills.lookup.ranges import TableRanges, choosers, first_in, shover_of
from drills.messages import message
from drills.tournament.table import Table
from engine.exact.outcomes import MAX_TABLE
from trainer.app.services import Services
from trainer.app.views.text import Row, Span, dim
from trainer.app.widgets.field import Field
from trainer.app.widgets.lines import Lines
from trainer.forms.form import FieldError, MissingFieldError
from trainer.language.words import say, tr
from trainer.lookup.answer_page import AnswerPage
from trainer.lookup.decision import NOBODY, Choice, read_decision, read_shove, read_table
from trainer.lookup.ranges import page_rows

_LABELS = {
    "seat": message("Player"),
    "facing": message("Facing"),
    "range": message("Shover's range"),
}
_SCROLLBAR, _FIELD_ROWS = 1, 2


class RangesPage(AnswerPage):
    heading = message("Ranges")

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        hints = {"seat": "↑↓", "facing": "shift ↑↓", "range": tr("solved, or 22+, A9+")}
        self._fields = {name: Field(placeholder=hints[name], compact=True) for name in _LABELS}
        self._lines = Lines()
        self._table: Table | None = None
        self._solved: TableRanges | None = None

    def compose(self) -> ComposeResult:
        with Horizontal(classes="entries"):
            for name, field in self._fields.items():
                yield Horizontal(Label(say(_LABELS[name])), field, classes=f"entry choice-{name}")
        yield self._lines

    def suits(self, query: Query) -> bool:
        return 2 <= len(query.order) <= MAX_TABLE

    async def show(self, query: Query, room: Size) -> None:
        self._table, wrong = None, ""
        try:
            self._table = read_table(query)
            work = partial(self._rows, query, self._table, self._choice(), room)
            rows = await self.services.engine.run(work)
        except MissingFieldError as missing:
            rows = [[dim(say(missing.message))]]
        except FieldError as error:
            rows, wrong = [[Span(f"✗ {say(error.message)}", "bad")]], error.field
        for name, field in self._fields.items():
            field.set_class(name == wrong, "-wrong")
        self._lines.show(rows)

    def step(self, rows: int, columns: int) -> None:
        """To the next seat, or to the next shover for it to face, by writing into the fields."""
        if not (table := self._table):
            return
        seat, facing = choosers(table)[0], None
        with suppress(FieldError):
            seat, all_in = read_decision(self._choice(), table)
            facing = all_in[0] if all_in else None
        seat = _neighbour(choosers(table), seat, rows)
        if columns and seat == choosers(table)[0]:
            seat = choosers(table)[-1]
        options: list[int | None] = [None] if seat in first_in(table) else []
        options += [at for at in choosers(table) if at < seat]
        if facing not in options:
            facing = None if None in options else options[-1]
        facing = options[(options.index(facing) + columns) % len(options)]
        self._fields["seat"].value = table.position(seat)
        self._fields["facing"].value = NOBODY if facing is None else table.position(facing)

    def _choice(self) -> Choice:
        return Choice(**{name: field.value for name, field in self._fields.items()})

    def _rows(self, query: Query, table: Table, choice: Choice, room: Size) -> list[Row]:
        decision, held = read_decision(choice, table), read_shove(choice)
        if self._solved is None or self._solved.query != query:
            self._solved = TableRanges.of(query)
        found = self._solved.against(shover_of(decision), held)
        return page_rows(found, decision, room.width - _SCROLLBAR, room.height - _FIELD_ROWS)


def _neighbour(seats: list[int], seat: int, step: int) -> int:
    return seats[(seats.index(seat) + step) % len(seats)]
