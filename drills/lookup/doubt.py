"""How far an answer could move, where the field or the ladder is modelled."""

from itertools import product

import numpy as np

from drills.lookup.query import Query
from drills.tournament.ladder_model import likely_ladders
from engine.arrays import Floats
from engine.exact.field import FLAT_SHAPE, STEEP_SHAPE, USUAL_SHAPE
from engine.exact.pressure import bubble_factor


def likely_cases(query: Query) -> list[tuple[Floats, Floats]]:
    """Each likely field with each likely list of prizes; none if nothing is modelled."""
    if not (query.unseen or query.ladder.modelled):
        return []
    shapes = (FLAT_SHAPE, USUAL_SHAPE, STEEP_SHAPE) if query.unseen else (USUAL_SHAPE,)
    ladders = query.ladder, *likely_ladders(query.ladder)
    return list(product(map(query.field, shapes), (ladder.payouts for ladder in ladders)))


def bf_range(query: Query) -> tuple[float, float] | None:
    """The lowest and highest BF against the villain. Both are NaN if any case's is."""
    assert query.pair is not None
    factors = [
        bubble_factor(field, payouts, *query.pair, **query.bounty_terms())
        for field, payouts in likely_cases(query)
    ]
    return (float(np.min(factors)), float(np.max(factors))) if factors else None
