"""How numbers are written, on every screen and in every worked step."""

import math

from drills.figures import PERCENT, SEATS, Figure, Unit, as_printed, bf_decimals, points_decimals
from trainer.language.translation import in_use, translated, translated_plural

MINUS = "−"
_THOUSANDS = ((1e9, "b"), (1e6, "m"), (1e3, "k"))
_MYRIADS = ((1e12, "兆"), (1e8, "億"), (1e4, "万"))


def write(figure: Figure) -> str:
    """Write a figure in the notation of its unit."""
    value = figure.value
    if not math.isfinite(value):
        return undefined()
    digits = in_full if figure.in_full else number
    match figure.unit:
        case Unit.NUMBER | Unit.CHIPS:
            return digits(value)
        case Unit.BIG_BLINDS:
            return digits(value) + "bb"
        case Unit.MONEY:
            return (MINUS if value < 0 else "") + _money(digits(abs(value)), figure)
        case Unit.BF:
            return bubble_factor(value)
        case Unit.POINTS:
            return points(value, signed=figure.signed)
        case Unit.PERCENT:
            return percent(value)
        case Unit.PLACE:
            return ordinal(int(value))


def undefined() -> str:
    """The word that is shown for a value that is not defined."""
    return translated("none")


def number(value: float) -> str:
    """Write a number to three significant digits, as briefly as possible.

    >>> number(8_450_000), number(900_000), number(4_352), number(0.0456), number(math.nan)
    ('8.45m', '900k', '4,350', '0.0456', 'none')
    """
    if not math.isfinite(value):
        return undefined()
    if value < 0:
        return MINUS + number(-value)
    value = as_printed(value)
    suffixes = _MYRIADS if in_use().myriads else _THOUSANDS
    if value >= 1000 * suffixes[0][0]:
        return f"{value:.3g}"
    if value >= 10_000:
        size, suffix = next(pair for pair in suffixes if value >= pair[0])
        return f"{value / size:g}{suffix}"
    return f"{value:,.6f}".rstrip("0").rstrip(".")


def in_full(value: float) -> str:
    """Write a number with all its whole digits, and with cents if it has any.

    >>> in_full(12_100_000), in_full(16.5)
    ('12,100,000', '16.50')
    """
    return f"{value:,.2f}".removesuffix(".00") if value >= 1 or value == 0 else number(value)


def bubble_factor(bf: float) -> str:
    """
    >>> bubble_factor(1.0213), bubble_factor(1.11), bubble_factor(2.0014)
    ('1.021', '1.11', '2.00')
    """
    if not math.isfinite(bf):
        return undefined()
    return number(bf) if abs(bf) >= 100 else f"{bf + 1e-12:.{bf_decimals(bf)}f}"


def points(value: float, *, signed: bool = False) -> str:
    """Write a number of percentage points.

    >>> points(2.64), points(0.347), points(-1.25, signed=True), points(-0.001, signed=True)
    ('2.6', '0.35', '−1.3', '0.00')
    """
    if not math.isfinite(value):
        return undefined()
    size = abs(value) + 1e-12
    digits = number(size) if size >= 1000 else f"{size:.{points_decimals(value)}f}"
    if digits == "0.00":
        return digits
    return (MINUS if value < 0 else "+" if signed else "") + digits


def percent(value: float) -> str:
    return f"{value:.1f}%".replace("-", MINUS) if math.isfinite(value) else undefined()


def duration(seconds: float) -> str:
    """
    >>> duration(7.9), duration(605)
    ('0:07', '10:05')
    """
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"


def ordinal(place: int) -> str:
    """
    >>> [ordinal(place) for place in (1, 12, 23, 1507)]
    ['1st', '12th', '23rd', '1,507th']
    """
    endings = {1: translated("{place}st"), 2: translated("{place}nd"), 3: translated("{place}rd")}
    last_digit = 0 if place % 100 in (11, 12, 13) else place % 10
    return endings.get(last_digit, translated("{place}th")).format(place=f"{place:,}")


def _money(digits: str, figure: Figure) -> str:
    """
    >>> [write(Figure(value, Unit.MONEY, "$")) for value in (188_400, -5, 41.26, 41_260)]
    ['$188k', '−$5', '$41.30', '$41.3k']
    >>> write(Figure(1, Unit.MONEY, SEATS)), write(Figure(0.5, Unit.MONEY, SEATS))
    ('1 seat', '0.5 seats')
    """
    if figure.currency == SEATS:
        count = 1 if as_printed(abs(figure.value)) == 1 else 2
        return translated_plural("{count} seat", "{count} seats", count).format(count=digits)
    if figure.currency == PERCENT:
        return digits + PERCENT
    lone_cent_digit = figure.currency and digits[-2:-1] == "."
    return figure.currency + digits + ("0" if lone_cent_digit else "")
