"""How far an answer could move, where the field or the ladder is modelled."""

from itertools import product

import numpy as np

from drills.tournament.ladder_model import likely_ladders
from drills.tournament.situation import Situation
from engine.arrays import Floats
from engine.exact.field import FLAT_SHAPE, STEEP_SHAPE, USUAL_SHAPE
from engine.exact.pressure import bubble_factor


def likely_cases(spot: Situation) -> list[tuple[Floats, Floats]]:
    """Each likely field with each likely list of prizes; none if nothing is modelled."""
    if not (spot.unseen or spot.ladder.modelled):
        return []
    shapes = (FLAT_SHAPE, USUAL_SHAPE, STEEP_SHAPE) if spot.unseen else (USUAL_SHAPE,)
    ladders = spot.ladder, *likely_ladders(spot.ladder)
    return list(product(map(spot.field, shapes), (ladder.payouts for ladder in ladders)))


def bf_range(spot: Situation) -> tuple[float, float] | None:
    """The lowest and highest BF against the villain. Both are NaN if any case's is."""
    factors = [
        bubble_factor(field, payouts, *spot.pair, **spot.bounty_arguments())
        for field, payouts in likely_cases(spot)
    ]
    return (float(np.min(factors)), float(np.max(factors))) if factors else None
