"""Rows and columns: CSV, TSV, and tables pasted from a page or a terminal."""

import csv
import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from drills.messages import message
from trainer.input.amounts import CURRENCY, UNIT
from trainer.input.text import NumberedLine, plain_characters

# In order of trust. Two spaces stand for any run of them.
DELIMITERS = ("\t", "|", ";", ",", "  ")
_HEADER_DEPTH = 50
_FIGURE_FIRST = re.compile(r"\W*\d")
SPLIT_AMOUNT = re.compile(
    rf"(?:{CURRENCY} ?)?[1-9]\d{{0,2}}(?:,\d{{3}})+(?:\.\d+)? ?{UNIT}?", re.IGNORECASE
)


class TableRow(NamedTuple):
    line: NumberedLine
    cells: list[str]

    def cell(self, column: int) -> NumberedLine:
        return NumberedLine(
            self.line.number, self.cells[column] if column < len(self.cells) else ""
        )


class HeadedTable(NamedTuple):
    header: NumberedLine
    headings: list[str]
    """In lower case and plain characters."""
    rows: list[TableRow]
    delimiter: str

    def columns(self, wanted: str, unless: str = "$^") -> list[int]:
        """The columns whose heading matches the first pattern and not the second."""
        return [
            column
            for column, heading in enumerate(self.headings)
            if heading and re.search(wanted, heading) and not re.search(unless, heading)
        ]

    def aligned(self, row: TableRow, amount_column: int) -> TableRow:
        """The row in step with the header, though an unquoted 12,000 has been cut in two."""
        cells, width = row.cells, len(self.headings)
        if self.delimiter == "  " and len(cells) != width:
            raise row.line.error(
                message("{text} does not fill the header's columns; separate them with tabs.")
            )
        while len(cells) > width and not cells[-1]:
            cells = cells[:-1]
        if len(cells) <= width:
            return row
        end = amount_column + len(cells) - width + 1
        amount = ",".join(cells[amount_column:end])
        runs_on = any(re.fullmatch(r"\d{3}", cell) for cell in cells[end : end + 1])
        if self.delimiter != "," or runs_on or not SPLIT_AMOUNT.fullmatch(amount):
            raise row.line.error(
                message(
                    "{text} has more cells than the header on line {line}; "
                    "put quotes round a cell that holds a separator.",
                    line=self.header.number,
                )
            )
        return TableRow(row.line, [*cells[:amount_column], amount, *cells[end:]])


def find_table(
    lines: list[NumberedLine], is_header: Callable[[HeadedTable], bool]
) -> HeadedTable | None:
    """The rows under the first header that the caller recognises, less repeats of it."""
    for index, line in enumerate(lines[:_HEADER_DEPTH]):
        for delimiter in DELIMITERS:
            cells = split_rows([line], delimiter)[0].cells
            if sum(map(bool, cells)) < 2 or any(_FIGURE_FIRST.match(cell) for cell in cells):
                continue
            headings = [
                " ".join(plain_characters(cell).replace("_", " ").lower().split()) for cell in cells
            ]
            table = HeadedTable(line, headings, [], delimiter)
            if is_header(table):
                rows = split_rows(lines[index + 1 :], delimiter)
                return table._replace(rows=[row for row in rows if row.cells != cells])
    return None


def split_rows(lines: Sequence[NumberedLine], delimiter: str) -> list[TableRow]:
    if delimiter == "  ":
        return [TableRow(line, re.split(r"\s{2,}", line.text.strip())) for line in lines]
    texts = [line.text.strip().strip("|") if delimiter == "|" else line.text for line in lines]
    reader = csv.reader(
        (f"{text}\n" for text in texts), delimiter=delimiter, skipinitialspace=True, strict=True
    )
    rows, start = [], 0
    try:
        for cells in reader:
            rows.append(TableRow(lines[start], [cell.strip() for cell in cells]))
            start = reader.line_num
    except csv.Error:
        # A stray quote, as in a nickname, must not swallow the rows below it.
        rows += map(TableRow, lines[start:], (_cells(text, delimiter) for text in texts[start:]))
    return rows


def _cells(text: str, delimiter: str) -> list[str]:
    try:
        cells = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        cells = text.split(delimiter)
    return [cell.strip() for cell in cells]
