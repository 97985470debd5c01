"""Numbers with their units, and the rounding that they are printed with.

`trainer.language` writes them. Nothing here makes text, so nothing here depends on a language.
"""

from dataclasses import dataclass
from enum import Enum, auto

PERCENT = "%"
SEATS = "seats"
"""The two currencies that are not money."""


class Unit(Enum):
    NUMBER = auto()
    CHIPS = auto()
    BIG_BLINDS = auto()
    MONEY = auto()
    BF = auto()
    POINTS = auto()
    """Percentage points, as RP is."""
    PERCENT = auto()
    """A percentage, 0 to 100."""
    PLACE = auto()


@dataclass(frozen=True)
class Figure:
    value: float
    unit: Unit = Unit.NUMBER
    currency: str = ""
    in_full: bool = False
    """Whether to show every whole digit, in place of the usual three."""
    signed: bool = False

    def __format__(self, spec: str) -> str:
        raise TypeError("a figure is a parameter of a message, not a part of an f-string")


@dataclass(frozen=True)
class Units:
    """What one tournament counts its chips and its prizes in."""

    currency: str = ""
    in_big_blinds: bool = False

    def chips(self, value: float) -> Figure:
        return Figure(value, Unit.BIG_BLINDS if self.in_big_blinds else Unit.CHIPS)

    def money(self, value: float, *, in_full: bool = False) -> Figure:
        return Figure(value, Unit.MONEY, self.currency, in_full)

    def figure(self, value: float, unit: Unit) -> Figure:
        return self.chips(value) if unit is Unit.CHIPS else Figure(value, unit, self.currency)


def big_blinds(value: float) -> Figure:
    return Figure(value, Unit.BIG_BLINDS)


def bubble_factor(bf: float) -> Figure:
    return Figure(bf, Unit.BF)


def points(value: float, *, signed: bool = False) -> Figure:
    return Figure(value, Unit.POINTS, signed=signed)


def percent(value: float) -> Figure:
    return Figure(value, Unit.PERCENT)


def place(number: int) -> Figure:
    return Figure(number, Unit.PLACE)


def significant(value: float, digits: int) -> float:
    """Round as a person would, halves away from zero.

    >>> significant(180_900_000, 2), significant(0.125, 2)
    (180000000.0, 0.13)
    """
    return float(f"{value * (1 + 1e-12):.{digits}g}")


def as_printed(value: float) -> float:
    """An amount or a plain number as the player sees it, so that working can follow on from it."""
    return significant(value, 3)


def bf_as_printed(bf: float) -> float:
    return round(bf + 1e-12, bf_decimals(bf))


def bf_decimals(bf: float) -> int:
    """Enough decimals to show at least two digits of BF − 1."""
    over = abs(bf - 1)
    if 0.00005 <= over < 0.00995:
        return 4
    return 3 if 0.00995 <= over < 0.0995 else 2


def points_as_printed(value: float) -> float:
    return round(value + (1e-12 if value > 0 else -1e-12), points_decimals(value))


def points_decimals(value: float) -> int:
    return 2 if abs(value) + 1e-12 < 0.995 else 1
