"""Lists of amounts: splitting one into its items, and reading the items together."""

import re
from collections.abc import Sequence
from itertools import pairwise

from drills.errors import InputError
from drills.messages import message
from trainer.input.amounts import (
    CURRENCY,
    SCALE,
    UNIT,
    Quantity,
    looks_like_amount,
    lost_dollars_error,
    parse_quantity,
    quantity_or_none,
)
from trainer.input.text import MAX_ROW_LENGTH, NumberedLine, plain_characters, quote

MAX_ITEMS = 1_000_000

_SEPARATOR = re.compile(r"[;\t|/\"\[\]]|,(?!\d)|(?<!\d),")
_DOUBLE_SEPARATOR = re.compile(r"\d ?[,;] ?[,;] ?\d")
_NO_BREAK_SPACE = re.compile(r"(?<=\d)[\u00a0\u2009\u202f](?=\d{3}(?!\d))")
_TIGHT_COMMA = re.compile(r"[^\d\s],\S|\d,[^\d\s]")
_CURRENCY = re.compile(CURRENCY, re.IGNORECASE)
_SUFFIX = re.compile(rf"{SCALE}?{UNIT}?", re.IGNORECASE)
_FIRST_GROUP = re.compile(r"\D*[1-9]\d{0,2}")
_THREE_DIGITS = re.compile(r"\d{3}(?!\d)")
_LEADING_ZERO = re.compile(r"0\d")
_LOST_DOLLARS = re.compile(
    r"(?:^|[^\d\s] |\d,\d{3} ) *,\d{3}(?!\d)|(?:^|[^\d\s] | ,)00+\b(?!\.\d*[1-9])"
)
_LOST_DOLLARS_AFTER_PLACE = re.compile(r"\d(?:st|nd|rd|th):? +(?:,\d{3}|00)", re.IGNORECASE)
_MAX_TYPED_LINES = 50

# The patterns below skip amounts like 8.45m and 12.5%, which don't show how thousands are marked.
_NUMBER_END = r"(?![\d.,]| ?[kmbKMB%万億])"
_DECIMAL_POINT = re.compile(
    rf"\.(?:\d\d?|\d{{4,}}){_NUMBER_END}|(?:\d{{4}}|\b0|,\d{{3}})\.\d{{3}}{_NUMBER_END}"
)
_DECIMAL_COMMA = re.compile(rf"\d,(?:\d\d?|\d{{4,}}){_NUMBER_END}")
_THOUSANDS_POINTS = re.compile(r"\.\d{3}\.\d")
_THOUSANDS_COMMA = re.compile(rf"(?<!\b0),\d{{3}}(?:\.\d+)?{_NUMBER_END}")
_TRAILING_ZERO = re.compile(rf"\.\d\d0{_NUMBER_END}")


def split_list(lines: list[NumberedLine]) -> list[NumberedLine]:
    """The list's items. A space or a comma separates them only if it can't be part of an amount.

    >>> [item.text for item in split_list([NumberedLine(1, "12,000 8,000")])]
    ['12,000', '8,000']
    >>> [item.text for item in split_list([NumberedLine(1, "500,300,200")])]
    ['500', '300', '200']
    """
    items: list[NumberedLine] = []
    for line in lines:
        items += [line] if line.text.isdigit() else _split_at_separators(line)
        check_count(len(items))
    for mark in " ,":
        if _separates_items(mark, items):
            check_count(sum(item.text.count(mark) for item in items) // 4)
            items = [part for item in items for part in _split_at(mark, item)]
            check_count(len(items))
    return items


def check_for_lost_dollars(lines: list[NumberedLine]) -> None:
    """Refuses ",500" and "00", which are what a shell leaves of "$1,500" and "$500"."""
    for line in lines[:_MAX_TYPED_LINES]:
        text = line.text[:MAX_ROW_LENGTH]
        if _LOST_DOLLARS_AFTER_PLACE.search(text) or (
            len(lines) == 1 and _LOST_DOLLARS.search(text)
        ):
            raise lost_dollars_error(line.text)


def check_count(count: int) -> None:
    if count > MAX_ITEMS:
        raise InputError(
            message("The list is too long; the limit is {most} amounts.", most=MAX_ITEMS)
        )


def _split_at_separators(line: NumberedLine) -> list[NumberedLine]:
    text = _NO_BREAK_SPACE.sub("'", line.text) if " " in line.text.strip() else line.text
    text = plain_characters(text).strip()
    if text.startswith("(") and text.endswith(")") and not looks_like_amount(text[1:-1]):
        text = text[1:-1]
    if _DOUBLE_SEPARATOR.search(text):
        raise line.error(message("{text} has two separators in a row; is an amount missing?"))
    parts = [part for raw in _SEPARATOR.split(text, 2 * MAX_ITEMS + 2) if (part := raw.strip())]
    check_count(len(parts))
    items = [NumberedLine(line.number, part) for part in parts]
    if len(items) > 1 and re.search(r",\D|\D,", text) and not re.search(r"[;\t|/\"]", text):
        _check_decimal_commas(items, tight=bool(_TIGHT_COMMA.search(text)))
    return items


def _check_decimal_commas(items: list[NumberedLine], *, tight: bool) -> None:
    """Refuses an item like "30,20" in a list with commas, where it may be one amount or two."""
    if all("," in item.text for item in items):
        return
    for item in items:
        ambiguous = re.search(r"\d,\d\d?\D*$" if tight else r"\d,\d+$", item.text)
        if ambiguous and quantity_or_none(item.text) and (tight or has_decimal_comma(item.text)):
            raise item.error(
                message(
                    "{text} may be one amount or two; "
                    "put a semicolon between the amounts, or one on each line."
                )
            )


def _separates_items(mark: str, items: list[NumberedLine]) -> bool:
    marked = [item.text for item in items if mark in item.text]
    if len(items) == 1 and marked:
        # "8,45M" and "12.000,50 €" are one amount each, even where a list is expected.
        whole = re.fullmatch(r"\d+,\d\d?[^\d%bB]+|\D*\d{1,3}(?:\.\d{3})+,\d\d\D*", marked[0])
        return not (whole and quantity_or_none(marked[0]))
    failures = sum(quantity_or_none(text) is None for text in marked)
    # A few bad amounts among good ones are typos, which should be reported and not split.
    return failures > 0 and 2 * failures >= len(marked)


def _split_at(mark: str, item: NumberedLine) -> list[NumberedLine]:
    if mark not in item.text:
        return [item]
    parts = _attach_units(item.text.split()) if mark == " " else item.text.split(mark)
    groups = _group_thousands(parts)
    if any(_LEADING_ZERO.match(group[0]) for group in groups):
        return [item]
    if any(map(_LEADING_ZERO.match, parts)):
        if not _is_only_grouping(groups):
            raise item.error(
                message(
                    "{text} can be cut into amounts in more than one way; "
                    "put a semicolon between the amounts, or one on each line."
                )
            )
    elif not _units_show_groups(groups):
        return [NumberedLine(item.number, part) for part in parts]
    return [NumberedLine(item.number, mark.join(group)) for group in groups]


def _attach_units(words: list[str]) -> list[str]:
    """The words, with each unit joined to its number, as in "12.5 bb", "500 €" and "$ 500"."""
    signs_lead = bool(_CURRENCY.fullmatch(words[0]))
    parts: list[str] = []
    for word in words:
        if not parts:
            parts.append(word)
        elif signs_lead and _CURRENCY.fullmatch(parts[-1]):
            parts[-1] += word
        elif _SUFFIX.fullmatch(word) and not (signs_lead and _CURRENCY.fullmatch(word)):
            parts.append(word if len(parts[-1]) > 40 else f"{parts.pop()} {word}")
        else:
            parts.append(word)
    return parts


def _group_thousands(parts: list[str]) -> list[list[str]]:
    """The longest runs of parts that could each be one amount."""
    groups: list[list[str]] = []
    is_open = False
    for part in parts:
        if is_open and _THREE_DIGITS.match(part):
            groups[-1].append(part)
            is_open = part.isdigit()
        else:
            groups.append([part])
            is_open = bool(_FIRST_GROUP.fullmatch(part))
    return groups


def _is_only_grouping(groups: list[list[str]]) -> bool:
    """Whether the parts can be grouped in only one way. "12 000 8 500 900" has two."""
    if all(_LEADING_ZERO.match(part) for group in groups for part in group[1:]):
        return True
    is_unclear = any(a == "000" and b[0] != "0" for group in groups for a, b in pairwise(group))
    return not is_unclear and {len(group) for group in groups} in ({2}, {3})


def _units_show_groups(groups: list[list[str]]) -> bool:
    """Whether units show where each amount starts or ends, as in "12 500 € 8 250 €"."""
    if len(groups) == 1:
        head, tail = groups[0][0], groups[0][-1]
        return bool(_CURRENCY.search(head + tail)) and not _THREE_DIGITS.search(head)
    return all(not (group[0][0].isdigit() and group[-1][-1].isdigit()) for group in groups)


def read_quantities(cells: Sequence[NumberedLine]) -> list[Quantity]:
    """The cells' amounts, read together so that a clear one settles an ambiguous one."""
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
    """The unit that the quantities share. A number with no unit fits any."""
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
    """Whether 12.500 means 12500 in this list, or None if the amounts don't settle it."""
    groups = bool(_THOUSANDS_POINTS.search(whole) or _DECIMAL_COMMA.search(whole))
    if _DECIMAL_POINT.search(whole):
        return None if groups else False
    if _THOUSANDS_COMMA.search(whole):
        return None
    # Nobody writes 12.5 as 12.500.
    return True if groups or _TRAILING_ZERO.search(whole) else None


def _check_commas(cells: Sequence[NumberedLine], whole: str) -> None:
    """Refuses $8,00 in a list with $12,000, because it has probably lost a digit."""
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
