"""What a player who knows only the lessons loses, beside one who plays the ranges for chips.

    python -m tests.benchmarks.range_rules [TABLES]

TABLES bubbles and as many final tables are dealt, and nothing is chosen for being near the edge.
The player has the quick D, the rules for widths and the landmarks, and rounds as a person does.
"""

import sys
from collections import defaultdict
from random import Random

import numpy as np

from drills.course.cards.calling import CallProblem, set_up_all_in
from drills.pricing.equilibrium import is_push_fold, solve
from drills.questions.question import Problem
from drills.tournament.dealer import deal, deal_short_stacks
from engine.cards.deck import COMBO_COUNTS
from engine.cards.ranges import Range
from engine.games.push_fold.solver import ROUGH_PRECISION
from engine.mental.lobby import Stage
from engine.mental.ranges import PUSH_FOLD_LIMIT
from tests.drills.course.players import cards as lessons
from tests.drills.course.players.arithmetic import over, quick_d

STAGES = (Stage.BUBBLE, Stage.FINAL_TABLE)
SHOVES, CALLS, UNTOLD = "shoves", "calls, told the width", "calls, guessing the width"
TARGET = 1 / 3


class Player:
    def __init__(self, spot):
        self.table, self.stacks = spot.table, [seat.stack for seat in spot.table.seats]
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
        table = self.table.fold_to(shover).supposing_shove(shover)
        hero, behind = self.stacks[seat], len(self.stacks) - 1 - seat
        d = self.d(hero, self.stacks[shover])
        needed = lessons.needed_for(table.to_call(seat), table.pot(seat), d, hero, behind)
        return lessons.width_to_call(shoved, needed)


def decisions(spot):
    """For each: its kind, the lesson's loss, the loss of chip EV, and the miss in width."""
    player = Player(spot)
    stacks = player.stacks
    icm = solve(spot, precision=ROUGH_PRECISION)
    chips = icm.for_chips()

    def scored(kind, decision, width, landmarks):
        gains = icm.game.big_blinds_per_money * np.array(list(icm.gains(*decision).values()))
        played = lessons.frequencies(lessons.range_at(width, landmarks))
        losses = (
            np.average(np.maximum(gains, 0) - each * gains, weights=COMBO_COUNTS)
            for each in (played, chips.range(*decision).frequencies)
        )
        return kind, *losses, 100 * abs(Range.of_hands(played).width - icm.width(*decision))

    for decision in icm.decisions:
        seat, all_in = decision
        if not all_in and min(stacks[seat], max(stacks[seat + 1 :])) <= PUSH_FOLD_LIMIT:
            yield scored(SHOVES, decision, player.shove(seat), lessons.for_shoves())
        elif len(all_in) == 1 and min(stacks[seat], stacks[all_in[0]]) <= PUSH_FOLD_LIMIT:
            told, guessed = round(100 * icm.width(*all_in)), player.shove(*all_in)
            # A deep stack that shoves into other deep stacks is not push/fold.
            if min(stacks[all_in[0]], max(stacks[all_in[0] + 1 :])) <= PUSH_FOLD_LIMIT:
                for kind, shoved in ((CALLS, told), (UNTOLD, guessed)):
                    width = player.call(seat, all_in[0], shoved)
                    yield scored(kind, decision, width, lessons.for_calls())


def measure(tables, stages=STAGES):
    """By kind and stage, a row for each decision."""
    found = defaultdict(list)
    for stage in stages:
        rng, dealt = Random(f"range rules {stage}"), 0
        while dealt < tables:
            if spot := deal_short_stacks(deal(stage, rng), rng):
                dealt += 1
                for kind, *figures in decisions(spot):
                    found[kind, stage].append(figures)
    return found


def needed_errors(count):
    """The lesson's equity needed less the exact one, by the kind of all-in."""
    found, rng = defaultdict(list), Random("needed")
    for stage in (*STAGES, Stage.LAST_TABLES):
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


def main(tables=200):
    found = measure(tables)
    print("| Decision | Stage | Count | Lessons, bb | Chip EV, bb | Ratio | Width missed by |")
    print("|---|---|--:|--:|--:|--:|--:|")
    for kind in (CALLS, UNTOLD, SHOVES):
        groups = {str(stage): found[kind, stage] for stage in STAGES}
        for name, rows in {**groups, "both": [r for g in groups.values() for r in g]}.items():
            lesson, chips, miss = np.mean(rows, axis=0)
            over_target = " (over)" if lesson > TARGET * chips else ""
            print(
                f"| {kind} | {name} | {len(rows):,} | {lesson:.4f} | {chips:.4f} "
                f"| {lesson / chips:.2f}{over_target} | {miss:.1f} |"
            )
    print("\n| Equity needed | Count | Mean miss, points | Bias |\n|---|--:|--:|--:|")
    for kind, errors in sorted(needed_errors(tables).items()):
        print(f"| {kind} | {len(errors)} | {np.abs(errors).mean():.1f} | {np.mean(errors):+.1f} |")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
