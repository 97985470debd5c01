"""A solution's range, as the block that stands beside the worked steps."""

from drills.questions.question import Grid
from trainer.app.views.grid import (
    GRID_WIDTH,
    ROOMY_GRID_WIDTH,
    frequency_squares,
    grid_rows,
    legend,
    range_squares,
)
from trainer.app.views.text import Row, run_together, strong
from trainer.language.words import say


def solution_grid(grid: Grid, *, roomy: bool) -> list[Row]:
    """The title, the squares, and the legend in as few rows as hold it."""
    if grid.in_tenths:
        squares = frequency_squares(grid.frequencies)
    else:
        squares = range_squares([share or 0.0 for share in grid.frequencies], grid.for_chips)
    width = ROOMY_GRID_WIDTH if roomy else GRID_WIDTH
    key = run_together(legend(squares, grid.marked, roomy=roomy), width, "  ")
    return [[strong(say(grid.title))], *grid_rows(squares, grid.marked, roomy=roomy), *key]
