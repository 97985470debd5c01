"""The chance of a seat or a cash, by ICM, and the stack that makes it nearly certain."""

import math
from typing import NamedTuple

import numpy as np

from drills.lookup.landmarks import places_to_reach
from drills.tournament.situation import Situation
from engine.arrays import Floats
from engine.exact.icm import equities
from engine.mental.lobby import Stage, stage_of

NEARLY_CERTAIN = 0.95
_PRECISION = 1.005


class Chance(NamedTuple):
    of_a_seat: bool
    now: float
    safe_stack: float
    """The least that gives NEARLY_CERTAIN, with the chips coming from everyone in proportion."""


def chance(spot: Situation, hero: int) -> Chance | None:
    """None once the money is reached, or while it is far off."""
    places, stage = places_to_reach(spot.lobby), stage_of(spot.lobby)
    if spot.players_left <= places or stage is Stage.EARLY:
        return None
    field = spot.field()
    others, chips = np.delete(field, hero), float(field.sum())

    def with_stack(stack: float) -> float:
        return _chance(np.append(stack, others * (chips - stack) / others.sum()), places)

    low, high = spot.average_stack / 1000, chips
    while high > low * _PRECISION:
        middle = math.sqrt(low * high)
        low, high = (low, middle) if with_stack(middle) >= NEARLY_CERTAIN else (middle, high)
    return Chance(stage is Stage.SATELLITE, with_stack(float(field[hero])), high)


def _chance(field: Floats, places: int) -> float:
    return float(equities(field, np.ones(places))[0])
