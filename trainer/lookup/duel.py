"""The answer against one villain: the figure to act on, beside the player's own method."""

import math

from drills.figures import Figure, big_blinds, bubble_factor, percent, points
from drills.lookup.duel import Duel
from drills.lookup.query import Position
from drills.messages import message
from engine.mental.formulas import risk_premium
from engine.mental.methods import Method
from trainer.app.views.question import method_name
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
    if duel.call and not duel.call.to_call:
        nothing = tr("There is nothing to call: a post already puts one of you all in.")
        return [[strong(nothing)], [dim(tr("Check that the stacks and the blinds share a unit."))]]
    if math.isnan(duel.needed):
        if math.isnan(duel.query.lobby.k):
            return [[strong(tr("BF is undefined: everyone left gets the same prize."))]]
        return [[strong(tr("BF is undefined: winning adds nothing that can be measured."))]]
    rows = [*_headline(duel), [], *_beside_the_method(duel, method)]
    topics = labelled([*_cost(duel), *_smaller_pot(duel), *_bounties(duel)])
    return [*rows, [], *topics] if topics else rows


def _headline(duel: Duel) -> list[Row]:
    query = duel.query
    assert query.villain is not None
    seat = query.seats[query.villain]
    stack = query.units.chips(seat.stack)
    against = tr("against {stack}", stack=stack)
    if seat.name:
        against = tr("against {name}, {stack}", name=shorten(seat.name, 20), stack=stack)
    needed = tr("Call with {equity} equity or more", equity=percent(100 * duel.needed))
    rows: list[Row] = [[Span(f" {needed} ", "key"), " ", against]]
    if duel.why_no_call:
        return [*rows, warning(say(duel.why_no_call))]
    return [*rows, [dim(" · ".join(_pot(duel)))]]


def _pot(duel: Duel) -> list[str]:
    """What the figure takes to be in the pot."""
    if duel.call is None or duel.shove is None:
        return [tr("With no dead money. Give the blinds for the real call.")]
    table, position = duel.shove.table, duel.shove.position
    odds = tr("Pot odds {odds}", odds=percent(100 * duel.call.pot_odds))
    if others := len(duel.shove.others_all_in):
        outright = tr("{ways}-way: equity here is the chance to beat them all", ways=others + 2)
        return [odds, outright]
    if position is None:
        if table.actions:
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

    own = tr("{method}, your method", method=method_name(method))
    aside = tr("without bounties") if duel.query.bounties else ""
    table: list[list[Cell]] = [
        ["", dim(tr("needed")), dim("BF"), dim("RP"), ""],
        [strong(tr("exact")), *figures(duel.bf, duel.needed), dim(_range(duel))],
        [own, *figures(duel.methods[method], duel.needed_by(method)), dim(aside)],
    ]
    rows = columns(table, "<>>><", gap=3)
    if math.isfinite(duel.plain_bf) and not duel.holds(method):
        rows.append(warning(tr("Don't trust {method} in this spot.", method=method_name(method))))
    return rows


def _range(duel: Duel) -> str:
    if duel.bf_range is None or math.isnan(duel.bf_range[0]):
        return ""
    low, high = (points(risk_premium(bf)) for bf in duel.bf_range)
    return tr("range {low} to {high}", low=low, high=high)


def _cost(duel: Duel) -> list[Topic]:
    query = duel.query
    if duel.call is None or query.big_blind is None:
        return []
    cost = duel.call.point(query.big_blind)
    words = message(
        "Each point of error costs {money}, CSTE {cste} or {blinds}.",
        money=query.units.money(cost.money),
        cste=Figure(cost.cste),
        blinds=big_blinds(round(cost.big_blinds, 2)),
    )
    return [(tr("Mistakes"), styled(words))]


def _smaller_pot(duel: Duel) -> list[Topic]:
    if not duel.query.at_stake:
        return []
    words = message(
        "With {chips} at stake, BF is {bf} and RP {rp}.",
        chips=duel.query.units.chips(duel.query.at_stake),
        bf=bubble_factor(duel.smaller_pot_bf),
        rp=points(risk_premium(duel.smaller_pot_bf)),
    )
    return [(tr("Small pot"), styled(words, bf="strong", rp="strong"))]


def _bounties(duel: Duel) -> list[Topic]:
    query = duel.query
    if query.bounties is None:
        return []
    yours, theirs = (query.units.money(query.bounties.heads[seat]) for seat in query.pair or ())
    words = message(
        "Your head is {yours} and the villain's {theirs}. They move RP by {change}.",
        yours=yours,
        theirs=theirs,
        change=points(risk_premium(duel.bf) - risk_premium(duel.plain_bf), signed=True),
    )
    return [(tr("Bounties"), styled(words, change="strong"))]
