"""Asks the player for a table: as rows to edit, from a paste or a file, or from a played hand."""

import asyncio
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import ClassVar, NamedTuple

from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widget import Widget
from textual.widgets import Label

from drills.errors import FieldError, InputError
from drills.figures import Units, big_blinds
from drills.lookup.stacks import ParsedStacks
from drills.messages import Message, message
from drills.tournament.played_hand import PlayedHand
from drills.tournament.table import Seat
from trainer.app.lists import Picker
from trainer.app.page import Dialog
from trainer.app.services import Services
from trainer.app.views.table import STREET_NAMES, cards_row, story
from trainer.app.views.text import Cell, Row, dim, error_row, pad, warning
from trainer.app.widgets import MOVING_KEYS, Field, InTypingOrder, Lines
from trainer.forms.form import Form, errors_in
from trainer.forms.reader import check_typed, read_seats, read_typed, seat_players
from trainer.forms.values import Seating, read_stack_list, skipped_hands
from trainer.input.amounts import is_in_big_blinds, parse_amount, parse_quantity
from trainer.input.hands import Hands, choose_hand, looks_like_hands, read_hands
from trainer.language.numbers import in_full
from trainer.language.words import BAD_INPUT, message_of, say, tr, tr_plural

ROWS = 10
_HANDS_LISTED = 1_000


class TypedRow(NamedTuple):
    name: str = ""
    stack: str = ""
    bounty: str = ""


def cell_name(row: int, column: str) -> str:
    """The cell's id, which is also the field of a FieldError from `read_rows`."""
    return f"{column}-{row}"


def as_rows(parsed: ParsedStacks) -> list[TypedRow]:
    unit = "bb" if parsed.in_big_blinds else ""
    rows = [
        TypedRow(
            seat.name,
            in_full(seat.stack) + unit,
            "" if seat.bounty is None else parsed.currency + in_full(seat.bounty),
        )
        for seat in parsed.seats[:ROWS]
    ]
    return rows + [TypedRow()] * (ROWS - len(rows))


def read_rows(
    rows: Sequence[TypedRow], hero: int | None, before: ParsedStacks, big_blind: float | None
) -> ParsedStacks:
    """`before` is what the rows were filled from. Its seats past the last row are kept.

    A played hand stays one for as long as its stacks are left alone.
    """
    used = {at: row for at, row in enumerate(rows) if any(text.strip() for text in row)}
    rest, shown = before.seats[ROWS:], as_rows(before)
    in_big_blinds = all(is_in_big_blinds(row.stack) for row in used.values())
    in_big_blinds = in_big_blinds and (before.in_big_blinds or not rest)
    seats, currency = [], ""
    for at, row in used.items():
        seat = before.seats[at] if at < len(before.seats) else Seat(0.0)
        # The text is rounded, so a figure that was left alone keeps its exact value.
        if row.stack != shown[at].stack or not row.stack or in_big_blinds != before.in_big_blinds:
            with errors_in(cell_name(at, "stack")):
                seat = Seat(_read_stack(row.stack, 1.0 if in_big_blinds else big_blind))
        bounty, unit = before.seats[at].bounty if shown[at].bounty else None, before.currency
        with errors_in(cell_name(at, "bounty")):
            if row.bounty != shown[at].bounty:
                bounty = parse_amount(row.bounty) if row.bounty.strip() else None
                unit = "" if bounty is None else parse_quantity(row.bounty).unit
            if bounty is not None:
                currency = _one_currency(currency, unit)
        seats.append(replace(seat, name=row.name.strip(), bounty=bounty))
    order = [*used, *range(ROWS, len(before.seats))]
    you = order.index(hero) if hero is not None and hero in order else None
    everyone = (*seats, *rest)
    if you is not None and not everyone[you].stack:
        you = None
    if before.hand and [s.stack for s in everyone] == [s.stack for s in before.seats]:
        villain = None if before.villain == you else before.villain
        return replace(before, seats=everyone, hero=you, villain=villain, currency=currency)
    edited = ParsedStacks(everyone, you, None, in_big_blinds, before.blinds, currency=currency)
    return replace(edited, elsewhere=before.elsewhere)


def _read_stack(text: str, big_blind: float | None) -> float:
    if not text.strip():
        raise InputError(message("This row needs a stack."))
    return parse_amount(text, big_blind=big_blind)


def _one_currency(so_far: str, this: str) -> str:
    if so_far and this and so_far != this:
        raise InputError(
            message("This is in {this}, but others are in {other}.", this=this, other=so_far)
        )
    return so_far or this


_STACK = TypedRow._fields.index("stack")


class TableEditor(InTypingOrder, Dialog[ParsedStacks | str]):
    """Edits a table as rows. The result is the table, or a paste or a path to read instead."""

    AUTO_FOCUS = f"#{cell_name(0, 'stack')}"
    BINDINGS: ClassVar[list[BindingType]] = [
        *MOVING_KEYS,
        Binding("enter", "next_row", "Next row", priority=True),
        Binding("down", "move(1)", show=False, priority=True),
        Binding("up", "move(-1)", show=False, priority=True),
        Binding("ctrl+s", "use", "Use it", priority=True),
        Binding("ctrl+y", "mark", "This is me", priority=True),
        Binding("ctrl+x", "clear", "Clear", priority=True),
    ]

    def __init__(
        self, parsed: ParsedStacks, big_blind: float | None, fault: Message | None
    ) -> None:
        """`fault` says why the last paste could not be read. It is shown until a row changes."""
        super().__init__()
        self._before, self._big_blind, self._fault = parsed, big_blind, fault
        self._hero = parsed.hero if parsed.seats else 0
        self._cells = [
            [
                Field(text, id=cell_name(at, column), classes=column, compact=True)
                for column, text in row._asdict().items()
            ]
            for at, row in enumerate(as_rows(parsed))
        ]
        self._marks = [Label(classes="mark") for _ in self._cells]
        self._file = Field(placeholder=tr("chip counts or hands; or paste anywhere"), compact=True)
        self._status = Lines(title=tr("Read as"), classes="section")

    def body(self) -> Iterable[Widget]:
        yield Lines(title=tr("The table"), classes="section rule")
        headings = {"name": tr("Name (optional)"), "stack": tr("Stack")}
        headings["bounty"] = tr("Bounty, as shown")
        labels = (Label(text, classes=column) for column, text in headings.items())
        yield Horizontal(Label(classes="mark"), *labels, classes="entry seat")
        for mark, cells in zip(self._marks, self._cells, strict=True):
            yield Horizontal(mark, *cells, classes="entry seat")
        yield Horizontal(Label(tr("Or a file")), self._file, classes="entry file")
        yield self._status

    def on_mount(self) -> None:
        self._read()

    def on_input_changed(self) -> None:
        self._read()

    def on_field_pasted(self, event: Field.Pasted) -> None:
        self.close(event.text)

    async def action_next_row(self) -> None:
        """Move to the next row's stack, or its name if this row has one. An empty row submits."""
        await self.finish_typing()
        if (cell := self._cell()) is None:
            await self.action_use()
            return
        at, (name, *_) = cell[0], self._cells[cell[0]]
        if at == ROWS - 1 or not any(field.value for field in self._cells[at]):
            await self.action_use()
        else:
            below = self._cells[at + 1]
            self.set_focus(below[0 if name.value and not below[0].value else _STACK])

    async def action_move(self, rows: int) -> None:
        await self.finish_typing()
        at, column = self._cell() or (ROWS, _STACK)
        self.set_focus(self._cells[max(at + rows, 0)][column] if at + rows < ROWS else self._file)

    async def action_use(self) -> None:
        await self.finish_typing()
        if self._file.value.strip():
            self.close(self._file.value)
        elif parsed := self._read():
            self.close(parsed)

    def action_mark(self) -> None:
        if cell := self._cell():
            self._hero = None if self._hero == cell[0] else cell[0]
            self._read()

    async def action_clear(self) -> None:
        await self.finish_typing()
        self._before, self._hero, self._fault = ParsedStacks(), 0, None
        for cells in self._cells:
            for field in cells:
                field.value = ""
        self.set_focus(self._cells[0][_STACK])

    def _cell(self) -> tuple[int, int] | None:
        """The row and the column that have the focus."""
        for at, cells in enumerate(self._cells):
            if isinstance(self.focused, Field) and self.focused in cells:
                return at, cells.index(self.focused)
        return None

    def _read(self) -> ParsedStacks | None:
        for at, mark in enumerate(self._marks):
            mark.update(f"{at + 1:2} {tr('you') if at == self._hero else ''}")
        rows = [TypedRow(*(field.value for field in cells)) for cells in self._cells]
        parsed, wrong = None, ""
        try:
            parsed = read_rows(rows, self._hero, self._before, self._big_blind)
            self._status.show(_summary(parsed, self._before.notes))
        except FieldError as error:
            wrong = error.field
            self._show_error(error.message)
        if self._fault and rows == as_rows(self._before):
            self._show_error(self._fault)
        for cells in self._cells:
            for field in cells:
                field.set_class(field.id == wrong, "-wrong")
        return parsed

    def _show_error(self, fault: Message) -> None:
        self._status.show([error_row(say(fault))])


def _summary(parsed: ParsedStacks, notes: Iterable[Message]) -> list[Row]:
    chips = Units(in_big_blinds=parsed.in_big_blinds).chips
    stacks = [seat.stack for seat in parsed.seats if seat.stack]
    if not stacks:
        return [[dim(tr("Type a stack, then Tab for its bounty or Enter for the next row."))]]
    items = [
        tr_plural("{count} player", "{count} players", len(stacks)),
        tr("average {stack}", stack=chips(sum(stacks) / len(stacks))),
    ]
    if parsed.hero is not None:
        items.append(tr("you {stack}", stack=chips(parsed.seats[parsed.hero].stack)))
    if (unlisted := len(parsed.seats) - ROWS) > 0:
        items.append(tr_plural("{count} more stack counts", "{count} more stacks count", unlisted))
    hint = dim(tr("Press enter on an empty row to finish."))
    return [[" · ".join(items)], [hint], *(warning(say(note)) for note in notes)]


async def choose_table(
    services: Services, form: Form, pasted: str
) -> ParsedStacks | PlayedHand | None:
    """Ask for a table. Pasted chip counts open in the editor, to show how they were read."""
    parsed, _, _, big_blind = await asyncio.to_thread(_seated, form)
    while True:
        fault: Message | None = None
        if pasted:
            try:
                found = await asyncio.to_thread(_read, pasted, big_blind)
            except BAD_INPUT as error:
                fault = message_of(error)
            else:
                if not isinstance(found, ParsedStacks):
                    return await _choose_hand(services, found)
                parsed = _with_hero(found, form, big_blind)
        edited = await services.ask(TableEditor(parsed, big_blind, fault))
        if not isinstance(edited, str):
            return edited
        pasted = edited


def _seated(form: Form) -> Seating:
    """The form's current table, or as much of it as can be read."""
    with suppress(FieldError):
        seated = read_seats(check_typed(form))
        return seated if seated.blinds else seated._replace(big_blind=None)
    return Seating(form.table or ParsedStacks(), 0, None, None)


def _with_hero(parsed: ParsedStacks, form: Form, big_blind: float | None) -> ParsedStacks:
    """Mark the hero's row, if the form's You field clearly matches one."""
    with suppress(FieldError):
        seated = seat_players(parsed, Form(me=form.me), big_blind)
        return seated if seated.seats == parsed.seats else parsed
    return parsed


def _read(pasted: str, big_blind: float | None) -> ParsedStacks | Hands:
    text = read_typed(pasted)
    return read_hands(text) if looks_like_hands(text) else read_stack_list(text, big_blind)


async def _choose_hand(services: Services, hands: Hands) -> PlayedHand | None:
    if hands.skipped:
        services.tell(" ".join(map(say, skipped_hands(hands.skipped))), warning=True)
    if len(hands) == 1:
        return hands[0]
    # Some sites write the newest hand first.
    latest_first = hands if choose_hand(hands) is hands[0] else hands[::-1]
    options = [(_hand_row(hand), hand) for hand in latest_first[:_HANDS_LISTED]]
    return await services.ask(Picker(tr("Hands, the last first"), options))


def _hand_row(hand: PlayedHand) -> Row:
    table, row = hand.table, list[Cell]([dim(f"{hand.id} ")])
    if table.hero is not None:
        seat = table.seats[table.hero]
        stack = say(big_blinds(round(seat.stack / table.big_blind)))
        row += [*cards_row(seat.cards), f" {pad(table.position(table.hero), 3)} {stack} "]
    # A row has room for only one street, and the last is the most informative.
    last_street = [*story(table).items()][-1:]
    return row + [dim(" · ".join([say(STREET_NAMES[s]), *moves])) for s, moves in last_street]
