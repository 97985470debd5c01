"""Reads which of a table's push/fold decisions to show, for the screen and the command alike."""

import re
from typing import NamedTuple

from drills.errors import FieldError, InputError
from drills.lookup.query import Query
from drills.lookup.ranges import choosers, first_in
from drills.messages import message
from drills.tournament.table import Table
from engine.cards.ranges import Range, parse_range
from engine.exact.outcomes import MAX_TABLE
from engine.games.push_fold.game import MAX_ALL_IN, Decision
from trainer.forms.form import MissingFieldError, blaming
from trainer.input.amounts import normalise
from trainer.input.text import quote

NOBODY = "-"
"""Under `facing`: the seat is first in, even if the lookup has a villain."""


class Choice(NamedTuple):
    """As typed, and named as the command's options are."""

    seat: str = ""
    facing: str = ""
    range: str = ""


def read_table(query: Query) -> Table:
    if not 2 <= len(query.order) <= MAX_TABLE:
        wrong_size = message(
            "Give the 2 to {most} stacks at one table, not {count}. The players left and the "
            "average stand for the rest.",
            most=MAX_TABLE,
            count=len(query.order),
        )
        raise FieldError("stacks", wrong_size)
    if query.blinds is None:
        raise MissingFieldError("blinds", message("Give the blinds, such as 100/200/200."))
    table = query.dealt_in().hand
    if not any(table.to_call(seat) or len(choosers(table)) > 1 for seat in choosers(table)):
        raise FieldError("blinds", message("Posting these leaves nobody with a choice to make."))
    return table


def read_decision(choice: Choice, table: Table) -> Decision:
    """What is left empty comes from the hero and the villain, or else is the first shove."""
    facing = None
    if named := normalise(choice.facing):
        with blaming("facing"):
            names = [] if named == NOBODY else filter(None, re.split(r" ?[,、] ?", named))
            facing = sorted({_seat_named(name, table) for name in names})
    with blaming("seat"):
        named = normalise(choice.seat)
        seat = _seat_named(named, table) if named else _usual_seat(table, facing or [])
    earlier = [at for at in choosers(table) if at < seat]
    if facing is None:
        facing = [at for at in earlier if (seat, at) == (table.hero, table.villain)]
    if not facing and seat not in first_in(table):
        facing = earlier[-1:]
    if facing and facing[-1] >= seat:
        too_late = message(
            "{shover} does not act before {seat}.",
            shover=table.position(facing[-1]),
            seat=table.position(seat),
        )
        raise FieldError("facing", too_late)
    if len(facing) >= MAX_ALL_IN:
        too_many = message("A seat can face at most {most} all-ins.", most=MAX_ALL_IN - 1)
        raise FieldError("facing", too_many)
    return Decision(seat, tuple(facing))


def read_shove(choice: Choice) -> Range | None:
    with blaming("range"):
        held = parse_range(choice.range) if choice.range.strip() else None
        if held and not held.width:
            raise InputError(message("This range has no hands."))
    return held


def _usual_seat(table: Table, facing: list[int]) -> int:
    free = choosers(table)
    if table.hero in free and all(at < table.hero for at in facing):
        return table.hero
    return free[-1] if facing else free[0]


def _seat_named(text: str, table: Table) -> int:
    """By position, else by name or its first letters."""
    positions = [table.position(seat) for seat in table.order]
    names, folded = [normalise(seat.name).casefold() for seat in table.seats], text.casefold()
    found = (
        [at for at, position in enumerate(positions) if position.casefold() == folded]
        or [at for at, name in enumerate(names) if name == folded]
        or [at for at, name in enumerate(names) if name.startswith(folded)]
    )
    if len(found) != 1:
        raise InputError(
            message(
                "{text} is not one seat here. The seats are: {positions}.",
                text=quote(text),
                positions=" ".join(positions),
            )
        )
    if table.is_all_in(found[0]):
        raise InputError(
            message("{seat} is all in by posting, and has no choice.", seat=positions[found[0]])
        )
    return found[0]
