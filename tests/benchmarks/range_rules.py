"""The big blinds that a player who follows the card loses in 100 hands, at every stage.

    python -m tests.benchmarks.range_rules [TABLES]

TABLES tables are dealt at each stage, and as many again with bounties. The card's ranges are those
of `engine.estimate_range`. Beside their loss are those of the table's exact chart for chips, and of
always picking the best landmark. Last come calls of a reshove.
"""

import sys
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from math import prod
from random import Random

import numpy as np

import engine
from drills.course.cards.calling import CallProblem, set_up_all_in
from drills.methods.quick import QUICK
from drills.pricing.equilibrium import solve
from drills.tournament.dealer import deal, deal_short_stacks
from drills.tournament.formats import Format
from engine.cards.deck import COMBO_COUNTS
from engine.cards.ranges import Range
from engine.exact.field import USUAL_SHAPE
from engine.games.push_fold.solver import ROUGH_PRECISION
from engine.mental.landmarks import CALLING, SHOVING, landmark_range
from engine.mental.lobby import Stage
from engine.mental.ranges import PUSH_FOLD_LIMIT, chips_per_money, heads_per_stack

STAGES = Format.FREEZEOUT.stages
SHOVES, CALLS = "shoves", "calls"
CARD, GUESSING, ROUGH_HEADS = "the card", "guessing the width", "a head as avg/8 or avg/6"
CHART, BEST = "chart for chips", "best landmark"
CASH_SHARE, SHORTEST = 0.5, 3
OPENING_WIDTH = 0.25
"""Against a reshove, the hero holds any of these hands."""


def by_the_card(spot, seat, cash_share=None, **facing):
    field, seats = spot.field(), len(spot.table.seats)
    table = field[:seats], spot.ladder.payouts, 0.5, 1, seat
    bounties = {"bounties": spot.heads, "cash_share": cash_share or spot.cash_share}
    hands = engine.estimate_range(
        *table, big_blind_ante=1, others=field[seats:], **bounties, **facing
    )
    return np.array(list(hands.values()))


def rough_cash_share(spot):
    """The cash share at which a typical head is worth what the card's shortcut says."""
    head = spot.heads.mean()
    worth = spot.average_stack / heads_per_stack(spot.lobby)
    return min(worth / (head * chips_per_money(spot.lobby, head)), 1)


def unrounded(spot, rng):
    """The drill deals whole big blinds, which makes far more equal stacks than a real table has."""
    stacks = [max(seat.stack + rng.uniform(-0.5, 0.5), SHORTEST) for seat in spot.table.seats]
    return spot.with_table(spot.table.with_stacks(stacks))


def with_bounties(spot, rng):
    """Half of each buy-in is a head. Heads grow by random knockouts, and go with big stacks."""
    entries, seats = max(spot.ladder.entries, spot.players_left), spot.table.seats
    heads = [spot.ladder.total / entries] * entries
    while len(heads) > spot.players_left:
        lost = heads.pop(rng.randrange(len(heads)))
        heads[rng.randrange(len(heads))] += (1 - CASH_SHARE) * lost
    by_luck = np.argsort([seat.stack * rng.gammavariate(USUAL_SHAPE, 1) for seat in seats])
    head_of = dict(zip(by_luck.tolist(), sorted(rng.sample(heads, len(seats))), strict=True))
    seats = tuple(replace(seat, bounty=head_of[at]) for at, seat in enumerate(seats))
    ladder = replace(spot.ladder, cash_share=CASH_SHARE)
    table = replace(spot.table, seats=seats)
    spot = replace(spot, ladder=ladder).with_table(table).with_shown_bounties()
    elsewhere = (sum(heads) - sum(head_of.values())) / max(len(heads) - len(seats), 1)
    return replace(spot, bounties=spot.bounties._replace(unseen=elsewhere))


def loss(gains, played, weights=COMBO_COUNTS):
    return np.average(np.maximum(gains, 0) - played * gains, axis=-1, weights=weights)


def short_decisions(spot, icm):
    """Each open shove and first call at push/fold depth, with the chance that it comes up."""
    stacks = [seat.stack for seat in spot.table.seats]

    def is_short(seat, all_in=()):
        rivals = [stacks[shover] for shover in all_in] + stacks[seat + 1 :]
        return rivals and min(stacks[seat], max(rivals)) <= PUSH_FOLD_LIMIT

    def chance_of(seat, all_in):
        choosers = (s for s in range(seat) if s not in icm.game.tree.forced)
        widths = {s: icm.width(s, tuple(a for a in all_in if a < s)) for s in choosers}
        return prod(width if s in all_in else 1 - width for s, width in widths.items())

    for seat, all_in in icm.decisions:
        if len(all_in) <= 1 and is_short(seat, all_in) and all(map(is_short, all_in)):
            yield seat, all_in, chance_of(seat, all_in)


def gains_of(solution, seat, all_in):
    return np.array(list(solution.gains(seat, all_in).values()))


def table_losses(spot):
    """By kind of decision and by player, the loss in 100 hands, as the mean of the seats."""
    icm = solve(spot, precision=ROUGH_PRECISION)
    chips, lost = icm.for_chips(), defaultdict(float)
    for seat, all_in, chance in short_decisions(spot, icm):
        if all_in:
            kind, landmarks, (shover,) = CALLS, CALLING, all_in
            told = {"shover": shover, "shover_width": icm.width(shover)}
            ranges = {CARD: by_the_card(spot, seat, **told)}
            if spot.heads is not None:
                ranges[ROUGH_HEADS] = by_the_card(spot, seat, rough_cash_share(spot), **told)
            ranges[GUESSING] = by_the_card(spot, seat, shover=shover)
        else:
            kind, landmarks, ranges = SHOVES, SHOVING, {CARD: by_the_card(spot, seat)}
        gains = icm.game.big_blinds_per_money * gains_of(icm, seat, all_in)
        losses = {player: loss(gains, played) for player, played in ranges.items()}
        losses[CHART] = loss(gains, chips.range(seat, all_in).frequencies)
        losses[BEST] = min(loss(gains, landmark_range(w, landmarks).frequencies) for w in landmarks)
        for player, each in losses.items():
            lost[kind, player] += 100 * chance * each / len(spot.table.seats)
    return lost


def measure(tables, stage, bounties=False):
    """By kind of decision and by player, the mean loss over this many tables."""
    rng, dealt, lost = Random(f"range rules {stage} {bounties}"), 0, defaultdict(float)
    while dealt < tables:
        if spot := deal_short_stacks(deal(stage, rng), rng):
            dealt, spot = dealt + 1, unrounded(spot, rng)
            for key, each in table_losses(with_bounties(spot, rng) if bounties else spot).items():
                lost[key] += each / tables
    return lost


def reshove_losses(count, stage):
    """The mean big blinds lost each time that a raise meets a reshove, by way of deciding."""
    rng, lost = Random(f"reshoves {stage}"), defaultdict(list)
    opened = COMBO_COUNTS * Range.top(OPENING_WIDTH).frequencies
    while len(lost[CARD]) < count:
        if setup := set_up_all_in(deal(stage, rng), rng, QUICK, reshove=True):
            facing = CallProblem(setup.problem("call", QUICK.name))
            price, rule = facing.pricer().price(), facing.rule
            ranges = {
                CARD: landmark_range(rule.width(facing.shoved), CALLING),
                "by pot odds": facing.pricer().for_chips().price().range,
            }
            gains = price.value.gains * price.big_blinds_per_money
            for name, played in ranges.items():
                lost[name].append(loss(gains, played.frequencies, opened))
    return {name: np.mean(losses) for name, losses in lost.items()}


def main(tables=200):
    others, reshoves_at = (Stage.SIT_AND_GO, Stage.SATELLITE), STAGES[2::2]
    with ProcessPoolExecutor() as pool:
        cases = [(stage, False) for stage in Stage] + [(stage, True) for stage in STAGES]
        found = {case: pool.submit(measure, tables, *case) for case in cases}
        reshoves = [pool.submit(reshove_losses, tables, stage) for stage in reshoves_at]
    print(f"| Decision | Player | {' | '.join([*STAGES, 'Mean', *others])} |")
    print("|---|---|" + "--:|" * (len(Stage) + 1))
    for bounties in (False, True):
        for key in sorted(found[STAGES[0], bounties].result(), key=lambda key: key[0]):
            row = [found[stage, bounties].result()[key] for stage in STAGES]
            cells = [f"{each:.2f}" for each in row] + [f"**{np.mean(row):.3f}**"]
            cells += ["" if bounties else f"{found[s, False].result()[key]:.2f}" for s in others]
            print(f"| {key[0]}{', with bounties' * bounties} | {key[1]} | {' | '.join(cells)} |")
    print(f"\n| Against a reshove | {' | '.join(reshoves_at)} |\n|---|--:|--:|--:|")
    for name in reshoves[0].result():
        print(f"| {name} | {' | '.join(f'{each.result()[name]:.2f}' for each in reshoves)} |")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
