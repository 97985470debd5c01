"""The lookup's answer, with a tab for each kind."""

import math
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.geometry import Size
from textual.widgets import Label, Tab, Tabs

from drills.errors import FieldError
from drills.lookup.matchup import matchup
from drills.lookup.plan import level_plan
from drills.lookup.push_fold import TableRanges, first_in, seats_with_choice, shover_of
from drills.lookup.query import Query
from drills.messages import Text, message
from drills.methods import chosen_method
from drills.tournament.table import Table
from engine.exact.outcomes import MAX_TABLE
from trainer.app.services import Services
from trainer.app.tabs import TabBar
from trainer.app.views.text import Row, dim, error_row, strong, width_of
from trainer.app.widgets import Field, Lines
from trainer.forms.form import MissingFieldError
from trainer.forms.summary import summary_rows
from trainer.language.words import say, tr
from trainer.lookup.ahead_view import ahead_rows
from trainer.lookup.matchup_view import has_matrix, matchup_rows, matrix_rows, more_rows
from trainer.lookup.plan_view import plan_rows
from trainer.lookup.push_fold_view import (
    NOBODY,
    DecisionForm,
    page_rows,
    read_button,
    read_decision,
    read_shove,
    read_table,
)

_TABS = {
    "call": message("Call"),
    "more": message("More"),
    "plan": message("Plan"),
    "ahead": message("Ahead"),
    "bf": message("Table BF"),
    "rp": message("Table RP"),
    "ranges": message("Ranges"),
}
_LABELS = {
    "button": message("Button"),
    "seat": message("Player"),
    "facing": message("Facing"),
    "range": message("Shover's range"),
}
_SCROLLBAR, _FIELD_ROWS = 1, 2
_TAB_ROWS = 1


class TextPage(Vertical):
    """A tab that shows rows of text. `rows` runs on the engine's thread."""

    def __init__(self, services: Services, rows: Callable[[Query, Size], list[Row]]) -> None:
        super().__init__()
        self._services, self._rows, self._lines = services, rows, Lines()

    def compose(self) -> ComposeResult:
        yield self._lines

    async def show(self, query: Query, room: Size) -> None:
        self._lines.show(await self._services.engine.run(partial(self._rows, query, room)))


class RangesPage(Vertical):
    """The push/fold ranges, with a row of fields for choosing whose decision to show."""

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        hints = {"button": tr("who?"), "seat": "↑↓", "facing": "shift ↑↓", "range": tr("solved")}
        self._fields = {name: Field(placeholder=hints[name], compact=True) for name in _LABELS}
        self._lines = Lines()
        self._table: Table | None = None

    def compose(self) -> ComposeResult:
        with Horizontal(classes="entries"):
            for name, field in self._fields.items():
                yield Horizontal(Label(say(_LABELS[name])), field, classes=f"entry choice-{name}")
        yield self._lines

    async def show(self, query: Query, room: Size) -> None:
        self._table, wrong = None, ""
        try:
            query = read_button(self._fields["button"].value, query)
            self._table = read_table(query)
            work = partial(self._rows, query, self._table, self._choice(), room)
            rows = await self._services.engine.run(work)
        except MissingFieldError as missing:
            rows = [[strong(say(missing.message))]]
        except FieldError as error:
            rows, wrong = [error_row(say(error.message))], error.field
        for name, field in self._fields.items():
            field.set_class(name == wrong, "-wrong")
        self._lines.show(rows)

    def take_focus(self) -> None:
        self._fields["button"].focus()

    def step(self, rows: int, columns: int) -> None:
        """Fill the fields with the next seat, or with the next shover for that seat to face."""
        if not (table := self._table):
            return
        seat, facing = seats_with_choice(table)[0], None
        with suppress(FieldError):
            seat, all_in = read_decision(self._choice(), table)
            facing = all_in[0] if all_in else None
        seat = _neighbour(seats_with_choice(table), seat, rows)
        if columns and seat == seats_with_choice(table)[0]:
            seat = seats_with_choice(table)[-1]
        options: list[int | None] = [None] if seat in first_in(table) else []
        options += [at for at in seats_with_choice(table) if at < seat]
        if facing not in options:
            facing = None if None in options else options[-1]
        facing = options[(options.index(facing) + columns) % len(options)]
        self._fields["seat"].value = table.position(seat)
        self._fields["facing"].value = NOBODY if facing is None else table.position(facing)

    def _choice(self) -> DecisionForm:
        return DecisionForm(*(self._fields[name].value for name in DecisionForm._fields))

    def _rows(self, query: Query, table: Table, choice: DecisionForm, room: Size) -> list[Row]:
        decision, held = read_decision(choice, table), read_shove(choice)
        found = TableRanges.of(query, shover_of(decision), held)
        return page_rows(found, decision, room.width - _SCROLLBAR, room.height - _FIELD_ROWS)


def _neighbour(seats: list[int], seat: int, step: int) -> int:
    return seats[(seats.index(seat) + step) % len(seats)]


def _pages(services: Services) -> dict[str, TextPage | RangesPage]:
    def call_rows(query: Query, room: Size) -> list[Row]:
        method = chosen_method(services.settings.method)
        return matchup_rows(matchup(query), method, room.width - _SCROLLBAR, room.height)

    return {
        "call": TextPage(services, call_rows),
        "more": TextPage(services, lambda query, _: [[], *more_rows(matchup(query))]),
        "plan": TextPage(services, lambda query, room: plan_rows(level_plan(query), *room)),
        "ahead": TextPage(services, lambda query, _: ahead_rows(level_plan(query))),
        "bf": TextPage(services, lambda query, _: matrix_rows(query, in_rp=False)),
        "rp": TextPage(services, lambda query, _: matrix_rows(query, in_rp=True)),
        "ranges": RangesPage(services),
    }


def _offered(query: Query) -> list[str]:
    """The tabs that apply to this query. The first of them is opened."""
    tabs = ["plan", "ahead"] if query.situation.hero is not None else []
    if query.situation.has_pair:
        tabs = ["call", "more", "plan"]
    tabs += ["bf", "rp"] if has_matrix(query) else []
    return [*tabs, "ranges"] if 2 <= len(query.order) <= MAX_TABLE else tabs


class AnswerPages(VerticalScroll):
    """The bar of tabs, a summary of what was read, and the page of the active tab."""

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._pages = _pages(services)
        self._tabs = TabBar({id: ("", say(heading)) for id, heading in _TABS.items()})
        self._key_hint = Lines([[strong("· " + tr("^d next tab") + " ")]])
        self._read = Lines(id="read")
        self._first_offered, self._was_turned = "", False

    def compose(self) -> ComposeResult:
        yield Horizontal(self._tabs, self._key_hint, id="answer-tabs")
        yield self._read
        yield from self._pages.values()

    def on_mount(self) -> None:
        self._display(None)

    @property
    def shows_plan(self) -> bool:
        return self._pages["plan"].display

    def say(self, words: Text) -> None:
        """Show a message in place of an answer."""
        self._read.show([[dim(say(words))]])
        self._display(None)

    def next_tab(self) -> None:
        self._tabs.action_next_tab()
        self._was_turned = True

    def step(self, rows: int, columns: int) -> None:
        for page in self._pages.values():
            if page.display and isinstance(page, RangesPage):
                page.step(rows, columns)

    async def show(self, query: Query) -> None:
        offered = _offered(query)
        if not offered:
            self.say(tr("Give your stack."))
            return
        if offered[0] != self._first_offered or self._tabs.active not in offered:
            with self.prevent(Tabs.TabActivated):
                self._tabs.active = self._first_offered = offered[0]
        for tab in self._tabs.query(Tab):
            tab.display = tab.id in offered
        current, read = self._pages[self._tabs.active], summary_rows(query)
        width = max(self.size.width, 1)
        used = _TAB_ROWS + sum(math.ceil(width_of(row) / width) for row in read)
        margins = self._read.styles.margin.height
        await current.show(query, Size(width, self.size.height - used - margins))
        self._read.show(read)
        self._display(current)
        self._key_hint.display = len(offered) > 1
        if self._was_turned and isinstance(current, RangesPage):
            current.take_focus()
        self._was_turned = False

    def _display(self, current: Vertical | None) -> None:
        self._tabs.display = self._key_hint.display = current is not None
        for page in self._pages.values():
            page.display = page is current
