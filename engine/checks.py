"""Input checks shared by the engine.

`name` is always an argument's name as it is written in code, which no language translates.
"""

import math
from collections.abc import Iterable, Sequence
from decimal import Decimal
from numbers import Integral, Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.arrays import Floats, Numbers, Seats
from engine.errors import ArgumentError

MAX_PLAYERS = 2_000_000
# No sum or ratio of amounts between these limits can overflow.
_SMALLEST, _LARGEST = 1e-100, 1e100


def checked_payouts(payouts: Numbers) -> Floats:
    """The prizes from first place down. A ladder that rises is kept as given, never sorted."""
    return checked_amounts(payouts, "payouts")


def checked_stacks(stacks: Numbers) -> Floats:
    """A stack for each seat, of which at least one has chips."""
    chips = checked_amounts(stacks, "stacks")
    if not np.count_nonzero(chips):
        raise ArgumentError("every stack is zero: someone must have chips")
    return chips


def checked_per_seat(amounts: Numbers, name: str, players: int) -> Floats:
    """An amount for each seat, such as the antes or the bounties."""
    values = checked_amounts(amounts, name)
    if len(values) != players:
        raise ArgumentError(
            "{name} needs an entry for each of the {players:,} players, not {entries:,}",
            name=name,
            players=players,
            entries=len(values),
        )
    return values


def checked_amounts(amounts: Numbers, name: str, *, may_be_empty: bool = False) -> Floats:
    """The amounts as a new float64 array, which is the only kind that the kernels take."""
    values = _as_floats(amounts, name)
    if not len(values):
        if may_be_empty:
            return values
        raise ArgumentError("the list of {name} is empty", name=name)
    # Most lists have no zeros and no faults. On a short list argmin is far quicker than min, and it
    # finds a NaN just as min does.
    if values[values.argmin()] >= _SMALLEST and values[values.argmax()] <= _LARGEST:
        return values
    faulty = (values != 0) & ~((values >= _SMALLEST) & (values <= _LARGEST))
    if faulty.any():
        position = int(faulty.argmax())
        raise _bad_entry(name, position + 1, float(values[position]))
    return values


def checked_amount(value: float, name: str) -> float:
    """An amount that may be zero, such as an ante."""
    if not _as_float(value) >= 0:
        raise ArgumentError(
            "{name} must be a number, zero or above, not {value}", name=name, value=_shown(value)
        )
    return checked_positive(value, name) if value else 0.0


def checked_positive(value: float, name: str) -> float:
    amount = _as_float(value)
    if not amount > 0:
        raise ArgumentError(
            "{name} must be a number above zero, not {value}", name=name, value=_shown(value)
        )
    if math.isinf(amount):
        raise ArgumentError("{name} is infinite", name=name)
    if not _SMALLEST <= amount <= _LARGEST:
        raise ArgumentError(
            "{name} is out of range ({amount:g}): amounts run from {low:g} to {high:g}",
            name=name,
            amount=amount,
            low=_SMALLEST,
            high=_LARGEST,
        )
    return amount


def checked_fraction(value: float, name: str) -> float:
    if not 0 <= _as_float(value) <= 1:
        raise ArgumentError(
            "{name} must be a number from 0 to 1, not {value}", name=name, value=_shown(value)
        )
    return float(value)


def checked_players_left(players_left: int) -> int:
    if not _is_whole(players_left) or not 1 <= players_left <= MAX_PLAYERS:
        raise ArgumentError(
            "players left must be a whole number from 1 to {limit:,}, not {value}",
            limit=MAX_PLAYERS,
            value=_shown(players_left),
        )
    return int(players_left)


def checked_seat(seat: int, name: str, players: int) -> int:
    if not _is_whole(seat) or not 0 <= seat < players:
        raise ArgumentError(
            "{name}: a seat must be a whole number from 0 to {last:,}, not {value}",
            name=name,
            last=players - 1,
            value=_shown(seat),
        )
    return int(seat)


def checked_seats(seats: Seats, name: str, players: int) -> list[int]:
    """A list of seats with none repeated, in the order given."""
    if isinstance(seats, str | bytes) or not isinstance(seats, Iterable):
        raise ArgumentError(
            "{name} must be a list of seat numbers, not {value}", name=name, value=_shown(seats)
        )
    checked: dict[int, None] = {}
    for given in seats:
        seat = checked_seat(given, name, players)
        if seat in checked:
            raise ArgumentError("seat {seat} is listed more than once", seat=seat)
        checked[seat] = None
    return list(checked)


def checked_opponents(hero: int, villain: int, players: int) -> tuple[int, int]:
    hero = checked_seat(hero, "hero", players)
    villain = checked_seat(villain, "villain", players)
    if hero == villain:
        raise ArgumentError(
            "the hero and the villain must be different seats, not both {seat}", seat=hero
        )
    return hero, villain


def check_put_in(stacks: Floats, put_in: Floats) -> None:
    """Refuse a hand in which a seat has put in more than its stack."""
    # Amounts in big blinds may overshoot through rounding: 0.1 + 0.2 is more than 0.3.
    overdrawn = put_in > stacks * (1 + 1e-12)
    if overdrawn.any():
        seat = int(overdrawn.argmax())
        raise ArgumentError(
            "a stack of {stack:,.15g} cannot put in {chips:,.15g}: "
            "stacks include the blinds, bets and antes",
            stack=float(stacks[seat]),
            chips=float(put_in[seat]),
        )


def _as_floats(amounts: Numbers, name: str) -> Floats:
    if hasattr(amounts, "__array__"):
        array: NDArray[Any] = np.asarray(amounts)
        if array.ndim != 1:
            raise ArgumentError(
                "{name} must be a flat list of numbers, not of shape {shape}",
                name=name,
                shape=str(array.shape),
            )
        amounts = array
    elif isinstance(amounts, str | bytes) or not isinstance(amounts, Sequence):
        raise ArgumentError(
            "{name} must be a list of numbers, not {value}", name=name, value=_shown(amounts)
        )
    if len(amounts) > MAX_PLAYERS:
        raise ArgumentError(
            "{name} has {entries:,} entries: the limit is {limit:,}",
            name=name,
            entries=len(amounts),
            limit=MAX_PLAYERS,
        )
    # numpy would quietly read True and "5" as numbers.
    plain = (
        amounts.dtype.kind in "iuf"
        if isinstance(amounts, np.ndarray)
        else set(map(type, amounts)) <= {int, float, np.float64}
    )
    if not plain:
        for position, amount in enumerate(amounts, 1):
            if not _is_number(amount):
                raise _not_a_number(name, position, _shown(amount))
    try:
        return np.array(amounts, dtype=np.float64)
    except OverflowError:
        return np.array([_as_float(amount) for amount in amounts])


def _as_float(value: float) -> float:
    """The value as a float: NaN if it is not a number, and infinite if it is too large for one."""
    try:
        return float(value) if _is_number(value) else math.nan
    except OverflowError:
        return math.inf


def _bad_entry(name: str, position: int, amount: float) -> ArgumentError:
    if math.isnan(amount):
        return _not_a_number(name, position, "NaN")
    if math.isinf(amount):
        return ArgumentError("entry {position} of {name} is infinite", position=position, name=name)
    if amount < 0:
        return ArgumentError(
            "entry {position} of {name} is negative ({amount:,.15g})",
            position=position,
            name=name,
            amount=amount,
        )
    return ArgumentError(
        "entry {position} of {name} is out of range ({amount:g}): "
        "amounts run from {low:g} to {high:g}",
        position=position,
        name=name,
        amount=amount,
        low=_SMALLEST,
        high=_LARGEST,
    )


def _not_a_number(name: str, position: int, value: str) -> ArgumentError:
    return ArgumentError(
        "entry {position} of {name} is not a number: {value}",
        position=position,
        name=name,
        value=value,
    )


def _is_number(value: object) -> bool:
    return isinstance(value, Real | Decimal) and not isinstance(value, bool)


def _is_whole(value: object) -> bool:
    return isinstance(value, Integral) and not isinstance(value, bool)


def _shown(value: object) -> str:
    text = repr(value.item() if isinstance(value, np.generic) else value)
    return text if len(text) <= 40 else f"{text[:37]}..."
