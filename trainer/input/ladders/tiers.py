"""From places and prizes as they were written to a ladder, naming the line of any typo."""

from collections.abc import Sequence
from typing import NamedTuple

from drills.figures import PERCENT, SEATS
from drills.tournament.ladder import MAX_PAID, Ladder, Tier
from trainer.input.amounts import BIG_BLINDS
from trainer.input.errors import InputError, on_line, quote
from trainer.input.quantities import common_unit, read_quantities
from trainer.input.text import NumberedLine

TICKET = "ticket"
"""Stands for the prize where it is a seat of no stated value."""


class Payout(NamedTuple):
    """A tier whose prize is still text."""

    first: int
    last: int
    prize: NumberedLine


def in_order(prizes: Sequence[NumberedLine]) -> list[Payout]:
    return [Payout(place, place, prize) for place, prize in enumerate(prizes, 1)]


def build_ladder(payouts: Sequence[Payout], unit: str = "") -> Ladder:
    """An unnamed ladder from tiers in any order; `unit` is for prizes that show none."""
    payouts = sorted(payouts, key=lambda payout: payout.first)
    _check_places(payouts)
    values, unit = _values([payout.prize for payout in payouts], unit)
    tiers: list[Tier] = []
    for index, (payout, value) in enumerate(zip(payouts, values, strict=True)):
        if index and value > values[index - 1]:
            above = payouts[index - 1].prize
            raise payout.prize.error(
                f"for place {payout.first:,} is more than {quote(above.text)} for the place above "
                f"(line {above.number:,}); check both for a typo."
            )
        if tiers and tiers[-1].prize == value:
            tiers[-1] = Tier(tiers[-1].first, payout.last, value)
        elif value:
            tiers.append(Tier(payout.first, payout.last, value))
    if not tiers:
        raise InputError('No prizes were found; write them like "50, 30, 20" or "1st $500".')
    return Ladder("", tuple(tiers), currency=unit)


def _check_places(payouts: Sequence[Payout]) -> None:
    expected, previous_line = 1, 0
    for first, last, (line, _) in payouts:
        if first < 1 or last < first:
            raise on_line(line, f"{first}-{last} is not a range of places; check it for a typo.")
        if last > MAX_PAID:
            raise on_line(line, f"place {last:,} is past the limit of {MAX_PAID:,} paid places.")
        if first < expected:
            raise on_line(
                line, f"place {first:,} is also paid on line {previous_line:,}; remove the overlap."
            )
        if first > expected:
            gap = f"places {expected:,}-{first - 1:,}"
            gap = f"place {expected:,}" if first == expected + 1 else gap
            raise on_line(line, f"there is no prize for {gap} above this one; fill the gap.")
        expected, previous_line = last + 1, line


def _values(prizes: list[NumberedLine], unit: str) -> tuple[list[float], str]:
    tickets = [prize for prize in prizes if prize.text == TICKET]
    if tickets and len(tickets) == len(prizes):
        return [1.0] * len(prizes), SEATS
    if tickets:
        raise on_line(tickets[0].number, "a ticket stands among cash prizes; write its value.")
    figures = read_quantities(prizes)
    unit = common_unit(prizes, figures) or unit
    if unit == BIG_BLINDS:
        raise prizes[0].error(f"begins a list in big blinds; prizes are money or {PERCENT}.")
    return [figure.value for figure in figures], unit
