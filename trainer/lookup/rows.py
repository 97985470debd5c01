"""A table as rows of name, stack and bounty."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from drills.errors import InputError
from drills.messages import message
from drills.tournament.table import Seat
from trainer.forms.form import blaming
from trainer.forms.lineup import Lineup
from trainer.input.amounts import is_in_big_blinds, parse_amount, parse_quantity
from trainer.language.numbers import in_full

ROWS = 10


class TypedRow(NamedTuple):
    name: str = ""
    stack: str = ""
    bounty: str = ""


def cell_name(row: int, column: str) -> str:
    """What a FieldError from `read_rows` blames."""
    return f"{column}-{row}"


def as_rows(lineup: Lineup) -> list[TypedRow]:
    unit = "bb" if lineup.in_big_blinds else ""
    rows = [
        TypedRow(
            seat.name,
            in_full(seat.stack) + unit,
            "" if seat.bounty is None else lineup.currency + in_full(seat.bounty),
        )
        for seat in lineup.seats[:ROWS]
    ]
    return rows + [TypedRow()] * (ROWS - len(rows))


def read_rows(
    rows: Sequence[TypedRow], hero: int | None, before: Lineup, big_blind: float | None
) -> Lineup:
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
        # The text is rounded, so a stack that was left alone keeps its own value.
        if row.stack != shown[at].stack or not row.stack or in_big_blinds != before.in_big_blinds:
            with blaming(cell_name(at, "stack")):
                seat = Seat(_read_stack(row.stack, 1.0 if in_big_blinds else big_blind))
        with blaming(cell_name(at, "bounty")):
            bounty = parse_amount(row.bounty) if row.bounty.strip() else None
            if bounty is not None:
                currency = _one_currency(currency, parse_quantity(row.bounty).unit)
        seats.append(replace(seat, name=row.name.strip(), bounty=bounty))
    order = [*used, *range(ROWS, len(before.seats))]
    you = order.index(hero) if hero is not None and hero in order else None
    everyone = (*seats, *rest)
    if you is not None and not everyone[you].stack:
        you = None
    if before.hand and [s.stack for s in everyone] == [s.stack for s in before.seats]:
        villain = None if before.villain == you else before.villain
        return replace(before, seats=everyone, hero=you, villain=villain, currency=currency)
    return Lineup(everyone, you, None, in_big_blinds, before.blinds, currency=currency)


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
