"""A form as the database keeps it from one break to the next: a text for each field."""

import json
from collections.abc import Mapping
from dataclasses import fields, replace
from typing import Any

from db.records.shapes import StoredTable
from db.records.strict_json import RecordError, builtins, convert
from drills.tournament.table import Action, Blinds, Seat, Table
from engine.betting import Move
from trainer.forms.form import PASTED, Form
from trainer.forms.lineup import HandSource, ParsedStacks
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
    except (LookupError, TypeError, ValueError, RecordError):
        # An import can bring any text. The marker stays, and the reader asks for the table again.
        return form


def _encode(parsed: ParsedStacks) -> dict[str, object]:
    seats, hand = parsed.seats, parsed.table()
    row: dict[str, object] = {
        "stacks": [seat.stack for seat in seats],
        "names": [seat.name for seat in seats],
        "bounties": [seat.bounty for seat in seats],
        "hero": parsed.hero,
        "villain": parsed.villain,
        "big_blind": hand.big_blind if hand else 1 if parsed.in_big_blinds else None,
        "blinds": parsed.blinds,
        "currency": parsed.currency,
        "hand": " hand ".join(parsed.source or ()),
    }
    if hand is None:
        return row
    return row | {"table": builtins(hand), "is_holdem": parsed.is_holdem}


def _decode(row: Any) -> ParsedStacks:
    stacks, names = row["stacks"], row["names"]
    numbers, heads = range(len(stacks)), row["bounties"] or [None] * len(stacks)
    seats = tuple(
        Seat(float(stack), str(name), bounty=head and float(head))
        for stack, name, head in zip(stacks, names, heads, strict=True)
    )
    if not all(0 <= seat.stack <= MAX_AMOUNT for seat in seats):
        raise ValueError("a stack is out of range")
    hero, villain = (None if row[key] is None else numbers[row[key]] for key in ("hero", "villain"))
    currency = str(row.get("currency", ""))
    if not row["hand"]:
        blinds = Blinds(*map(float, row["blinds"])) if row.get("blinds") else None
        return ParsedStacks(seats, hero, villain, row["big_blind"] == 1, blinds, currency=currency)

    table = convert(row["table"], StoredTable).load() if "table" in row else _old_table(row, seats)
    site, _, number = str(row["hand"]).partition(" hand ")
    parsed = ParsedStacks.of_table(table, HandSource(site, number), seats[len(table.seats) :])
    is_holdem = bool(row.get("is_holdem", True))
    return replace(parsed, hero=hero, villain=villain, currency=currency, is_holdem=is_holdem)


def _old_table(row: Any, players: tuple[Seat, ...]) -> Table:
    """The first two releases kept each seat's posts and total bet, but not the hand's actions."""
    dealt_in = range(len(players) - range(len(players))[row.get("waiting", 0)])
    antes, blinds = (row.get(key) or [0.0] * len(players) for key in ("antes", "posted"))
    seats = tuple(
        replace(player, ante=float(ante), blind=float(blind))
        for player, ante, blind in zip(players, antes, blinds, strict=True)
    )[: len(dealt_in)]
    # The first release kept no button, but the largest blind shows where it was.
    big = dealt_in[row.get("big_blind_seat", max(dealt_in, key=lambda at: seats[at].blind))]
    button = dealt_in[row.get("button", big - min(len(seats) - 1, 2))]
    if len(row["faced"]) not in (0, len(players)):
        raise ValueError("the bets do not match the seats")
    bets = tuple(
        Action(at, Move.CALL, float(chips) - seats[at].blind)
        for at, chips in enumerate(row["faced"][: len(seats)])
    )
    return Table(seats, button, big, float(row["big_blind"]), row["hero"], row["villain"], "", bets)
