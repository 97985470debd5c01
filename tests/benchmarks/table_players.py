"""How the rating orders simulated players, how long a table lasts, and whether memory grows.

python -m tests.benchmarks.table_players [TABLES]

The card plays each table, and every player is scored on the decisions that it met there.
"""

import math
import resource
import sys
from collections import Counter
from dataclasses import replace
from datetime import date
from itertools import chain, pairwise
from random import Random
from statistics import fmean, quantiles, stdev

from drills.course.catalogue import SKILLS
from drills.course.decision import FOLD, GO_IN
from drills.course.level import R
from drills.methods.quick import QUICK
from drills.play.hand import Turn, deal_hand
from drills.play.record import PlayedTable
from drills.play.scoring import score
from drills.play.tournament import MOST_HANDS, Tournament, choose_table
from drills.progress.rating import Rating
from drills.questions.steps import CHOICE
from drills.tournament.formats import Format

SECONDS = {"decisions": 15, "chains": 30, "passed": 0.8}
R_NOISE, WRONG_KEY = 5, 0.1
"""The sloppy card's R is out by this standard deviation, and this share of its keys are wrong."""


def sloppy(hand, rng):
    problem = hand.turn.problem
    r = max(round(rng.gauss(problem.given[R], R_NOISE)), 0)
    choice = int(SKILLS[problem.skill].by_method(problem.with_given({R: float(r)}))[CHOICE])
    return GO_IN + FOLD - choice if rng.random() < WRONG_KEY else choice


PLAYERS = {
    "the equilibrium": lambda hand, _: hand.usual_choice,
    "the card": lambda hand, _: hand.turn.by_card,
    "a sloppy card": sloppy,
    "the chart for chips": lambda hand, _: hand.turn.for_chips,
    "always folding": lambda *_: FOLD,
    "always going in": lambda *_: GO_IN,
}


def play(seed):
    """Each player's decisions at one table, and a count of what happened there."""
    tournament = Tournament.dealt(*choose_table(list(Format), seed), seed)
    table, rng = PlayedTable("", date.min, tournament), Random(seed)
    decisions, counts = {name: [] for name in PLAYERS}, Counter()
    while not table.tournament.is_over:
        if table.chain_to_ask(QUICK):
            table = table.with_r(QUICK)
            counts["chains"] += 1
        hand = deal_hand(table.tournament, QUICK, table.r)
        turn, choice = hand.turn, hand.usual_choice
        if isinstance(turn, Turn):
            solution, choice = SKILLS[turn.problem.skill].solve(turn.problem), turn.by_card
            for name, choose in PLAYERS.items():
                decisions[name].append(score(hand, turn, solution, choose(hand, rng), None))
        counts.update(["hands", "decisions"] if isinstance(turn, Turn) else ["hands", "passed"])
        table = replace(table, tournament=hand.finish(choice).after)
    return decisions, counts


def peak_megabytes():
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (1e6 if sys.platform == "darwin" else 1e3)


def print_order(tables):
    """A pair is told apart once the gap between them is two standard errors."""
    ratings = {name: Rating.of([*chain(*(each[name] for each in tables))]) for name in PLAYERS}
    order = sorted(ratings, key=lambda name: -ratings[name].share)
    print(f"{'player':22}{'rating':>8}{'error':>8}{'buy-ins saved a table':>24}")
    for name in order:
        rating = ratings[name]
        saved = rating.buy_ins_saved / len(tables)
        print(f"{name:22}{rating.share:8.0%}{rating.error:8.0%}{saved:24.2f}")
    print(f"\n{'tables to tell apart':44}{'same decisions':>16}{'own tables':>12}")
    for better, worse in pairwise(order):
        gaps = [lost(each[worse]) - lost(each[better]) for each in tables]
        paired = (2 * stdev(gaps) / fmean(gaps)) ** 2 if any(gaps) else math.inf
        first, second = ratings[better], ratings[worse]
        error, gap = math.hypot(first.error, second.error), first.share - second.share
        apart = len(tables) * (2 * error / gap) ** 2 if gap else math.inf
        print(f"{better + ', ' + worse:44}{paired:16.1f}{apart:12.1f}")


def lost(decisions):
    return sum(each.lost for each in decisions)


def print_length(counts):
    for name in ("hands", "decisions", "chains"):
        print(f"{name} a table: {fmean(each[name] for each in counts):.1f}")
    minutes = [sum(each[name] * SECONDS[name] for name in SECONDS) / 60 for each in counts]
    low, middle, high = quantiles(minutes)
    print(f"minutes: mean {fmean(minutes):.1f}; quartiles {low:.1f}, {middle:.1f}, {high:.1f}")
    stopped = sum(each["hands"] == MOST_HANDS for each in counts)
    print(f"stopped at {MOST_HANDS} hands: {stopped} of {len(counts)}")


def main(count=50):
    tables, counts = [], []
    for seed in range(count):
        decisions, counted = play(seed)
        tables.append(decisions)
        counts.append(counted)
        if len(tables) in (10, count):
            print(f"peak memory after {len(tables)} tables: {peak_megabytes():.0f} MB", flush=True)
    print_length(counts)
    print()
    print_order(tables)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
