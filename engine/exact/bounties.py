"""Bounties, by the proportional model: each stack is worth its chip share of all the bounties."""

from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats, Integers, Numbers
from engine.checks import checked_fraction, checked_per_seat
from engine.errors import ArgumentError


@dataclass(frozen=True)
class BountyPool:
    total: float
    """The full value of every bounty in play."""
    cash: Floats
    """The cash that knocking out each seat pays at once. That cash leaves the pool."""
    chips_in_play: float

    @property
    def per_chip(self) -> float:
        return self.total / self.chips_in_play

    def knockout(self, villains: Integers, stacks_after: Floats) -> Floats:
        """What a knockout gains: its cash, less the share of it that the winner had in the pool."""
        return self.cash[villains] * np.maximum(1 - stacks_after / self.chips_in_play, 0)


def bounty_pool(stacks: Floats, bounties: Numbers | None, cash_share: float | None) -> BountyPool:
    """The pool of these bounties. It is empty in a tournament without any."""
    chips_in_play = float(stacks.sum())
    share = None if cash_share is None else checked_fraction(cash_share, "cash_share")
    if bounties is None:
        return BountyPool(0.0, np.zeros(len(stacks)), chips_in_play)
    if share is None:
        raise ArgumentError("bounties need a cash_share: 1 in a knockout, 0.5 in a progressive one")
    values = checked_per_seat(bounties, "bounties", len(stacks))
    return BountyPool(float(values.sum()), share * values, chips_in_play)
