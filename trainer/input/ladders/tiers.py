"""Building a ladder from places and prizes as they were written, and naming the line of a typo."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from drills.errors import InputError
from drills.figures import SEATS
from drills.messages import message
from drills.tournament.ladder import MAX_PAID, Ladder, Tier
from trainer.input.amounts import BIG_BLINDS, CURRENCY, CURRENCY_AFTER, looks_like_amount
from trainer.input.lists import common_unit, read_quantities
from trainer.input.text import NumberedLine, has_digit, quote

TICKET = "ticket"
"""This text stands for a prize that is a tournament seat of no stated value."""
_REMARK = re.compile(r"\([^()]{0,80}\)|\b(?:each|apiece|per (?:player|place))\b|各", re.IGNORECASE)
TICKET_WORD = re.compile(r"\b(?:tickets?|seats?|packages?)\b", re.IGNORECASE)
_CELL_BREAK = re.compile(r"[\t|;:=\"]|,(?!\d)|(?<!\d),| -+ |  | (?=[\d.,]{1,9} ?%)")
_LEADING_CURRENCY = re.compile(rf"(?<![a-z\d]){CURRENCY}\d", re.IGNORECASE)
MONEY = re.compile(rf"(?<![a-z]){CURRENCY} ?\d|\d ?{CURRENCY_AFTER}(?![a-z])", re.IGNORECASE)


class RawTier(NamedTuple):
    """A tier whose prize is still text."""

    first: int
    last: int
    prize: NumberedLine


def prize_in(cell: NumberedLine) -> NumberedLine:
    """The prize, from among the names, notes and percentages that may stand beside it."""
    if looks_like_amount(cell.text):
        return cell
    text = TICKET_WORD.sub("\t", _REMARK.sub("\t", cell.text))
    parts = [part for raw in _CELL_BREAK.split(text) if (part := raw.strip(" *"))]
    amounts = [part for part in map(_without_name, parts) if part]
    amounts = [amount for amount in amounts if not amount.endswith("%")] or amounts
    if amounts and MONEY.search(amounts[-1]):
        # A bare number ahead of the money is a count of players or a screen name.
        amounts = list(filter(MONEY.search, amounts))
    if len(amounts) > 1:
        raise cell.error(
            message(
                '{text} holds several amounts; keep one, or add a header with a "Prize" column.'
            )
        )
    if not amounts and TICKET_WORD.search(cell.text) and not has_digit(cell.text):
        return NumberedLine(cell.number, TICKET)
    return NumberedLine(cell.number, amounts[0]) if amounts else cell


def _without_name(part: str) -> str:
    """The amount that ends the text, as in "Ann Lee $500"; empty if there is none."""
    if looks_like_amount(part):
        return part
    # Everything after a currency sign is kept, so that a typo there is refused and not skipped.
    if sign := _LEADING_CURRENCY.search(part):
        return part[sign.start() :]
    named = re.fullmatch(r"(?:[^\d\s]\S* )+(\d.*)", part)
    if named and looks_like_amount(named[1]):
        return named[1]
    return part if MONEY.search(part) else ""


def in_order(prizes: Sequence[NumberedLine]) -> list[RawTier]:
    """One tier for each prize, from first place down."""
    return [RawTier(place, place, prize) for place, prize in enumerate(prizes, 1)]


def build_ladder(payouts: Sequence[RawTier], unit: str = "") -> Ladder:
    """An unnamed ladder from tiers in any order; `unit` is for prizes that show none."""
    payouts = sorted(payouts, key=lambda payout: payout.first)
    _check_places(payouts)
    values, unit = _values([payout.prize for payout in payouts], unit)
    tiers: list[Tier] = []
    for index, (payout, value) in enumerate(zip(payouts, values, strict=True)):
        if index and value > values[index - 1]:
            above = payouts[index - 1].prize
            raise payout.prize.error(
                message(
                    "{text} for place {place} is more than {above} for the place above "
                    "(line {line}); check both for a typo.",
                    place=payout.first,
                    above=quote(above.text),
                    line=above.number,
                )
            )
        if tiers and tiers[-1].prize == value:
            tiers[-1] = Tier(tiers[-1].first, payout.last, value)
        elif value:
            tiers.append(Tier(payout.first, payout.last, value))
    if not tiers:
        raise InputError(
            message('No prizes were found; write them like "50, 30, 20" or "1st $500".')
        )
    return Ladder("", tuple(tiers), currency=unit)


def _check_places(payouts: Sequence[RawTier]) -> None:
    expected, previous_line = 1, 0
    for first, last, line in payouts:
        if first < 1 or last < first:
            raise line.error(
                message(
                    "{first}-{last} is not a range of places; check it for a typo.",
                    first=first,
                    last=last,
                )
            )
        if last > MAX_PAID:
            raise line.error(
                message(
                    "Place {place} is past the limit of {most} paid places.",
                    place=last,
                    most=MAX_PAID,
                )
            )
        if first < expected:
            raise line.error(
                message(
                    "Place {place} is also paid on line {line}; remove the overlap.",
                    place=first,
                    line=previous_line,
                )
            )
        if first == expected + 1:
            raise line.error(
                message(
                    "There is no prize for place {place} above this one; fill the gap.",
                    place=expected,
                )
            )
        if first > expected:
            raise line.error(
                message(
                    "There is no prize for places {first}-{last} above this one; fill the gap.",
                    first=expected,
                    last=first - 1,
                )
            )
        expected, previous_line = last + 1, line.number


def _values(prizes: list[NumberedLine], unit: str) -> tuple[list[float], str]:
    tickets = [prize for prize in prizes if prize.text == TICKET]
    if tickets and len(tickets) == len(prizes):
        return [1.0] * len(prizes), SEATS
    if tickets:
        raise tickets[0].error(message("A ticket stands among cash prizes; write its value."))
    quantities = read_quantities(prizes)
    unit = common_unit(prizes, quantities) or unit
    if unit == BIG_BLINDS:
        raise prizes[0].error(
            message("{text} begins a list in big blinds; prizes are money or percentages.")
        )
    return [each.value for each in quantities], unit
