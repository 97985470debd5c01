"""Rows with no header that hold several numbers, such as an age or a seat: size tells the chips."""

import re
from typing import NamedTuple

from drills.messages import Message, message
from trainer.input.amounts import CURRENCY, CURRENCY_AFTER, SCALE
from trainer.input.stacks.loose_rows import WrittenStack, without_ranks
from trainer.input.text import MAX_ROW_LENGTH, NumberedLine, has_word, plain_characters, quote

_LARGEST_ASIDE = 199
"""No age, seat or table is larger, and seldom a count of big blinds."""
_NUMBER = re.compile(
    rf"(?<![\w.#'-])(?P<sign>{CURRENCY} ?)?"
    r"(?>(?P<grouped>[1-9]\d{0,2}(?:(?:[,.']\d{3})+(?:\.\d\d?)?(?!\d)|(?: \d{3})+(?![.,]?\d)))"
    r"|(?P<digits>\d+)(?:\.\d+)?)"
    rf"(?P<scale>(?:,\d\d?)?(?: ?{SCALE}|[万億]))?"
    rf"(?P<unit> ?(?:bbs?|big blinds|%|{CURRENCY_AFTER}))?"
    r"(?![\w-])",
    re.IGNORECASE,
)
_YEAR = re.compile(r"19[3-9]\d|20[0-4]\d")
_NAME_END = re.compile(r"[,;|\t(]|\s[-–—]\s|:\s|\s\s")
_MARKS = ' \t,;|:=-–—."'


class BusyRow(NamedTuple):
    line: NumberedLine
    name: str
    numbers: list[re.Match[str]]
    """Those outside the name that have no unit."""

    def large(self, *, years: bool) -> list[int]:
        """Where the numbers stand that could only be chips; with `years`, 2024 is not one."""
        found = (at for at, number in enumerate(self.numbers) if _is_large(number))
        return [at for at in found if not (years and _YEAR.fullmatch(self.numbers[at][0]))]


def read_busy_rows(lines: list[NumberedLine]) -> tuple[list[WrittenStack], Message] | None:
    """None unless most rows hold a name, one large number and some small ones."""
    # Most lists are not of this kind, and their first rows show it.
    if not _are_busy([_split(line) for line in without_ranks(lines[:200])]):
        return None
    rows = [_split(line) for line in without_ranks(lines)]
    years = _have_years(rows)
    model = next((row for row in rows if _is_busy(row, years)), None)
    if model is None:
        return None
    stacks = [WrittenStack(row.name, _chips(row, model, years)) for row in rows]
    chips = model.large(years=years)[0]
    note = message(
        "{chips} was read as the chips, not {other}; and likewise in the other rows.",
        chips=quote(model.numbers[chips][0]),
        other=quote(model.numbers[0 if chips else 1][0]),
    )
    return stacks, model.line.about(note)


def _split(line: NumberedLine) -> BusyRow:
    text = line.text.strip(_MARKS) if len(line.text) <= MAX_ROW_LENGTH else ""
    # The length is the same, so the name can be cut from the text as it was written.
    found = list(_NUMBER.finditer(plain_characters(text)))
    first_large = next((number.start() for number in found if _is_large(number)), len(text))
    name_end = _NAME_END.search(text, 0, first_large)
    end = name_end.start() if name_end else first_large
    numbers = [each for each in found if each.start() >= end and not (each["sign"] or each["unit"])]
    if text.count(",") == 1 and re.search(r"\d{3},\d\d?\b", text):
        numbers = []  # 12500,50 has decimals.
    return BusyRow(line, text[:end].strip(_MARKS), numbers)


def _is_large(number: re.Match[str]) -> bool:
    return bool(number["grouped"] or number["scale"] or len(number["digits"]) > 3)


def _have_years(rows: list[BusyRow]) -> bool:
    return all(any(_YEAR.fullmatch(number[0]) for number in row.numbers) for row in rows)


def _is_busy(row: BusyRow, years: bool) -> bool:
    small = [int(number["digits"]) for number in row.numbers if not _is_large(number)]
    is_plain = len(row.large(years=years)) == 1 and max(small, default=0) <= _LARGEST_ASIDE
    return is_plain and len(row.numbers) > 1 and has_word(row.name)


def _are_busy(rows: list[BusyRow]) -> bool:
    years = _have_years(rows)
    return 2 * sum(_is_busy(row, years) for row in rows) >= len(rows)


def _chips(row: BusyRow, model: BusyRow, years: bool) -> NumberedLine:
    """A short stack is not large, but stands where the others do."""
    found = row.large(years=years)
    if not found and len(row.numbers) == len(model.numbers):
        found = model.large(years=years)
    if len(found) != 1:
        raise row.line.error(
            message('{text} does not show which number is the chips; write it like "Ann 12,500".')
        )
    return NumberedLine(row.line.number, row.numbers[found[0]][0])
