"""How far a modelled ladder is from a real one: mean absolute error in RP points.

    python -m tests.benchmarks.ladder_model [FIELDS]

Each built-in ladder that pays 18 or more is left out in turn, and modelled with the shape of the
others. Exact ICM then prices the same random stacks on both. The two that pay fewer have no final
table in the money, and no part in the fit; they are shown apart.
"""

import math
import sys
from functools import cache
from itertools import combinations
from random import Random
from statistics import median

import numpy as np

from drills.tournament.dealer import field_sizes
from drills.tournament.ladder import real_ladders
from drills.tournament.ladder_model import (
    FieldEffect,
    LadderShape,
    PrizeCurve,
    find_root,
    likely_ladders,
    model_ladder,
)
from engine.exact.field import USUAL_SHAPE as STACK_SHAPE
from engine.exact.pressure import bubble_factors
from engine.mental.lobby import Stage

FIELDS = 50
STAGES = (Stage.SHORT_HANDED, Stage.FINAL_TABLE, Stage.LAST_TABLES, Stage.BUBBLE)
GIVEN = ("", "first pool", "first min_cash", "min_cash pool", "first min_cash pool")
LADDERS = {name: ladder for name, ladder in real_ladders().items() if ladder.paid >= 18}


@cache
def shape_of(ladder):
    first, second, ninth, foot = (ladder.prize(place) for place in (1, 2, 9, ladder.paid))
    shape = LadderShape(
        first / second, (second / ninth) ** (1 / 7), foot * ladder.entries / ladder.total, 0
    )

    def shortfall(levelling):
        curve = PrizeCurve(ladder.paid, shape._replace(levelling=levelling), first / foot)
        return ladder.total / foot - curve.total()

    return shape._replace(levelling=find_root(shortfall, 0.01, 8 * ladder.paid))


def fit(ladders):
    return LadderShape(*map(median, zip(*map(shape_of, ladders), strict=True)))


def fit_field_effect(ladders):
    """The median slope between two ladders, on log scales: the Theil-Sen line."""
    points = [(each.entries, shape_of(each).min_cash_in_buy_ins) for each in ladders]
    slopes = [
        math.log(foot / other_foot) / math.log(entries / other_entries)
        for (entries, foot), (other_entries, other_foot) in combinations(points, 2)
        if entries != other_entries
    ]
    return FieldEffect(median(entries for entries, _ in points), median(slopes))


def modelled(real, given, shape=None):
    known = {"first": real.prize(1), "min_cash": real.prize(real.paid), "pool": real.total}
    first, min_cash, pool = (known[name] if name in given else None for name in known)
    return model_ladder(real.entries, real.paid, first, min_cash=min_cash, pool=pool, shape=shape)


def premiums(stacks, ladder):
    """For each ordered pair of three players."""
    factors = bubble_factors(stacks, ladder.payouts, [0, 1, 2])[~np.eye(3, dtype=bool)]
    return 100 * factors / (factors + 1) - 50


def fields(real, stage, count):
    rng, sizes = Random(1), field_sizes(real, stage)
    return [
        [rng.gammavariate(STACK_SHAPE, 1) for _ in range(rng.choice(sizes))] for _ in range(count)
    ]


def errors(real, models, stage, count=FIELDS):
    """Each model's mean error."""
    misses = []
    for stacks in fields(real, stage, count):
        exact = premiums(stacks, real)
        misses.append([np.abs(premiums(stacks, model) - exact).mean() for model in models])
    return np.mean(misses, axis=0)


def left_out_errors(stage, givens=GIVEN, count=FIELDS):
    rows = {}
    for name, real in LADDERS.items():
        rest = [ladder for ladder in LADDERS.values() if ladder is not real]
        shape = fit_field_effect(rest).on(fit(rest), real.entries)
        rows[name] = errors(real, [modelled(real, given, shape) for given in givens], stage, count)
    return rows


def share_in_range(stage, given, count):
    """How often the real RP is within the range that is shown. No ladder is left out for this."""
    inside = []
    for real in LADDERS.values():
        model = modelled(real, given)
        ladders = [model, *likely_ladders(model)]
        for stacks in fields(real, stage, count):
            shown, exact = [premiums(stacks, each) for each in ladders], premiums(stacks, real)
            inside += list((np.min(shown, axis=0) <= exact) & (exact <= np.max(shown, axis=0)))
    return np.mean(inside)


def print_row(title, cells, style="21.2f"):
    print(f"{title:24}" + "".join(format(cell, style) for cell in cells))


def main(count=FIELDS):
    shape = fit(LADDERS.values())
    print("Fitted on all:", {name: round(value, 2) for name, value in shape._asdict().items()})
    print(fit_field_effect(LADDERS.values()))
    for stage in STAGES:
        rows = left_out_errors(stage, count=count)
        print_row(f"\n{stage}, given:", [given or "no amount" for given in GIVEN], ">21")
        for name, row in rows.items():
            print_row(name, row)
        print_row("mean", np.mean(list(rows.values()), axis=0))
        shares = [share_in_range(stage, each, max(count // 5, 1)) for each in GIVEN]
        print_row("real RP in the range", shares, "21.0%")
    print("\nbefore the money")
    for name, real in real_ladders().items():
        if name not in LADDERS:
            models = [modelled(real, given) for given in GIVEN]
            print_row(name, errors(real, models, Stage.SIT_AND_GO))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
