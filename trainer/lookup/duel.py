"""The answer against one villain: the figure to act on, beside the player's own method."""

import math

from drills.figures import Figure, big_blinds, bubble_factor, percent, points
from drills.lookup.duel import Duel
from drills.lookup.query import Position
from drills.messages import message
from drills.methods.method import Method
from engine.mental.formulas import risk_premium
from trainer.app.views.text import Cell, Row, Span, columns, dim, shorten, strong, styled, warning
from trainer.language.words import say, tr, tr_plural
from trainer.lookup.topics import Topic, labelled

_POSITIONS = {
    Position.BIG_BLIND: message("you in the big blind"),
    Position.BLIND_AGAINST_BLIND: message("blind against blind"),
    Position.SMALL_BLIND: message("you in the small blind"),
    Position.OTHER: message("you outside the blinds"),
}


def duel_rows(duel: Duel, method: Method) -> list[Row]:
    if duel.call and not duel.call.pot_odds:
        nothing = tr("There is nothing to call: a post already puts one of you all in.")
        return [[strong(nothing)], [dim(tr("Check that the stacks and the blinds share a unit."))]]
    if math.isnan(duel.needed):
        if math.isnan(duel.query.situation.lobby.k):
            return [[strong(tr("BF is undefined: everyone left gets the same prize."))]]
        return [[strong(tr("BF is undefined: winning adds nothing that can be measured."))]]
    rows = [*_headline(duel), [], *_beside_the_method(duel, method)]
    topics = labelled([*_cost(duel), *_smaller_pot(duel), *_bounties(duel)])
    return [*rows, [], *topics] if topics else rows


def _headline(duel: Duel) -> list[Row]:
    query = duel.query
    name = query.names[query.situation.pair[1]]
    stack = query.situation.units.chips(query.situation.villain_stack)
    against = tr("against {stack}", stack=stack)
    if name:
        against = tr("against {name}, {stack}", name=shorten(name, 20), stack=stack)
    needed = tr("Call with {equity} equity or more", equity=percent(100 * duel.needed))
    rows: list[Row] = [[Span(f" {needed} ", "key"), " ", against]]
    if duel.why_no_call:
        return [*rows, warning(say(duel.why_no_call))]
    return [*rows, [dim(" · ".join(_pot(duel)))]]


def _pot(duel: Duel) -> list[str]:
    """What the figure takes to be in the pot."""
    if duel.call is None:
        return [tr("With no dead money. Give the blinds for the real call.")]
    table, position = duel.call.table, duel.call.position
    odds = tr("Pot odds {odds}", odds=percent(100 * duel.call.pot_odds))
    if (ways := duel.call.ways) > 2:
        return [odds, tr("{ways}-way: equity here is the chance to beat them all", ways=ways)]
    if behind := duel.call.behind:
        return [
            odds,
            tr_plural("with {count} player behind", "with {count} players behind", behind),
        ]
    if position is None:
        if duel.query.hand and duel.query.hand.actions:
            return [odds, tr("if the villain's last bet is all in")]
        return [odds, tr("a shove into the blinds and antes")]
    items = [odds, say(_POSITIONS[position])]
    if antes := sum(seat.ante > 0 for seat in table.seats):
        everyone = duel.query.blinds and duel.query.blinds.ante
        counted = tr_plural("{count} ante", "{count} antes", antes)
        items.append(counted if everyone else tr("big-blind ante"))
    return items


def _beside_the_method(duel: Duel, method: Method) -> list[Row]:
    def figures(bf: float, needed: float) -> list[Cell]:
        equity = "–" if math.isnan(needed) else say(percent(100 * needed))
        return [equity, say(bubble_factor(bf)), say(points(risk_premium(bf)))]

    own = tr("{method}, your method", method=method.title)
    aside = tr("without bounties") if duel.query.situation.heads is not None else ""
    table: list[list[Cell]] = [
        ["", dim(tr("needed")), dim("BF"), dim("RP"), ""],
        [strong(tr("exact")), *figures(duel.bf, duel.needed), dim(_range(duel))],
        [own, *figures(duel.methods[method.name], duel.needed_by(method.name)), dim(aside)],
    ]
    rows = columns(table, "<>>><", gap=3)
    if math.isfinite(duel.plain_bf) and not duel.holds(method.name):
        rows.append(warning(tr("Don't trust {method} in this spot.", method=method.title)))
    return rows


def _range(duel: Duel) -> str:
    if duel.bf_range is None or math.isnan(duel.bf_range[0]):
        return ""
    low, high = (points(risk_premium(bf)) for bf in duel.bf_range)
    return tr("range {low} to {high}", low=low, high=high)


def _cost(duel: Duel) -> list[Topic]:
    query = duel.query
    if duel.call is None or query.situation.big_blind is None:
        return []
    cost = duel.call.price.cost_of_a_point
    words = message(
        "Each point of error costs {money}, CSTE {cste} or {blinds}.",
        money=query.situation.units.money(cost.money),
        cste=Figure(cost.big_blinds * query.situation.big_blind),
        blinds=big_blinds(round(cost.big_blinds, 2)),
    )
    return [(tr("Mistakes"), styled(words))]


def _smaller_pot(duel: Duel) -> list[Topic]:
    if not duel.query.at_stake:
        return []
    words = message(
        "With {chips} at stake, BF is {bf} and RP {rp}.",
        chips=duel.query.situation.units.chips(duel.query.at_stake),
        bf=bubble_factor(duel.smaller_pot_bf),
        rp=points(risk_premium(duel.smaller_pot_bf)),
    )
    return [(tr("Small pot"), styled(words, bf="strong", rp="strong"))]


def _bounties(duel: Duel) -> list[Topic]:
    query = duel.query
    if (heads := query.situation.heads) is None:
        return []
    yours, theirs = (query.situation.units.money(heads[seat]) for seat in query.situation.pair)
    words = message(
        "Your head is {yours} and the villain's {theirs}. They move RP by {change}.",
        yours=yours,
        theirs=theirs,
        change=points(risk_premium(duel.bf) - risk_premium(duel.plain_bf), signed=True),
    )
    return [(tr("Bounties"), styled(words, change="strong"))]
