"""The one amount parser: chips, money, counts and small decimals, however they are written."""

import re
from functools import lru_cache
from typing import NamedTuple

from drills.errors import InputError
from drills.messages import message
from trainer.input.text import plain_characters, quote

MAX_AMOUNT = 1e15
MIN_AMOUNT = 1e-9
MAX_LENGTH = 64
BIG_BLINDS = "bb"

_CODES = {"usd": "$", "eur": "€", "gbp": "£", "jpy": "¥", "円": "¥", "inr": "₹", "krw": "₩"}
_OTHER_CODES = "aud|brl|cad|chf|cny|czk|dkk|hkd|mxn|nok|php|pln|sek|twd|vnd|kr"
# A currency word counts only after a number, because "Yen" before one is somebody's name.
# ユ-ロ is spelt with a dash because `plain_characters` has already replaced its ー.
_WORDS = {"euro": "€", "euros": "€", "dollar": "$", "dollars": "$", "dólares": "$", "pound": "£"}
_WORDS |= {"pounds": "£", "pfund": "£", "yen": "¥", "rupees": "₹", "reais": "R$", "franken": "CHF"}
_WORDS |= {"ユ-ロ": "€", "ドル": "$", "米ドル": "$", "ポンド": "£", "ウォン": "₩", "ペソ": "₱"}
_POWERS = {"k": 3, "m": 6, "mm": 6, "mil": 6, "million": 6, "b": 9, "bn": 9, "billion": 9}
_JAPANESE_POWERS = {"兆": 12, "億": 8, "万": 4, "千": 3, "": 0}

# Other readers build on these patterns, which need re.IGNORECASE.
CURRENCY = rf"(?:(?:us|ca|au|hk|nt|nz|[acrst])?\$|[€£¥₹₩₱₽]|{'|'.join(_CODES)}|{_OTHER_CODES})"
SCALE = rf"(?:{'|'.join(sorted(_POWERS, key=len, reverse=True))})"
CURRENCY_AFTER = rf"(?:{'|'.join(sorted(_WORDS, key=len, reverse=True))}|{CURRENCY})"
UNIT = rf"(?:bbs?|big blinds?|chips?|点|%|{CURRENCY_AFTER})"

_QUANTITY = re.compile(
    rf"(?P<sign>[-+]?) ?(?P<currency>{CURRENCY})? ?(?P<late_sign>[-+]?)"
    r"(?P<digits>[.,]?[0-9](?:[0-9.,' 兆億万千]*[0-9兆億万千])?)(?:[.,]-|\.)?"
    rf"(?:e(?P<exponent>[-+]?[0-9]{{1,2}})| ?(?P<scale>{SCALE}))? ?(?P<unit>{UNIT})?",
    re.IGNORECASE | re.ASCII,
)
# Long files are mostly in these simple forms, which skip the slower general pattern.
_SIMPLE = re.compile(r"(\$?)((?:[0-9]{1,15}|[1-9][0-9]{0,2}(?:,[0-9]{3}){1,4})(?:\.[0-9]{1,2})?)")
# This white space separates two numbers, not the thousands of one number.
_NUMBER_GAP = re.compile(r"\d(?:\t|\s\s|[.,]\s|\s[.,])\s*\d|\d\s\d\d?(?![\d億万千])")
_UNGROUPED = re.compile(r"(?P<whole>[0-9]*)(?:[.,](?P<fraction>[0-9]+))?")
_GROUPED = re.compile(
    r"(?P<whole>[1-9][0-9]{0,2}(?P<mark>[.,' ])[0-9]{3}(?:(?P=mark)[0-9]{3})*)"
    r"(?:(?!(?P=mark))[.,](?P<fraction>[0-9]+))?"
)
# India groups digits in pairs above the thousands, as in 12,50,000.
_LAKHS = re.compile(r"(?P<whole>[1-9][0-9]?(?:,[0-9]{2})+,[0-9]{3})(?:\.(?P<fraction>[0-9]+))?")
_AMBIGUOUS = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")
_JAPANESE_PART = re.compile(r"([0-9][0-9.,]*)(千?)([兆億万]?) ?")


class Quantity(NamedTuple):
    """A number with its unit: a currency, "%", BIG_BLINDS, or nothing."""

    value: float
    unit: str = ""


def parse_amount(text: str, *, big_blind: float | None = None) -> float:
    """An amount of chips or money, which cannot be negative.

    >>> parse_amount("8.45m"), parse_amount("12.000,50 €"), parse_amount("42bb", big_blind=500)
    (8450000.0, 12000.5, 21000.0)
    """
    amount = parse_number(text, big_blind=big_blind)
    if amount < 0:
        raise InputError(message("{text} is below zero; an amount cannot be.", text=quote(text)))
    return amount


def parse_number(text: str, *, big_blind: float | None = None) -> float:
    """An amount that may have a sign."""
    value, unit = parse_quantity(text)
    if unit == "%":
        raise InputError(message("{text} is a percentage; give an amount.", text=quote(text)))
    if unit != BIG_BLINDS:
        return value
    if big_blind is None or not big_blind > 0:
        raise InputError(
            message("{text} is in big blinds; give the big blind, or type chips.", text=quote(text))
        )
    return _within_limits(value * big_blind, text)


def parse_decimal(text: str) -> float:
    """A small figure, such as a bubble factor, in which a point or comma never marks thousands.

    >>> parse_decimal("1,058"), parse_decimal("+4.5%")
    (1.058, 4.5)
    """
    match = _match(text)
    parts = _UNGROUPED.fullmatch(match["digits"]) if match else None
    if (
        not match
        or not parts
        or match["currency"]
        or match["scale"]
        or _unit(match) not in ("", "%")
    ):
        raise InputError(
            message("{text} is not a plain number; write it like 1.25 or 4.5%.", text=quote(text))
        )
    return _signed(_times_power_of_ten(parts, int(match["exponent"] or 0)), match, text)


def parse_count(text: str) -> int:
    """A number of players or places."""
    value, unit = parse_quantity(text, dot_groups=True)
    if unit or value < 0 or not value.is_integer():
        raise InputError(
            message(
                "{text} is not a count; write a whole number, like 49 or 1,520.", text=quote(text)
            )
        )
    return int(value)


def quantity_or_none(text: str) -> Quantity | None:
    """The quantity, with 12.500 read as 12500, or None if the text is not a valid one."""
    try:
        return parse_quantity(text, dot_groups=True)
    except InputError:
        return None


@lru_cache(maxsize=256)
def buy_in_parts(text: str) -> tuple[tuple[float, ...], str]:
    """The amounts of a buy-in as a site prints it, and their currency. Other text has none.

    >>> buy_in_parts("$1.08/$0.27/$0.15 USD"), buy_in_parts("Freeroll")
    (((1.08, 0.27, 0.15), '$'), ((), ''))
    """
    try:
        parts = [parse_quantity(p.strip(" ₮"), dot_groups=True) for p in re.split("[-+/]", text)]
    except InputError:
        return (), ""
    return tuple(part.value for part in parts), "₮" if "₮" in text else parts[0].unit


def is_in_big_blinds(text: str) -> bool:
    quantity = quantity_or_none(text)
    return quantity is not None and quantity.unit == BIG_BLINDS


def parse_quantity(text: str, *, dot_groups: bool | None = None) -> Quantity:
    """A signed number and its unit.

    `dot_groups` says whether 12.500 means 12500. It is None if the caller doesn't know.
    """
    if simple := _SIMPLE.fullmatch(text):
        return Quantity(float(simple[2].replace(",", "")), simple[1])
    if not text.strip():
        raise InputError(message("No amount was given; write one like 8,450,000 or 8.45m."))
    match = _match(text)
    if not match:
        raise InputError(
            message("{text} is not an amount; write it like 8,450,000 or 8.45m.", text=quote(text))
        )
    digits, unit = match["digits"], _unit(match)
    if re.match(r",\d{3}", digits):
        raise lost_dollars_error(text)
    power = _POWERS[match["scale"].casefold()] if match["scale"] else int(match["exponent"] or 0)
    if not digits.isascii():
        magnitude = None if power else _japanese_number(digits)
    elif _AMBIGUOUS.fullmatch(digits):
        groups = _marks_thousands(match, unit, dot_groups)
        if groups is None:
            raise _ambiguity_error(text, digits)
        magnitude = _magnitude(re.sub("[.,]", "" if groups else ".", digits), power, grouped=False)
    else:
        magnitude = _magnitude(digits, power)
    if magnitude is None:
        raise InputError(
            message("{text} has a separator out of place; is a digit missing?", text=quote(text))
        )
    return Quantity(_signed(magnitude, match, text), unit)


def lost_dollars_error(text: str) -> InputError:
    """The error for ",500", which is what a shell leaves of $1,500 after expanding $1."""
    return InputError(
        message(
            "{text} seems to have lost the start of an amount. A shell drops $1 from $1,500 "
            "unless it is in single quotes.",
            text=quote(text),
        )
    )


def looks_like_amount(text: str) -> bool:
    """Whether the text has an amount's shape, even with a separator out of place."""
    return _match(text) is not None


def normalise(text: str) -> str:
    """The text in plain characters, with single spaces."""
    return " ".join(plain_characters(text).split())


def _match(text: str) -> re.Match[str] | None:
    text = text.strip()
    if len(text) > MAX_LENGTH or _NUMBER_GAP.search(plain_characters(text)):
        return None
    match = _QUANTITY.fullmatch(normalise(text))
    if match and match["currency"] and match["unit"]:
        # "$100 CAD" names one currency twice; "$5€" and "$5bb" contradict themselves.
        return match if match["unit"].isalpha() and _unit(match) != BIG_BLINDS else None
    return match


def _unit(match: re.Match[str]) -> str:
    unit = (match["unit"] or "").casefold()
    if unit.startswith(("bb", "big")):
        return BIG_BLINDS
    if unit == "%":
        return unit
    if unit.startswith(("chip", "点")):
        unit = ""
    currency = (match["currency"] or unit).casefold()
    return _CODES.get(currency) or _WORDS.get(currency) or currency.upper()


def _marks_thousands(match: re.Match[str], unit: str, dot_groups: bool | None) -> bool | None:
    """Whether the separator in 12,500 or 12.500 marks thousands, or None if that is unknown."""
    if unit == "%" or match["exponent"]:
        return False
    if "," in match["digits"]:
        return None if match["scale"] else True
    if match["scale"] or unit == BIG_BLINDS:
        return False
    # No price has three decimals, but a computed dollar or pound figure may.
    return dot_groups if unit in ("", "$", "£") else True


def _ambiguity_error(text: str, digits: str) -> InputError:
    whole, decimal = re.sub("[.,]", "", digits), digits.replace(",", ".")
    unambiguous = f"{float(decimal):g}" if decimal.endswith("0") else f"{decimal}0"
    return InputError(
        message(
            "{text} is ambiguous: {digits} may have thousands or decimals. "
            "Write {whole} or {decimal}.",
            text=quote(text),
            digits=digits,
            whole=whole,
            decimal=unambiguous,
        )
    )


def _magnitude(digits: str, power: int, *, grouped: bool = True) -> float | None:
    parts = _GROUPED.fullmatch(digits) or _LAKHS.fullmatch(digits) if grouped else None
    parts = parts or _UNGROUPED.fullmatch(digits)
    return _times_power_of_ten(parts, power) if parts else None


def _times_power_of_ten(parts: re.Match[str], power: int) -> float:
    # Writing the power of ten into the text keeps 8.45m exact, which multiplying would not.
    return float(f"{re.sub('[^0-9]', '', parts['whole'])}.{parts['fraction'] or 0}e{power}")


def _japanese_number(digits: str) -> float | None:
    """The value of a Japanese number, such as 1億2000万 or 2万5千, or None if it is malformed."""
    total, ceiling, position = 0.0, MAX_LENGTH, 0
    while position < len(digits):
        part = _JAPANESE_PART.match(digits, position)
        if not part:
            return None
        power = _JAPANESE_POWERS[part[2]] + _JAPANESE_POWERS[part[3]]
        magnitude = _magnitude(part[1], power, grouped="," in part[1])
        if magnitude is None or power >= ceiling or (total and magnitude >= 10**ceiling):
            return None
        total, ceiling, position = total + magnitude, power, part.end()
    return total


def _signed(magnitude: float, match: re.Match[str], text: str) -> float:
    signs = match["sign"] + match["late_sign"]
    if len(signs) > 1:
        raise InputError(message("{text} has two signs; keep one.", text=quote(text)))
    return _within_limits(-magnitude if signs == "-" and magnitude else magnitude, text)


def _within_limits(value: float, text: str) -> float:
    if not abs(value) <= MAX_AMOUNT:
        raise InputError(
            message(
                "{text} is too large; the limit is {most}.", text=quote(text), most=int(MAX_AMOUNT)
            )
        )
    if 0 < abs(value) < MIN_AMOUNT:
        raise InputError(
            message(
                "{text} is too small; the limit is {least:.9f}.", text=quote(text), least=MIN_AMOUNT
            )
        )
    return value
