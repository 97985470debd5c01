"""The layout of pasted and saved text: titles, notes and totals, and rows and columns."""

import csv
import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from drills.messages import message
from trainer.input.amounts import CURRENCY, SCALE, UNIT
from trainer.input.text import NumberedLine, has_digit, has_word, plain_characters

_TOTAL_OR_AVERAGE = (
    r"(?:(?:grand |sub-?)?totals?|sum|summe|gesamt|average|avg|合計|総計|平均)"
    r"(?: (?:chips|stack|prizes?|prize ?pool|paid|payouts?|in play)){0,3}"
)
_TOURNAMENT_FACT = (
    r"prize ?pool|buy-?in|entries|entrants|players(?: left| remaining)?|places paid|賞金総額"
)
_NOTE = re.compile(
    rf"[\W_]*(?:(?:{_TOTAL_OR_AVERAGE}|{_TOURNAMENT_FACT})(?! ?[^\W\d]|\w)"
    # The words below are also surnames and screen names, so they count only in these shapes.
    r"|(?:day|level|event|table|page) #?\d\d?[a-f]?(?![\w.]|,\d| bb)"
    r"|(?:source|notes?|date|blinds|pool) ?:"
    r"|(?:updated|generated|exported|created|printed)(?::| on| at| by| \d+[-/.]\d+[-/.])"
    r"|\d[\d,.]* (?:entries|entrants|players|runners|places|rows|records)\b"
    r"|(?:19|20)\d\d(?:[-/.][01]\d[-/.][0-3]\d\b|年))",
    re.IGNORECASE,
)
_AMOUNT = re.compile(
    rf"(?<![a-z\d])(?:{CURRENCY} ?)?\d+(?:[.,億万千]\d+)*+[億万千]?"
    rf"(?: ?{SCALE})?(?: ?{UNIT})?(?![a-z])",
    re.IGNORECASE,
)
_LABELS = r"prizes|payouts?|stacks|chips|bounties|preisgeld|premios|賞金|プライズ|チップ|スタック"
_FIRST_PLACE = r"(?=1(?:st\b|er\b| ?位|[º°]|\. ?platz))"
_LABEL = re.compile(rf"\s*(?:{_LABELS}) ?[:=]|\D{{1,40}}{_FIRST_PLACE}", re.IGNORECASE)
_MULTILINE_LABEL = re.compile(rf"\s*(?:{_LABELS})[ :=]{{0,3}}{_FIRST_PLACE}", re.IGNORECASE)
_SECTION = re.compile(
    r"\W{0,9}(?:(?:table|tisch|mesa|tavolo|テ-ブル) ?(?:no\.? ?|#)?\d{1,3}"
    r"|\d{1,3} ?番?(?:卓|テ-ブル)"
    r"|(?:day|flight|level|page) #?\d\d?[a-f]?|(?:feature|main|outer|secondary|final) table)"
    r"(?: ?\([^()]{0,40}\)| [-:] [^\d]{1,40})?\W{0,20}",
    re.IGNORECASE,
)

# The most reliable delimiter comes first. Two spaces stand for any run of spaces.
DELIMITERS = ("\t", "|", ";", ",", "  ")
_MAX_LINES_ABOVE_HEADER = 50
_STARTS_WITH_DIGIT = re.compile(r"\W*\d")
AMOUNT_WITH_COMMAS = re.compile(
    rf"(?:{CURRENCY} ?)?[1-9]\d{{0,2}}(?:,\d{{3}})+(?:\.\d+)? ?{UNIT}?", re.IGNORECASE
)


class TableRow(NamedTuple):
    line: NumberedLine
    cells: list[str]

    def cell(self, column: int) -> NumberedLine:
        return NumberedLine(
            self.line.number, self.cells[column] if column < len(self.cells) else ""
        )


class TextTable(NamedTuple):
    header: NumberedLine
    headings: list[str]
    """The header's cells, in lower case and plain characters."""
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
        """The row with no more cells than the header. An unquoted 12,000 is joined up again."""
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
        has_more_digits = any(re.fullmatch(r"\d{3}", cell) for cell in cells[end : end + 1])
        if self.delimiter != "," or has_more_digits or not AMOUNT_WITH_COMMAS.fullmatch(amount):
            raise row.line.error(
                message(
                    "{text} has more cells than the header on line {line}; "
                    "put quotes round a cell that holds a separator.",
                    line=self.header.number,
                )
            )
        return TableRow(row.line, [*cells[:amount_column], amount, *cells[end:]])


def is_total_label(label: str) -> bool:
    """Whether a row with this label holds a total or an average."""
    return bool(re.fullmatch(rf"[\W_]*{_TOTAL_OR_AVERAGE}[\W_]*", label[:80], re.IGNORECASE))


def is_note(text: str) -> bool:
    """Whether the line begins like a note about the tournament: "Total", "Day 2", a date."""
    return bool(_NOTE.match(plain_characters(text[:80])))


def is_section_heading(text: str) -> bool:
    """Whether the line is only a heading within a list, such as "Table 2"."""
    return len(text) < 80 and bool(_SECTION.fullmatch(plain_characters(text)))


def mask_amounts(text: str) -> str:
    """The start of the line with each amount replaced by 0, so that units don't count as words.

    >>> mask_amounts("Ann: USD 12,500 (25 bb)")
    'Ann: 0 (0)'
    """
    return _AMOUNT.sub("0", plain_characters(text[:200])).strip()


def without_label(lines: list[NumberedLine]) -> list[NumberedLine]:
    """The lines without a label, such as "Payouts:", at the start of the first one."""
    pattern = _LABEL if len(lines) == 1 else _MULTILINE_LABEL
    if not lines or not (label := pattern.match(plain_characters(lines[0].text[:200]))):
        return lines
    return [NumberedLine(lines[0].number, lines[0].text[label.end() :]), *lines[1:]]


def without_titles(
    lines: list[NumberedLine], *, is_title: Callable[[str], bool]
) -> list[NumberedLine]:
    """The lines between the titles at the top and the notes at the foot."""
    start, end = 0, len(lines)
    while start < end and (is_note(lines[start].text) or is_title(lines[start].text)):
        start += 1
    while start < end and is_footnote(lines[end - 1].text):
        end -= 1
    return lines[start:end]


def is_footnote(text: str) -> bool:
    """Whether the line is a note or a sentence. One or two words may be a row with no amount."""
    return is_note(text) or (not has_digit(text) and has_word(text) and len(text.split()) > 2)


def find_table(
    lines: list[NumberedLine], is_header: Callable[[TextTable], bool]
) -> TextTable | None:
    """The table under the first header that `is_header` accepts. Repeated headers are dropped."""
    for index, line in enumerate(lines[:_MAX_LINES_ABOVE_HEADER]):
        for delimiter in DELIMITERS:
            cells = split_rows([line], delimiter)[0].cells
            if sum(map(bool, cells)) < 2 or any(_STARTS_WITH_DIGIT.match(cell) for cell in cells):
                continue
            headings = [
                " ".join(plain_characters(cell).replace("_", " ").lower().split()) for cell in cells
            ]
            table = TextTable(line, headings, [], delimiter)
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
