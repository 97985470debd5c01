"""The same shove from the other side of the pressure: covered in place of covering."""

from collections.abc import Mapping
from dataclasses import replace

from drills.course.cards.dealing import against_biggest, seats_after
from drills.course.cards.exact import solved_shove_width
from drills.course.cards.stated import Stated, whole_percent
from drills.messages import Message, Text, message
from drills.tournament.spot import Spot
from engine.mental.ranges import PUSH_FOLD_LIMIT

_SHORTER, _LONGER = 0.7, 1.5
"""The imagined stacks behind, as shares of the hero's."""


def other_side(stated: Stated) -> Message:
    """A stack too deep to shove when it is covered changes places with the biggest behind."""
    table, hero = stated.table, stated.hero
    stack, behind = table.seats[hero].stack, seats_after(table, hero)
    if stack > PUSH_FOLD_LIMIT * table.big_blind and not stated.spot.covered:
        theirs = table.seats[stated.villain].stack
        return message(
            "Swap stacks with the {seat}, who then covers you, and you shove {width}.",
            seat=table.position(stated.villain),
            width=_width(stated, {hero: theirs, stated.villain: stack}),
        )
    shorter, longer = (dict.fromkeys(behind, stack * share) for share in (_SHORTER, _LONGER))
    return message(
        "The same {stack} shoves {covering} if it covers all behind, {covered} if all cover it.",
        stack=stated.chips(stack),
        covering=_width(stated, shorter),
        covered=_width(stated, longer),
    )


def _width(stated: Stated, stacks: Mapping[int, float]) -> Text:
    """With these seats' stacks changed, and the rest of the field as it is."""
    spot, table = stated.spot, stated.table
    seats = tuple(
        replace(seat, stack=max(stacks.get(at, seat.stack), seat.ante + seat.blind))
        for at, seat in enumerate(table.seats)
    )
    added = sum(new.stack - old.stack for new, old in zip(seats, table.seats, strict=True))
    average = spot.average_stack + added / spot.players_left
    elsewhere = spot.stacks[len(seats) :]
    changed = replace(table, seats=seats)
    spot = Spot.at_table(spot.ladder, spot.players_left, average, changed, elsewhere)
    problem = replace(stated.problem, spot=against_biggest(spot, stated.hero))
    return whole_percent(100 * solved_shove_width(Stated(problem)))
