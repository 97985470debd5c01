"""Chip counts with no header: a bare list, or rows whose shape must say where the chips are."""

import re
from collections import Counter

from drills.messages import Message, message
from trainer.input.amounts import is_in_big_blinds, looks_like_amount
from trainer.input.captions import mask_amounts, trim
from trainer.input.columns import DELIMITERS, SPLIT_AMOUNT, TableRow, split_rows
from trainer.input.lists import split_list
from trainer.input.stacks.busy_rows import read_busy_rows
from trainer.input.stacks.loose_rows import (
    WrittenStack,
    are_ranks,
    in_blinds,
    read_loose_rows,
    read_one_line,
)
from trainer.input.text import (
    NumberedLine,
    check_row_lengths,
    has_digit,
    has_word,
    plain_characters,
    quote,
)

# The rows that decide the shape; every later row is held to it.
_SAMPLE = 200
_ONE_NUMBER = re.compile(r"\d+(?:[, ]\d{3})*(?:[.,]\d\d?)?\D*")
_COMMA_IN_CHIPS = re.compile(r"([^,]*[\s:=])\W?\d{1,3}(?:(?:,\d{3})++(?!\d)|,\d\d?[^\d,])[^,]*,?")
_CHIPS_AT_END = re.compile(r"[\s,;](?!20\d\d$)\d[\d.,]{2,}\w{0,2}$")
_MORE_LIKE_A_STACK = re.compile(r"(?:^|\s)(\d{3,}|[\d.]+ ?bbs?)$", re.IGNORECASE)
_BLINDS_HEADING = re.compile(r"\D*\b(?:bbs?|big blinds)\W*", re.IGNORECASE)
_TITLE_WORD = re.compile(
    r"\b(?:chip ?counts?|standings|leaderboard|event|tournament|championship|series|final table)\b",
    re.IGNORECASE,
)


def read_rows(
    lines: list[NumberedLine], *, bounties: bool
) -> tuple[list[WrittenStack], list[Message]]:
    """The stacks, and a note wherever there was a choice of numbers."""
    body = trim(lines, is_title=_is_title)
    if not body:
        return [], []
    heading = [line.text for line in lines[:_SAMPLE] if line.number < body[0].number][-1:]
    heads_blinds = any(map(_BLINDS_HEADING.fullmatch, heading))
    if not (bounties or heads_blinds) and len(body) > 1 and (busy := read_busy_rows(body)):
        return busy[0], [busy[1]]
    return _read_body(body, heads_blinds=heads_blinds), []


def _read_body(body: list[NumberedLine], *, heads_blinds: bool) -> list[WrittenStack]:
    sample = [line.text for line in body[:_SAMPLE]]
    named = [has_word(mask_amounts(text)) for text in sample]
    if not any(named) and not _is_table_of_numbers(sample):
        return [
            WrittenStack("", in_blinds(item) if heads_blinds else item) for item in split_list(body)
        ]
    check_row_lengths(body)
    if len(body) == 1:
        return read_one_line(body[0])
    for delimiter in DELIMITERS:
        if _parts_columns(delimiter, sample):
            return _read_columns(body, delimiter)
    if named[0] and not any(named[1:]):
        raise body[0].error(
            message("{text} may be a title or a player; remove it, or name every player.")
        )
    return read_loose_rows(body, ends_in_blinds=heads_blinds)


def _is_title(text: str) -> bool:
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
    return is_grid or are_ranks([rank[1] if rank else "" for rank in ranks])


def _parts_columns(delimiter: str, texts: list[str]) -> bool:
    holders = [text for text in texts if delimiter in text.strip().rstrip(",;")]
    if 2 * len(holders) <= len(texts):
        return False
    if delimiter != ",":
        return delimiter != "  " or len(holders) == len(texts)
    matches = [_COMMA_IN_CHIPS.fullmatch(text) for text in holders]
    # The comma in "Ann 12,500" marks thousands, unless all share a name, as "Player 2,500" would.
    names = {match[1] for match in matches if match}
    return not all(matches) or (len(names) == 1 and len(holders) > 1)


def _read_columns(lines: list[NumberedLine], delimiter: str) -> list[WrittenStack]:
    rows = split_rows(lines, delimiter)
    if delimiter == ",":
        spaced = 2 * sum(", " in line.text for line in lines) > len(lines)
        rows = [_rejoined(row, spaced=spaced) for row in rows]
    width = Counter(len(row.cells) for row in rows[:_SAMPLE]).most_common(1)[0][0]
    columns = [[row.cell(column).text for row in rows[:_SAMPLE]] for column in range(width)]
    numeric = [column for column, cells in enumerate(columns) if _are_amounts(cells)]
    ranks = [0] if are_ranks(columns[0]) and numeric != [0] else []
    amounts = [column for column in numeric if column not in ranks]
    amounts = [c for c in amounts if not is_in_big_blinds(columns[c][0])] or amounts
    if not amounts:
        return read_loose_rows(lines)
    rivals = [columns[c][0] for c in amounts[1:]] or _rivals(columns, amounts[0], ranks)
    if rivals:
        raise rows[0].line.error(
            message(
                'In {text} the stack may be {one} or {other}; add a header like "name, chips".',
                one=quote(columns[amounts[0]][0]),
                other=quote(rivals[0]),
            )
        )
    for row in rows:
        if any(row.cells[width:]) or not row.cell(amounts[0]).text:
            raise row.line.error(
                message("{text} does not have the other rows' columns; check its separators.")
            )
    names = [c for c in range(width) if c not in numeric + ranks and any(columns[c])]
    return [
        WrittenStack(row.cell(names[0]).text if names else "", row.cell(amounts[0])) for row in rows
    ]


def _rivals(columns: list[list[str]], chosen: int, ranks: list[int]) -> list[str]:
    """Where the chosen numbers could be ages, what else in the first row could be chips."""
    if not all(cell.isdigit() and len(cell) < 3 for cell in columns[chosen]):
        return []
    others = (cells for at, cells in enumerate(columns) if at not in (chosen, *ranks))
    ends = ([_MORE_LIKE_A_STACK.search(cell) for cell in cells] for cells in others)
    return [end[0][1] for end in ends if end[0] and 2 * sum(map(bool, end)) > len(end)]


def _are_amounts(cells: list[str]) -> bool:
    return 2 * sum(map(looks_like_amount, cells)) >= len(cells)


def _rejoined(row: TableRow, *, spaced: bool) -> TableRow:
    """Mend the amounts that commas have cut, as in "Ann,12,500" and "Ann, 8,45M"."""
    cells = row.cells[:1]
    for cell in row.cells[1:]:
        joined = f"{cells[-1]},{cell}"
        in_number = cells[-1][-1:].isdigit() and cell[:1].isdigit() and joined in row.line.text
        is_grouped = len(cells) > 1 and SPLIT_AMOUNT.fullmatch(joined)
        if in_number and (spaced or is_grouped or re.match(r"0\d", cell)):
            cells[-1] = joined
        else:
            cells.append(cell)
    return TableRow(row.line, cells)
