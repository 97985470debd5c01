"""The share of their prize equity that a player gives up over a whole final table.

    python -m tests.benchmarks.final_table [freezeout|pko|sit-and-go] [TABLES]

Nine players with an average of 12 to 18 big blinds play the push/fold equilibrium until two are
left. At every seat's open shoves and first calls, each way of deciding is charged what it loses
against the best choice. A table's losses are divided by the prizes and bounties that it began with.

A memorised table multiplies the width of the exact chart for chips by one of 12 factors. Each
table is scored with the factors that lose least at all the other tables.
"""

import sys
from collections import defaultdict
from dataclasses import replace
from itertools import count, islice
from math import sqrt
from random import Random
from statistics import fmean, stdev

import numpy as np

from drills.course.decision import FOLD
from drills.play.hand import Hand, Unasked
from drills.play.tournament import Tournament
from drills.pricing.equilibrium import solve
from drills.tournament.formats import Format
from drills.tournament.ladder import real_ladders
from engine.cards.deck import CARDS, COMBO_COUNTS
from engine.games.push_fold.solver import ROUGH_PRECISION
from engine.mental.lobby import Stage
from engine.mental.quick import quick_r
from tests.benchmarks.range_rules import (
    CHART,
    by_the_card,
    gains_of,
    loss,
    rough_cash_share,
    short_decisions,
)

SEATS = 9
FACTORS = np.array(sorted(2 ** np.linspace(-4, 3, 57), key=lambda factor: abs(np.log(factor))))
"""These are nearest to 1 first, so a cell that the other tables never met keeps the chart."""
BY_PLAYERS, BY_R = "12 factors, by players left", "12 factors, by the card's R"
SPLITS = {BY_PLAYERS: range(4, 10), BY_R: range(2, 31)}
"""For each measure of pressure, where its two levels may be divided. The fit picks one place."""
TOLD, GUESSING = "the card, told the width", "the card, guessing the width"


def starts(format_):
    """Nine-handed final tables. A sit and go has a freezeout's stacks, and pays 50, 30 and 20."""
    is_sit_and_go = format_ is Format.SIT_AND_GO
    for seed in count():
        start = Tournament.dealt(
            Stage.FINAL_TABLE, Format.FREEZEOUT if is_sit_and_go else format_, seed
        )
        if start.players_left == SEATS:
            yield replace(start, ladder=real_ladders()["sng-9"]) if is_sit_and_go else start


def hands(tournament):
    """Each hand's situation and equilibrium, when every seat plays that equilibrium."""
    rng = Random(f"final table {tournament.seed}")
    while not tournament.is_over:
        spot = replace(tournament, hero=None).situation()
        icm, table = solve(spot, precision=ROUGH_PRECISION), spot.hand
        yield spot, icm
        deck = rng.sample(CARDS, 2 * len(table.seats) + 5)
        for seat in table.order:
            table = table.with_cards(seat, deck.pop() + deck.pop())
        # A tournament ends with its hero, so that is a survivor. The first to act would be folded.
        for hero in table.order[1:]:
            before = replace(tournament, hero=hero)
            after = Hand(before, table, "".join(deck), icm, Unasked.NO_CHOICE).finish(FOLD).after
            if after.hero is not None:
                break
        tournament = after


def scaled(chips, seat, all_in):
    """The chart's range at each factor (row). Hands come in by what they gain in chips."""
    order = np.argsort(-gains_of(chips, seat, all_in), kind="stable")
    shares = COMBO_COUNTS[order] / COMBO_COUNTS.sum()
    entry_widths = (shares.cumsum() - shares / 2)[order.argsort()]
    return entry_widths <= FACTORS[:, None] * chips.width(seat, all_in)


def play(start):
    """A table's losses: by player, and by way of dividing pressure, cell and factor."""
    prizes, lost = start.ladder.payouts[:SEATS].sum() + start.heads, defaultdict(float)
    by_cell = {name: np.zeros((len(at), 2, 3, 2, len(FACTORS))) for name, at in SPLITS.items()}
    for spot, icm in hands(start):
        chips, stacks = icm.for_chips(), spot.stacks
        rough_heads = None if spot.heads is None else rough_cash_share(spot)
        for seat, all_in, chance in short_decisions(spot, icm):
            shover, width = (all_in[0], icm.width(all_in[0])) if all_in else (None, None)
            gains = chance * gains_of(icm, seat, all_in) / prizes
            lost[CHART] += loss(gains, chips.range(seat, all_in).frequencies)
            lost[TOLD] += loss(gains, by_the_card(spot, seat, shover=shover, shover_width=width))
            lost[GUESSING] += loss(gains, by_the_card(spot, seat, rough_heads, shover=shover))
            lost["the solver itself"] += loss(gains, icm.range(seat, all_in).frequencies)

            # A cell is a shove or a call; covering, covered or far covered; and low or high.
            times = (stacks[shover] if all_in else max(stacks[seat + 1 :])) / stacks[seat]
            cell = len(all_in), (times > 1) + (times >= 2)
            r = quick_r(spot.lobby, stacks[seat], spot.shortest_stack(without=[seat]))
            by_factor = loss(gains, scaled(chips, seat, all_in))
            for name, pressure in ((BY_PLAYERS, spot.players_left), (BY_R, r)):
                for at, split in enumerate(SPLITS[name]):
                    by_cell[name][at, *cell, int(pressure >= split)] += by_factor
    return lost, by_cell


def memorised_loss(table, others):
    """A table's loss with the split and the 12 factors that lose least at the other tables."""
    split = others.min(axis=-1).sum(axis=(1, 2, 3)).argmin()
    factors = others[split].argmin(axis=-1, keepdims=True)
    return np.take_along_axis(table[split], factors, axis=-1).sum()


def measure(played):
    """By player, the share of equity lost at each table."""
    lost = {player: np.array([each[player] for each, _ in played]) for player in played[0][0]}
    for name in SPLITS:
        tables = np.array([by_cell[name] for _, by_cell in played])
        everywhere = tables.sum(axis=0)
        lost[name] = np.array([memorised_loss(table, everywhere - table) for table in tables])
        lost[f"{name}, fitted in hindsight"] = np.array(
            [memorised_loss(table, everywhere) for table in tables]
        )
    for player in (CHART, *SPLITS):
        lost[f"the guessing card's saving over {player}"] = lost[player] - lost[GUESSING]
    return lost


def with_error(shares):
    return f"{fmean(shares):.2%} ± {stdev(shares) / sqrt(len(shares)):.2%}"


def main(format_=Format.FREEZEOUT, tables=30):
    played = [play(start) for start in islice(starts(Format(format_)), int(tables))]
    print(f"| Share of equity, with its standard error | {format_}, {tables} tables |\n|---|--:|")
    for player, shares in measure(played).items():
        print(f"| {player} | {with_error(shares)} |")


if __name__ == "__main__":
    main(*sys.argv[1:])
