"""The plan for the next level. Its notes, spacing and curve appear where there is room."""

import math

from drills.figures import big_blinds, percent, points, significant
from drills.lookup.calls import SHOVING_WIDTHS, CallingRanges, Shover
from drills.lookup.plan import (
    NEARLY_CERTAIN,
    LevelPlan,
    Milestone,
    OpponentSize,
    Outlook,
    pressure_curve,
)
from drills.lookup.query import Query
from drills.messages import formula, message
from engine.cards.ranges import format_range
from engine.mental.formulas import KEPT_WEIGHT
from engine.mental.lobby import is_satellite
from trainer.app.views.text import (
    Cell,
    Row,
    Span,
    accent,
    columns,
    dim,
    pad,
    strong,
    styled,
    warning,
    width_of,
    wrap,
)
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
_OPPONENTS = {
    OpponentSize.SHORT: message("short"),
    OpponentSize.AVERAGE: message("average"),
    OpponentSize.COVERING: message("covering"),
}
_SHOVERS = {
    Shover.TIGHT: message("tight, top {width:.0%}", width=SHOVING_WIDTHS[Shover.TIGHT]),
    Shover.NORMAL: message("normal, top {width:.0%}", width=SHOVING_WIDTHS[Shover.NORMAL]),
    Shover.ANY_TWO: message("any two"),
}
_DEEPEST_SHOVE = 25
"""Shoves of up to this many big blinds are preferred as examples."""
_BEFORE_A_RANGE = 28
"""The cells that the shover's name and the width take before a range."""
_FEWEST_MILESTONES = 2
_NONE = "–"
_BARS_HIGH = 5
CURVE_HEIGHT = _BARS_HIGH + 2
_CURVE_WIDTH, _MARGIN, _WIDEST_BAR = 70, 5, 7
_EIGHTHS = " ▁▂▃▄▅▆▇█"


def plan_rows(plan: LevelPlan, width: int, height: int) -> list[Row]:
    if math.isnan(plan.query.situation.lobby.k):
        return [[strong(tr("Everyone left gets the same prize, so there is nothing to plan."))]]
    headline, table = _headline(plan), _pressure_table(plan, width)
    if math.isinf(plan.now.level.a) and not plan.with_bounties:
        table = []
    shoves = [_calling(call, width) for call in _likeliest_first(plan)]
    calls = shoves[0] if shoves else _no_calls(plan)
    blocks = [block for block in (headline, table, calls, _chance(plan)) if block]

    def room() -> int:
        return height - sum(map(len, blocks))

    for _ in plan.ahead[_FEWEST_MILESTONES:]:
        if table and room() < 0:
            table.pop()
    if room() > 0 and plan.now.fits and math.isfinite(plan.now.level.a):
        headline.append([dim(tr("X is your stack, and L what you would keep after losing."))])
    spaced = room() >= len(blocks) - 1
    gaps = len(blocks) - 1 if spaced else 0
    if room() > gaps and table and plan.ahead:
        table.append([dim(tr("Later rows suppose that your stack keeps pace with the average."))])
    if room() > gaps + CURVE_HEIGHT and (curve := curve_rows(plan.query)):
        blocks.append(curve)
        gaps += 1
    for other in shoves[1:]:
        if room() - gaps >= len(other):
            calls += other
    gap: list[Row] = [[]] if spaced else []
    return [row for block in blocks for row in (*gap, *block)][len(gap) :]


def _headline(plan: LevelPlan) -> list[Row]:
    now, level = plan.now, plan.now.level
    if math.isinf(level.a):
        return [[Span(f" {tr('No ICM pressure: play for chips')} ", "key")]]
    if is_satellite(plan.query.situation.lobby):
        return [warning(tr("No A and b fit a satellite. Carry back the RPs below."))]
    a = plan.query.situation.units.chips(level.a)
    rule = say(formula("D = {} + {} × X + {}L", a, level.b, KEPT_WEIGHT))
    error = points(now.error)
    if not now.fits:
        poor = tr("{rule} is {error} points out here. Carry back the RPs.", rule=rule, error=error)
        return [warning(poor)]
    miss = tr("misses exact by {error} points for your stack", error=error)
    return [[Span(f" {rule} ", "key"), " ", miss]]


def _pressure_table(plan: LevelPlan, width: int) -> list[Row]:
    chips, now = plan.query.situation.units.chips, plan.now
    against = [
        dim(f"{say(_OPPONENTS[who])} {say(chips(significant(stack, 2)))}")
        for who, stack in now.stacks.items()
    ]
    table: list[list[Cell]] = [
        [accent(tr("Your RP")), dim(tr("left")), dim("A"), dim("b"), *against],
        [*map(strong, _outlook(plan, now))],
    ]
    if plan.ranges:
        spreads = (_spread(*plan.ranges[who]) for who in now.stacks)
        table.append([dim("  " + tr("range")), "", "", "", *map(dim, spreads)])
    if plan.with_bounties:
        figures = (strong(_rp(plan.with_bounties[who])) for who in now.stacks)
        table.append([strong("  " + tr("with bounties")), "", "", "", *figures])
    table += [[*_outlook(plan, later)] for later in plan.ahead]
    align = "<>>>" + ">" * len(against)
    rows = columns(table, align)
    return rows if max(map(width_of, rows)) <= width else columns(table, align, gap=1)


def _outlook(plan: LevelPlan, outlook: Outlook) -> list[str]:
    a, b = outlook.level
    usable = outlook.fits and math.isfinite(a)
    return [
        say(_MILESTONES[outlook.milestone]),
        f"{outlook.players_left:,}",
        *((say(plan.query.situation.units.chips(a)), number(b)) if usable else (_NONE, _NONE)),
        *(_rp(outlook.premiums.get(who, math.nan)) for who in plan.now.stacks),
    ]


def _rp(value: float) -> str:
    return say(points(value)) if math.isfinite(value) else _NONE


def _spread(low: float, high: float) -> str:
    return _NONE if math.isnan(low) else f"{_rp(low)}–{_rp(high)}"


def _likeliest_first(plan: LevelPlan) -> list[CallingRanges]:
    """The biggest stack that could shove on the hero leads, and then the shortest."""
    calls = sorted({call.stack: call for call in plan.calls.values()}.items())
    shallow = [call for _, call in calls if call.big_blinds <= _DEEPEST_SHOVE]
    return [*shallow[-1:], *shallow[:-1]] or [call for _, call in calls[:1]]


def _calling(call: CallingRanges, width: int) -> list[Row]:
    heading = message(
        "In the big blind you need {needed} to call a shove by {stack} ({depth} at stake):",
        stack=significant(call.stack, 2),
        depth=big_blinds(round(call.big_blinds, 1)),
        needed=percent(100 * call.needed),
    )
    table: list[list[Cell]] = []
    for shover, hands in call.ranges.items():
        text = tr("any two") if hands.width == 1 else format_range(hands) or tr("fold everything")
        first, *rest = wrap(text, max(width - _BEFORE_A_RANGE, _BEFORE_A_RANGE))
        table.append(["  " + say(_SHOVERS[shover]), strong(say(percent(100 * hands.width))), first])
        table += [["", "", line] for line in rest]
    return [styled(heading, "accent"), *columns(table, "<><")]


def _no_calls(plan: LevelPlan) -> list[Row]:
    return [] if plan.query.blinds else [[dim(tr("Give the blinds to see which hands can call."))]]


def _chance(plan: LevelPlan) -> list[Row]:
    if (chance := plan.chance) is None:
        return []
    now, stack = percent(100 * chance.now), plan.query.situation.units.chips(chance.safe_stack)
    words = message(
        "Your chance to cash is {now}. It is {sure:.0%} or more from a stack of {stack}.",
        now=now,
        stack=stack,
        sure=NEARLY_CERTAIN,
    )
    if chance.of_a_seat:
        words = message(
            "Your chance of a seat is {now}. It is {sure:.0%} or more from a stack of {stack}.",
            **words.values,
        )
    return [
        styled(words, now="strong", stack="strong"),
        [dim(tr("That is by ICM, which leaves out blinds, position, skill and stalling."))],
    ]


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
