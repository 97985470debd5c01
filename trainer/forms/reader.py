"""Reads a form in two steps: its texts are parsed into values, and those make a query.

Each error names its field. Screens and commands share these functions, so they cannot disagree.
"""

import re
from dataclasses import replace
from typing import NamedTuple

from db.store import Store
from drills.errors import FieldError, InputError
from drills.lookup.query import Position, Query
from drills.lookup.stacks import OtherTables, ParsedStacks
from drills.messages import message
from drills.tournament.ladder_model import usual_paid
from drills.tournament.situation import Situation
from drills.tournament.table import Blinds, Seat
from trainer.app.navigation import key_name
from trainer.forms.bounties import BountyFields, read_bounty_fields, with_bounties
from trainer.forms.form import PASTED, Form, MissingFieldError, errors_in
from trainer.forms.values import (
    Seating,
    field_size,
    read_chips,
    read_history,
    read_left,
    read_stack_list,
    typo_warnings,
)
from trainer.input.amounts import is_in_big_blinds, normalise
from trainer.input.blinds import read_blinds
from trainer.input.files import read_source
from trainer.input.hands.reader import looks_like_hands
from trainer.input.ladders.reader import Payouts, find_payouts, modelled_ladder
from trainer.input.text import quote

_ROW_NUMBER = re.compile(r"#([0-9]{1,7})")
_STANDARD_INPUT = "-"


class FormValues(NamedTuple):
    """A tournament's figures, parsed but not yet checked against each other."""

    seating: Seating
    left: int | None
    average: float | None
    bounties: BountyFields


def read_form(form: Form, payouts: Payouts) -> Query:
    values = read_values(form, read_seats(form))
    query, (parsed, listed, *_) = query_of(values, payouts), values.seating
    with errors_in("at_stake"):
        at_stake = _read_at_stake(form.at_stake, query.situation) if form.at_stake.strip() else None
    # A list of stacks is in order of action.
    order = parsed.hand.order if parsed.hand else range(listed)
    return replace(
        query,
        position=next((p for p in Position if p == form.position), Position.BIG_BLIND),
        hand=None if form.blinds.strip() else parsed.table(),
        at_stake=at_stake,
        knows_button=form.table is None or parsed.blinds is not None,
        order=tuple(at for at in order if at < listed and parsed.seats[at].stack),
    )


def read_values(form: Form, seating: Seating) -> FormValues:
    with errors_in("left"):
        left = read_left(form.left) if form.left.strip() else None
    with errors_in("average"):
        average = read_chips(form.average, seating.big_blind) if form.average.strip() else None
    _check_complete(seating.stacks, seating.listed, left, average)
    return FormValues(seating, left, average, read_bounty_fields(form))


def query_of(values: FormValues, payouts: Payouts) -> Query:
    """Check the values against each other, and build their situation. No text is parsed here."""
    parsed, listed, blinds, big_blind = values.seating
    if parsed.elsewhere.stacks:
        parsed = _without_elsewhere_if_overruled(parsed, values)
    stacks = (*(seat.stack for seat in parsed.seats), *parsed.elsewhere.stacks)
    lobby = field_size([stack for stack in stacks if stack], values.left, values.average)
    ladder = values.bounties.in_money(payouts.ladder)
    spot = Situation(ladder, *lobby, stacks, big_blind, parsed.hero, parsed.villain)
    with errors_in("bounties"):
        spot, bounties_read, plain_icm = with_bounties(spot, values.bounties, parsed, listed)
    warnings = [*plain_icm, *spot.warnings, *parsed.notes]
    if values.left is None and len(parsed.seats) > listed:
        warnings.append(
            message(
                "The stacks that you typed aren't in the table, so they count as other players."
            )
        )
    if values.average is None and spot.modelled:
        warnings.append(message("No average stack was given, so your table's average is used."))
    return Query(
        spot,
        names=(*(seat.name for seat in parsed.seats), *[""] * len(parsed.elsewhere.stacks)),
        blinds=blinds,
        warnings=(*payouts.warnings, *warnings, *typo_warnings(spot)),
        is_holdem=parsed.is_holdem,
        bounties_read=bounties_read,
    )


def _without_elsewhere_if_overruled(parsed: ParsedStacks, values: FormValues) -> ParsedStacks:
    """A lobby that the player typed replaces the other tables in a calculator's file."""
    everyone = len(parsed.elsewhere.stacks) + sum(bool(seat.stack) for seat in parsed.seats)
    if values.average is None and values.left in (None, everyone):
        return parsed
    notes = (*parsed.notes, *parsed.elsewhere.left_out)
    return replace(parsed, elsewhere=OtherTables(), notes=notes)


def read_seats(form: Form, blinds: Blinds | None = None) -> Seating:
    """`blinds` are used if the form has none."""
    with errors_in("blinds"):
        blinds = read_blinds(form.blinds) if form.blinds.strip() else blinds
    with errors_in("stacks"):
        parsed = form.table or _read_table(form.stacks, blinds)
    blinds = blinds or parsed.blinds
    typed = [text for text in (form.average, form.me, form.villain) if text.strip()]
    if typed and not parsed.seats:
        parsed = replace(parsed, in_big_blinds=all(map(is_in_big_blinds, typed)))
    big_blind = blinds.big if blinds else 1.0 if parsed.in_big_blinds else None
    if blinds:
        parsed = parsed.in_chips(blinds.big)
    return Seating(seat_players(parsed, form, big_blind), len(parsed.seats), blinds, big_blind)


def _read_table(text: str, blinds: Blinds | None) -> ParsedStacks:
    if text == PASTED:
        raise InputError(message("The pasted table is no longer there; paste it again."))
    if not text.strip():
        return ParsedStacks()
    text = read_source(text)
    if looks_like_hands(text):
        return read_history(text)[1]
    return read_stack_list(text, blinds.big if blinds else None)


def _check_complete(
    parsed: ParsedStacks, listed: int, left: int | None, average: float | None
) -> None:
    """Without a table, the form needs the players left, the average and the hero's stack."""
    if not listed and left is None:
        raise MissingFieldError("left", message("Give the number of players left."))
    if not listed and average is None and left != len(parsed.seats):
        raise MissingFieldError("average", message("Give the average stack."))
    if parsed.hero is None and (not listed or (parsed.villain is not None and not parsed.hand)):
        raise MissingFieldError("me", message("Give your stack."))
    if not any(seat.stack for seat in parsed.seats):
        raise MissingFieldError("stacks", message("A table needs two stacks with chips, or more."))


def _read_at_stake(text: str, spot: Situation) -> float:
    if not spot.has_pair:
        field = "me" if spot.hero is None else "villain"
        raise MissingFieldError(
            field, message("To work out a smaller pot, give your stack and the villain's.")
        )
    at_stake, most = read_chips(text, spot.big_blind), spot.at_stake
    if at_stake > most:
        raise InputError(message("At most the smaller stack, {most}, can be at stake.", most=most))
    return at_stake


def seat_players(parsed: ParsedStacks, form: Form, big_blind: float | None) -> ParsedStacks:
    if text := form.me.strip():
        with errors_in("me"):
            parsed, hero = _find_player(parsed, text, big_blind, usual=parsed.hero, taken=None)
        villain = None if parsed.villain == hero else parsed.villain
        parsed = replace(parsed, hero=hero, villain=villain)
    if text := form.villain.strip():
        with errors_in("villain"):
            parsed, villain = _find_player(parsed, text, big_blind, parsed.villain, parsed.hero)
        parsed = replace(parsed, villain=villain)
    return parsed


def _find_player(
    parsed: ParsedStacks, text: str, big_blind: float | None, usual: int | None, taken: int | None
) -> tuple[ParsedStacks, int]:
    """Find a player by name, else by stack. A new stack replaces `usual`'s, or adds a seat."""
    seats = parsed.seats
    if (named := _named(seats, text)) is not None:
        if named == taken:
            raise InputError(message("{name} is you.", name=quote(text)))
        if not seats[named].stack:
            raise InputError(message("{name} has no chips.", name=quote(text)))
        return parsed, named
    stack = read_chips(text, big_blind)
    matches = [at for at, seat in enumerate(seats) if seat.stack == stack and at != taken]
    # A row marked as yours stays yours, even when your new stack equals a neighbour's old one.
    if matches and (usual is None or parsed.hand):
        return parsed, usual if usual in matches else matches[0]
    if usual is not None:
        updated = (*seats[:usual], replace(seats[usual], stack=stack), *seats[usual + 1 :])
        return replace(parsed, seats=updated), usual
    if parsed.hand:
        raise InputError(message("Nobody in the hand has {stack}; give a name.", stack=quote(text)))
    return replace(parsed, seats=(*seats, Seat(stack))), len(seats)


def find_seat(text: str, query: Query) -> int:
    """The player at the query's table who has this name, row number or stack."""
    spot, text = query.situation, normalise(text)
    seats = tuple(map(Seat, spot.stacks, query.names))
    is_row = text.isdecimal() and len(text) <= 2 and float(text) not in spot.stacks
    if (named := _named(seats, f"#{text}" if is_row else text)) is not None:
        found = [named]
    else:
        stack = read_chips(text, spot.big_blind)
        found = [player for player in query.order if spot.stacks[player] == stack]
    if len(found) != 1 or found[0] not in query.order:
        raise InputError(message("{text} is not one player at this table.", text=quote(text)))
    return found[0]


def _named(seats: tuple[Seat, ...], text: str) -> int | None:
    """The seat with this name, this row number (such as #3), or the only name that starts so."""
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


def read_typed(text: str) -> str:
    """As `read_source`, but "-" is only text, because a screen's standard input is the keyboard."""
    return text if text == _STANDARD_INPUT else read_source(text)


def check_typed(form: Form) -> Form:
    """Refuse a form on screen that asks for standard input."""
    for field in ("payouts", "stacks", "bounties"):
        if getattr(form, field) == _STANDARD_INPUT:
            raise FieldError(field, message("Type it or paste it here."))
    return form


def read_form_ladder(form: Form, store: Store) -> Payouts:
    """The form's ladder, or else one that is modelled from its entrants."""
    if form.payouts.strip():
        with errors_in("payouts"):
            return find_payouts(form.payouts, store)
    if not form.entrants.strip():
        hint = message(
            "Choose a ladder ({key} lists them), or leave it empty and give the entrants.",
            key=key_name("ctrl+b"),
        )
        raise MissingFieldError("payouts", hint)
    with errors_in("entrants"):
        usual = usual_paid(read_left(form.entrants))
    with errors_in("paid"):
        return Payouts(modelled_ladder(form.entrants, form.paid.strip() or str(usual)))


def read_screen_form(form: Form, store: Store) -> Query:
    return read_form(form, read_form_ladder(check_typed(form), store))
