"""A form as the database keeps it from one break to the next: a text for each field."""

import json
from collections.abc import Mapping
from dataclasses import fields, replace
from typing import Any

from drills.tournament.table import Action, Blinds, Seat, Table
from engine.betting import Move
from trainer.forms.form import PASTED, Form
from trainer.forms.lineup import HandSource, Lineup
from trainer.input.amounts import MAX_AMOUNT

_TYPED = [field.name for field in fields(Form) if field.name != "table"]


def to_stored(form: Form) -> dict[str, str]:
    typed = {name: getattr(form, name) for name in _TYPED}
    if form.table is None:
        return typed
    return typed | {"stacks": PASTED, "pasted": json.dumps(_encode(form.table))}


def from_stored(stored: Mapping[str, str]) -> Form:
    form = Form(**{name: stored.get(name, "") for name in _TYPED}, table=None)
    if form.stacks != PASTED:
        return form
    try:
        return replace(form, stacks="", table=_decode(json.loads(stored["pasted"])))
    except (LookupError, TypeError, ValueError):
        # An import can bring any text. The marker stays, and the reader asks for the table again.
        return form


def _encode(lineup: Lineup) -> dict[str, object]:
    seats, hand = lineup.seats, lineup.table()
    row: dict[str, object] = {
        "stacks": [seat.stack for seat in seats],
        "names": [seat.name for seat in seats],
        "bounties": [seat.bounty for seat in seats],
        "hero": lineup.hero,
        "villain": lineup.villain,
        "big_blind": hand.big_blind if hand else 1 if lineup.in_big_blinds else None,
        "blinds": lineup.blinds,
        "currency": lineup.currency,
        "hand": " hand ".join(lineup.source or ()),
    }
    if hand is None:
        return row
    return row | {
        "posted": [seat.blind for seat in seats],
        "antes": [seat.ante for seat in seats],
        "faced": list(map(hand.bet, range(len(seats)))) if hand.actions else [],
        "button": hand.button,
        "big_blind_seat": hand.big_blind_seat,
        "waiting": lineup.waiting,
        "is_holdem": lineup.is_holdem,
    }


def _decode(row: Any) -> Lineup:
    stacks, names = row["stacks"], row["names"]
    nothing, numbers = [0.0] * len(stacks), range(len(stacks))
    heads = row["bounties"] or [None] * len(stacks)
    columns = stacks, names, row.get("antes") or nothing, row.get("posted") or nothing, heads
    seats = tuple(
        Seat(float(stack), str(name), float(ante), float(blind), bounty=head and float(head))
        for stack, name, ante, blind, head in zip(*columns, strict=True)
    )
    if not all(0 <= seat.stack <= MAX_AMOUNT for seat in seats):
        raise ValueError("a stack is out of range")
    hero, villain = (None if row[key] is None else numbers[row[key]] for key in ("hero", "villain"))
    currency = str(row.get("currency", ""))
    if not row["hand"]:
        blinds = Blinds(*map(float, row["blinds"])) if row.get("blinds") else None
        return Lineup(seats, hero, villain, row["big_blind"] == 1, blinds, currency=currency)
    # The first release kept no button, but the largest blind shows where it was.
    big = numbers[row.get("big_blind_seat", max(numbers, key=lambda seat: seats[seat].blind))]
    button = numbers[row.get("button", big - min(len(seats) - 1, 2))]
    bets = tuple(
        Action(seat, Move.CALL, float(chips) - seats[seat].blind)
        for seat, chips in enumerate(row["faced"])
    )
    table = Table(seats, button, big, float(row["big_blind"]), hero, villain, actions=bets)
    site, _, number = str(row["hand"]).partition(" hand ")
    lineup = Lineup.of_table(table, HandSource(site, number), numbers[row.get("waiting", 0)])
    return replace(lineup, currency=currency, is_holdem=bool(row.get("is_holdem", True)))
