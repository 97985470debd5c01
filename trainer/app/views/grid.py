"""The 169 hands as a 13×13 grid: suited above the diagonal of pairs, and offsuit below it."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from drills.messages import Text, message
from drills.questions.question import Grid
from engine.arrays import Numbers
from engine.cards.deck import HANDS, RANKS
from trainer.app.views.text import Cell, Fill, Row, Span, Tone, dim, run_together, strong, width_of
from trainer.language.words import say, tr

GRID_HEIGHT = 14
GRID_WIDTH, ROOMY_GRID_WIDTH = 28, 54

_NEVER, _ALWAYS = 0.1, 0.9
"""A solver leaves traces of both actions, so only a frequency between these counts as mixed."""


class Square(NamedTuple):
    """How one hand is drawn. The symbol is one cell wide, and is clear without its colour."""

    symbol: str
    tone: Tone = ""
    meaning: Text = ""
    """The square's description in the legend."""
    named: bool = False
    """Whether the large grid shows the hand's name instead of the symbol."""

    @property
    def fill(self) -> Fill:
        """The square's background. A hand that can't be held has none."""
        return "mixed" if self.symbol.isdigit() else _FILLS.get(self.symbol, "")


IN = Square("■", "accent", message("in"), named=True)
MIXED = Square("~", "strong", message("mixed"))
ONLY_FOR_CHIPS = Square("+", "warn", message("only for chips"))
ONLY_UNDER_ICM = Square("□", "strong", message("only under ICM"))
OUT = Square("·", "dim")
_FILLS: dict[str, Fill] = {
    IN.symbol: "in",
    MIXED.symbol: "mixed",
    ONLY_FOR_CHIPS.symbol: "for-chips",
    ONLY_UNDER_ICM.symbol: "under-icm",
    OUT.symbol: "out",
}


def range_squares(frequencies: Numbers, for_chips: Numbers | None = None) -> list[Square]:
    """The squares for a range, given each hand's frequency under ICM and for chip EV."""
    chips = frequencies if for_chips is None else for_chips
    return [_square(*both) for both in zip(frequencies, chips, strict=True)]


def frequency_squares(frequencies: Sequence[float | None]) -> list[Square]:
    """Squares that show each hand's frequency in tenths. None is a hand that can't be held."""
    return [Square(" ") if share is None else _tenths(share) for share in frequencies]


def grid_rows(squares: Sequence[Square], marked: str = "", *, roomy: bool = False) -> list[Row]:
    """Draw the grid. `roomy` makes it large enough for the hands' names.

    `squares` are in the order of `HANDS`, and `marked` is a hand to bracket, such as "ATo".
    """
    ranks, size = RANKS[::-1], 3 if roomy else 1
    rows: list[Row] = [[dim("  " + "".join(rank.center(size) + " " for rank in ranks))]]
    for line, rank in enumerate(ranks):
        row: Row = [dim(rank), " "]
        for at in range(13 * line, 13 * line + 13):
            hand, square = HANDS[at], squares[at]
            text, tone, fill = _drawn(square, hand, roomy)
            text = text.ljust(size) if square.named and roomy else text.center(size)
            if hand == marked:
                row[-1:] = [Span(f"[{text}]", "marked")]
                row.append("")
            else:
                row += [Span(text, tone, fill), Span(" ", "", fill)]
        rows.append(row)
    return rows


def legend(squares: Sequence[Square], marked: str = "", *, roomy: bool = False) -> list[Row]:
    """A short row for each kind of square that is in the grid."""
    kinds = dict.fromkeys([IN, ONLY_UNDER_ICM, MIXED, ONLY_FOR_CHIPS, *squares])
    rows: list[Row] = [
        [_drawn(kind, HANDS[squares.index(kind)], roomy), dim(" " + say(kind.meaning))]
        for kind in kinds
        if kind.meaning and kind in squares
    ]
    if marked:
        rows.append([strong("[ ]"), dim(" " + marked)])
    return [*rows, [dim(tr("suited ↗"))]]


def side_by_side(*blocks: Sequence[Row], gap: int = 3) -> list[Row]:
    """Put blocks of rows beside each other, such as a grid and its legend, aligned at the top."""
    widths = [max(map(width_of, block), default=0) + gap for block in blocks]
    rows = []
    for parts in zip_longest(*blocks, fillvalue=list[Cell]()):
        row: Row = []
        for part, width in zip(parts[:-1], widths, strict=False):
            row += [*part, " " * (width - width_of(part))]
        rows.append(row + parts[-1])
    return rows


def _drawn(square: Square, hand: str, roomy: bool) -> Span:
    if roomy and square.named:
        return Span(hand, "strong", square.fill)
    return Span(square.symbol, square.tone, square.fill)


def _square(frequency: float, for_chips: float) -> Square:
    if frequency >= _ALWAYS:
        return IN if for_chips > _NEVER else ONLY_UNDER_ICM
    if frequency > _NEVER:
        return MIXED
    return ONLY_FOR_CHIPS if for_chips >= 0.5 else OUT


def _tenths(frequency: float) -> Square:
    tenths = round(10 * frequency)
    if tenths in (0, 10):
        return IN if tenths else OUT
    return Square(str(tenths), "strong" if tenths >= 5 else "")


def solution_grid(grid: Grid, *, roomy: bool) -> list[Row]:
    """A solution's range as it appears beside the worked steps: title, grid and legend."""
    if grid.in_tenths:
        squares = frequency_squares(grid.frequencies)
    else:
        squares = range_squares([share or 0.0 for share in grid.frequencies], grid.for_chips)
    width = ROOMY_GRID_WIDTH if roomy else GRID_WIDTH
    key = run_together(legend(squares, grid.marked, roomy=roomy), width, "  ")
    return [[strong(say(grid.title))], *grid_rows(squares, grid.marked, roomy=roomy), *key]
