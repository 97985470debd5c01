"""Reads a form into a query, blaming each fault on its field.

The screen and the command both come through `read_form`, so they cannot disagree.
"""

from dataclasses import replace
from typing import NamedTuple

from drills.errors import InputError
from drills.lookup.query import Position, Query
from drills.messages import message
from drills.tournament.situation import Situation
from drills.tournament.table import Blinds
from trainer.forms.bounties import read_bounties
from trainer.forms.chips import read_blinds, read_chips
from trainer.forms.field_size import oddities, read_left, size_field
from trainer.forms.form import PASTED, Form, MissingFieldError, blaming
from trainer.forms.lineup import Lineup
from trainer.forms.players import seat_players
from trainer.input.amounts import is_in_big_blinds
from trainer.input.files import read_source
from trainer.input.ladders.reader import Payouts


class Seated(NamedTuple):
    lineup: Lineup
    """With the hero and the villain, as far as the form names them."""
    listed: int
    """How many of its seats the table gave; You and Villain added any others."""
    blinds: Blinds | None
    big_blind: float | None


def read_form(form: Form, payouts: Payouts) -> Query:
    lineup, listed, blinds, big_blind = read_seats(form)
    with blaming("left"):
        left = read_left(form.left) if form.left.strip() else None
    with blaming("average"):
        average = read_chips(form.average, big_blind) if form.average.strip() else None
    _check_complete(lineup, listed, left, average)
    stacks = tuple(seat.stack for seat in lineup.seats)
    lobby = size_field([stack for stack in stacks if stack], left, average)
    spot = Situation(payouts.ladder, *lobby, stacks, big_blind, lineup.hero, lineup.villain)
    with blaming("bounties"):
        spot, warnings = read_bounties(form, spot, lineup, listed)
    with blaming("at_stake"):
        at_stake = _read_at_stake(form.at_stake, spot) if form.at_stake.strip() else None

    warnings += [*spot.warnings, *lineup.notes]
    if left is None and len(lineup.seats) > listed:
        warnings.append(message("Your figures weren't in the table, so they joined the field."))
    if average is None and spot.modelled:
        warnings.append(message("No average was given, so the table's stands for the field's."))
    return Query(
        spot,
        names=tuple(seat.name for seat in lineup.seats),
        blinds=blinds,
        position=next((p for p in Position if p == form.position), Position.BIG_BLIND),
        hand=None if form.blinds.strip() else lineup.table(),
        at_stake=at_stake,
        warnings=(*payouts.warnings, *warnings, *oddities(spot)),
        order=lineup.order(listed),
        is_holdem=lineup.is_holdem,
    )


def read_seats(form: Form) -> Seated:
    with blaming("blinds"):
        blinds = read_blinds(form.blinds) if form.blinds.strip() else None
    with blaming("stacks"):
        lineup = form.table or _read_table(form.stacks, blinds)
    blinds = blinds or lineup.blinds
    typed = [text for text in (form.average, form.me, form.villain) if text.strip()]
    if typed and not lineup.seats:
        lineup = replace(lineup, in_big_blinds=all(map(is_in_big_blinds, typed)))
    big_blind = blinds.big if blinds else 1.0 if lineup.in_big_blinds else None
    if blinds:
        lineup = lineup.in_chips(blinds.big)
    return Seated(seat_players(lineup, form, big_blind), len(lineup.seats), blinds, big_blind)


def _read_table(text: str, blinds: Blinds | None) -> Lineup:
    if text == PASTED:
        raise InputError(message("The pasted table is no longer there; paste it again."))
    if not text.strip():
        return Lineup()
    return Lineup.of_text(read_source(text), blinds.big if blinds else None)


def _check_complete(lineup: Lineup, listed: int, left: int | None, average: float | None) -> None:
    """A table can stand for the field and needs no hero; without one, the lobby has to."""
    if not listed and left is None:
        raise MissingFieldError("left", message("Give the number of players left."))
    if not listed and average is None and left != len(lineup.seats):
        raise MissingFieldError("average", message("Give the average stack."))
    if lineup.hero is None and (not listed or (lineup.villain is not None and not lineup.hand)):
        raise MissingFieldError("me", message("Give your stack."))
    if not any(seat.stack for seat in lineup.seats):
        raise MissingFieldError("stacks", message("A table needs two stacks with chips, or more."))


def _read_at_stake(text: str, spot: Situation) -> float:
    if not spot.has_pair:
        field = "me" if spot.hero is None else "villain"
        raise MissingFieldError(field, message("A smaller pot needs your stack and the villain's."))
    at_stake, most = read_chips(text, spot.big_blind), spot.at_stake
    if at_stake > most:
        raise InputError(message("At most the smaller stack, {most}, can be at stake.", most=most))
    return at_stake
