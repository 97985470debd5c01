"""The rest of what is known against one villain. A method or a rule appears only where it holds."""

import math

from drills.figures import big_blinds, bubble_factor, place, points
from drills.lookup.duel import Duel
from drills.lookup.query import Query
from drills.lookup.rules_of_thumb import SPRS, rules_of_thumb
from drills.messages import message, plural
from drills.methods.tuned import TUNED, to_remember
from engine.mental.formulas import risk_premium
from trainer.app.views.question import method_name
from trainer.app.views.text import Cell, Row, columns, dim, styled
from trainer.language.numbers import number
from trainer.language.words import say, tr
from trainer.lookup.topics import Topic, labelled


def more_rows(duel: Duel) -> list[Row]:
    topics = [*_prize(duel), _pay_jump(duel.query), *_for_play(duel)]
    if duel.holds(TUNED.name):
        topics.insert(0, (say(TUNED.title), [say(to_remember(duel.query.situation))]))
    if math.isnan(duel.plain_bf):
        return labelled(topics)
    return [*_methods(duel), [], *labelled(topics)]


def _methods(duel: Duel) -> list[Row]:
    bfs = {
        tr("exact, no bounties")
        if duel.query.situation.heads is not None
        else tr("exact"): duel.plain_bf
    }
    bfs |= {method_name(method): bf for method, bf in duel.methods.items() if duel.holds(method)}
    bfs[tr("villain's")] = duel.villain_bf
    table: list[list[Cell]] = [
        ["", *map(dim, bfs)],
        [dim("BF"), *(say(bubble_factor(bf)) for bf in bfs.values())],
        [dim("RP"), *(say(points(risk_premium(bf))) for bf in bfs.values())],
    ]
    rows = columns(table, "<" + ">" * len(bfs), gap=3)
    failing = [method_name(method) for method in duel.methods if not duel.holds(method)]
    if failing:
        rows.append([dim(tr("Too far from exact here: {methods}", methods=" · ".join(failing)))])
    return rows


def _prize(duel: Duel) -> list[Topic]:
    units = duel.query.situation.units
    words = message(
        "Your stack is worth {equity}, or CSTE {cste}.",
        equity=units.money(duel.equity),
        cste=units.chips(duel.cste),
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


def _for_play(duel: Duel) -> list[Topic]:
    if (rules := rules_of_thumb(duel)) is None:
        return []
    preflop = message(
        "Drop hands worth under {cutoff} in chips.", cutoff=big_blinds(round(rules.cutoff, 2))
    )
    alike = message("With like ranges, bet {share:.0%} of the pot.", share=rules.like_ranges)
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
