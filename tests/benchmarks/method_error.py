"""How far each mental method is from exact ICM: mean absolute error in RP points, by stage.

    python -m tests.benchmarks.method_error [SNAPSHOTS]

Alone, it measures spots as the drill deals them. SNAPSHOTS is a JSON list of real chip counts,
each {"stacks": [...], "payouts": [...]}; with it, the stages are measured on those counts and on
the built-in ladders, the half that the rules were fitted on apart from the half held out.
"""

import argparse
import json
import math
import zlib
from collections import defaultdict
from dataclasses import replace
from itertools import cycle, islice, permutations
from pathlib import Path
from random import Random
from statistics import fmean

import numpy as np

from drills.tournament.dealer import deal, field_sizes
from drills.tournament.ladder import real_ladders
from engine.exact.field import USUAL_SHAPE
from engine.exact.pressure import bubble_factors
from engine.mental.formulas import risk_premium
from engine.mental.lobby import Stage
from engine.mental.methods import MethodName, estimate_bubble_factor

ORDINARY = [stage for stage in Stage if stage not in (Stage.SIT_AND_GO, Stage.SATELLITE)]
SEED = 2
FIELDS = 400
SEATS_SAMPLED = 4


def errors(stacks, payouts, seats, methods):
    """Each method's mean error over every ordered pair of `seats`."""
    exact = bubble_factors(stacks, payouts, seats)
    lobby = payouts, len(stacks), fmean(stacks)
    return np.mean(
        [
            [
                miss(
                    estimate_bubble_factor(method, *lobby, *three_stacks(stacks, hero, villain)), bf
                )
                for method in methods
            ]
            for (row, hero), (column, villain) in permutations(enumerate(seats), 2)
            if math.isfinite(bf := exact[row, column])
        ],
        axis=0,
    )


def three_stacks(stacks, hero, villain):
    """The hero's stack, the villain's, and the shortest of the others."""
    return stacks[hero], stacks[villain], np.delete(stacks, [hero, villain]).min()


def mean_errors(fields, methods=tuple(MethodName)):
    """Each field is its stacks, its payouts and the seats to pair up."""
    found = [errors(*field, methods) for field in fields]
    return dict(zip(methods, np.mean(found, axis=0), strict=True))


def miss(estimate, exact):
    """On some bubbles `full` sees no gain in winning, and has no BF: that is "never call"."""
    premium = 50 if math.isnan(estimate) else risk_premium(estimate)
    return abs(premium - risk_premium(exact))


def sampled_seats(stacks, payouts, rng):
    return stacks, payouts, rng.sample(range(len(stacks)), min(len(stacks), SEATS_SAMPLED))


def random_field(players_left, payouts, rng):
    stacks = [rng.gammavariate(USUAL_SHAPE, 1) for _ in range(players_left)]
    return sampled_seats(stacks, payouts, rng)


def dealt_fields(stage, rng, count=FIELDS):
    spots = (deal(stage, rng) for _ in range(count))
    return [(spot.field(), spot.ladder.payouts, [0, 1]) for spot in spots]


def ladder_fields(ladders, stage, rng, count=FIELDS):
    """Any field size in the stage is as likely as another, whatever the event's entries."""
    sizes = [(each, field_sizes(replace(each, entries=None), stage)) for each in ladders]
    turns = islice(cycle(pair for pair in sizes if pair[1]), count)
    return [random_field(rng.choice(left), ladder.payouts, rng) for ladder, left in turns]


def satellite_fields(fewest, most, rng, count=FIELDS):
    """2 to 100 seats, with more than `fewest` and up to `most` players left for each."""
    found = []
    while len(found) < count:
        seats = round(2 * 50 ** rng.random())
        if sizes := range(int(fewest * seats) + 1, int(most * seats) + 1):
            found.append(random_field(rng.choice(sizes), [1.0] * seats, rng))
    return found


def snapshot_stage(players_left):
    """A snapshot lists only the prizes left, so the players left alone decide its stage."""
    limits = {5: Stage.SHORT_HANDED, 10: Stage.FINAL_TABLE, 27: Stage.LAST_TABLES}
    return next((stage for most, stage in limits.items() if players_left <= most), Stage.DEEP)


def half_of_the_data(snapshots, half, rng):
    """Half 0 was fitted on. A tournament, known by its first prize, falls wholly in one half."""
    found = defaultdict(list)
    for snapshot in snapshots:
        stacks, payouts = snapshot["stacks"], snapshot["payouts"]
        if len(stacks) > 2 and zlib.crc32(b"%d" % payouts[0]) % 2 == half:
            found[snapshot_stage(len(stacks))].append(sampled_seats(stacks, payouts, rng))
    ladders = [ladder for ladder in real_ladders().values() if ladder.paid >= 18][half::2]
    for stage in (Stage.EARLY, Stage.APPROACH, Stage.BUBBLE):
        found[stage] = ladder_fields(ladders, stage, rng)
    large = [ladder for ladder in ladders if ladder.paid >= 100]
    found[Stage.CASHED] = ladder_fields(large, Stage.CASHED, rng)
    return {stage: found[stage] for stage in ORDINARY if found[stage]}


def special_rules(rng):
    """Unlike the dealer, this leaves in the steepest spots."""
    rows = {
        f"satellite, {fewest:g} to {most:g} left a seat": satellite_fields(fewest, most, rng)
        for fewest, most in ((1, 3), (1, 1.2), (1.2, 2), (2, 3), (3, 10))
    }
    for name in ("sng-6", "sng-9"):
        rows[name] = ladder_fields([real_ladders()[name]], Stage.SIT_AND_GO, rng)
    return rows


def print_table(title, rows):
    means = {name: [*mean_errors(found).values()] for name, found in rows.items()}
    if stages := [means[stage] for stage in ORDINARY if stage in means]:
        means[f"mean of {len(stages)} stages"] = np.mean(stages, axis=0)
    print(f"{title:34}{'fields':>7}" + "".join(f"{method:>9}" for method in MethodName))
    for name, row in means.items():
        count = len(rows[name]) if name in rows else ""
        print(f"{name:34}{count:>7}" + "".join(f"{error:9.2f}" for error in row))
    print()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("snapshots", nargs="?", type=Path, help="a JSON file of real chip counts")
    path, rng = parser.parse_args().snapshots, Random(SEED)
    if path is None:
        print_table("DEALT SPOTS", {stage: dealt_fields(stage, rng) for stage in Stage})
        print_table("SATELLITES AND SIT AND GOS", special_rules(rng))
        return
    try:
        snapshots = json.loads(path.read_bytes())
    except (OSError, ValueError) as error:
        parser.error(f"cannot read {path}: {error}")
    for half, title in enumerate(("FITTED ON", "HELD OUT")):
        print_table(title, half_of_the_data(snapshots, half, rng))


if __name__ == "__main__":
    main()
