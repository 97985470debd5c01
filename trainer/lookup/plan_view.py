"""The plan for the next level: the numbers to carry back, and the ranges that they lead to."""

import math
from collections.abc import Mapping

from drills.figures import Figure, big_blinds, percent, points, significant
from drills.lookup.calls import SHOVING_WIDTHS, Shover
from drills.lookup.opponents import SHOVING_SEATS, Opponent
from drills.lookup.plan import NEARLY_CERTAIN, LevelPlan
from drills.messages import formula, message
from engine.cards.ranges import Range, format_range
from engine.mental.formulas import rounded
from engine.mental.ranges import PUSH_FOLD_LIMIT
from trainer.app.views.text import (
    Cell,
    Row,
    Span,
    accent,
    columns,
    dim,
    spaced,
    strong,
    styled,
    warning,
    wrap,
)
from trainer.language.words import say, tr
from trainer.lookup.ahead_view import curve_rows, milestone_rows

_CARD_HOLDS_WITHIN = 4
"""The numbers for the card are highlighted only if it misses by at most this many points."""
_SHOVERS = {
    Shover.TIGHT: message("tight, top {width:.0%}", width=SHOVING_WIDTHS[Shover.TIGHT]),
    Shover.NORMAL: message("normal, top {width:.0%}", width=SHOVING_WIDTHS[Shover.NORMAL]),
    Shover.ANY_TWO: message("any two"),
}
_BEFORE_A_RANGE = 28
"""The cells that the shover's name and the width take before a range."""
_NONE = "–"


def plan_rows(plan: LevelPlan, width: int, height: int) -> list[Row]:
    """The chance to cash, the spacing, the milestones and the curve appear where there is room."""
    if math.isnan(plan.query.situation.lobby.k):
        return [[strong(tr("Everyone left gets the same prize, so there is nothing to plan."))]]
    blocks = [rows for rows in (_to_carry_back(plan), _calls(plan, width), _shoves(plan)) if rows]

    def add(block: list[Row], *, with_gaps: bool) -> None:
        if block and sum(map(len, blocks)) + len(block) + with_gaps * len(blocks) <= height:
            blocks.append(block)

    add(_chance(plan), with_gaps=False)
    if plan.ahead:
        add(milestone_rows(plan), with_gaps=True)
        add(curve_rows(plan.query), with_gaps=True)
    return spaced(blocks, height)


def _to_carry_back(plan: LevelPlan) -> list[Row]:
    spot, now = plan.query.situation, plan.now
    (a, b), chips, error = now.level, spot.units.chips, points(plan.card_error)
    if math.isinf(a) and not now.r and not spot.head_in_chips:
        return [[Span(f" {tr('No ICM pressure: play for chips')} ", "key")]]
    holds = plan.card_error <= _CARD_HOLDS_WITHIN

    def highlighted(text: str) -> Span:
        return Span(f" {text} ", "key") if holds else strong(text + " ")

    remake = tr("No formula for D fits here, so look it up again when your stack changes.")
    if now.fits and math.isfinite(a):
        d = formula("D = {} + {} × X", chips(a), b)
        remake = tr("With a stack of X, {d} and {r}.", d=d, r="R = 50X/(D + X)")
    rows: list[Row] = [[highlighted(f"R = {rounded(now.r)}"), " ", remake]]
    if spot.head_in_chips:
        worth = _head(plan, spot.head_in_chips)
        use = tr("Add it to the pot when you cover the shover.")
        rows.append([highlighted(tr("A typical head = {worth}", worth=worth)), " ", use])
    if not holds:
        poor = tr(
            "The card's RP is off by up to {error} points here. Use the figures below.", error=error
        )
        return [*rows, warning(poor)]
    close = message(
        "With this R, the card's rules give an RP within {error} points of exact ICM.", error=error
    )
    if spot.heads is not None:
        close = message(
            "With bounties the card uses a quarter less of R, and is within {error} points.",
            error=error,
        )
    return [*rows, [dim(say(close))]]


def _head(plan: LevelPlan, chips: float) -> str:
    spot = plan.query.situation
    if spot.big_blind:
        return say(big_blinds(significant(chips / spot.big_blind, 2)))
    return say(spot.units.chips(significant(chips, 2)))


def _calls(plan: LevelPlan, width: int) -> list[Row]:
    """A row of figures for each opponent, with the hands that call a normal shove beneath it."""
    calling = map(dim, (tr("needs"), tr("calls")) if plan.query.blinds else ("", ""))
    title = accent(tr("Facing a shove in the big blind"))
    spread = tr("may be") if any(map(_spread, plan.opponents)) else ""
    table: list[list[Cell]] = [[title, dim("RP"), dim(spread), dim(tr("by card")), *calling]]
    for each in plan.opponents:
        needed = widths = ""
        if each.call and each.call.ranges:
            needed = say(percent(100 * each.call.needed))
            widths = f"{each.call.ranges[Shover.NORMAL].width:.0%}"
        table.append(
            [
                _name(plan, each),
                _rp(each.rp),
                dim(_spread(each)),
                _rp(each.rp_by_card),
                needed,
                strong(widths),
            ]
        )
    heading, *figures = columns(table, "<><>>>")
    rows = [heading]
    for each, row in zip(plan.opponents, figures, strict=True):
        rows.append(row)
        if each.call and each.call.ranges:
            hands = _hands(each.call.ranges[Shover.NORMAL])
            against = tr(
                "against the top {width:.0%}: {hands}",
                width=SHOVING_WIDTHS[Shover.NORMAL],
                hands=hands,
            )
            rows += [["  " + line] for line in wrap(against, width - 2)]
    return rows


def _name(plan: LevelPlan, opponent: Opponent) -> str:
    stack = plan.query.situation.units.chips(significant(opponent.stack, 2))
    if opponent.covers_hero:
        return tr("{stack}, which covers you", stack=stack)
    head = _head(plan, opponent.head)
    if head != _head(plan, plan.query.situation.head_in_chips):
        return tr("{stack}, which you cover; head {head}", stack=stack, head=head)
    return tr("{stack}, which you cover", stack=stack)


def _spread(opponent: Opponent) -> str:
    """How far the RP moves over flatter and steeper fields and ladders."""
    if opponent.rp_range is None or math.isnan(opponent.rp_range[0]):
        return ""
    low, high = (round(end) for end in opponent.rp_range)
    return "" if low == high else tr("{low} to {high}", low=Figure(low), high=Figure(high))


def _rp(value: float) -> str:
    return say(points(value)) if math.isfinite(value) else _NONE


def _shoves(plan: LevelPlan) -> list[Row]:
    if not plan.query.blinds:
        return [[dim(tr("Give the blinds to see which hands can call, and how wide to shove."))]]
    seats = [seat for seat in SHOVING_SEATS if any(seat in each.shoves for each in plan.opponents)]
    if not seats:
        return [
            [
                dim(
                    tr(
                        "Shoving ranges are shown only when {most} or less is at stake.",
                        most=big_blinds(PUSH_FOLD_LIMIT),
                    )
                )
            ]
        ]
    table: list[list[Cell]] = [[accent(tr("Shoving first in")), *map(dim, seats), ""]]
    for each in plan.opponents:
        into = tr("into bigger stacks") if each.covers_hero else tr("into shorter stacks")
        widths = (f"{each.shoves[seat]:.0%}" if seat in each.shoves else _NONE for seat in seats)
        why = "" if each.shoves else tr("push/fold does not apply")
        table.append([into, *map(strong, widths), dim(why)])
    return columns(table, "<" + ">" * len(seats) + "<")


def calling_rows(ranges: Mapping[Shover, Range], width: int) -> list[Row]:
    """The hands that call each kind of shover."""
    table: list[list[Cell]] = []
    for shover, hands in ranges.items():
        first, *rest = wrap(_hands(hands), max(width - _BEFORE_A_RANGE, _BEFORE_A_RANGE))
        table.append([say(_SHOVERS[shover]), strong(say(percent(100 * hands.width))), first])
        table += [["", "", line] for line in rest]
    return columns(table, "<><")


def _hands(hands: Range) -> str:
    return tr("any two") if hands.width == 1 else format_range(hands) or tr("fold everything")


def _chance(plan: LevelPlan) -> list[Row]:
    if (chance := plan.chance) is None:
        return []
    now, stack = percent(100 * chance.now), plan.query.situation.units.chips(chance.safe_stack)
    words = message(
        "Your chance to cash is {now}. With a stack of {stack} it is at least {sure:.0%}.",
        now=now,
        stack=stack,
        sure=NEARLY_CERTAIN,
    )
    if chance.of_a_seat:
        words = message(
            "Your chance of a seat is {now}. With a stack of {stack} it is at least {sure:.0%}.",
            **words.values,
        )
    return [
        styled(words, now="strong", stack="strong"),
        [dim(tr("These chances are by ICM, which ignores blinds, position, skill and stalling."))],
    ]
