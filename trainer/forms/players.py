"""Finds the hero and the villain among the known stacks."""

import re
from dataclasses import replace

from drills.errors import InputError
from drills.messages import message
from drills.tournament.table import Seat
from trainer.forms.chips import read_chips
from trainer.forms.form import Form, blaming
from trainer.forms.lineup import Lineup
from trainer.input.text import quote

_ROW_NUMBER = re.compile(r"#([0-9]{1,7})")


def seat_players(lineup: Lineup, form: Form, big_blind: float | None) -> Lineup:
    if text := form.me.strip():
        with blaming("me"):
            lineup, hero = _find(lineup, text, big_blind, usual=lineup.hero, taken=None)
        villain = None if lineup.villain == hero else lineup.villain
        lineup = replace(lineup, hero=hero, villain=villain)
    if text := form.villain.strip():
        with blaming("villain"):
            lineup, villain = _find(lineup, text, big_blind, lineup.villain, lineup.hero)
        lineup = replace(lineup, villain=villain)
    return lineup


def _find(
    lineup: Lineup, text: str, big_blind: float | None, usual: int | None, taken: int | None
) -> tuple[Lineup, int]:
    """By name, else by stack. A new stack updates the `usual` seat, or else joins the list."""
    seats = lineup.seats
    if (named := _named(seats, text)) is not None:
        if named == taken:
            raise InputError(message("{name} is you.", name=quote(text)))
        if not seats[named].stack:
            raise InputError(message("{name} has no chips.", name=quote(text)))
        return lineup, named
    stack = read_chips(text, big_blind)
    matches = [at for at, seat in enumerate(seats) if seat.stack == stack and at != taken]
    # A row marked as yours stays yours, even when your new stack equals a neighbour's old one.
    if matches and (usual is None or lineup.hand):
        return lineup, usual if usual in matches else matches[0]
    if usual is not None:
        updated = (*seats[:usual], replace(seats[usual], stack=stack), *seats[usual + 1 :])
        return replace(lineup, seats=updated), usual
    if lineup.hand:
        raise InputError(message("Nobody in the hand has {stack}; give a name.", stack=quote(text)))
    return replace(lineup, seats=(*seats, Seat(stack))), len(seats)


def _named(seats: tuple[Seat, ...], text: str) -> int | None:
    """A whole name, a row's number such as #3, or the start of just one name."""
    names, folded = [seat.name for seat in seats], [seat.name.casefold() for seat in seats]
    if text in names:
        return names.index(text)
    if text.casefold() in folded:
        return folded.index(text.casefold())
    if row := _ROW_NUMBER.fullmatch(text):
        if not 1 <= int(row[1]) <= len(seats):
            raise InputError(message("The table has no row {row}.", row=int(row[1])))
        return int(row[1]) - 1
    if not (any(names) and text[0].isalpha()):
        if text.isalpha():
            raise InputError(message("Give a stack, or add a table that has this name in it."))
        return None
    begun = [at for at, name in enumerate(folded) if name.startswith(text.casefold())]
    if not begun:
        raise InputError(message("Nobody here is named {name}.", name=quote(text)))
    if len(begun) > 1:
        raise InputError(message("Several names begin with {name}; type more.", name=quote(text)))
    return begun[0]
