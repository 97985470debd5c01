"""Models a likely ladder for a tournament whose real one is not known.

Real prizes fall by a steady ratio over the final table. From ninth place they fall roughly as a
power of the place, and level out towards the min cash.
"""

import math
from bisect import bisect
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from drills.errors import InputError
from drills.figures import PERCENT, SEATS, Units, as_printed
from drills.messages import message
from drills.tournament.ladder import MAX_PAID, Ladder, Tier
from drills.tournament.titles import field_title, satellite_title, stored_name, tournament_title

FINAL_TABLE = 9
_RANGE_OF_STEEPNESS = (0.75, 1.3)
_RANGE_OF_TOPS = ((1.2, 1.47, 1.3), (1.85, 1.28, 0.7))
"""Other final tables, as (first_to_second, ratio, bow). With a known pool, these vary the most."""
_MOST_OF_THE_FALL = 0.9
"""The final table's largest share of the fall from first prize to the min cash, in logs."""
_POOL_TOLERANCE = 0.01
_SMALLEST_FITTED_FIELD = 176
_USUAL_SHARE_PAID = 0.15
_FEWEST_ENTRIES_TO_PAY = (1, 5, 7, 16, 27)
"""The smallest fields that usually pay one place, two places, and so on."""


class LadderShape(NamedTuple):
    first_to_second: float
    ratio: float
    """The ratio of each prize to the next, from second place to ninth."""
    min_cash_in_buy_ins: float
    """This counts only the part of a buy-in that goes to these prizes."""
    levelling: float
    """How soon prizes level out. It fades as more are paid, leaving a plain power of the place."""
    bow: float = 1.0
    """Below 1, more of the fall from second place to ninth comes near second."""

    def steepened(self, steepness: float) -> "LadderShape":
        return LadderShape(
            self.first_to_second ** (steepness**2),
            self.ratio**steepness,
            self.min_cash_in_buy_ins / steepness**1.5,
            self.levelling * steepness**5,
            self.bow,
        )

    def fall_to(self, place: float) -> float:
        """The log of first prize over the prize for this place at the final table."""
        steps = FINAL_TABLE - 2
        taken: float = steps * (max(place - 2, 0) / steps) ** self.bow
        return math.log(self.first_to_second) + taken * math.log(self.ratio) if place > 1 else 0.0


USUAL_LADDER_SHAPE = LadderShape(1.5, 1.39, 1.87, 177)
"""The medians of the built-in ladders; `python -m tests.benchmarks.ladder_model` fits them."""


class FieldEffect(NamedTuple):
    """The larger the field, the fewer buy-ins a min cash is worth."""

    usual_entries: float
    power: float

    def on(self, shape: LadderShape, entries: int) -> LadderShape:
        scale = (max(entries, _SMALLEST_FITTED_FIELD) / self.usual_entries) ** self.power
        return shape._replace(min_cash_in_buy_ins=shape.min_cash_in_buy_ins * scale)


FIELD_EFFECT = FieldEffect(297, -0.049)
"""The same benchmark fits these figures."""


@dataclass(frozen=True)
class PrizeCurve:
    """Prizes in min cashes, from `depth` for first place down to 1."""

    paid: int
    shape: LadderShape
    depth: float = 1.0
    sag: float = 1.0
    """Above 1, the places between first and last are paid less."""

    def prizes(self) -> list[float]:
        """The prize of each tier."""
        whole_fall = max(math.log(self.depth), 1e-9)
        at_the_table = min(self.shape.fall_to(FINAL_TABLE) / whole_fall, _MOST_OF_THE_FALL)
        if self.paid <= FINAL_TABLE:
            at_the_table = 1.0
        # On a log scale, from 1 for first prize to 0 for the min cash.
        heights = (
            at_the_table * within + (1 - at_the_table) * below
            for within, below in _falls_to_come(self.paid, self.shape)
        )
        return [self.depth ** (height**self.sag) for height in heights]

    def total(self) -> float:
        tiers = zip(_tier_places(self.paid), self.prizes(), strict=True)
        return sum((last - first + 1) * prize for (first, last), prize in tiers)

    def deepened_to(self, total: float) -> "PrizeCurve":
        depth = find_root(
            lambda depth: replace(self, depth=depth).total() - total, 1, max(total, 1)
        )
        return replace(self, depth=depth)

    def bent_to(self, total: float) -> "PrizeCurve":
        """Match this total with both ends fixed: adjust the places after ninth, then all."""

        def levelled(levelling: float) -> PrizeCurve:
            return replace(self, shape=self.shape._replace(levelling=levelling))

        bent = levelled(find_root(lambda at: total - levelled(at).total(), 0.01, 8 * self.paid))
        return replace(
            bent, sag=find_root(lambda at: total - replace(bent, sag=at).total(), 1e-3, 1e3)
        )


def model_ladder(
    entries: int,
    paid: int,
    first_prize: float | None = None,
    *,
    min_cash: float | None = None,
    pool: float | None = None,
    shape: LadderShape | None = None,
) -> Ladder:
    """Each amount that is given is kept. With none, the prizes are percentages of the pool."""
    given = {"first": first_prize, "min-cash": min_cash, "pool": pool}
    _check(entries, paid, first_prize, min_cash, pool)
    shape = shape or FIELD_EFFECT.on(USUAL_LADDER_SHAPE, entries)
    curve, min_prize = _fit(PrizeCurve(paid, shape), entries, first_prize, min_cash, pool)
    top = (
        first_prize
        or (min_cash or pool if paid == 1 else None)
        or as_printed(curve.depth * min_prize)
    )
    bottom = min(min_cash or as_printed(min_prize), top)
    prizes = [min(top, max(bottom, as_printed(prize * min_prize))) for prize in curve.prizes()]
    prizes[-1], prizes[0] = bottom, top
    tiers = (Tier(*at, prize) for at, prize in zip(_tier_places(paid), prizes, strict=True))
    ladder = Ladder(
        stored_name(field_title(entries, paid)),
        tuple(tiers),
        entries,
        currency="" if any(given.values()) else PERCENT,
        source=" ".join(name for name, amount in given.items() if amount),
        modelled=True,
    )
    if pool and abs(ladder.total / pool - 1) > _POOL_TOLERANCE:
        raise InputError(
            message(
                "These prizes can't add up to a pool of {pool}: the nearest is {total}. "
                "Check the amounts and the places paid.",
                pool=Units().money(pool, in_full=True),
                total=Units().money(ladder.total),
            )
        )
    return ladder


def usual_paid(entries: int) -> int:
    """How many places a field of this size usually pays: about 15%, and more in a sit and go.

    >>> [usual_paid(entries) for entries in (3, 6, 9, 18, 45, 800)]
    [1, 2, 3, 4, 7, 120]
    """
    return max(round(_USUAL_SHARE_PAID * entries), bisect(_FEWEST_ENTRIES_TO_PAY, entries))


def likely_ladders(ladder: Ladder) -> tuple[Ladder, ...]:
    """A flatter and a steeper ladder, then two other final tables; none for a real ladder.

    Each keeps the amounts that the player gave.
    """
    if not ladder.modelled or ladder.currency == SEATS or not ladder.entries:
        return ()
    given = ladder.source.split() or ["pool" if ladder.currency == PERCENT else "first"]
    entries = max(ladder.entries, ladder.paid)
    usual = FIELD_EFFECT.on(USUAL_LADDER_SHAPE, entries)
    shapes = [*map(usual.steepened, _RANGE_OF_STEEPNESS)] + [
        usual._replace(first_to_second=first_to_second, ratio=ratio, bow=bow)
        for first_to_second, ratio, bow in _RANGE_OF_TOPS
    ]
    others = (
        model_ladder(
            entries,
            ladder.paid,
            ladder.prize(1) if "first" in given else None,
            min_cash=ladder.prize(ladder.paid) if "min-cash" in given else None,
            pool=ladder.total if "pool" in given else None,
            shape=shape,
        )
        for shape in shapes
    )
    return tuple(replace(ladder, tiers=other.tiers) for other in others)


def is_of_the_first_model(ladder: Ladder) -> bool:
    """Whether the first release modelled it. That paid first twice second, and noted no source."""
    if not (ladder.modelled and ladder.entries) or ladder.source or ladder.currency == SEATS:
        return False
    return ladder.tiers != model_ladder(max(ladder.entries, ladder.paid), ladder.paid).tiers


def model_tournament(entries: int, paid: int, buy_in: float, steepness: float) -> Ladder:
    shape = USUAL_LADDER_SHAPE.steepened(steepness)
    ladder = model_ladder(entries, paid, pool=entries * buy_in, shape=shape)
    return replace(ladder, name=stored_name(tournament_title(entries, buy_in)), currency="$")


def model_satellite(entries: int, seats: int) -> Ladder:
    tiers = (Tier(1, seats, 1.0),)
    return Ladder(stored_name(satellite_title(seats)), tiers, entries, SEATS, modelled=True)


def find_root(rising: Callable[[float], float], low: float, high: float) -> float:
    """Where a rising function crosses zero, or else the nearer end of the interval."""
    for _ in range(20):
        middle = math.sqrt(low * high)
        low, high = (middle, high) if rising(middle) < 0 else (low, middle)
    return math.sqrt(low * high)


def _check(
    entries: int, paid: int, first_prize: float | None, min_cash: float | None, pool: float | None
) -> None:
    if not 1 <= paid <= (most := min(entries, MAX_PAID)):
        raise InputError(
            message("Places paid must be from 1 to {most}, not {paid}.", most=most, paid=paid)
        )
    if any(amount is not None and amount <= 0 for amount in (first_prize, min_cash, pool)):
        raise InputError(message("First prize, the min cash and the pool must be above zero."))
    if first_prize and min_cash and min_cash > first_prize:
        raise InputError(message("The min cash can't be more than first prize."))
    if first_prize and min_cash and paid == 1 and min_cash != first_prize:
        raise InputError(message("With one place paid, the min cash is first prize."))
    if first_prize and pool and paid > 1 and first_prize >= pool:
        raise InputError(message("First prize must be less than the pool."))


def _fit(
    curve: PrizeCurve, entries: int, first: float | None, min_cash: float | None, pool: float | None
) -> tuple[PrizeCurve, float]:
    """The curve through the amounts that are known, and its min cash."""
    paid = curve.paid
    if paid == 1:
        return curve, first or min_cash or pool or 100
    if first and min_cash:
        curve = replace(curve, depth=first / min_cash)
        return curve.bent_to(pool / min_cash) if pool else curve, min_cash
    if min_cash and pool:
        return curve.deepened_to(pool / min_cash), min_cash
    # However few or many are paid, a min cash stays within these shares of the average prize.
    total = paid / min(max(curve.shape.min_cash_in_buy_ins * paid / entries, 0.15), 0.7)
    if first and pool:
        return _between(curve, first, pool, likely_min_prize=pool / total)
    curve = curve.deepened_to(total)
    return curve, min_cash or (first / curve.depth if first else (pool or 100) / total)


def _between(
    curve: PrizeCurve, first: float, pool: float, likely_min_prize: float
) -> tuple[PrizeCurve, float]:
    """The likely min cash, unless first prize leaves too little or too much of the pool for it."""
    average_of_the_rest = (pool - first) / (curve.paid - 1)
    min_prize = (
        average_of_the_rest if curve.paid == 2 else min(likely_min_prize, 0.7 * average_of_the_rest)
    )
    bent = replace(curve, depth=max(first / min_prize, 1)).bent_to(pool / min_prize)
    if min_prize <= first and (bent.sag > 0.7 or curve.paid == 2):
        return bent, min_prize
    depth = find_root(lambda at: pool / first - replace(curve, depth=at).total() / at, 1, 1e12)
    return replace(curve, depth=depth), first / depth


@lru_cache(maxsize=8)
def _tier_places(paid: int) -> tuple[tuple[int, int], ...]:
    """A prize for each place at the final table, then ever wider tiers."""
    sizes = [1] * FINAL_TABLE + [3, 3, 3, 9, 9, 9, 9]
    while sum(sizes) < paid:
        sizes.append(9 * (sum(sizes) // 36))
    ends = zip(accumulate(sizes), sizes, strict=True)
    return tuple((last - size + 1, min(last, paid)) for last, size in ends if last - size < paid)


@lru_cache(maxsize=8)
def _falls_to_come(paid: int, shape: LadderShape) -> tuple[tuple[float, float], ...]:
    """For each tier, the share still to come of the fall at the final table, and of that below."""

    def to_come(place: float) -> tuple[float, float]:
        if place <= FINAL_TABLE:
            return 1 - shape.fall_to(place) / shape.fall_to(min(paid, FINAL_TABLE)), 1.0
        to_go = math.log(paid / place) / math.log(paid / FINAL_TABLE)
        return 0.0, to_go ** (1 + shape.levelling / paid)

    *upper, _ = _tier_places(paid)
    return (*(to_come(math.sqrt(first * last)) for first, last in upper), (0.0, 0.0))
