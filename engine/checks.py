"""Input checks shared by the engine. Their messages are shown to players as they are."""

import math
from collections.abc import Sequence
from decimal import Decimal
from numbers import Integral, Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.arrays import Floats, Numbers
from engine.ordinals import ordinal

MAX_PLAYERS = 2_000_000
# Between these, no sum or ratio of amounts can overflow.
_SMALLEST, _LARGEST = 1e-100, 1e100


def checked_payouts(payouts: Numbers) -> Floats:
    """The prizes from first place down. A ladder that rises is kept as given, never sorted."""
    return _checked_amounts(payouts, "payouts", "prize")


def checked_stacks(stacks: Numbers) -> Floats:
    """A stack for each seat, of which at least one has chips."""
    chips = _checked_amounts(stacks, "stacks", "stack")
    if not np.count_nonzero(chips):
        raise ValueError("every stack is zero: someone must have chips")
    return chips


def checked_per_seat(amounts: Numbers, name: str, players: int) -> Floats:
    """An amount for each seat, such as the antes or the bounties."""
    values = _checked_amounts(amounts, name, f"entry in {name}")
    if len(values) != players:
        raise ValueError(
            f"{name} needs an entry for each of the {players:,} players, not {len(values):,}"
        )
    return values


def checked_positive(value: float, name: str) -> float:
    if not _as_float(value) > 0:
        raise ValueError(f"{name} must be a number above zero, not {_shown(value)}")
    if not _SMALLEST <= _as_float(value) <= _LARGEST:
        raise ValueError(f"{name} is {_fault(_as_float(value))}")
    return float(value)


def checked_fraction(value: float, name: str) -> float:
    if not 0 <= _as_float(value) <= 1:
        raise ValueError(f"{name} must be a number from 0 to 1, not {_shown(value)}")
    return float(value)


def checked_players_left(players_left: int) -> int:
    if not _is_whole(players_left) or not 1 <= players_left <= MAX_PLAYERS:
        raise ValueError(
            f"players left must be a whole number from 1 to {MAX_PLAYERS:,}, "
            f"not {_shown(players_left)}"
        )
    return int(players_left)


def checked_seat(seat: int, name: str, players: int) -> int:
    if not _is_whole(seat) or not 0 <= seat < players:
        raise ValueError(
            f"{name} must be a whole number from 0 to {players - 1:,}, not {_shown(seat)}"
        )
    return int(seat)


def checked_opponents(hero: int, villain: int, players: int) -> tuple[int, int]:
    hero = checked_seat(hero, "the hero's seat", players)
    villain = checked_seat(villain, "the villain's seat", players)
    if hero == villain:
        raise ValueError(f"the hero and the villain must be different seats, not both {hero}")
    return hero, villain


def _checked_amounts(amounts: Numbers, name: str, each: str) -> Floats:
    values = _as_floats(amounts, name, each)
    # The usual case. On a short list argmin is far quicker than min, and it too finds a NaN.
    if values[values.argmin()] >= _SMALLEST and values[values.argmax()] <= _LARGEST:
        return values
    faulty = (values != 0) & ~((values >= _SMALLEST) & (values <= _LARGEST))
    if faulty.any():
        position = int(faulty.argmax())
        raise ValueError(f"the {ordinal(position + 1)} {each} is {_fault(values[position])}")
    return values


def _as_floats(amounts: Numbers, name: str, each: str) -> Floats:
    """A fresh float array, which is the only kind the kernels are compiled for."""
    if hasattr(amounts, "__array__"):
        array: NDArray[Any] = np.asarray(amounts)
        if array.ndim != 1:
            raise ValueError(f"{name} must be a flat list of numbers, not of shape {array.shape}")
        amounts = array
    elif isinstance(amounts, str | bytes) or not isinstance(amounts, Sequence):
        raise ValueError(f"{name} must be a list of numbers, not {_shown(amounts)}")
    if len(amounts) == 0:
        raise ValueError(f"the list of {name} is empty")
    if len(amounts) > MAX_PLAYERS:
        raise ValueError(f"{len(amounts):,} {name} are too many: the limit is {MAX_PLAYERS:,}")
    # numpy would quietly read True and "5" as numbers.
    plain = (
        amounts.dtype.kind in "iuf"
        if isinstance(amounts, np.ndarray)
        else set(map(type, amounts)) <= {int, float, np.float64}
    )
    if not plain:
        for position, amount in enumerate(amounts, 1):
            if not _is_number(amount):
                raise ValueError(
                    f"the {ordinal(position)} {each} is not a number: {_shown(amount)}"
                )
    try:
        return np.array(amounts, dtype=np.float64)
    except OverflowError:
        return np.array([_as_float(amount) for amount in amounts])


def _as_float(value: float) -> float:
    """NaN for what is not a number, and infinite for a whole number beyond the floats."""
    try:
        return float(value) if _is_number(value) else math.nan
    except OverflowError:
        return math.inf


def _fault(amount: float) -> str:
    if math.isnan(amount):
        return "not a number (NaN)"
    if math.isinf(amount):
        return f"infinite ({amount})"
    if amount < 0:
        return f"negative ({amount:,.15g})"
    return f"out of range ({amount:g}): amounts run from {_SMALLEST:g} to {_LARGEST:g}"


def _is_number(value: object) -> bool:
    return isinstance(value, Real | Decimal) and not isinstance(value, bool)


def _is_whole(value: object) -> bool:
    return isinstance(value, Integral) and not isinstance(value, bool)


def _shown(value: object) -> str:
    text = repr(value.item() if isinstance(value, np.generic) else value)
    return text if len(text) <= 40 else f"{text[:37]}..."
