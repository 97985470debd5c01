"""How the pressure will change: R at the milestones ahead, and a curve to the end."""

import math

from drills.figures import points
from drills.lookup.plan import LevelPlan, Milestone, Outlook, pressure_curve
from drills.lookup.query import Query
from drills.messages import message
from engine.mental.formulas import rounded
from trainer.app.views.text import Cell, Row, Span, accent, columns, dim, pad, strong
from trainer.language.numbers import number
from trainer.language.words import say, tr

_MILESTONES = {
    Milestone.NOW: message("Now"),
    Milestone.NEAR_BUBBLE: message("Near the bubble"),
    Milestone.BUBBLE: message("On the bubble"),
    Milestone.MONEY: message("In the money"),
    Milestone.PAY_JUMP: message("Next big jump"),
    Milestone.FINAL_TABLE: message("Final table"),
    Milestone.THREE_LEFT: message("Three-handed"),
}
_BARS_HIGH = 5
_CURVE_WIDTH, _MARGIN, _WIDEST_BAR = 70, 5, 7
_EIGHTHS = " ▁▂▃▄▅▆▇█"


def ahead_rows(plan: LevelPlan) -> list[Row]:
    if not plan.ahead:
        return [[dim(tr("No bubble, pay jump or final table is left to reach."))]]
    return [*milestone_rows(plan), [], *curve_rows(plan.query)]


def milestone_rows(plan: LevelPlan) -> list[Row]:
    table: list[list[Cell]] = [
        [accent(tr("If your stack keeps pace with the average")), *map(dim, (tr("left"), *"RAb"))],
        [*map(strong, _outlook(plan, plan.now))],
    ]
    table += [[*_outlook(plan, later)] for later in plan.ahead]
    return columns(table, "<>>>>")


def _outlook(plan: LevelPlan, outlook: Outlook) -> list[str]:
    (a, b), chips = outlook.level, plan.query.situation.units.chips
    level = (say(chips(a)), number(b)) if outlook.fits and math.isfinite(a) else ("–", "–")
    name = say(_MILESTONES[outlook.milestone])
    return [name, f"{outlook.players_left:,}", str(rounded(outlook.r)), *level]


def curve_rows(query: Query) -> list[Row]:
    curve = {
        left: rp
        for left, rp in pressure_curve(query.situation, _CURVE_WIDTH // 2).items()
        if rp >= 0
    }
    if len(curve) < 3 or not (top := max(curve.values())):
        return []
    width = min(_CURVE_WIDTH // len(curve), _WIDEST_BAR)
    heights = [math.ceil(8 * _BARS_HIGH * rp / top) for rp in curve.values()]
    scale = {_BARS_HIGH - 1: say(points(top)), 0: "0"}
    title = tr("Your RP against an average stack, by the players left")
    if query.situation.heads is not None:
        title = tr("{figures}, without bounties", figures=title)
    rows: list[Row] = [[accent(title)]]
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
