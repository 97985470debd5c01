"""Rows that give places and their prizes, as plain lines or as a table with a header."""

import re
from collections.abc import Iterator

from drills.figures import PERCENT
from drills.messages import message
from drills.tournament.ladder import Ladder
from trainer.input.amounts import CURRENCY, CURRENCY_AFTER, looks_like_amount, parse_quantity
from trainer.input.ladders.tiers import (
    MONEY,
    TICKET_WORD,
    RawTier,
    build_ladder,
    in_order,
    prize_in,
)
from trainer.input.layout import TableRow, TextTable, find_table, is_note, is_total_label
from trainer.input.lists import has_decimal_comma
from trainer.input.text import NumberedLine, has_digit, has_word, quote

_PLACE_WORDS = {"winner": 1, "champion": 1, "優勝": 1, "runner-up": 2, "runner up": 2, "準優勝": 2}
_PLACE_WORDS |= {
    word: n for n, word in enumerate(["first", "second", "third", "fourth", "fifth"], 1)
}
_ORDINAL = r"(?:(?:st|nd|rd|th|er|re|ème|eme|e)\b|[º°ª]| ?位)"
# A comma in a place marks thousands only if more follows: the row "1,500" pays first place 500.
_NUMBER = rf"(?:\d{{1,3}},\d{{3}}(?={_ORDINAL}| ?[-~:\t]| {CURRENCY}? ?\d| ?\|)|\d{{1,64}}(?!\d))"
_TO = r" ?(?:-{1,2}|~|\.\.\.?|to|through|&|and) ?#?"
# After "1st", a bare number ends a range only if a prize plainly follows: "1st - 12,500" is none.
_RANGE_END = rf"(?(ordinal)(?:{_ORDINAL}|(?= ?:|\|$| {CURRENCY} ?\d))|{_ORDINAL}?)"
_PLACES = (
    r"(?:(?:places?|positions?|pos\.?|rank|platz) ?|[#第] ?)?"
    rf"(?P<first>{_NUMBER}|(?:{'|'.join(_PLACE_WORDS)})(?![a-z]))(?P<ordinal>{_ORDINAL})?"
    rf"(?:\.?(?:{_TO}|/)(?P<last>{_NUMBER}){_RANGE_END})?"
    r"(?: (?:places?|prize|platz)\b)?"
)
_ROW = re.compile(rf"[-*•|\"(\s]{{0,20}}{_PLACES}(?![.]\d)(?P<rest>.*)", re.IGNORECASE)
# A "|" is added to the cell before matching, so that _NUMBER reads its comma as thousands.
_PLACE_CELL = re.compile(rf"{_PLACES}[.:)]?\|", re.IGNORECASE)
_UNMISTAKABLE_PLACE = re.compile(
    rf"[-*•|\"(\s]{{0,20}}(?:#\d|[\d,]{{1,9}}(?:{_ORDINAL}|{_TO}\d| ?[:=)]|\.\s| ?-)"
    rf"|(?:places? ?\d|{'|'.join(_PLACE_WORDS)})[^\n]{{0,40}}\d)",
    re.IGNORECASE,
)
# This separates tiers typed on one line. It never matches inside "1,250th" or "3rd - 4th".
_NEXT_TIER = re.compile(
    rf"(?:[,;/|] ?| )(?<!\d,(?=\d{{3}}))(?<![-~&] )(?={_NUMBER}(?:{_ORDINAL}|{_TO}\d| ?[:=]|[.)] ))"
    rf"|[,;] (?=\d{{1,9}} {CURRENCY}?\d)",
    re.IGNORECASE,
)
# This is what remains of "3rd, 4th $100" or "3rd-4 100" after third place has been read.
_STRAY_PLACE = re.compile(rf"\W{{1,3}}\d+{_ORDINAL}|-\d+ \d", re.IGNORECASE)
_YEAR_OR_EDITION = re.compile(r"\W*(?:(?:19|20)\d\d [^\W\d]{2}|\d+(?:st|nd|rd|th) annual)", re.I)

_PLACE_HEADING = (
    r"^#$|^no\.?$|\b(?:places?|pos|positions?|rank|finish|from|platz|rang|puesto)\b|順位"
)
_LAST_PLACE_HEADING = r"^(?:to|until|last|end)\b|\b(?:to|end)$"
_PRIZE_HEADING = (
    r"prize|pay|amount|winnings|\bwon\b|earn|ward|cash|money"
    r"|gain|preis|gewinn|premio|prix|賞金|金額|プライズ"
)
_WINNER_HEADING = r"^(?:player|name|winner|country)\b"
_SHARE_HEADING = r"%|percent|pct|share"
_OTHER_HEADING = r"total|bount|cumul|jump|pool|date|point"
_CURRENCY_IN_HEADING = re.compile(rf"(?<![a-z]){CURRENCY_AFTER}(?![a-z])")


def starts_with_place(text: str) -> bool:
    """Whether the line begins with what can only be a place: "2nd", "3-4", "5:"."""
    return bool(_UNMISTAKABLE_PLACE.match(text)) and not _is_title(text)


def _read_place_cell(cell: NumberedLine) -> tuple[int, int]:
    """The first and last place in a table's cell."""
    # A data frame writes third place as 3.0.
    match = _PLACE_CELL.fullmatch(f"{' '.join(cell.text.split()).removesuffix('.0')}|")
    if not match:
        raise cell.error(
            message("{text} is not a place; write it like 3 or 3-4 (as text, in a spreadsheet).")
        )
    return _place_range(match)


def read_place_lines(
    lines: list[NumberedLine], *, dash_before_prize: bool = False
) -> list[RawTier]:
    """The tiers in plain lines. With `dash_before_prize`, "1 - 12,500" is not places 1 to 12."""
    tiers: list[RawTier] = []
    for line in _join_split_rows(lines):
        if is_note(line.text) or (not tiers and _is_title(line.text)):
            continue
        if _ROW.match(line.text) and (has_digit(line.text) or TICKET_WORD.search(line.text)):
            tiers += _tiers_in_line(_dash_to_colon(line) if dash_before_prize else line)
        elif _may_hold_a_prize(line.text, among_prizes=bool(tiers)):
            raise line.error(
                message('{text} does not begin with a place; write it like "3rd $500".')
            )
    return tiers


def _is_title(text: str) -> bool:
    return is_note(text) or bool(_YEAR_OR_EDITION.match(text))


def _join_split_rows(lines: list[NumberedLine]) -> list[NumberedLine]:
    """Joins each place to the prize on the next line, which is how web tables often paste."""
    joined = lines[:1]
    for line in lines[1:]:
        above = joined[-1].text.strip()
        if (
            _PLACE_CELL.fullmatch(f"{above}|")
            and starts_with_place(above)
            and looks_like_amount(line.text)
        ):
            joined[-1] = NumberedLine(line.number, f"{above}\t{line.text}")
        else:
            joined.append(line)
    return joined


def _dash_to_colon(line: NumberedLine) -> NumberedLine:
    place, _, prize = line.text.partition("-")
    is_pair = place.strip().isdigit() and looks_like_amount(prize)
    return NumberedLine(line.number, f"{place}: {prize}") if is_pair else line


def _may_hold_a_prize(text: str, *, among_prizes: bool) -> bool:
    words = text.split()
    ends_in_amount = len(words) < 3 and looks_like_amount(words[-1])
    if among_prizes:
        return ends_in_amount or bool(MONEY.search(text)) or not has_word(text)
    return (ends_in_amount and has_digit(words[0])) or not has_word(text)


def _tiers_in_line(line: NumberedLine) -> Iterator[RawTier]:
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
        yield RawTier(*_place_range(match), prize_in(NumberedLine(line.number, prize)))


def _place_range(match: re.Match[str]) -> tuple[int, int]:
    first = match["first"].replace(",", "")
    place = int(first) if first.isdecimal() else _PLACE_WORDS.get(first.casefold(), 0)
    return place, int(match["last"].replace(",", "")) if match["last"] else place


def read_prize_table(lines: list[NumberedLine]) -> Ladder | None:
    """The ladder in a table, or None if no header names both prizes and places or winners."""
    table = find_table(lines, _is_header) or _with_unknown_headings(lines)
    if table is None:
        return None
    if not _place_columns(table):
        return _read_results(table)
    pairs = _column_pairs(table)
    last_places = table.columns(_LAST_PLACE_HEADING, unless=_PRIZE_HEADING)
    tiers = []
    for row in table.rows:
        if _is_non_prize_row(row, pairs[0][0]):
            continue
        row = table.aligned(row, pairs[0][1])
        for place, prize in pairs:
            if len(pairs) > 1 and not (row.cell(place).text or row.cell(prize).text):
                continue
            if not row.cell(prize).text:
                raise row.line.error(
                    message("{text} has no prize; fill it in, with 0 for an unpaid place.")
                )
            first, last = _read_place_cell(row.cell(place))
            if last_places and row.cell(last_places[0]).text:
                last = _read_place_cell(row.cell(last_places[0]))[1]
            tiers.append(RawTier(first, last, prize_in(row.cell(prize))))
    return build_ladder(tiers, _unit(table.headings[pairs[0][1]]))


def _is_header(table: TextTable) -> bool:
    only_winners = not table.columns(
        ".", unless=f"{_WINNER_HEADING}|{_PRIZE_HEADING}|{_SHARE_HEADING}"
    )
    has_places = _place_columns(table) or (only_winners and table.columns(_WINNER_HEADING))
    return bool(has_places and _prize_columns(table))


def _with_unknown_headings(lines: list[NumberedLine]) -> TextTable | None:
    """A table whose header names only its places. The prize column is found from its cells."""
    table = find_table(lines, lambda table: len(table.headings) > 2 and bool(_place_columns(table)))
    if table is None:
        return None
    places = _place_columns(table)
    rows = [row for row in table.rows if not _is_non_prize_row(row, places[0])]
    if not rows or any(len(row.cells) != len(table.headings) for row in rows):
        return None
    cells = {at: [row.cells[at] for row in rows] for at in range(len(table.headings))}
    amounts = [at for at in cells if at not in places and all(map(looks_like_amount, cells[at]))]
    found = [at for at in amounts if MONEY.search(cells[at][0])] or amounts
    if len(found) > 1:
        raise table.header.error(
            message(
                'First prize may be {one} or {other}; head the column of prizes "Prize".',
                one=quote(cells[found[0]][0]),
                other=quote(cells[found[1]][0]),
            )
        )
    headings = [
        f"prize {_unit(text)}" if at in found else text for at, text in enumerate(table.headings)
    ]
    return table._replace(headings=headings) if found else None


def _read_results(table: TextTable) -> Ladder:
    """The ladder in a table of winners and prizes, which lists them in finishing order."""
    column = _prize_columns(table)[0]
    rows = [table.aligned(row, column) for row in table.rows if not is_total_label(row.cells[0])]
    prizes = [prize_in(row.cell(column)) for row in rows]
    return build_ladder(in_order(prizes), _unit(table.headings[column]))


def _place_columns(table: TextTable) -> list[int]:
    return table.columns(
        _PLACE_HEADING, unless=f"{_PRIZE_HEADING}|{_LAST_PLACE_HEADING}|{_SHARE_HEADING}"
    )


def _prize_columns(table: TextTable) -> list[int]:
    return (
        table.columns(_PRIZE_HEADING, unless=f"{_OTHER_HEADING}|{_SHARE_HEADING}")
        or table.columns(_SHARE_HEADING, unless="total|cumul")
        or table.columns(_PRIZE_HEADING, unless="bount|cumul|jump|date")
    )


def _column_pairs(table: TextTable) -> list[tuple[int, int]]:
    """Each place column with its prize column; a report may set two halves side by side."""
    places, prizes = _place_columns(table), _prize_columns(table)
    if len(places) == len(prizes):
        return list(zip(places, prizes, strict=True))
    # The same prizes in two currencies make the same ladder.
    if len({_unit(table.headings[column]) for column in prizes}) < len(prizes):
        raise table.header.error(message("{text} has several prize columns; keep one."))
    named = [column for column in places if len(table.headings[column]) > 3]
    return [((named or places)[0], prizes[0])]


def _is_non_prize_row(row: TableRow, place_column: int) -> bool:
    """Whether the row is a total, a note, or a heading between two parts of the ladder."""
    if re.match(r"\W*\d", place := row.cell(place_column).text):
        return is_note(place)
    return any(map(is_note, row.cells)) or not any(map(looks_like_amount, row.cells))


def _unit(heading: str) -> str:
    if re.search(_SHARE_HEADING, heading):
        return PERCENT
    sign = _CURRENCY_IN_HEADING.search(heading)
    return parse_quantity(f"1{sign[0]}").unit if sign else ""
