"""A list or column of amounts, read together so that one settles the doubts of another."""

import re
from collections.abc import Sequence

from drills.errors import InputError
from drills.messages import message
from trainer.input.amounts import Quantity, parse_quantity
from trainer.input.text import NumberedLine, plain_characters, quote

# 8.45m and 12.5% say nothing of how the same writer marks thousands.
_END = r"(?![\d.,]| ?[kmbKMB%万億])"
_DECIMAL_POINT = re.compile(rf"\.(?:\d\d?|\d{{4,}}){_END}|(?:\d{{4}}|\b0|,\d{{3}})\.\d{{3}}{_END}")
_DECIMAL_COMMA = re.compile(rf"\d,(?:\d\d?|\d{{4,}}){_END}")
_THOUSANDS_POINTS = re.compile(r"\.\d{3}\.\d")
_THOUSANDS_COMMA = re.compile(rf"(?<!\b0),\d{{3}}(?:\.\d+)?{_END}")
_IDLE_ZERO = re.compile(rf"\.\d\d0{_END}")


def read_quantities(cells: Sequence[NumberedLine]) -> list[Quantity]:
    """Each cell's amount. None is negative."""
    whole = plain_characters("\n".join(cell.text for cell in cells))
    dot_groups = _dot_groups(whole) if "." in whole else None
    quantities = []
    for cell in cells:
        try:
            quantity = parse_quantity(cell.text, dot_groups=dot_groups)
        except InputError as error:
            raise cell.error(error.message) from None
        if quantity.value < 0:
            raise cell.error(message("{text} is below zero; remove the sign."))
        quantities.append(quantity)
    if "," in whole:
        _check_commas(cells, whole)
    return quantities


def common_unit(cells: Sequence[NumberedLine], quantities: Sequence[Quantity]) -> str:
    """The one unit among the quantities; a bare number goes with any."""
    unit = ""
    for cell, quantity in zip(cells, quantities, strict=True):
        if unit and quantity.unit not in ("", unit):
            raise cell.error(
                message(
                    "{text} is in {unit}, but others are in {usual}; use one unit.",
                    unit=quantity.unit,
                    usual=unit,
                )
            )
        unit = unit or quantity.unit
    return unit


def has_decimal_comma(text: str) -> bool:
    return bool(_DECIMAL_COMMA.search(text))


def _dot_groups(whole: str) -> bool | None:
    """Whether 12.500 is 12500 here; None when the other amounts do not tell, or disagree."""
    groups = bool(_THOUSANDS_POINTS.search(whole) or _DECIMAL_COMMA.search(whole))
    if _DECIMAL_POINT.search(whole):
        return None if groups else False
    if _THOUSANDS_COMMA.search(whole):
        return None
    # Nobody writes 12.5 as 12.500.
    return True if groups or _IDLE_ZERO.search(whole) else None


def _check_commas(cells: Sequence[NumberedLine], whole: str) -> None:
    """Beside $12,000, the amount $8,00 has more likely lost a digit than gained decimals."""
    if _DECIMAL_COMMA.search(whole) and _THOUSANDS_COMMA.search(whole):
        decimal = next(cell for cell in cells if _DECIMAL_COMMA.search(plain_characters(cell.text)))
        grouped = next(
            cell for cell in cells if _THOUSANDS_COMMA.search(plain_characters(cell.text))
        )
        raise decimal.error(
            message(
                "{text} has a decimal comma, but {other} on line {line} "
                "seems to mark thousands with one; is a digit missing?",
                other=quote(grouped.text),
                line=grouped.number,
            )
        )
