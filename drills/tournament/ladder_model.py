"""A realistic ladder for any field, after Musco, Sviridenko and Thaler (arXiv 1601.04203)."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate

import numpy as np

from drills.figures import PERCENT, SEATS
from drills.notation import as_printed
from drills.tournament.ladder import MAX_PAID, Ladder, Tier
from engine.arrays import Floats

_MIN_CASH_IN_BUY_INS = 1.7


def model_ladder(
    entries: int, paid: int, first_prize: float | None = None, *, steepness: float = 1.0
) -> Ladder:
    """Prizes fall as a power of the place. Without `first_prize` they are shares of the pool."""
    if not 1 <= paid <= min(entries, MAX_PAID):
        raise ValueError(f"places paid must be from 1 to {min(entries, MAX_PAID):,}, not {paid:,}")
    if first_prize is not None and first_prize <= 0:
        raise ValueError("first prize must be above zero")
    shares = _pool_shares(entries, paid, steepness)
    prizes = shares * (100 if first_prize is None else first_prize / shares[0])
    top = as_printed(prizes[0]) if first_prize is None else first_prize
    tiers = tuple(
        Tier(
            first, last, min(top, as_printed(prizes[first - 1 : last].mean())) if first > 1 else top
        )
        for first, last in _tier_places(paid)
    )
    currency = PERCENT if first_prize is None else ""
    return Ladder(f"{entries:,} entries, {paid:,} paid", tiers, entries, currency, modelled=True)


def model_tournament(entries: int, paid: int, buy_in: float, steepness: float) -> Ladder:
    first_prize = as_printed(entries * buy_in * _first_share(paid, steepness))
    ladder = model_ladder(entries, paid, first_prize, steepness=steepness)
    kind = "sit and go" if entries < 45 else "tournament"
    return replace(ladder, name=f"${buy_in:,.0f} {kind}", currency="$")


def model_satellite(entries: int, seats: int) -> Ladder:
    tiers = (Tier(1, seats, 1.0),)
    return Ladder(f"Satellite for {seats} seats", tiers, entries, SEATS, modelled=True)


def _first_share(paid: int, steepness: float) -> float:
    """Near the built-in ladders: a half with 3 paid, 22% with 27, 12% with 1,500."""
    return 1.0 if paid == 1 else float(steepness * (0.11 + 0.78 / paid**0.6))


def _pool_shares(entries: int, paid: int, steepness: float) -> Floats:
    first = _first_share(paid, steepness)
    floor = min(_MIN_CASH_IN_BUY_INS / entries, 0.6 / paid)
    place = np.arange(1.0, paid + 1)
    low, high = 0.0, 8.0
    for _ in range(24):
        power = (low + high) / 2
        shares = floor + (first - floor) / place**power
        low, high = (power, high) if shares.sum() > 1 else (low, power)
    return shares


def _tier_places(paid: int) -> Iterator[tuple[int, int]]:
    """A prize for each place at the final table, then ever wider tiers."""
    sizes = [1] * 9 + [3, 3, 3, 9, 9, 9, 9]
    while sum(sizes) < paid:
        sizes.append(9 * (sum(sizes) // 36))
    for last, size in zip(accumulate(sizes), sizes, strict=True):
        if last - size < paid:
            yield last - size + 1, min(last, paid)
