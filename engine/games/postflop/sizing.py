"""What each bet size is worth to a player who may use only that one."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from engine.arrays import Floats
from engine.games.postflop.game import IP, OOP, PostflopGame
from engine.games.postflop.solver import solve

TARGET = 0.0002
"""Sizes differ by tenths of a percent of the pot, so the usual target is too rough."""


def values_by_size(game: PostflopGame, sizes: Iterable[float]) -> Floats:
    """In position's value, with the game solved afresh for each share of the pot; 0 is no bet."""

    def value(size: float) -> float:
        only = game.sizes[IP]._replace(bets=(size,) if size else ())
        return solve(replace(game, sizes=(game.sizes[OOP], only)), TARGET).values[IP]

    return np.array([value(size) for size in sizes])
