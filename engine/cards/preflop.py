"""The exact result of every preflop all-in between two hands, from a table. It needs no numba."""

from functools import cache
from math import comb
from pathlib import Path
from typing import NamedTuple

import numpy as np

from engine.arrays import Floats, Integers
from engine.cards.deck import (
    COMBO_MASKS,
    COMBO_SWAPS,
    FIRST_COMBO,
    HAND_OF_COMBO,
    sum_by_hand,
)

TABLE_FILE = Path(__file__).with_name("preflop.npz")
"""`build_table` makes this file."""
BOARDS = comb(48, 5)
"""How many boards can be dealt to two hands."""


class Chances(NamedTuple):
    """How each of the 169 hands does against a range. Under ICM a tie is not half a win."""

    win: Floats
    tie: Floats
    combos: Floats
    """How many of the range's combos are left, out of 1,225, once the hand is dealt."""

    @property
    def equity(self) -> Floats:
        return self.win + self.tie / 2


class Matchups(NamedTuple):
    """How each of the 169 hands (row) does against each other hand (column)."""

    win: Floats
    tie: Floats
    combos: Floats
    """How many combos of the column's hand are left once one of the row's is dealt."""

    def against(self, frequencies: Floats) -> Chances:
        """How each hand does against a range, given as a frequency for each of the 169 hands.

        A hand that blocks the whole range gets zeros.
        """
        met = self.combos * frequencies
        combos = met.sum(axis=1)
        shares = met / np.where(combos > 0, combos, 1)[:, None]
        return Chances((shares * self.win).sum(axis=1), (shares * self.tie).sum(axis=1), combos)


@cache
def matchups() -> Matchups:
    """The stored table, as a `Matchups`.

    >>> from engine.cards.deck import HAND_INDEX
    >>> aces_kings = HAND_INDEX["AA"], HAND_INDEX["KK"]
    >>> [round(float(figure[aces_kings]), 4) for figure in matchups()]
    [0.8171, 0.0046, 6.0]
    """
    return matchups_from(_stored("wins"))


def matchups_from(wins: Integers) -> Matchups:
    """Build `Matchups` from the number of boards that each hand's first combo wins."""
    possible = COMBO_MASKS[FIRST_COMBO, None] & COMBO_MASKS == 0
    combos = np.array([sum_by_hand(row) for row in possible])
    win = np.array([sum_by_hand(row) for row in wins]) / (combos * BOARDS)
    table = Matchups(win, 1 - win - win.T, combos)
    for figures in table:
        figures.flags.writeable = False
    return table


def preflop_wins(heroes: Integers, villains: Integers) -> Integers:
    """On how many boards each combo of `heroes` (row) beats each of `villains` (column)."""
    # Rename the suits so that the hero holds the combo that the table has a row for.
    hands = HAND_OF_COMBO[heroes]
    swaps = (COMBO_SWAPS[:, heroes] == FIRST_COMBO[hands]).argmax(axis=0)
    return np.take_along_axis(_stored("wins")[hands], COMBO_SWAPS[:, villains][swaps], axis=1)


def hand_order() -> Integers:
    """The 169 hands from best to worst, as `top 15%` counts them: see `build_table`."""
    return _stored("order")


@cache
def _stored(name: str) -> Integers:
    with np.load(TABLE_FILE) as table:
        figures: Integers = table[name].astype(np.int64)
    figures.flags.writeable = False
    return figures
