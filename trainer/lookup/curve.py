"""The pressure over the rest of the tournament, as bars."""

import math

from drills.figures import points
from drills.lookup.plan import pressure_curve
from drills.lookup.query import Query
from trainer.app.views.text import Row, Span, accent, dim, pad
from trainer.language.words import say, tr

_BARS_HIGH = 5
CURVE_HEIGHT = _BARS_HIGH + 2
_WIDTH, _MARGIN, _WIDEST_BAR = 70, 5, 7
_EIGHTHS = " ▁▂▃▄▅▆▇█"


def curve_rows(query: Query) -> list[Row]:
    curve = {
        left: rp for left, rp in pressure_curve(query.situation, _WIDTH // 2).items() if rp >= 0
    }
    if len(curve) < 3 or not (top := max(curve.values())):
        return []
    width = min(_WIDTH // len(curve), _WIDEST_BAR)
    heights = [math.ceil(8 * _BARS_HIGH * rp / top) for rp in curve.values()]
    scale = {_BARS_HIGH - 1: say(points(top)), 0: "0"}
    rows: list[Row] = [[accent(tr("Your RP against an average stack, by the players left"))]]
    for line in reversed(range(_BARS_HIGH)):
        bars = (_EIGHTHS[min(max(height - 8 * line, 0), 8)] * width for height in heights)
        rows.append(
            [dim(pad(scale.get(line, ""), _MARGIN, ">") + "│"), Span("".join(bars), "accent")]
        )
    peak = heights.index(max(heights))
    return [*rows, [dim(" " * (_MARGIN + 1) + _axis(list(curve), width, peak))]]


def _axis(sizes: list[int], width: int, peak: int) -> str:
    """As many labels as fit apart, each under its bar; the two ends and the peak come first."""
    placed: dict[range, str] = {}
    for bar in (0, peak, len(sizes) - 1, *range(len(sizes))):
        label = f"{sizes[bar]:,}"
        cells = range(bar * width, bar * width + len(label) + 2)
        if all(cells.stop <= other.start or other.stop <= cells.start for other in placed):
            placed[cells] = label
    axis = ""
    for cells in sorted(placed, key=min):
        axis = pad(axis, cells.start) + placed[cells]
    return axis
