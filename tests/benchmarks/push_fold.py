"""The push/fold solver's accuracy, speed and memory against their targets.

Run as `python -m tests.benchmarks.push_fold CASES`. It exits with 1 if a target is missed.

CASES is a JSON file of tables solved by HoldemResources Calculator, and at least one has six seats.
It has `hands` (the 169 names) and `cases`. A case has `table` (the arguments of `push_fold`) and
`decisions`. A decision has `seat`, `all_in` (the seats that are in already), `width` in % and
`gains_bb` (each hand's gain in big blinds of CSTE, in the order of `hands`).
"""

import json
import resource
import sys
import time
from pathlib import Path

import numpy as np

from engine import push_fold
from engine.cards.deck import HAND_INDEX, HANDS
from engine.exact.field import fill_field
from engine.games.push_fold.showdowns import HAND_PROBABILITIES
from engine.games.push_fold.solver import ROUGH_PRECISION
from tests.benchmarks.engine_rivals import seconds
from tests.benchmarks.push_fold_rival import sampled_cfr
from tests.engine.games.push_fold_oracles import gaps_from_dealing, heads_up_for_chips

DEALS = 5_000_000
NINE_SEATS = [12, 8, 15, 20, 6, 10, 14, 9, 11]


def solve_time(table, **options):
    return seconds(lambda: push_fold(**table, **options))


def in_a_field(paid):
    return {
        "stacks": NINE_SEATS,
        "payouts": 1 / np.arange(1, paid + 1) ** 0.8,
        "small_blind": 0.5,
        "big_blind": 1,
        "big_blind_ante": 1,
        "others": fill_field(2000 - len(NINE_SEATS), 15, []),
    }


def speed(cases):
    sixes = [case["table"] for case in cases if len(case["table"]["stacks"]) == 6]
    six = np.mean([solve_time(table) for table in sixes])
    for paid in (300, 1900):
        nine = solve_time(in_a_field(paid))
        name = f"nine seats in 2,000, {paid:,} paid / six ({nine:.3f} s / {six:.3f} s)"
        yield name, nine / six, 5
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    yield "peak memory of the process, MB", peak / (1e6 if sys.platform == "darwin" else 1e3), 500


def differences(case, hands, frequencies):
    """For each decision: the loss by the calculator's gains, and the difference in width."""
    for decision in case["decisions"]:
        played = frequencies(decision["seat"], tuple(decision["all_in"]))
        gains = np.zeros(len(HANDS))
        gains[[HAND_INDEX[hand] for hand in hands]] = decision["gains_bb"]
        loss = (np.maximum(gains, 0) - played * gains) @ HAND_PROBABILITIES
        yield loss, abs(100 * played @ HAND_PROBABILITIES - decision["width"])


def accuracy(cases, hands):
    for name, options in (("", {}), (", rough", {"precision": ROUGH_PRECISION})):
        found = []
        for case in cases:
            solved = push_fold(**case["table"], **options)
            found += differences(case, hands, lambda *at, s=solved: s.range(*at).frequencies)
        loss, width = np.mean(found, axis=0)
        yield f"mean loss in {len(found)} decisions{name}, bb", loss, 0.002
        yield f"worst decision's loss{name}, bb", max(found)[0], 0.002
        yield f"mean difference in width{name}, points", width, 1.5
    worst = 0
    for depth in (2, 5, 10, 15, 20):
        solved, exact = push_fold([depth] * 2, [1], 0.5, 1), heads_up_for_chips(depth)
        worst = max(worst, exact.loss_of(solved.range(0), solved.range(1, [0])))
    yield "heads-up for chips: loss by a linear programme's values, bb", worst, 0.0002


def against_sampling(cases, hands):
    case = next(case for case in cases if len(case["table"]["stacks"]) == 6)
    game = push_fold(**case["table"]).game
    sampled_cfr(game, 1)
    start = time.process_time()
    played = sampled_cfr(game, DEALS)
    theirs, ours = time.process_time() - start, solve_time(case["table"])
    yield f"six seats / sampled CFR ({ours:.3f} s / {theirs:.1f} s)", ours / theirs, 1 / 20
    found = list(differences(case, hands, lambda *at: played[game.tree.decisions[at]]))
    loss, width = np.mean(found, axis=0)
    print(f"  sampled CFR loses {loss:.4f} bb, and its widths differ by {width:.2f} points")


def main(path):
    hands, cases = (json.loads(Path(path).read_text("utf-8"))[key] for key in ("hands", "cases"))
    push_fold(**in_a_field(300))
    missed = False
    for figures in (speed(cases), accuracy(cases, hands), against_sampling(cases, hands)):
        for name, figure, limit in figures:
            missed |= not figure <= limit
            verdict = "ok" if figure <= limit else "MISSED"
            print(f"{name:<66}{figure:>10.3g}  at most {limit:<8g}{verdict}")
    for table in (case["table"] for case in cases):
        fine, rough = solve_time(table), solve_time(table, precision=ROUGH_PRECISION)
        print(f"{len(table['stacks'])} seats: {fine * 1e3:.0f} ms, or {rough * 1e3:.0f} ms rough")
    for (seat, all_in), (gap, error) in gaps_from_dealing(3_000_000).items():
        print(f"seat {seat} after {all_in}: mean gain {gap:+.3f} ± {error:.3f} bb from dealing")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]) if len(sys.argv) == 2 else __doc__)
