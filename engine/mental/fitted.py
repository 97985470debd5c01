"""The fitted method: the exact engine chooses A and b for one ladder and one size of field."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from engine.arrays import Floats
from engine.exact.field import USUAL_SHAPE, fill_field
from engine.exact.pressure import bubble_factors
from engine.mental.formulas import KEPT_WEIGHT, Coefficients, risk_premium

_SEATS = 12
_SMALL_FIELD = 20
"""Up to this many players, who else is short matters too much for one field to stand for all."""
_PAIRS_IN_SMALL_FIELDS = 400
_ROUND_BS = (0, 0.2, 0.4, 0.5, 0.6, 0.8, 1, 1.2, 1.5, 2, 2.5, 3, 3.5, 4, 5, 6, 7, 8, 10, 12, 15, 20)
_AVERAGES_TRIED = np.concatenate([[0], np.geomspace(0.02, 2000, 240)])
_NO_PRESSURE = 0.01
"""A risk premium below this many points counts as no pressure."""


class Fit(NamedTuple):
    coefficients: Coefficients
    """A and b, rounded for mental arithmetic: A to two digits, and b to an easy multiplier."""
    error: float
    """The mean error in RP points, over pairs of typical stacks."""


def fit_coefficients(payouts: Floats, players_left: int, average_stack: float) -> Fit:
    """The A and b with the least absolute RP error, in a modelled field."""
    averages, b, error = _fit(tuple(payouts[:players_left].tolist()), players_left)
    return Fit(Coefficients(float(f"{averages * average_stack:.2g}"), b), error)


def coefficients_for_r(r: float, stack: float, usual_b: float) -> Coefficients:
    """The A and b that give this stack this R. b is the usual one, unless A would be negative.

    >>> coefficients_for_r(10, 20, usual_b=1), coefficients_for_r(25, 20, usual_b=1.5)
    (Coefficients(a=60.0, b=1), Coefficients(a=0.0, b=1))
    """
    if r <= _NO_PRESSURE:
        return Coefficients(math.inf, 0)
    d = max(50 * stack / r - stack, 0)
    b = max(each for each in _ROUND_BS if each <= min(usual_b, d / stack))
    return Coefficients(float(f"{d - b * stack:.2g}"), b)


@lru_cache(maxsize=32)
def _fit(payouts: tuple[float, ...], players_left: int) -> tuple[float, float, float]:
    """A in average stacks, b, and their error."""
    hero, villain, exact = np.hstack(list(_typical_pairs(np.array(payouts), players_left)))
    if not (exact > _NO_PRESSURE).any():
        return math.inf, 0.0, 0.0
    at_stake = np.minimum(hero, villain)
    without_a = np.outer(np.add(_ROUND_BS, 1), hero) + KEPT_WEIGHT * (hero - at_stake)
    premiums = 50 * at_stake / np.add.outer(_AVERAGES_TRIED, without_a)
    errors = np.abs(premiums - exact).mean(axis=2)
    errors[0, 0] = math.inf  # With both at zero, a covered stack would have no D.
    row, column = np.unravel_index(errors.argmin(), errors.shape)
    return float(_AVERAGES_TRIED[row]), float(_ROUND_BS[column]), float(errors[row, column])


def _typical_pairs(payouts: Floats, players_left: int) -> Iterator[Floats]:
    """For each field, rows of the hero's stack, the villain's and the exact RP."""
    for field, seats in _typical_fields(players_left):
        factors = bubble_factors(field, payouts, seats)
        heroes, villains = np.nonzero(np.isfinite(factors))
        premiums = [risk_premium(bf) for bf in factors[heroes, villains].tolist()]
        yield np.array([field[seats][heroes], field[seats][villains], premiums])


def _typical_fields(players_left: int) -> Iterator[tuple[Floats, list[int]]]:
    """Fields whose average stack is 1, and the seats to pair up in each."""
    if players_left > _SMALL_FIELD:
        seats = [int((rank + 0.5) * players_left / _SEATS) for rank in range(_SEATS)]
        yield fill_field(players_left, 1.0, []), seats
        return
    seated = min(players_left, 6)
    # This is the legacy generator, because numpy promises that its stream will never change.
    random = np.random.RandomState(players_left)
    for _ in range(min(_PAIRS_IN_SMALL_FIELDS // (seated * (seated - 1)), 30)):
        field = random.gamma(USUAL_SHAPE, size=players_left)
        yield field / field.mean(), list(range(seated))
