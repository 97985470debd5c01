"""The players left and the average stack, checked against the stacks that are known."""

from collections.abc import Iterator, Sequence
from statistics import median

from drills.errors import InputError
from drills.lookup.query import Query
from drills.messages import Message, message
from engine.checks import MAX_PLAYERS
from trainer.forms.form import FieldError, MissingFieldError
from trainer.input.amounts import parse_count

_ROUNDED_AVERAGE = 0.02
_TINY_STACK, _TINY_TABLE = 1 / 500, 1 / 25
"""As shares of the average stack."""


def read_left(text: str) -> int:
    left = parse_count(text)
    if not 2 <= left <= MAX_PLAYERS:
        raise InputError(
            message(
                "Players left must be from 2 to {most}, not {left}.", most=MAX_PLAYERS, left=left
            )
        )
    return left


def size_field(
    stacks: Sequence[float], left: int | None, average: float | None
) -> tuple[int, float]:
    """Whichever is missing comes from the stacks, all of which have chips."""
    known, chips = len(stacks), float(sum(stacks))
    if left is None and average and abs(average * known / chips - 1) > _ROUNDED_AVERAGE:
        raise MissingFieldError("left", message("Give the players left, to go with that average."))
    left = left or known
    if left < 2:
        raise FieldError("stacks", message("A table needs two stacks with chips, or more."))
    if left < known:
        raise FieldError(
            "left",
            message("There are {known} stacks, but only {left} left.", known=known, left=left),
        )
    if average is None:
        return left, chips / known
    in_play = left * average
    if abs(chips / in_play - 1) > _ROUNDED_AVERAGE if left == known else chips >= in_play:
        clash = message(
            "These stacks hold {chips}, but {left} players averaging {average} have {all} in all.",
            chips=chips,
            left=left,
            average=average,
            all=in_play,
        )
        raise FieldError("average", clash)
    return left, average if left > known else chips / known


def oddities(query: Query) -> Iterator[Message]:
    """Figures that are possible, but more likely a slip."""
    entries, average = query.ladder.entries, query.average_stack
    if entries and query.players_left > entries:
        yield message("More are left than this ladder's {entries} entrants.", entries=entries)
    roles = [query.stacks[seat] for seat in (query.hero, query.villain) if seat is not None]
    stacks = [query.stacks[seat] for seat in query.live]
    if len(stacks) > 2 and median(stacks) < average * _TINY_TABLE:
        yield message("These stacks are tiny beside the average. Is a k or an m missing?")
    elif roles and min(roles) < average * _TINY_STACK:
        yield message("A stack of {stack} is tiny here. Is a k or an m missing?", stack=min(roles))
