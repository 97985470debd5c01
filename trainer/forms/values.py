"""Parses and checks the form's values: stacks, players left and bounties."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest
from statistics import fmean, median
from typing import NamedTuple

from drills.errors import FieldError, InputError
from drills.lookup.stacks import ParsedStacks
from drills.messages import Message, message, plural
from drills.tournament.played_hand import PlayedHand
from drills.tournament.situation import (
    PKO_CASH_SHARE,
    Bounties,
    Situation,
    wrong_average,
)
from drills.tournament.table import Blinds, Seat
from engine.checks import MAX_PLAYERS
from trainer.forms.form import MissingFieldError
from trainer.input.amounts import parse_amount, parse_count
from trainer.input.files import read_source
from trainer.input.hands.reader import choose_hand, read_hands
from trainer.input.stacks.reader import ChipCounts, read_stacks
from trainer.input.text import quote

_ROUNDED_AVERAGE = 0.02
_TINY_STACK, _TINY_TABLE = 1 / 500, 1 / 25
"""A stack, or a table's median, is tiny below this share of the average stack."""
CASH_SHARES = {"ko": 1.0, "pko": PKO_CASH_SHARE, "pko-cash": PKO_CASH_SHARE, "mystery": 1.0}
"""With "pko-cash", each figure is only the half that a knockout pays, as GGPoker shows it."""


class Seating(NamedTuple):
    """The values of the Stacks, You, Villain and Blinds fields, which depend on each other."""

    stacks: ParsedStacks
    """It includes the hero and the villain, as far as the form names them."""
    listed: int
    """How many of the seats came from the Stacks field. You and Villain added any others."""
    blinds: Blinds | None
    big_blind: float | None


class FormValues(NamedTuple):
    """A tournament's figures, parsed but not yet checked against each other."""

    seating: Seating
    left: int | None
    average: float | None
    bounties: ChipCounts | None
    bounty_type: str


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


def read_bounties(text: str) -> ChipCounts | None:
    return read_stacks(read_source(text), bounties=True) if text.strip() else None


def with_bounties(spot: Situation, values: FormValues) -> tuple[Situation, list[Message]]:
    """The situation with the form's bounties, and a warning if it has to stay plain ICM."""
    parsed, kind = values.seating.stacks, values.bounty_type
    heads, currency = tuple(seat.bounty for seat in parsed.seats), parsed.currency
    if typed := values.bounties:
        if typed.in_big_blinds:
            raise InputError(message("Bounties are money, not big blinds."))
        heads, currency = _for_each_seat(typed.stacks, spot, values.seating.listed), typed.currency
    cash_share = CASH_SHARES.get(kind, spot.ladder.cash_share)
    if all(head is None for head in heads):
        no_bounties = message("No bounties were given: this is plain ICM.")
        return spot, [] if cash_share is None else [no_bounties]
    if cash_share is None:
        no_type = message("This is plain ICM until the bounties have a type: KO, PKO or mystery.")
        return spot, [no_type]

    if kind == "pko-cash":
        heads = tuple(cash and cash / cash_share for cash in heads)
    known = len(spot.stacks)
    spot = replace(spot, bounties=Bounties(heads[:known], cash_share, currency, *heads[known:]))
    if kind == "mystery" and spot.heads is not None:
        envelope = float(spot.heads.sum()) / spot.players_left
        spot = replace(spot, bounties=Bounties((envelope,) * known, cash_share, currency))
    return spot, []


def _for_each_seat(heads: tuple[float, ...], spot: Situation, listed: int) -> tuple[float, ...]:
    """A head for each seat, and perhaps a last one for the players whose stacks are unknown."""
    seats = len(spot.stacks)
    if len(heads) == 1:
        return heads * seats
    by_role = _by_role(heads, spot)
    if len(heads) in (seats, seats + 1):
        # Seats that You and Villain added have no order that the player could see.
        if by_role and listed < seats and by_role[:seats] != heads[:seats]:
            raise InputError(
                message(
                    "These could start with your bounty or with the table's first. "
                    "List every stack in the table, yours too, and give a bounty for each."
                )
            )
        return heads
    if by_role:
        return by_role
    raise InputError(
        plural(
            "There are {heads} bounties for {count} stack; give one for each.",
            "There are {heads} bounties for {count} stacks; give one for each.",
            seats,
            heads=len(heads),
        )
    )


def _by_role(heads: tuple[float, ...], spot: Situation) -> tuple[float, ...] | None:
    """Take the heads as the hero's, the villain's, and perhaps the average of the rest."""
    if not spot.has_pair or len(heads) not in (2, 3):
        return None
    rest = heads[2] if len(heads) == 3 else fmean(heads)
    named = dict(zip(spot.pair, heads, strict=False))
    return (*(named.get(seat, rest) for seat in range(len(spot.stacks))), rest)
