"""What the river lessons' rules are worth on real boards, by the solver.

    python -m tests.benchmarks.river_rules [SPOTS]

Every size is solved afresh, so the villain defends as well as can be against it.
"""

import sys
from dataclasses import replace
from itertools import compress
from random import Random

import numpy as np

from drills.course.chain_steps import estimated_bf, has_similar_stacks
from drills.course.electives.strategy import RIVER_BUBBLE_FACTORS
from drills.course.river.lines import BettingLine, play_to_river, with_stacks_behind
from drills.course.river.ranges import deal_ranges
from drills.course.river.size import losses_by_size, river_game
from drills.methods import chosen_method
from drills.tournament.dealer import deal
from engine.games.postflop.comparison import TARGET, loss_against
from engine.games.postflop.game import IP, OOP
from engine.games.postflop.solver import solve
from engine.mental.formulas import risk_premium
from engine.mental.lobby import Stage
from engine.mental.strategy import polar_bet, short_stack_bet, similar_ranges_bet
from tests.drills.course.test_river import HABITS, constant_size_rates, habit_rate
from tests.drills.course.trials import skill_trials


def rivers(line, wanted, count):
    """Final tables with similar stacks, where `wanted(bf, spr)`: each game, its BF and its SPR."""
    rng, (lowest, highest) = Random(1), RIVER_BUBBLE_FACTORS
    while count:
        spot = deal(Stage.FINAL_TABLE, rng)
        river = has_similar_stacks(spot) and play_to_river(spot, line, rng, hero_opens=True)
        if not river:
            continue
        table, now = river.hand.check_or_call(), with_stacks_behind(river)
        bf, spr = estimated_bf(now, chosen_method("quick")), now.at_stake / table.pot(table.hero)
        if lowest <= bf <= highest and wanted(bf, spr) and (dealt := deal_ranges(table, line, rng)):
            count -= 1
            yield river_game(river.with_table(dealt[0]), dealt[1]), bf, spr


def chip_strategy_loses(game, sizes):
    """With a choice of both sizes, playing every hand as for chips against the ICM equilibrium."""
    game = replace(game, sizes=(game.sizes[OOP], game.sizes[IP]._replace(bets=sizes)))
    return loss_against(solve(game, TARGET), solve(game.for_chips(), TARGET), IP).share_of_pot


def compare(title, cases):
    """Each case is a game, the rule's size and the size for chips."""
    rows = []
    for game, rule, habit in cases:
        sizes, losses = losses_by_size(game, [rule, habit])
        by_rule, by_habit = 100 * np.interp([rule, habit], sizes, losses)
        whole = 100 * chip_strategy_loses(game, (rule, habit))
        rows.append((rule, sizes[losses.argmin()], by_habit - by_rule, by_rule, whole))
    rule, best, saved, lost, whole = np.array(rows).T
    print(
        f"| {title} | {len(rows)} | {np.median(rule):.2f} | {np.median(best):.2f} "
        f"| {spread(saved)} | {spread(lost)} | {spread(whole)} |",
        flush=True,
    )


def spread(values):
    return "{:.2f} ({:.2f} to {:.2f})".format(*np.percentile(values, [50, 10, 90]))


def keeps_back(bf, spr):
    return spr <= 6 and polar_bet(risk_premium(bf), spr) <= 0.9 * spr


def main(count=50):
    print("Medians, with the 10th and 90th percentiles; sizes in pots, the rest in % of the pot")
    print("| Ranges | Rivers | Rule | Best | Rule saves | Rule loses | Chip strategy loses |")
    deep = rivers(BettingLine.TURN_CHECKED, lambda _, spr: 1.3 <= spr <= 5, count)
    compare("like", [(game, similar_ranges_bet(bf, 1), 1) for game, bf, _ in deep])
    short = rivers(BettingLine.TURN_CHECKED, lambda _, spr: 0.8 <= spr <= 1.1, count)
    compare("like, short", [(g, short_stack_bet(bf, spr), min(spr, 1)) for g, bf, spr in short])
    polar = [
        (game, polar_bet(risk_premium(bf), spr), spr)
        for game, bf, spr in rivers(BettingLine.TWO_BARRELS, keeps_back, 2 * count)
    ]
    covered = [game.behind[IP] <= game.behind[OOP] for game, *_ in polar]
    compare("polar, covered", compress(polar, covered))
    compare("polar, covering", compress(polar, np.logical_not(covered)))
    steep = rivers(
        BettingLine.TWO_BARRELS, lambda bf, spr: bf >= 1.7 and 3.5 <= spr <= 6, count // 2
    )
    compare("polar, deep", [(g, polar_bet(risk_premium(bf), spr), spr) for g, bf, spr in steep])

    calls = skill_trials("river-call", 4 * count)
    for name, habit in HABITS.items():
        print(f"river-call, {name}: {habit_rate(calls, habit):.0%} pass")
    premiums = np.array([trial.mark(trial.exactly).premiums for trial in calls])
    _, method, exact = premiums.T
    print(f"needed: quick misses by {abs(method - exact).mean():.1f}, pot odds {exact.mean():.1f}")
    rates = constant_size_rates(skill_trials("river-size", 2 * count))
    best = max(rates, key=rates.get)
    print(f"river-size, always {best} pots: {rates[best]:.0%} pass")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
