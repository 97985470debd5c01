"""The players left and the average stack, checked against the stacks that are known."""

from collections.abc import Iterator, Sequence
from statistics import median

from drills.errors import FieldError, InputError
from drills.hands.notes import LobbyCount
from drills.messages import Message, message
from drills.tournament.situation import FOR_CHIPS, Situation, wrong_average
from engine.checks import MAX_PLAYERS
from trainer.forms.form import MissingFieldError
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
    """The players left and the average. The stacks, which all have chips, give what is missing."""
    known, chips = len(stacks), float(sum(stacks))
    is_tables_average = not average or abs(chips / (known * average) - 1) <= _ROUNDED_AVERAGE
    if left is None and not is_tables_average:
        raise MissingFieldError("left", message("Give the players left, to go with that average."))
    left = left or known
    if left < 2:
        raise FieldError("stacks", message("A table needs two stacks with chips, or more."))
    if average and left == known and not is_tables_average:
        raise wrong_average(chips, left, average)
    return left, average if average and left > known else chips / known


def oddities(spot: Situation) -> Iterator[Message]:
    """Stacks that are possible, but were more likely mistyped."""
    average = spot.average_stack
    roles = [spot.stacks[player] for player in (spot.hero, spot.villain) if player is not None]
    stacks = [spot.stacks[player] for player in spot.live]
    if len(stacks) > 2 and median(stacks) < average * _TINY_TABLE:
        yield message("These stacks are tiny beside the average. Is a k or an m missing?")
    elif roles and min(roles) < average * _TINY_STACK:
        yield message("A stack of {stack} is tiny here. Is a k or an m missing?", stack=min(roles))


def check_lobby_count(stacks: Sequence[float], count: LobbyCount) -> None:
    """Raise FieldError if a table with these stacks cannot be part of such a field."""
    Situation(FOR_CHIPS, *size_field(stacks, count.left, count.average), tuple(stacks))
