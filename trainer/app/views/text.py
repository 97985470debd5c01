"""Rows of styled text, which every view returns, and functions that lay them out.

Nothing here is markup, so text that a player typed is never interpreted. Widths are in terminal
cells, and a Japanese character takes two.
"""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from rich.cells import cell_len, chop_cells, set_cell_size

from drills.messages import Message
from trainer.language import characters
from trainer.language.characters import unbreakable_runs
from trainer.language.words import parts

PAGE_WIDTH = 78
"""The cells between a page's margins in an 80-column terminal."""

Surface = Literal["", "felt", "rail", "seat", "hero", "folded"]
"""The parts of a drawn table. Their edges are half blocks, so each is a tone as well as a fill."""
SuitColour = Literal["spades", "hearts", "diamonds", "clubs"]

Tone = (
    Literal["strong", "key", "dim", "accent", "good", "bad", "warn", "cool", "mild", "warm", "hot"]
    | Literal["chalk", "faint", "chip", "button", "marked"]
    | Surface
    | SuitColour
)
"""The role of a piece of text. `trainer/app/themes.py` gives each one its style."""

Fill = Literal["in", "mixed", "for-chips", "under-icm", "out"] | Surface | SuitColour
"""What lies behind a piece of text: a square of the range grid, the table or a card."""


class Span(NamedTuple):
    text: str
    tone: Tone = ""
    fill: Fill = ""


Cell = Span | str
Row = list[Cell]


def strong(text: str) -> Span:
    return Span(text, "strong")


def dim(text: str) -> Span:
    return Span(text, "dim")


def accent(text: str) -> Span:
    return Span(text, "accent")


def styled(sentence: Message, tone: Tone = "", /, **tones: Tone) -> Row:
    """A sentence as a row, in which the named parameters have their own tones.

    >>> styled(Message("You need {equity}.", {"equity": "54%"}), "dim", equity="strong")[1]
    Span(text='54%', tone='strong', fill='')
    """
    return [Span(words, tones.get(name, tone)) for words, name in parts(sentence)]


def pad(text: str, width: int, side: str = "<") -> str:
    """Pad the text to `width` cells. `side` is "<" to align it left, or ">" to align it right."""
    padding = " " * (width - cell_len(text))
    return padding + text if side == ">" else text + padding


def width_of(row: Row) -> int:
    return sum(cell_len(printable(cell).text) for cell in row)


def warning(text: str) -> Row:
    return [Span(f"! {text}", "warn")]


def error_row(text: str) -> Row:
    return [Span(f"✗ {text}", "bad")]


def lines(texts: Iterable[str], tone: Tone) -> list[Row]:
    return [[Span(text, tone)] for text in texts]


def tick(right: bool) -> Span:
    return Span("✓", "good") if right else Span("✗", "bad")


def printable(cell: Cell) -> Span:
    """The cell as a span, with control characters replaced so that they are harmless."""
    span = Span(cell) if isinstance(cell, str) else cell
    return span._replace(text=characters.printable(span.text))


def shorten(text: str, width: int) -> str:
    """
    >>> shorten("a long screen name", 8)
    'a long …'
    """
    return text if cell_len(text) <= width else set_cell_size(text, width - 1) + "…"


def columns(rows: Iterable[Sequence[Cell]], align: str, gap: int = 2) -> list[Row]:
    """Lay out a table. `align` has "<" or ">" for each column.

    >>> print(plain(columns([["You", "8.45m"], ["Villain", "5.3m"]], "<>")))
    You      8.45m
    Villain   5.3m
    """
    table = [[printable(cell) for cell in row] for row in rows]
    widths = [max((cell_len(row[at].text) for row in table), default=0) for at in range(len(align))]
    lines: list[Row] = []
    for row in table:
        line: Row = []
        for span, side, width in zip(row, align, widths, strict=True):
            padding = " " * (width - cell_len(span.text))
            if width:
                line += [padding, span, " " * gap] if side == ">" else [span, padding, " " * gap]
        while line and not printable(line[-1]).text.strip():
            line.pop()
        lines.append(line)
    return lines


def wrap(text: str, width: int) -> list[str]:
    """Wrap the text to `width` cells, breaking at spaces and between Japanese characters.

    >>> wrap("a long screen name", 11), wrap("リスクプレミアム", 9)
    (['a long', 'screen name'], ['リスクプ', 'レミアム'])
    """
    lines = [""]
    for _, _, word in unbreakable_runs(" ".join(text.split())):
        bare = word.rstrip()
        if cell_len(lines[-1] + bare) > width >= cell_len(bare):
            lines.append(bare)
        else:
            lines[-1:] = chop_cells(lines[-1] + bare, width)
        lines[-1] += word[len(bare) :]
    return [line.rstrip() for line in lines]


def spaced(blocks: Iterable[list[Row]], height: int) -> list[Row]:
    """The blocks of rows, with a blank row between them if that leaves them within `height`."""
    shown = [block for block in blocks if block]
    gap: list[Row] = [[]] if sum(map(len, shown)) + len(shown) - 1 <= height else []
    return [row for block in shown for row in (*gap, *block)][len(gap) :]


def run_together(items: Iterable[Row], width: int, between: str = " · ") -> list[Row]:
    """Join the items into as few rows as possible, without splitting any item.

    >>> print(plain(run_together([["N 9"], ["X 40k"], ["Y 25k"]], 12)))
    N 9 · X 40k
    Y 25k
    """
    rows: list[Row] = []
    for item in items:
        if rows and width_of([*rows[-1], between, *item]) <= width:
            rows[-1] += [between, *item]
        else:
            rows.append([*item])
    return rows


def definition_list(terms: Sequence[tuple[Cell, str]], width: int) -> list[Row]:
    """Lay out terms and their definitions in two columns, wrapping the second."""
    room = width - max(width_of([term]) for term, _ in terms) - 1
    cells = (
        ("" if at else term, line)
        for term, words in terms
        for at, line in enumerate(wrap(words, room))
    )
    return columns(cells, "<<", gap=1)


def plain(rows: Iterable[Row]) -> str:
    return "\n".join("".join(printable(cell).text for cell in row).rstrip() for row in rows)
