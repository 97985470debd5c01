"""A lookup's answer, the figure that matters first."""

import math

from drills.course.chain.tuned_working import to_remember
from drills.lookup.query import Query
from drills.lookup.result import Duel, LookupResult
from drills.notation import bubble_factor, counted, number, percent, points
from engine.mental.formulas import equity_needed, risk_premium
from engine.mental.methods import Method
from trainer.language.numbers import ordinal
from trainer.views.play import for_play
from trainer.views.text import Cell, Row, Span, accent, columns, dim, shorten, strong, warning
from trainer.views.words import sentence

_LABEL_WIDTH = 10


def context(query: Query) -> list[Row]:
    """What was read, and what the answer rests on."""
    spot, ladder = query.spot(), query.ladder
    unseen = query.players_left - len(query.stacks)
    field = f"modelled field ({unseen:,} unseen)" if unseen else "these stacks are the whole field"
    name = shorten(ladder.name, 30)
    about = f"{name}{' (modelled ladder)' if ladder.modelled else ''} · {query.players_left:,} left"
    return [[dim(f"{about} · {spot.stage} · {field}")], *map(warning, query.warnings)]


def answer(reading: LookupResult) -> list[Row]:
    query, duel = reading.query, reading.duel
    if duel is None:
        return []
    spot = query.spot()
    rows = _headline(query, duel)
    if math.isnan(spot.lobby.k) and math.isnan(duel.bf):
        return rows
    rows += _methods(duel)
    topics: list[tuple[str, Row]] = [
        *_call(query, duel),
        *_variations(query, duel),
        ("Prize", [*_equity(query, duel), *_pay_jump(query)]),
        ("Remember", [to_remember(spot)]),
        *for_play(duel.bf),
    ]
    return rows + [[accent(label.ljust(_LABEL_WIDTH)), *words] for label, words in topics]


def _headline(query: Query, duel: Duel) -> list[Row]:
    spot = query.spot()
    chips = spot.notation.chips
    names = [shorten(query.names[seat], 14) for seat in query.pair or ()]
    you, villain = (
        f"{role} ({name})" if name else role
        for role, name in zip(("You", "villain"), names, strict=True)
    )
    who: Row = [f"{you} {chips(spot.hero)}, {villain} {chips(spot.villain)}"]
    who.append(dim(f", average {chips(spot.average_stack)}"))
    if math.isnan(duel.bf):
        why = "winning adds nothing that can be measured."
        if math.isnan(spot.lobby.k):
            why = "everyone left gets the same prize."
        return [who, [strong("BF is undefined: "), why]]
    figures: Row = [
        *(Span(f" BF {bubble_factor(duel.bf)} ", "key"), " "),
        *(Span(f" RP {points(risk_premium(duel.bf))} ", "key"), " "),
        Span(f" Equity needed {percent(100 * equity_needed(duel.bf))} ", "key"),
    ]
    if duel.bf_range and math.isfinite(duel.bf_range[0]):
        low, high = map(bubble_factor, duel.bf_range)
        figures.append(dim(f" range {low} to {high}" if low != high else " in any likely field"))
    return [who, figures]


def _methods(duel: Duel) -> list[Row]:
    order = (Method.TUNED, Method.CLASSIC, Method.FULL)
    bfs = {"exact": duel.plain_bf, **{m.value: duel.methods[m] for m in order}}
    bfs["villain's"] = duel.villain_bf
    table: list[list[Cell]] = [
        [" " * (_LABEL_WIDTH - 3), *map(dim, bfs)],
        [dim("BF"), *map(bubble_factor, bfs.values())],
        [dim("RP"), *(points(risk_premium(bf)) for bf in bfs.values())],
    ]
    if duel.bf != duel.plain_bf and math.isfinite(duel.bf):
        table[0][1], table[0][-1] = dim("no bounties"), dim("villain's, with")
    return columns(table, "<" + ">" * len(bfs), gap=3)


def _equity(query: Query, duel: Duel) -> Row:
    notation = query.spot().notation
    return ["equity ", strong(notation.money(duel.equity)), f", CSTE {notation.chips(duel.cste)}"]


def _pay_jump(query: Query) -> Row:
    left, ladder = query.players_left, query.ladder
    tier = ladder.next_jump(left)
    if tier is None:
        return [dim(" · no pay jump left")]
    rise = query.spot().notation.money(tier.prize - ladder.prize(left))
    away = counted(left - tier.last, "place")
    return [f" · next jump +{rise} at {ordinal(tier.last)}", dim(f", in {away}")]


def _call(query: Query, duel: Duel) -> list[tuple[str, Row]]:
    if duel.why_no_call:
        return [("Call", warning(sentence(duel.why_no_call)))]
    if duel.call is None or query.pot is None or query.big_blind is None:
        return []
    needed, odds = 100 * duel.call.required_equity, 100 * duel.call.pot_odds
    words: Row = ["needs ", strong(percent(needed)), f", pot odds {percent(odds)}"]
    notation, cost = query.spot().notation, duel.call.point(query.big_blind)
    costs = f"{notation.money(cost.money)}, CSTE {number(cost.cste)} or {cost.big_blinds:.2f}bb"
    return [
        ("Call", [*words, dim(f" · {query.pot.description}")]),
        ("", [dim(f"a mistake, per point, costs {costs}")]),
    ]


def _variations(query: Query, duel: Duel) -> list[tuple[str, Row]]:
    topics: list[tuple[str, Row]] = []
    if query.at_stake:
        bf, chips = duel.smaller_pot_bf, query.spot().notation.chips(query.at_stake)
        figures = strong(f"BF {bubble_factor(bf)}, RP {points(risk_premium(bf))}")
        topics.append(("Small pot", [figures, f" with {chips} at stake"]))
    if query.bounties:
        change = points(risk_premium(duel.bf) - risk_premium(duel.plain_bf), signed=True)
        money = query.spot().notation.money
        yours, theirs = (money(query.bounties.heads[seat]) for seat in query.pair or ())
        heads = dim(f" · yours {yours}, the villain's {theirs}")
        topics.append(("Bounties", ["move RP by ", strong(f"{change} points"), heads]))
    return topics
