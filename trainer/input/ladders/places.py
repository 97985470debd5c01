"""Lines that give a place or a tier and then its prize: "3rd - 4th $5,000"."""

import re
from collections.abc import Iterator

from drills.messages import message
from trainer.input.amounts import CURRENCY, looks_like_amount
from trainer.input.captions import is_caption
from trainer.input.ladders.tiers import MONEY, TICKET_WORD, WrittenTier, prize_in
from trainer.input.quantities import has_decimal_comma
from trainer.input.text import NumberedLine, has_digit, has_word

_NAMED = {"winner": 1, "champion": 1, "優勝": 1, "runner-up": 2, "runner up": 2, "準優勝": 2}
_NAMED |= {word: n for n, word in enumerate(["first", "second", "third", "fourth", "fifth"], 1)}
_ORDINAL = r"(?:(?:st|nd|rd|th|er|re|ème|eme|e)\b|[º°ª]| ?位)"
# A comma in a place marks thousands only if more follows: the row "1,500" pays first place 500.
_NUMBER = rf"(?:\d{{1,3}},\d{{3}}(?={_ORDINAL}| ?[-~:\t]| {CURRENCY}? ?\d| ?\|)|\d{{1,64}}(?!\d))"
_TO = r" ?(?:-{1,2}|~|\.\.\.?|to|through|&|and) ?#?"
# After "1st", a bare number ends a range only if a prize plainly follows: "1st - 12,500" is none.
_RANGE_END = rf"(?(ordinal)(?:{_ORDINAL}|(?= ?:|\|$| {CURRENCY} ?\d))|{_ORDINAL}?)"
_PLACES = (
    r"(?:(?:places?|positions?|pos\.?|rank|platz) ?|[#第] ?)?"
    rf"(?P<first>{_NUMBER}|(?:{'|'.join(_NAMED)})(?![a-z]))(?P<ordinal>{_ORDINAL})?"
    rf"(?:\.?(?:{_TO}|/)(?P<last>{_NUMBER}){_RANGE_END})?"
    r"(?: (?:places?|prize|platz)\b)?"
)
_ROW = re.compile(rf"[-*•|\"(\s]{{0,20}}{_PLACES}(?![.]\d)(?P<rest>.*)", re.IGNORECASE)
# Matched with a "|" added, which lets _NUMBER read a comma in the cell as thousands.
_CELL = re.compile(rf"{_PLACES}[.:)]?\|", re.IGNORECASE)
_PLAINLY_A_PLACE = re.compile(
    rf"[-*•|\"(\s]{{0,20}}(?:#\d|[\d,]{{1,9}}(?:{_ORDINAL}|{_TO}\d| ?[:=)]|\.\s| ?-)"
    rf"|(?:places? ?\d|{'|'.join(_NAMED)})[^\n]{{0,40}}\d)",
    re.IGNORECASE,
)
# Where one typed tier ends and the next begins; never inside "1,250th" or "3rd - 4th".
_NEXT_TIER = re.compile(
    rf"(?:[,;/|] ?| )(?<!\d,(?=\d{{3}}))(?<![-~&] )(?={_NUMBER}(?:{_ORDINAL}|{_TO}\d| ?[:=]|[.)] ))"
    rf"|[,;] (?=\d{{1,9}} {CURRENCY}?\d)",
    re.IGNORECASE,
)
# What is left of "3rd, 4th $100" or "3rd-4 100" once third place has been taken from it.
_STRAY_PLACE = re.compile(rf"\W{{1,3}}\d+{_ORDINAL}|-\d+ \d", re.IGNORECASE)
_YEAR_OR_EDITION = re.compile(r"\W*(?:(?:19|20)\d\d [^\W\d]{2}|\d+(?:st|nd|rd|th) annual)", re.I)


def names_a_place(text: str) -> bool:
    """Whether the line begins with what can only be a place: "2nd", "3-4", "5:"."""
    return bool(_PLAINLY_A_PLACE.match(text)) and not _is_title(text)


def read_places(cell: NumberedLine) -> tuple[int, int]:
    """The first and last place in a table's cell."""
    # A data frame writes third place as 3.0.
    match = _CELL.fullmatch(f"{' '.join(cell.text.split()).removesuffix('.0')}|")
    if not match:
        raise cell.error(
            message("{text} is not a place; write it like 3 or 3-4 (as text, in a spreadsheet).")
        )
    return _span(match)


def read_place_lines(
    lines: list[NumberedLine], *, dash_before_prize: bool = False
) -> list[WrittenTier]:
    """The tiers in plain lines. With `dash_before_prize`, "1 - 12,500" is not places 1 to 12."""
    payouts: list[WrittenTier] = []
    for line in _join_pairs(lines):
        if is_caption(line.text) or (not payouts and _is_title(line.text)):
            continue
        if _ROW.match(line.text) and (has_digit(line.text) or TICKET_WORD.search(line.text)):
            payouts += _tiers(_undashed(line) if dash_before_prize else line)
        elif _may_hold_a_prize(line.text, among_prizes=bool(payouts)):
            raise line.error(
                message('{text} does not begin with a place; write it like "3rd $500".')
            )
    return payouts


def _is_title(text: str) -> bool:
    return is_caption(text) or bool(_YEAR_OR_EDITION.match(text))


def _join_pairs(lines: list[NumberedLine]) -> list[NumberedLine]:
    """A table copied from a web page may put each place and each prize on a line of its own."""
    joined = lines[:1]
    for line in lines[1:]:
        above = joined[-1].text.strip()
        if _CELL.fullmatch(f"{above}|") and names_a_place(above) and looks_like_amount(line.text):
            joined[-1] = NumberedLine(line.number, f"{above}\t{line.text}")
        else:
            joined.append(line)
    return joined


def _undashed(line: NumberedLine) -> NumberedLine:
    place, _, prize = line.text.partition("-")
    is_pair = place.strip().isdigit() and looks_like_amount(prize)
    return NumberedLine(line.number, f"{place}: {prize}") if is_pair else line


def _may_hold_a_prize(text: str, *, among_prizes: bool) -> bool:
    words = text.split()
    ends_in_amount = len(words) < 3 and looks_like_amount(words[-1])
    if among_prizes:
        return ends_in_amount or bool(MONEY.search(text)) or not has_word(text)
    return (ends_in_amount and has_digit(words[0])) or not has_word(text)


def _tiers(line: NumberedLine) -> Iterator[WrittenTier]:
    remaining = line.text
    while remaining:
        match = _ROW.match(remaining)
        rest = match["rest"].lstrip(' \t:=,;|.)-"') if match else ""
        if not match or not rest:
            raise line.error(
                message('{text} needs a place and then its prize; write it like "3rd $500".')
            )
        digit = re.search(r"\d", rest)
        boundary = _NEXT_TIER.search(rest, digit.end()) if digit else None
        start, end = boundary.span() if boundary else (len(rest), len(rest))
        prize, remaining = rest[:start], rest[end:]
        if match["rest"].startswith(f",{prize}") and has_decimal_comma(prize):
            raise line.error(
                message("{text} has commas between cells and inside one; add quotes or a header.")
            )
        if re.match(r"[\s,;|]+-\d", match["rest"]):
            raise line.error(message("{text} has a prize below zero; remove the sign."))
        if _STRAY_PLACE.match(match["rest"]):
            raise line.error(
                message('{text} has places that are not a plain range; write it like "3-4 $500".')
            )
        yield WrittenTier(*_span(match), prize_in(NumberedLine(line.number, prize)))


def _span(match: re.Match[str]) -> tuple[int, int]:
    first = match["first"].replace(",", "")
    place = int(first) if first.isdecimal() else _NAMED.get(first.casefold(), 0)
    return place, int(match["last"].replace(",", "")) if match["last"] else place
