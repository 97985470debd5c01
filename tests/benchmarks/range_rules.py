"""The big blinds that a player who knows only the lessons loses in 100 hands, at every stage.

    python -m tests.benchmarks.range_rules [TABLES]

TABLES tables are dealt at each stage, and as many again with bounties. The player has the quick D,
the rules for widths and the landmarks, and rounds as a person does. Beside that loss are those of
the table's exact chart for chips, and of always picking the best landmark.
"""

import sys
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from itertools import product
from math import prod
from random import Random

import numpy as np

from drills.course.cards.calling import CallProblem, set_up_all_in
from drills.pricing.equilibrium import is_push_fold, solve
from drills.questions.question import Problem
from drills.tournament.dealer import deal, deal_short_stacks
from engine.cards.deck import COMBO_COUNTS
from engine.exact.field import USUAL_SHAPE
from engine.games.push_fold.solver import ROUGH_PRECISION
from engine.mental.lobby import Stage
from engine.mental.ranges import PUSH_FOLD_LIMIT
from tests.drills.course.players import cards as lessons
from tests.drills.course.players.arithmetic import over, quick_d

STAGES = [stage for stage in Stage if stage not in (Stage.SIT_AND_GO, Stage.SATELLITE)]
SHOVES, CALLS, GUESSED = "shoves", "calls", "calls, guessing the width"
PLAYERS = ("lessons", "chart for chips", "best landmark")
CASH_SHARE = 0.5


class Player:
    def __init__(self, spot):
        self.spot, self.stacks = spot, [seat.stack for seat in spot.table.seats]
        self.lobby = {
            "N": spot.players_left,
            "Places paid": spot.ladder.paid,
            "avg": spot.average_stack,
        }

    def d(self, hero, villain):
        return quick_d({**self.lobby, "X": hero, "Y": villain})

    def shove(self, seat):
        hero, behind = self.stacks[seat], self.stacks[seat + 1 :]
        sides = (max(behind), hero), (hero, max(behind))
        theirs, yours = (over(50 * min(x, y), self.d(x, y) + x) for x, y in sides)
        return lessons.width_to_shove(min(hero, max(behind)), len(behind), theirs, yours)

    def call(self, seat, shover, shoved):
        table = self.spot.table.fold_to(shover).supposing_shove(shover)
        hero, behind = self.stacks[seat], len(self.stacks) - 1 - seat
        d, bounty = self.d(hero, self.stacks[shover]), self.bounty(seat, shover)
        needed = lessons.needed_for(table.to_call(seat), table.pot(seat), d, hero, behind, bounty)
        return lessons.width_to_call(shoved, needed)

    def bounty(self, seat, shover):
        """The big blinds that a knockout is worth, or None in a tournament without bounties."""
        heads, lobby = self.spot.heads, self.spot.lobby
        if heads is None:
            return None
        cash = CASH_SHARE * heads[shover] * (self.stacks[seat] >= self.stacks[shover])
        return cash * lobby.average_stack / (lobby.average_prize - lobby.bust_prize + heads.mean())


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
    return replace(spot, ladder=ladder).with_table(table).with_shown_bounties()


def table_losses(spot):
    """By kind of decision, what each of PLAYERS loses in 100 hands, as the mean of the seats."""
    player, icm = Player(spot), solve(spot, precision=ROUGH_PRECISION)
    stacks, chips, lost = player.stacks, icm.for_chips(), defaultdict(float)

    def is_short(seat, all_in=()):
        rivals = [stacks[shover] for shover in all_in] + stacks[seat + 1 :]
        return min(stacks[seat], max(rivals)) <= PUSH_FOLD_LIMIT

    def chance_of(seat, all_in):
        widths = (icm.width(s, tuple(a for a in all_in if a < s)) for s in range(seat))
        return prod(width if s in all_in else 1 - width for s, width in enumerate(widths))

    def add(kind, seat, all_in, width, landmarks):
        gains = icm.game.big_blinds_per_money * np.array(list(icm.gains(seat, all_in).values()))

        def loss(played):
            return np.average(np.maximum(gains, 0) - played * gains, weights=COMBO_COUNTS)

        def loss_at(width):
            return loss(lessons.frequencies(lessons.range_at(width, landmarks)))

        by_chart = loss(chips.range(seat, all_in).frequencies)
        losses = np.array([loss_at(width), by_chart, min(map(loss_at, landmarks))])
        lost[kind] += 100 * chance_of(seat, all_in) * losses / len(stacks)

    for seat, all_in in icm.decisions:
        if not all_in and is_short(seat):
            add(SHOVES, seat, all_in, player.shove(seat), lessons.for_shoves())
        elif len(all_in) == 1 and is_short(seat, all_in) and is_short(shover := all_in[0]):
            widths = {CALLS: round(100 * icm.width(shover)), GUESSED: player.shove(shover)}
            for kind, shoved in widths.items():
                add(kind, seat, all_in, player.call(seat, shover, shoved), lessons.for_calls())
    return lost


def measure(tables, stage, bounties=False):
    """By kind of decision, the mean loss of each of PLAYERS over this many tables."""
    rng, dealt, lost = Random(f"range rules {stage} {bounties}"), 0, defaultdict(float)
    while dealt < tables:
        if spot := deal_short_stacks(deal(stage, rng), rng):
            dealt += 1
            for kind, losses in table_losses(
                with_bounties(spot, rng) if bounties else spot
            ).items():
                lost[kind] += losses / tables
    return lost


def needed_errors(count):
    """The lesson's equity needed less the exact one, by the kind of all-in."""
    found, rng = defaultdict(list), Random("needed")
    for stage in (Stage.BUBBLE, Stage.FINAL_TABLE, Stage.LAST_TABLES):
        bounties, dealt = stage is Stage.LAST_TABLES, 0
        while dealt < count:
            if drawn := set_up_all_in(deal(stage, rng), rng, bounties=bounties):
                dealt += 1
                facing = CallProblem(
                    Problem("", drawn.spot, "quick", drawn.given, ranges=drawn.ranges)
                )
                kind = "with players behind" if facing.behind else "closing the action"
                kind = kind if is_push_fold(facing.table) else "against a reshove"
                error = facing.needed() - 100 * facing.pricer().price().needed
                found["with bounties" if bounties else kind].append(error)
    return found


def main(tables=100):
    with ProcessPoolExecutor() as pool:
        cases = product((False, True), STAGES)
        found = {case: pool.submit(measure, tables, *case[::-1]) for case in cases}
    print(f"| Decision | Player | {' | '.join(STAGES)} | Mean |")
    print("|---|---|" + "--:|" * (len(STAGES) + 1))
    for bounties, kind, player in product((False, True), (CALLS, GUESSED, SHOVES), PLAYERS):
        # Neither the chart nor the best landmark depends on what the player is told.
        if kind != GUESSED or player == PLAYERS[0]:
            row = [found[bounties, s].result()[kind][PLAYERS.index(player)] for s in STAGES]
            figures = " | ".join(f"{lost:.2f}" for lost in (*row, np.mean(row)))
            print(f"| {kind}{', with bounties' * bounties} | {player} | {figures} |")
    print("\n| Equity needed | Count | Mean miss, points | Bias |\n|---|--:|--:|--:|")
    for kind, errors in sorted(needed_errors(tables).items()):
        print(f"| {kind} | {len(errors)} | {np.abs(errors).mean():.1f} | {np.mean(errors):+.1f} |")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
