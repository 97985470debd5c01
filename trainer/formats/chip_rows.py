"""Chip counts with no header: a bare list, or rows whose shape must say where the chips are."""

import re
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from trainer.formats.amounts import CURRENCY, SCALE, UNIT, is_in_big_blinds, looks_like_amount
from trainer.formats.captions import is_caption, trim
from trainer.formats.lists import is_title, split_list
from trainer.formats.tables import DELIMITERS, SPLIT_AMOUNT, Row, split_rows
from trainer.formats.text import Line, check_row_lengths, has_digit, plain

_SAMPLE = 200
_ADD_HEADER = 'add a header such as "name, chips".'
_RANK = re.compile(r"(?:seat |#)?(\d{1,7})(?:st|nd|rd|th|位)?[.:)]?", re.IGNORECASE)
_LEADING_RANK = re.compile(rf"\s*{_RANK.pattern}\s+(?=\S)", re.IGNORECASE)
_CHIPS = rf"-?(?:{CURRENCY} ?)?\d[\d.,'億万千]{{0,30}}(?: ?{SCALE})?(?: ?{UNIT})?"
_CHIPS_LAST = re.compile(
    rf"(?:^|(?<=[\s:=])|(?<=\D[,;]))({_CHIPS})(?: ?\([^()]{{0,30}}\))?[,;]?$", re.IGNORECASE
)
_CHIPS_FIRST = re.compile(rf"({_CHIPS})[\s:-]+(?=[^\W\d])", re.IGNORECASE)
_SPACED_THOUSANDS = re.compile(
    r"(?<![\w.,])[1-9]\d{0,2}(?:\s\d{3}){1,4}(?=(?:[.,]\d\d?)?\D*$|\s?\()"
)
_COMMA_IN_CHIPS = re.compile(r"([^,]*[\s:=])\W?\d{1,3}(?:(?:,\d{3})+(?!\d)|,\d\d?\D)[^,]*,?")
_NEXT_PLAYER = re.compile(rf"\d(?: ?{SCALE})?(?: ?{UNIT})?(?:[,;] ?)(?=[^\d\s])", re.IGNORECASE)
_LARGE_NUMBER = re.compile(r"(?:^|\s)(?:\d{4,}|[\d.,]{1,12}(?:[.,]\d{3}|[km]))$", re.IGNORECASE)


class Entry(NamedTuple):
    name: str
    chips: Line


def read_entries(lines: list[Line]) -> list[Entry]:
    body = _without_margins(lines)
    named = sum(is_title(line.text) for line in body[:_SAMPLE])
    if not named and not _is_numbered(body):
        return [Entry("", item) for item in split_list(body)]
    check_row_lengths(body)
    if len(body) == 1:
        return _read_typed(body[0])
    for delimiter in DELIMITERS:
        if _parts_columns(delimiter, [line.text for line in body[:_SAMPLE]]):
            return _read_columns(body, delimiter)
    titles = " ".join(line.text for line in lines[:5] if line.number < body[0].number)
    return _read_loose(body, ends_in_blinds=bool(re.search(r"(?i)\bbbs?\b|big blinds", titles)))


def _without_margins(lines: list[Line]) -> list[Line]:
    def is_margin(text: str) -> bool:
        if not has_digit(text):
            return is_title(text)
        is_prose = len(text.split()) > 3 and not re.search(r"\d{3}|\d[kKmMbB]|\d\W*$", text[-200:])
        return is_caption(text) or (is_prose and is_title(text))

    body = trim(lines, is_margin)
    if len(body) < len(lines) and body and lines[-1].number > body[-1].number:
        # A lone word under the last stack is more likely a player with no chips than a footnote.
        below = next(line for line in lines if line.number > body[-1].number)
        if len(below.text.split()) < 3 and not is_caption(below.text):
            raise below.error("has no amount; fill it in, or remove the row.")
    return body


def _is_numbered(lines: list[Line]) -> bool:
    """Whether lines of bare numbers are rows of a table, such as seat and chips."""
    texts = [plain(line.text[:200]).strip() for line in lines[:_SAMPLE]]
    if len(texts) < 2 or all(re.fullmatch(r"\d+(?:[, ]\d{3})*(?:[.,]\d\d?)?\D*", t) for t in texts):
        return False
    ranks = [re.match(r"(\d{1,3})(?:[.:)]?\s|[,;|])", text) for text in texts]
    return _count_up([rank[1] if rank else "" for rank in ranks]) or all("\t" in t for t in texts)


def _count_up(cells: list[str]) -> bool:
    """Whether the cells are ranks or seats."""
    ranks = [int(match[1]) for cell in cells if (match := _RANK.fullmatch(plain(cell)))]
    if len(ranks) < len(cells) or not ranks:
        return False
    return ranks[0] < ranks[-1] <= max(10, len(ranks)) and all(a <= b for a, b in pairwise(ranks))


def _parts_columns(delimiter: str, texts: list[str]) -> bool:
    holders = [text for text in texts if delimiter in text.strip().rstrip(",;")]
    if 2 * len(holders) <= len(texts):
        return False
    if delimiter != ",":
        return True
    # The comma in "Ann 12,500" marks thousands, unless that would give two players one name.
    names = {match[1] for text in holders if (match := _COMMA_IN_CHIPS.fullmatch(text))}
    return len(names) < len(holders)


def _read_typed(line: Line) -> list[Entry]:
    """Several players on one line: "Ann 5000, Bob 3000"."""
    cuts = [0, *(match.end() for match in _NEXT_PLAYER.finditer(line.text)), len(line.text)]
    entries = _read_loose([Line(line.number, line.text[a:b]) for a, b in pairwise(cuts)])
    if any(re.search(r"(?:^|[\s,;])\d{3}|\d[,;]", entry.name) for entry in entries):
        raise line.error('mixes words and amounts; write it like "Ann 5000, Bob 3000".')
    return entries


def _read_columns(lines: list[Line], delimiter: str) -> list[Entry]:
    rows = [_rejoined(row) if delimiter == "," else row for row in split_rows(lines, delimiter)]
    width = Counter(len(row.cells) for row in rows[:_SAMPLE]).most_common(1)[0][0]
    while len(rows) > 1 and sum(map(bool, rows[0].cells)) == 1 and is_title(rows[0].line.text):
        if _LARGE_NUMBER.search(rows[0].line.text) and len(rows[0].line.text.split()) < 4:
            break
        rows = rows[1:]
    sample = rows[:_SAMPLE]
    columns = [[row.cell(column).text for row in sample] for column in range(width)]
    numeric = [
        c for c in range(width) if 2 * sum(map(looks_like_amount, columns[c])) >= len(sample)
    ]
    ranks = [0] if _count_up(columns[0]) and numeric != [0] else []
    amounts = [column for column in numeric if column not in ranks]
    amounts = [c for c in amounts if not is_in_big_blinds(columns[c][0])] or amounts
    if not amounts:
        return _read_loose(lines)
    if len(amounts) > 1:
        raise rows[0].line.error(f"has several columns of numbers; {_ADD_HEADER}")
    words = [c for c in range(width) if c not in numeric + ranks and any(columns[c])]
    for row in rows:
        if any(row.cells[width:]) or not row.cell(amounts[0]).text:
            raise row.line.error("does not have the other rows' columns; check its separators.")
    return [Entry(row.cell(words[0]).text if words else "", row.cell(amounts[0])) for row in rows]


def _rejoined(row: Row) -> Row:
    """Mend the amounts that commas have cut, as in "Ann,12,500" and "Ann, 8,45M"."""
    spaced = ", " in row.line.text
    cells = row.cells[:1]
    for cell in row.cells[1:]:
        joined = f"{cells[-1]},{cell}"
        in_number = cells[-1][-1:].isdigit() and cell[:1].isdigit() and joined in row.line.text
        if in_number and (spaced or (len(cells) > 1 and SPLIT_AMOUNT.fullmatch(joined))):
            cells[-1] = joined
        else:
            cells.append(cell)
    return Row(row.line, cells)


def _read_loose(lines: list[Line], *, ends_in_blinds: bool = False) -> list[Entry]:
    """Rows such as "3. Ann Lee - 12,500 (25 bb)"."""
    ranks = [_LEADING_RANK.match(plain(line.text)) for line in lines]
    if all(ranks) and _count_up([rank[1] for rank in ranks[:_SAMPLE] if rank]):
        lines = [
            Line(n, text[rank.end() :])
            for (n, text), rank in zip(lines, ranks, strict=True)
            if rank
        ]
    entries = [_name_and_chips(line) for line in _join_thousands(lines)]
    doubled = [entry for entry in entries if _LARGE_NUMBER.search(entry.name)]
    if 2 * len(doubled) <= len(entries):
        return entries
    if not ends_in_blinds and not all(is_in_big_blinds(entry.chips.text) for entry in entries):
        raise lines[0].error(f"has several numbers; separate the columns and {_ADD_HEADER}")
    return [_name_and_chips(Line(entry.chips.number, entry.name)) for entry in entries]


def _join_thousands(lines: list[Line]) -> list[Line]:
    """Close up "Ann 12 500", unless the other rows show that it is like "Player 2 500"."""
    spaced = [(line, match) for line in lines if (match := _SPACED_THOUSANDS.search(line.text))]
    if not spaced:
        return lines
    stems = [line.text[: match.start()].rstrip() for line, match in spaced]
    marked = all(stem[-1:] in ":=-–—" for stem in stems)
    if marked or any(re.search(r"\s0|[^\d ]| \d+ ", match[0]) for _, match in spaced):
        return [
            Line(n, _SPACED_THOUSANDS.sub(lambda m: "".join(m[0].split()), t)) for n, t in lines
        ]
    if len(set(stems)) < len(stems) or any(_LARGE_NUMBER.search(line.text) for line in lines):
        return lines
    raise spaced[0][0].error("does not show where the name ends; put a colon or a comma after it.")


def _name_and_chips(line: Line) -> Entry:
    text = line.text.strip()
    # plain() keeps the length here, so the name can be cut from the text as it was written.
    if last := _CHIPS_LAST.search(plain(text), max(len(text) - 80, 0)):
        name = re.sub(r"(?:\s[-–—]|[:：=,;])$", "", text[: last.start()].rstrip())
        return Entry(name.rstrip(), Line(line.number, last[1].rstrip(",")))
    if first := _CHIPS_FIRST.match(plain(text)):
        return Entry(text[first.end() :], Line(line.number, first[1]))
    raise line.error('has no amount at its end; write it like "Ann 12,500".')
