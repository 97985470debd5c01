"""The answer against one villain, its further details, and the heat map of a table's BFs."""

import math
from bisect import bisect
from collections.abc import Sequence

from rich.cells import cell_len

from drills.figures import big_blinds, bubble_factor, percent, place, points
from drills.lookup.matchup import SPRS, Matchup, matrix, rules_of_thumb
from drills.lookup.query import Position, Query
from drills.messages import message, plural
from drills.methods.method import Method
from drills.methods.tuned import TUNED, to_remember
from engine.mental.formulas import risk_premium
from trainer.app.views.question import method_name
from trainer.app.views.text import (
    Cell,
    Row,
    Span,
    Tone,
    accent,
    columns,
    dim,
    pad,
    shorten,
    spaced,
    strong,
    styled,
    warning,
)
from trainer.language.numbers import number
from trainer.language.words import say, tr, tr_plural
from trainer.lookup.plan_view import calling_rows

Topic = tuple[str, Row]
_POSITIONS = {
    Position.BIG_BLIND: message("you in the big blind"),
    Position.BLIND_AGAINST_BLIND: message("blind against blind"),
    Position.SMALL_BLIND: message("you in the small blind"),
    Position.OTHER: message("you outside the blinds"),
}
_MOST_SEATS = 10
_MATRIX_WIDTH = 77
_CELL = 5
_HEAT_FROM_BF = (1.1, 1.33, 1.6)
_HEAT: tuple[Tone, ...] = ("cool", "mild", "warm", "hot")


def labelled(topics: Sequence[Topic]) -> list[Row]:
    width = max((cell_len(label) for label, _ in topics), default=0) + 2
    return [[accent(pad(label, width)), *words] for label, words in topics]


def matchup_rows(matchup: Matchup, method: Method, width: int, height: int) -> list[Row]:
    if matchup.call and not matchup.call.pot_odds:
        nothing = tr("There is nothing to call: what you have put in already matches the all-in.")
        return [[strong(nothing)], [dim(tr("Check that the stacks and the blinds share a unit."))]]
    if math.isnan(matchup.needed):
        if math.isnan(matchup.query.situation.lobby.k):
            return [[strong(tr("BF is undefined: everyone left gets the same prize."))]]
        return [[strong(tr("BF is undefined: winning adds nothing that can be measured."))]]
    topics = labelled([*_cost(matchup), *_smaller_pot(matchup), *_bounties(matchup)])
    hands = calling_rows(matchup.ranges, width)
    if hands:
        hands.insert(0, [accent(tr("The hands that call, by how wide the shove is"))])
    return spaced((_headline(matchup), hands, _beside_the_method(matchup, method), topics), height)


def _headline(matchup: Matchup) -> list[Row]:
    spot = matchup.query.situation
    name = matchup.query.names[spot.pair[1]]
    stack = spot.units.chips(spot.villain_stack)
    against = tr("against {stack}", stack=stack)
    if name:
        against = tr("against {name}, {stack}", name=shorten(name, 20), stack=stack)
    needed = tr("Call with {equity} equity or more", equity=percent(100 * matchup.needed))
    rows: list[Row] = [[Span(f" {needed} ", "key"), " ", against]]
    if matchup.why_no_call:
        return [*rows, warning(say(matchup.why_no_call))]
    return [*rows, [dim(" · ".join(_pot(matchup)))]]


def _pot(matchup: Matchup) -> list[str]:
    """The assumptions about the pot behind the equity needed."""
    if matchup.call is None:
        return [tr("This ignores the blinds and antes. Give the blinds to count them.")]
    table, position = matchup.call.table, matchup.call.position
    odds = tr("Pot odds {odds}", odds=percent(100 * matchup.call.pot_odds))
    if (ways := matchup.call.ways) > 2:
        return [odds, tr("{ways}-way: equity here is the chance to beat them all", ways=ways)]
    if behind := matchup.call.behind:
        return [
            odds,
            tr_plural("with {count} player behind", "with {count} players behind", behind),
        ]
    if position is None:
        if table.betting.aggressor is None:
            return [odds]
        if matchup.query.hand and matchup.query.hand.actions:
            return [odds, tr("if the villain's last bet is all in")]
        return [odds, tr("a shove into the blinds and antes")]
    items = [odds, say(_POSITIONS[position])]
    if antes := sum(seat.ante > 0 for seat in table.seats):
        everyone = matchup.query.blinds and matchup.query.blinds.ante
        counted = tr_plural("{count} ante", "{count} antes", antes)
        items.append(counted if everyone else tr("big-blind ante"))
    return items


def _beside_the_method(matchup: Matchup, method: Method) -> list[Row]:
    def figures(bf: float, needed: float) -> list[Cell]:
        equity = "–" if math.isnan(needed) else say(percent(100 * needed))
        return [equity, say(bubble_factor(bf)), say(points(risk_premium(bf)))]

    own = tr("{method}, your method", method=method.title)
    aside = tr("without bounties") if matchup.query.situation.heads is not None else ""
    table: list[list[Cell]] = [
        ["", dim(tr("needed")), dim("BF"), dim("RP"), ""],
        [strong(tr("exact")), *figures(matchup.bf, matchup.needed), dim(_range(matchup))],
        [own, *figures(matchup.methods[method.name], matchup.needed_by(method.name)), dim(aside)],
    ]
    rows = columns(table, "<>>><", gap=3)
    if math.isfinite(matchup.plain_bf) and not matchup.is_accurate(method.name):
        rows.append(warning(tr("Don't trust {method} in this spot.", method=method.title)))
    return rows


def _range(matchup: Matchup) -> str:
    if matchup.bf_range is None or math.isnan(matchup.bf_range[0]):
        return ""
    low, high = (points(risk_premium(bf)) for bf in matchup.bf_range)
    return tr("RP may be {low} to {high}", low=low, high=high)


def _cost(matchup: Matchup) -> list[Topic]:
    spot = matchup.query.situation
    if matchup.call is None or spot.big_blind is None:
        return []
    cost = matchup.call.price.cost_of_a_point
    words = message(
        "Each point of error costs {money}, which is like losing {blinds}.",
        money=spot.units.money(cost.money),
        blinds=big_blinds(round(cost.big_blinds, 2)),
    )
    return [(tr("Mistakes"), styled(words))]


def _smaller_pot(matchup: Matchup) -> list[Topic]:
    if not matchup.query.at_stake:
        return []
    words = message(
        "With {chips} at stake, BF is {bf} and RP {rp}.",
        chips=matchup.query.situation.units.chips(matchup.query.at_stake),
        bf=bubble_factor(matchup.smaller_pot_bf),
        rp=points(risk_premium(matchup.smaller_pot_bf)),
    )
    return [(tr("Small pot"), styled(words, bf="strong", rp="strong"))]


def _bounties(matchup: Matchup) -> list[Topic]:
    spot = matchup.query.situation
    if (heads := spot.heads) is None:
        return []
    yours, theirs = (spot.units.money(heads[seat]) for seat in spot.pair)
    words = message(
        "Your head is {yours} and the villain's {theirs}. They move RP by {change}.",
        yours=yours,
        theirs=theirs,
        change=points(risk_premium(matchup.bf) - risk_premium(matchup.plain_bf), signed=True),
    )
    if not spot.cash_share:
        words = message(
            "No knockout pays yet. The envelopes to come move RP by {change}.",
            change=words.values["change"],
        )
    return [(tr("Bounties"), styled(words, change="strong"))]


def more_rows(matchup: Matchup) -> list[Row]:
    topics = [*_prize(matchup), _pay_jump(matchup.query), *_for_play(matchup)]
    if matchup.is_accurate(TUNED.name):
        topics.insert(0, (say(TUNED.title), [say(to_remember(matchup.query.situation))]))
    if math.isnan(matchup.plain_bf):
        return labelled(topics)
    return [*_methods(matchup), [], *labelled(topics)]


def _methods(matchup: Matchup) -> list[Row]:
    has_bounties = matchup.query.situation.heads is not None
    bfs = {tr("exact, no bounties") if has_bounties else tr("exact"): matchup.plain_bf}
    bfs |= {
        method_name(method): bf
        for method, bf in matchup.methods.items()
        if matchup.is_accurate(method)
    }
    bfs[tr("villain's")] = matchup.villain_bf
    table: list[list[Cell]] = [
        ["", *map(dim, bfs)],
        [dim("BF"), *(say(bubble_factor(bf)) for bf in bfs.values())],
        [dim("RP"), *(say(points(risk_premium(bf))) for bf in bfs.values())],
    ]
    rows = columns(table, "<" + ">" * len(bfs), gap=3)
    failing = [method_name(method) for method in matchup.methods if not matchup.is_accurate(method)]
    if failing:
        rows.append([dim(tr("Too far from exact here: {methods}", methods=" · ".join(failing)))])
    return rows


def _prize(matchup: Matchup) -> list[Topic]:
    units = matchup.query.situation.units
    words = message(
        "Your stack is worth {equity}, which is {cste} counted in chips.",
        equity=units.money(matchup.equity),
        cste=units.chips(matchup.cste),
    )
    return [(tr("Prize"), styled(words, equity="strong"))]


def _pay_jump(query: Query) -> Topic:
    left, ladder = query.situation.players_left, query.situation.ladder
    if (tier := ladder.next_jump(left)) is None:
        return "", [dim(tr("No pay jump is left."))]
    words = plural(
        "The next jump is +{rise} at {place}, in {count} place.",
        "The next jump is +{rise} at {place}, in {count} places.",
        left - tier.last,
        rise=query.situation.units.money(tier.prize - ladder.prize(left)),
        place=place(tier.last),
    )
    return "", styled(words)


def _for_play(matchup: Matchup) -> list[Topic]:
    if (rules := rules_of_thumb(matchup)) is None:
        return []
    preflop = message(
        "Fold hands whose chip EV is under {cutoff}.", cutoff=big_blinds(round(rules.cutoff, 2))
    )
    alike = message("With even ranges, bet {share:.0%} of the pot.", share=rules.similar_ranges)
    polar = message("With a polar range, go all in up to SPR {spr} at least.", spr=SPRS[-1])
    if min(rules.polar) < 1:
        polar = message(
            "With a polar range, bet {shares} of your stack at SPR {sprs}.",
            shares="/".join(f"{share:.0%}" for share in rules.polar),
            sprs="/".join(map(number, SPRS)),
        )
    return [
        (tr("Preflop"), styled(preflop, cutoff="strong")),
        (tr("River"), styled(alike, share="strong")),
        ("", styled(polar, shares="strong")),
    ]


def has_matrix(query: Query) -> bool:
    """Whether the heat map is shown. It adds nothing for just a hero and a villain."""
    return len(query.situation.live) > (2 if query.situation.has_pair else 1)


def matrix_rows(query: Query, *, in_rp: bool) -> list[Row]:
    spot = query.situation
    seats, factors = matrix(spot, spot.live, _MOST_SEATS)
    stacks = [say(spot.units.chips(spot.stacks[seat])) for seat in seats]
    numbers = [str(seat + 1) for seat in seats]
    cell = _CELL + 1 if len(seats) < _MOST_SEATS - 1 else _CELL
    room = (
        _MATRIX_WIDTH - cell * len(seats) - max(map(cell_len, stacks)) - cell_len(numbers[-1]) - 3
    )
    roles = {spot.hero: tr("you"), spot.villain: tr("villain")}
    names = [shorten(query.names[seat] or roles.get(seat, ""), room) for seat in seats]
    labels: list[list[Cell]] = [["", "", ""]]
    for seat, label, name, stack in zip(seats, numbers, names, stacks, strict=True):
        labels.append([dim(label), accent(name) if seat in roles else name, stack])
    grid: list[Row] = [[dim(pad(f"{label} ", cell, ">")) for label in numbers]]
    grid += [[_cell(bf, cell, in_rp) for bf in row] for row in factors.tolist()]
    left = columns([[*label, "│"] for label in labels], "><><", gap=1)
    legend = [tr("{figure} of each row against each column", figure="RP" if in_rp else "BF")]
    if rest := len(spot.live) - len(seats):
        legend.append(tr_plural("{count} more stack counts", "{count} more stacks count", rest))
    return [
        *([*label[:-1], *cells] for label, cells in zip(left, grid, strict=True)),
        [dim(" · ".join(legend))],
    ]


def _cell(bf: float, width: int, in_rp: bool) -> Span:
    if not math.isfinite(bf):
        return dim(pad("– ", width, ">"))
    if in_rp:
        text = f"{risk_premium(bf):z.1f}"
        text = text if cell_len(text) < width else f"{risk_premium(bf):.0f}"
    else:
        text = f"{bf:.2f}" if bf < 9.995 else number(round(bf)) if bf < 999 else ">999"
    return Span(pad(f"{text} ", width, ">"), _HEAT[bisect(_HEAT_FROM_BF, bf)])
