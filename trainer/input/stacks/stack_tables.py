"""Chip counts in a table with a header, whatever other columns it has."""

import re

from drills.messages import message
from trainer.input.captions import is_footnote, is_summary
from trainer.input.columns import HeadedTable, TableRow, find_table
from trainer.input.stacks.loose_rows import WrittenStack, in_blinds
from trainer.input.text import MAX_ROW_LENGTH, NumberedLine, check_row_lengths

_CHIPS = r"chip|stack|^count$|jetons|fichas|チップ|スタック"
_BLINDS = r"\bbb'?s?\b|big ?blinds?|^blinds$"
_BOUNTY = r"bount|^heads?$|バウンティ"
_NOT_CHIPS = r"change|start|prev|av(?:era)?g|diff|rank|leader|%|\+"
_NAME = r"name|player|nick|spieler|joueur|jugador|^nom$|名前|氏名|選手|プレ.ヤ"
_ASIDE = re.compile(r"(?<=\S) ?\([^()]*\)$")


def read_stack_table(lines: list[NumberedLine], *, bounties: bool) -> list[WrittenStack] | None:
    """None if no header names a column of chips, big blinds or bounties."""
    if not lines or len(lines[0].text) > MAX_ROW_LENGTH:
        return None
    table = find_table(lines, lambda table: _is_header(table, bounties))
    if table is None:
        return None
    check_row_lengths(lines)
    column, *others = _amount_columns(table, bounties)
    if others:
        raise table.header.error(message("{text} has several columns of chips; keep one."))
    heads_blinds = re.search(_BLINDS, table.headings[column])
    names = _name_columns(table, column)
    stacks = []
    for row in _body(table.rows, column):
        row = table.aligned(row, column)
        chips = NumberedLine(row.line.number, _ASIDE.sub("", row.cell(column).text))
        if not chips.text:
            raise row.line.error(message("{text} has no amount; fill it in, or remove the row."))
        name = " ".join(row.cell(part).text for part in names).strip()
        stacks.append(WrittenStack(name, in_blinds(chips) if heads_blinds else chips))
    return stacks


def has_bounty_column(lines: list[NumberedLine]) -> bool:
    """Whether a table has one as well as its chips."""
    table = find_table(lines, lambda table: _is_header(table, bounties=False))
    return bool(table and _amount_columns(table, True) != _amount_columns(table, False))


def _is_header(table: HeadedTable, bounties: bool) -> bool:
    # A title may hold a comma too: "Chip counts, end of day".
    is_known = table.columns(rf"{_NAME}|rank|seat|pos|place|^#$|{_BLINDS}|{_BOUNTY}")
    is_terse = all(len(heading.split()) < 2 for heading in table.headings)
    return bool(_amount_columns(table, bounties) and (is_known or is_terse))


def _amount_columns(table: HeadedTable, bounties: bool) -> list[int]:
    heads = table.columns(_BOUNTY)
    chips = table.columns(_CHIPS, unless=f"{_NOT_CHIPS}|{_BLINDS}") or table.columns(_BLINDS)
    return heads or chips if bounties else chips or heads


def _name_columns(table: HeadedTable, amount_column: int) -> list[int]:
    names = [c for c in table.columns(_NAME, unless=r"\bid\b|country") if c != amount_column]
    halves = [c for c in names if re.search("first|last", table.headings[c])]
    return halves or names[:1]


def _body(rows: list[TableRow], column: int) -> list[TableRow]:
    """The rows above the totals and notes. Further up, "Total" is somebody's screen name."""
    end = len(rows)
    while end and _is_footer(rows[end - 1], column):
        end -= 1
    return rows[:end]


def _is_footer(row: TableRow, column: int) -> bool:
    filled = [cell for cell in row.cells if cell]
    if len(filled) == 1:
        return is_footnote(filled[0])
    has_rank = column > 0 and row.cell(0).text.isdigit()
    return not has_rank and any(map(is_summary, filled))
