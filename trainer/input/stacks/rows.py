"""Chip counts with no header, where the shape of the rows must show which number is the stack."""

import re
from collections import Counter
from itertools import pairwise, takewhile
from typing import NamedTuple

from drills.messages import Message, message
from trainer.input.amounts import (
    BIG_BLINDS,
    CURRENCY,
    CURRENCY_AFTER,
    SCALE,
    UNIT,
    is_in_big_blinds,
    looks_like_amount,
)
from trainer.input.layout import (
    AMOUNT_WITH_COMMAS,
    DELIMITERS,
    TableRow,
    mask_amounts,
    split_rows,
    without_titles,
)
from trainer.input.lists import split_list
from trainer.input.text import (
    MAX_ROW_LENGTH,
    NumberedLine,
    check_row_lengths,
    has_digit,
    has_word,
    plain_characters,
    quote,
)

# This many rows decide the layout, and every later row must follow it.
_SAMPLE_ROWS = 200
_ONE_NUMBER = re.compile(r"\d+(?:[, ]\d{3})*(?:[.,]\d\d?)?\D*")
_COMMA_IN_CHIPS = re.compile(r"([^,]*[\s:=])\W?\d{1,3}(?:(?:,\d{3})++(?!\d)|,\d\d?[^\d,])[^,]*,?")
_CHIPS_AT_END = re.compile(r"[\s,;](?!20\d\d$)\d[\d.,]{2,}\w{0,2}$")
_LIKELY_STACK = re.compile(r"(?:^|\s)(\d{3,}|[\d.]+ ?bbs?)$", re.IGNORECASE)
_BLINDS_HEADING = re.compile(r"\D*\b(?:bbs?|big blinds)\W*", re.IGNORECASE)
_TITLE_WORD = re.compile(
    r"\b(?:chip ?counts?|standings|leaderboard|event|tournament|championship|series|final table)\b",
    re.IGNORECASE,
)

# These patterns read rows with no delimiter between the name and the chips.
_RANK = r"(?:seat |#)?(\d{1,7})(?:st|nd|rd|th|位)?[.:)]?"
_LEADING_RANK = re.compile(rf"\W{{0,3}}{_RANK}(?:\s+[-–—|]\s+|\s+|\"?[,;|]\s*(?=\D))(?=\S)", re.I)
_UNITS = rf"(?: ?{SCALE})?(?: ?{UNIT})?"
_CHIPS = rf"-?(?:{CURRENCY} ?)?\d[\d.,'億万千]{{0,30}}{_UNITS}"
_CHIPS_LAST = re.compile(
    rf"(?:^|(?<=[\s:=])|(?<=\D[,;]))({_CHIPS})(?: ?\([^()]{{0,30}}\))?[,;]?$", re.IGNORECASE
)
_CHIPS_IN_BRACKETS = re.compile(rf"\( ?({_CHIPS})(?: in chips)? ?\)$", re.IGNORECASE)
_CHIPS_FIRST = re.compile(rf"({_CHIPS})[\s:-]+(?=[^\W\d])", re.IGNORECASE)
_SPACED_THOUSANDS = re.compile(
    r"(?<![\w.,])[1-9]\d{0,2}(?:\s\d{3}){1,4}(?=(?:[.,]\d\d?)?\D{0,20}$|\s?\()"
)
_NEXT_PLAYER = re.compile(rf"\d{_UNITS}[,;] ?(?=[^\d\s])", re.IGNORECASE)
_LARGE_NUMBER = re.compile(r"(?:^|\s)(?:\d{4,}|\d[\d.,]{0,12}(?:[.,]\d{3}|[km]))$", re.IGNORECASE)

_MAX_SMALL_NUMBER = 199
"""No age, seat number or table number is larger than this, and few stacks in big blinds are."""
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
_PUNCTUATION = ' \t,;|:=-–—."'


class RawStack(NamedTuple):
    """A player whose chips are still text."""

    name: str
    chips: NumberedLine


class _MultiNumberRow(NamedTuple):
    """A row with a name and several numbers, such as "Ann, 34, Peru - 4,200,000"."""

    line: NumberedLine
    name: str
    numbers: list[re.Match[str]]
    """The numbers that are not part of the name and have no unit."""

    def large(self, *, years: bool) -> list[int]:
        """The indexes of the numbers that can only be chips. With `years`, 2024 is left out."""
        found = (at for at, number in enumerate(self.numbers) if _is_large(number))
        return [at for at in found if not (years and _YEAR.fullmatch(self.numbers[at][0]))]


def read_rows(lines: list[NumberedLine], *, bounties: bool) -> tuple[list[RawStack], list[Message]]:
    """The stacks, with a note if the chips had to be chosen from several numbers in a row."""
    body = without_titles(lines, is_title=is_title)
    if not body:
        return [], []
    heading = [line.text for line in lines[:_SAMPLE_ROWS] if line.number < body[0].number][-1:]
    in_blinds = any(map(_BLINDS_HEADING.fullmatch, heading))
    if not (bounties or in_blinds) and len(body) > 1 and (found := _read_multi_number_rows(body)):
        return found
    return _read_body(body, in_blinds=in_blinds), []


def _read_body(body: list[NumberedLine], *, in_blinds: bool) -> list[RawStack]:
    sample = [line.text for line in body[:_SAMPLE_ROWS]]
    named = [has_word(mask_amounts(text)) for text in sample]
    if not any(named) and not _is_table_of_numbers(sample):
        return [
            RawStack("", with_bb_unit(item) if in_blinds else item) for item in split_list(body)
        ]
    check_row_lengths(body)
    if len(body) == 1:
        return _read_one_line(body[0])
    for delimiter in DELIMITERS:
        if _separates_columns(delimiter, sample):
            return _read_columns(body, delimiter)
    if named[0] and not any(named[1:]):
        raise body[0].error(
            message("{text} may be a title or a player; remove it, or name every player.")
        )
    return _read_undelimited_rows(body, ends_in_blinds=in_blinds)


def is_title(text: str) -> bool:
    if not has_word(text) or not has_digit(text):
        return has_word(text)
    return bool(_TITLE_WORD.search(text[:200])) and not _CHIPS_AT_END.search(text[-20:])


def _is_table_of_numbers(texts: list[str]) -> bool:
    """Whether lines of bare numbers are rows, such as seat and chips, rather than a list."""
    texts = [plain_characters(text[:200]).strip() for text in texts]
    if len(texts) < 2 or all(map(_ONE_NUMBER.fullmatch, texts)):
        return False
    ranks = [re.match(r"(\d{1,3})(?:[.:)]?\s|[,;|])", text) for text in texts]
    is_grid = all(re.search(r"\d ?[\t;|] ?\d|^,?\d+,\d{4,},?$", text) for text in texts)
    return is_grid or _are_ranks([rank[1] if rank else "" for rank in ranks])


def _separates_columns(delimiter: str, texts: list[str]) -> bool:
    delimited = [text for text in texts if delimiter in text.strip().rstrip(",;")]
    if 2 * len(delimited) <= len(texts):
        return False
    if delimiter != ",":
        return delimiter != "  " or len(delimited) == len(texts)
    matches = [_COMMA_IN_CHIPS.fullmatch(text) for text in delimited]
    # The comma in "Ann 12,500" marks thousands, unless all share a name, as "Player 2,500" would.
    names = {match[1] for match in matches if match}
    return not all(matches) or (len(names) == 1 and len(delimited) > 1)


def _read_columns(lines: list[NumberedLine], delimiter: str) -> list[RawStack]:
    rows = split_rows(lines, delimiter)
    if delimiter == ",":
        spaced = 2 * sum(", " in line.text for line in lines) > len(lines)
        rows = [_rejoin_amounts(row, spaced=spaced) for row in rows]
    if len({len(row.cells) for row in rows}) > 1:
        trimmed = list(map(_without_remarks, rows))
        rows = trimmed if len({len(row.cells) for row in trimmed}) == 1 else rows
    width = Counter(len(row.cells) for row in rows[:_SAMPLE_ROWS]).most_common(1)[0][0]
    columns = [[row.cell(column).text for row in rows[:_SAMPLE_ROWS]] for column in range(width)]
    numeric = [column for column, cells in enumerate(columns) if _are_amounts(cells)]
    ranks = [0] if _are_ranks(columns[0]) and numeric != [0] else []
    amounts = [column for column in numeric if column not in ranks]
    amounts = [c for c in amounts if not is_in_big_blinds(columns[c][0])] or amounts
    if not amounts:
        return _read_undelimited_rows(lines)
    others = [columns[c][0] for c in amounts[1:]] or _other_candidates(columns, amounts[0], ranks)
    if others:
        raise rows[0].line.error(
            message(
                'In {text} the stack may be {one} or {other}; add a header like "name, chips".',
                one=quote(columns[amounts[0]][0]),
                other=quote(others[0]),
            )
        )
    for row in rows:
        if any(row.cells[width:]) or not row.cell(amounts[0]).text:
            raise row.line.error(
                message("{text} does not have the other rows' columns; check its separators.")
            )
    names = [c for c in range(width) if c not in numeric + ranks and any(columns[c])]
    players = without_ranks([row.cell(names[0] if names else width) for row in rows])
    return [
        RawStack(name.text, row.cell(amounts[0])) for name, row in zip(players, rows, strict=True)
    ]


def _without_remarks(row: TableRow) -> TableRow:
    """The row without the words that follow its name, such as a country or "satellite winner"."""
    words = [at for at, cell in enumerate(row.cells) if has_word(mask_amounts(cell))]
    remarks = [at for at in words[1:] if not _CHIPS_LAST.search(row.cells[at][-80:])]
    return TableRow(row.line, [cell for at, cell in enumerate(row.cells) if at not in remarks])


def _other_candidates(columns: list[list[str]], chosen: int, ranks: list[int]) -> list[str]:
    """The first row's other numbers that could be chips, if the chosen column could be ages."""
    if not all(cell.isdigit() and len(cell) < 3 for cell in columns[chosen]):
        return []
    others = (cells for at, cells in enumerate(columns) if at not in (chosen, *ranks))
    ends = ([_LIKELY_STACK.search(cell) for cell in cells] for cells in others)
    return [end[0][1] for end in ends if end[0] and 2 * sum(map(bool, end)) > len(end)]


def _are_amounts(cells: list[str]) -> bool:
    return 2 * sum(map(looks_like_amount, cells)) >= len(cells)


def _rejoin_amounts(row: TableRow, *, spaced: bool) -> TableRow:
    """Joins up amounts that were split at a comma, as in "Ann,12,500" and "Ann, 8,45M"."""
    cells = row.cells[:1]
    for cell in row.cells[1:]:
        joined = f"{cells[-1]},{cell}"
        in_number = cells[-1][-1:].isdigit() and cell[:1].isdigit() and joined in row.line.text
        is_grouped = len(cells) > 1 and AMOUNT_WITH_COMMAS.fullmatch(joined)
        if in_number and (spaced or is_grouped or re.match(r"0\d", cell)):
            cells[-1] = joined
        else:
            cells.append(cell)
    return TableRow(row.line, cells)


def _read_one_line(line: NumberedLine) -> list[RawStack]:
    """Reads several players typed on one line: "Ann 5000, Bob 3000"."""
    stacks = _read_undelimited_rows(split_players(line))
    if any(re.search(r"(?:^|[\s,;])\d{3}|\d[,;]", stack.name) for stack in stacks):
        raise line.error(
            message('{text} mixes words and amounts; write it like "Ann 5000, Bob 3000".')
        )
    return stacks


def split_players(line: NumberedLine) -> list[NumberedLine]:
    cuts = [0, *(match.end() for match in _NEXT_PLAYER.finditer(line.text)), len(line.text)]
    return [NumberedLine(line.number, line.text[a:b]) for a, b in pairwise(cuts)]


def _read_undelimited_rows(
    lines: list[NumberedLine], *, ends_in_blinds: bool = False
) -> list[RawStack]:
    """Reads rows that have no column delimiter, such as "3. Ann - 12,500 (25 bb)".

    With `ends_in_blinds`, the second of two numbers is known to be the stack in big blinds.
    """
    stacks = [_name_and_chips(line) for line in _join_thousands(without_ranks(lines))]
    if 2 * sum(map(_has_two_numbers, stacks)) <= len(stacks):
        return stacks
    if not ends_in_blinds and not all(is_in_big_blinds(stack.chips.text) for stack in stacks):
        raise lines[0].error(
            message("{text} has several numbers; separate the columns with tabs, under a header.")
        )
    return [_name_and_chips(NumberedLine(stack.chips.number, stack.name)) for stack in stacks]


def with_bb_unit(chips: NumberedLine) -> NumberedLine:
    """A count from under a heading that says "bb", with that unit written out."""
    return (
        NumberedLine(chips.number, chips.text + BIG_BLINDS) if chips.text[-1:].isdigit() else chips
    )


def _are_ranks(cells: list[str]) -> bool:
    """Whether the cells count up as ranks or seats do."""
    matches = [re.fullmatch(_RANK, plain_characters(cell), re.IGNORECASE) for cell in cells]
    ranks = [int(match[1]) for match in matches if match]
    if not ranks or len(ranks) < len(cells) or any(a > b for a, b in pairwise(ranks)):
        return False
    return ranks[0] < ranks[-1] <= max(10, ranks[0] + len(ranks) - 1)


def _ends_in_chips(text: str) -> bool:
    """Whether the text ends in a number too large to be part of a name such as "Player 2"."""
    return bool(_LARGE_NUMBER.search(text[-40:]))


def _has_two_numbers(stack: RawStack) -> bool:
    last_word = stack.name.rpartition(" ")[2]
    is_larger = last_word.isdigit() and len(last_word) > max(len(stack.chips.text), 2)
    is_larger |= len(stack.chips.text) < 4 and is_in_big_blinds(last_word)
    return " " in stack.name and (is_larger or _ends_in_chips(stack.name))


def without_ranks(lines: list[NumberedLine]) -> list[NumberedLine]:
    matches = (_LEADING_RANK.match(plain_characters(line.text)) for line in lines)
    ranks = [rank for rank in takewhile(bool, matches) if rank]
    if len(ranks) < len(lines) or not _are_ranks([rank[1] for rank in ranks]):
        return lines
    return [
        NumberedLine(n, text[rank.end() :]) for (n, text), rank in zip(lines, ranks, strict=True)
    ]


def _join_thousands(lines: list[NumberedLine]) -> list[NumberedLine]:
    """Joins the thousands in "Ann 12 500", unless the rows are like "Player 2 500"."""
    spaced = [(line, match) for line in lines if (match := _SPACED_THOUSANDS.search(line.text))]
    if not spaced:
        return lines
    names = [line.text[: match.start()].rstrip() for line, match in spaced]
    names_end_in_punctuation = all(name[-1:] in ":=-–—" for name in names)
    # A leading zero, a no-break space or a third group can only belong to a number.
    if names_end_in_punctuation or any(
        re.search(r"\s0|[^\d ]| \d+ ", match[0]) for _, match in spaced
    ):
        return [NumberedLine(n, _SPACED_THOUSANDS.sub(_without_spaces, text)) for n, text in lines]
    if len(set(names)) < len(names) or any(_ends_in_chips(line.text) for line in lines):
        return lines
    raise spaced[0][0].error(
        message("{text} does not show where the name ends; put a colon or a comma after it.")
    )


def _without_spaces(number: re.Match[str]) -> str:
    return "".join(number[0].split())


def _name_and_chips(line: NumberedLine) -> RawStack:
    text = line.text.strip()
    # `plain_characters` keeps the length, so the name can be cut from the original text.
    tail = plain_characters(text), max(len(text) - 80, 0)
    if last := _CHIPS_LAST.search(*tail) or _CHIPS_IN_BRACKETS.search(*tail):
        name = re.sub(r"(?:\s[-–—]|[:：=,;])$", "", text[: last.start()].rstrip())
        return RawStack(name.rstrip(), NumberedLine(line.number, last[1].rstrip(",")))
    if first := _CHIPS_FIRST.match(plain_characters(text)):
        return RawStack(text[first.end() :], NumberedLine(line.number, first[1]))
    raise line.error(message('{text} has no amount at its end; write it like "Ann 12,500".'))


def _read_multi_number_rows(
    lines: list[NumberedLine],
) -> tuple[list[RawStack], list[Message]] | None:
    """Takes the one large number in each row as its chips, and says so in a note.

    Returns None unless most rows hold a name, one large number and some small ones.
    """
    # Most lists are not of this kind, and their first rows show it.
    if not _most_have_one_large_number(
        [_split_name_and_numbers(line) for line in without_ranks(lines[:_SAMPLE_ROWS])]
    ):
        return None
    rows = [_split_name_and_numbers(line) for line in without_ranks(lines)]
    years = _have_years(rows)
    example = next((row for row in rows if _has_one_large_number(row, years)), None)
    if example is None:
        return None
    stacks = [RawStack(row.name, _chips(row, example, years)) for row in rows]
    chips = example.large(years=years)[0]
    note = message(
        "{chips} was read as the chips, not {other}; and likewise in the other rows.",
        chips=quote(example.numbers[chips][0]),
        other=quote(example.numbers[0 if chips else 1][0]),
    )
    return stacks, [example.line.about(note)]


def _split_name_and_numbers(line: NumberedLine) -> _MultiNumberRow:
    text = line.text.strip(_PUNCTUATION) if len(line.text) <= MAX_ROW_LENGTH else ""
    # `plain_characters` keeps the length, so the name can be cut from the original text.
    found = list(_NUMBER.finditer(plain_characters(text)))
    first_large = next((number.start() for number in found if _is_large(number)), len(text))
    name_end = _NAME_END.search(text, 0, first_large)
    end = name_end.start() if name_end else first_large
    numbers = [each for each in found if each.start() >= end and not (each["sign"] or each["unit"])]
    if text.count(",") == 1 and re.search(r"\d{3},\d\d?\b", text):
        numbers = []  # 12500,50 has decimals.
    return _MultiNumberRow(line, text[:end].strip(_PUNCTUATION), numbers)


def _is_large(number: re.Match[str]) -> bool:
    return bool(number["grouped"] or number["scale"] or len(number["digits"]) > 3)


def _have_years(rows: list[_MultiNumberRow]) -> bool:
    return all(any(_YEAR.fullmatch(number[0]) for number in row.numbers) for row in rows)


def _has_one_large_number(row: _MultiNumberRow, years: bool) -> bool:
    small = [int(number["digits"]) for number in row.numbers if not _is_large(number)]
    is_clear = len(row.large(years=years)) == 1 and max(small, default=0) <= _MAX_SMALL_NUMBER
    return is_clear and len(row.numbers) > 1 and has_word(row.name)


def _most_have_one_large_number(rows: list[_MultiNumberRow]) -> bool:
    years = _have_years(rows)
    return 2 * sum(_has_one_large_number(row, years) for row in rows) >= len(rows)


def _chips(row: _MultiNumberRow, example: _MultiNumberRow, years: bool) -> NumberedLine:
    """The row's chips. A short stack is no large number, so it is found by its position."""
    found = row.large(years=years)
    if not found and len(row.numbers) == len(example.numbers):
        found = example.large(years=years)
    if len(found) != 1:
        raise row.line.error(
            message('{text} does not show which number is the chips; write it like "Ann 12,500".')
        )
    return NumberedLine(row.line.number, row.numbers[found[0]][0])
