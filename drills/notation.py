"""How numbers are written, on every screen and in every worked step."""

import math
from dataclasses import dataclass
from enum import Enum, auto

from drills.figures import PERCENT, SEATS

UNDEFINED = "none"
MINUS = "−"
_SUFFIXES = ((1e9, "b"), (1e6, "m"), (1e3, "k"))


class Unit(Enum):
    CHIPS = auto()
    MONEY = auto()
    NUMBER = auto()
    BF = auto()
    POINTS = auto()
    """Percentage points, as RP is."""
    PERCENT = auto()
    """A percentage, 0 to 100."""
    CHOICE = auto()
    """The position of one of a step's choices."""


def significant(value: float, digits: int) -> float:
    """Round as a person would, halves away from zero.

    >>> significant(180_900_000, 2), significant(0.125, 2)
    (180000000.0, 0.13)
    """
    return float(f"{value * (1 + 1e-12):.{digits}g}")


def as_printed(value: float) -> float:
    """The value that `number` prints."""
    return significant(value, 3)


def bf_as_printed(bf: float) -> float:
    """The value that `bubble_factor` prints."""
    return round(bf + 1e-12, _bf_decimals(bf))


def number(value: float) -> str:
    """Three digits, as short as they go.

    >>> number(8_450_000), number(900_000), number(4_352), number(0.0456), number(math.nan)
    ('8.45m', '900k', '4,350', '0.0456', 'none')
    """
    if not math.isfinite(value):
        return UNDEFINED
    if value < 0:
        return MINUS + number(-value)
    value = as_printed(value)
    if value >= 1e12:
        return f"{value:.3g}"
    if value >= 10_000:
        size, suffix = next(pair for pair in _SUFFIXES if value >= pair[0])
        return f"{value / size:g}{suffix}"
    return f"{value:,.6f}".rstrip("0").rstrip(".")


def in_full(value: float) -> str:
    """Every whole digit, and cents where there are any.

    >>> in_full(12_100_000), in_full(16.5)
    ('12,100,000', '16.50')
    """
    return f"{value:,.2f}".removesuffix(".00") if value >= 1 or value == 0 else number(value)


def bubble_factor(bf: float) -> str:
    """At least two digits of BF − 1, which is where the information is.

    >>> bubble_factor(1.0213), bubble_factor(1.11), bubble_factor(2.0014)
    ('1.021', '1.11', '2.00')
    """
    if not math.isfinite(bf):
        return UNDEFINED
    return number(bf) if abs(bf) >= 100 else f"{bf_as_printed(bf):.{_bf_decimals(bf)}f}"


def _bf_decimals(bf: float) -> int:
    over = abs(bf - 1)
    if 0.00005 <= over < 0.00995:
        return 4
    return 3 if 0.00995 <= over < 0.0995 else 2


def points(value: float, *, signed: bool = False) -> str:
    """Percentage points.

    >>> points(2.64), points(0.347), points(-1.25, signed=True), points(-0.001, signed=True)
    ('2.6', '0.35', '−1.3', '0.00')
    """
    if not math.isfinite(value):
        return UNDEFINED
    size = abs(value) + 1e-12
    decimals = 2 if size < 0.995 else 1
    digits = number(size) if size >= 1000 else f"{size:.{decimals}f}"
    if digits == "0.00":
        return digits
    return (MINUS if value < 0 else "+" if signed else "") + digits


def percent(value: float) -> str:
    return f"{value:.1f}%".replace("-", MINUS) if math.isfinite(value) else UNDEFINED


def duration(seconds: float) -> str:
    """
    >>> duration(7.9), duration(605)
    ('0:07', '10:05')
    """
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"


def counted(count: int, noun: str) -> str:
    """
    >>> counted(1, "card"), counted(1200, "answer")
    ('1 card', '1,200 answers')
    """
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def places(first: int, last: int) -> str:
    endings = {} if last % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    end = f"{last:,}{endings.get(last % 10, 'th')}"
    return end if first == last else f"{first:,}–{end}"


@dataclass(frozen=True)
class Notation:
    """The units of one tournament."""

    currency: str = ""
    in_big_blinds: bool = False

    def chips(self, value: float) -> str:
        return number(value) + ("bb" if self.in_big_blinds and math.isfinite(value) else "")

    def money(self, value: float, *, whole: bool = False) -> str:
        """
        >>> Notation("$").money(188_400), Notation("$").money(-5), Notation(SEATS).money(1)
        ('$188k', '−$5', '1 seat')
        >>> Notation("$").money(41.26), Notation("$").money(41_260)
        ('$41.30', '$41.3k')
        """
        if not math.isfinite(value):
            return UNDEFINED
        if value < 0:
            return MINUS + self.money(-value, whole=whole)
        digits = in_full(value) if whole else number(value)
        if self.currency == SEATS:
            return digits + (" seat" if digits == "1" else " seats")
        if self.currency == PERCENT:
            return digits + PERCENT
        lone_cent_digit = self.currency and digits[-2:-1] == "."
        return self.currency + digits + ("0" if lone_cent_digit else "")

    def write(self, value: float, unit: Unit) -> str:
        writers = {
            Unit.CHIPS: self.chips,
            Unit.MONEY: self.money,
            Unit.BF: bubble_factor,
            Unit.POINTS: points,
            Unit.PERCENT: percent,
        }
        return writers.get(unit, number)(value)
