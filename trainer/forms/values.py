"""Parses and checks the form's values: the stacks, the players left and the average."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest
from statistics import median
from typing import NamedTuple

from drills.errors import FieldError, InputError
from drills.lookup.stacks import ParsedStacks
from drills.messages import Message, message, plural
from drills.tournament.played_hand import PlayedHand
from drills.tournament.situation import (
    Situation,
    wrong_average,
)
from drills.tournament.table import Blinds, Seat
from engine.checks import MAX_PLAYERS
from trainer.forms.form import MissingFieldError
from trainer.input.amounts import parse_amount, parse_count
from trainer.input.hands.reader import choose_hand, read_hands
from trainer.input.stacks.reader import read_stacks
from trainer.input.text import quote

_ROUNDED_AVERAGE = 0.02
_TINY_STACK, _TINY_TABLE = 1 / 500, 1 / 25
"""A stack, or a table's median, is tiny below this share of the average stack."""


class Seating(NamedTuple):
    """The values of the Stacks, You, Villain and Blinds fields, which depend on each other."""

    stacks: ParsedStacks
    """It includes the hero and the villain, as far as the form names them."""
    listed: int
    """How many of the seats came from the Stacks field. You and Villain added any others."""
    blinds: Blinds | None
    big_blind: float | None


def read_chips(text: str, big_blind: float | None) -> float:
    chips = parse_amount(text, big_blind=big_blind)
    if chips == 0:
        raise InputError(message("{text} must be above zero.", text=quote(text)))
    return chips


def read_stack_list(text: str, big_blind: float | None) -> ParsedStacks:
    counts = read_stacks(text, big_blind=big_blind)
    rows = zip_longest(counts.stacks, counts.names, counts.bounties)
    return ParsedStacks(
        tuple(Seat(stack, name, bounty=bounty) for stack, name, bounty in rows),
        in_big_blinds=counts.in_big_blinds,
        blinds=counts.blinds,
        currency=counts.currency if counts.bounties else "",
        notes=counts.notes,
        elsewhere=counts.elsewhere,
    )


def read_history(text: str, which: str | None = None) -> tuple[PlayedHand, ParsedStacks]:
    hands = read_hands(text)
    hand = choose_hand(hands, which)
    return hand, replace(ParsedStacks.of_hand(hand), notes=skipped_hands(hands.skipped))


def skipped_hands(reasons: tuple[Message, ...]) -> tuple[Message, ...]:
    if not reasons:
        return ()
    return plural("Skipped {count} hand.", "Skipped {count} hands.", len(reasons)), reasons[0]


def read_left(text: str) -> int:
    left = parse_count(text)
    if not 2 <= left <= MAX_PLAYERS:
        raise InputError(
            message(
                "Players left must be from 2 to {most}, not {left}.", most=MAX_PLAYERS, left=left
            )
        )
    return left


def field_size(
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


def typo_warnings(spot: Situation) -> Iterator[Message]:
    """Stacks that are possible, but were more likely mistyped."""
    average = spot.average_stack
    roles = [spot.stacks[player] for player in (spot.hero, spot.villain) if player is not None]
    stacks = [spot.stacks[player] for player in spot.live]
    if len(stacks) > 2 and median(stacks) < average * _TINY_TABLE:
        yield message("These stacks are tiny beside the average. Is a k or an m missing?")
    elif roles and min(roles) < average * _TINY_STACK:
        yield message("A stack of {stack} is tiny here. Is a k or an m missing?", stack=min(roles))
