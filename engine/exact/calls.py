"""Calling one opponent who is all in, or who covers the hero, with blinds and antes in the pot."""

import math
from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats, Numbers
from engine.checks import (
    check_put_in,
    checked_opponents,
    checked_payouts,
    checked_per_seat,
    checked_stacks,
)
from engine.errors import ArgumentError
from engine.exact.bounties import BountyPool, bounty_pool
from engine.exact.icm import MIN_ERROR_RATIO, ChipTransfers, swings


@dataclass(frozen=True)
class _AllInPot:
    """The chips in a pot between two players. Only their stacks depend on who wins it."""

    hero: int
    villain: int
    folded: Floats
    """Every stack once the hero has folded and the villain has collected the pot."""
    to_call: float
    pot: float
    """What the hero collects by calling and winning, the call included."""
    behind: float
    """What the hero keeps after calling and losing."""
    knockout: bool
    """Whether a win leaves the villain with nothing."""

    def with_stacks(self, hero_stack: float, villain_stack: float) -> Floats:
        stacks = self.folded.copy()
        stacks[[self.hero, self.villain]] = hero_stack, max(villain_stack, 0)
        return stacks


def _all_in_pot(
    stacks: Floats, hero: int, villain: int, posted: Numbers, antes: Numbers | None
) -> _AllInPot:
    """The pot when the villain shoves and everyone but the hero has folded."""
    players = len(stacks)
    hero, villain = checked_opponents(hero, villain, players)
    bets = checked_per_seat(posted, "posted", players)
    dead = np.zeros(players) if antes is None else checked_per_seat(antes, "antes", players)
    _check_hand(stacks, bets + dead, hero, villain)

    live = np.maximum(stacks - dead, 0)
    matched = float(min(live[hero], live[villain]))
    bets = np.minimum(bets, live[villain])  # Whatever the villain cannot match is returned.
    bets[villain] = 0
    to_call = max(matched - float(bets[hero]), 0.0)
    folded = np.maximum(live - bets, 0)
    folded[villain] += dead.sum() + bets.sum()
    return _AllInPot(
        hero,
        villain,
        folded,
        to_call,
        # A short hero wins no more of any bet than the hero's own stack.
        pot=float(dead.sum() + np.minimum(bets, matched).sum()) + to_call + matched,
        behind=float(live[hero]) - matched,
        knockout=bool(live[villain] == matched),
    )


def _check_hand(stacks: Floats, put_in: Floats, hero: int, villain: int) -> None:
    if stacks[hero] == 0:
        raise ArgumentError("the hero has no chips")
    if stacks[villain] == 0:
        raise ArgumentError("the villain has no chips")
    check_put_in(stacks, put_in)
    all_in = (put_in >= stacks) & (stacks > 0)
    all_in[[hero, villain]] = False
    if all_in.any():
        raise ArgumentError(
            "a third player is all in for {stack:,.15g}: "
            "only a showdown between two players can be worked out",
            stack=float(stacks[all_in.argmax()]),
        )


def required_equity(
    stacks: Numbers,
    payouts: Numbers,
    hero: int,
    villain: int,
    posted: Numbers,
    *,
    antes: Numbers | None = None,
    bounties: Numbers | None = None,
    cash_share: float | None = None,
) -> float:
    """The showdown equity, from 0 to 1, that the hero needs to call the villain's all-in.

    `posted` (live blinds and bets) and `antes` have an entry for each seat, and `stacks` include
    both. It is NaN where the hand changes nothing, or too little to tell from rounding.

    >>> round(required_equity([500, 300, 200], [70, 30], 2, 0, posted=[25, 0, 50]), 3)
    0.468
    """
    chips, prizes = checked_stacks(stacks), checked_payouts(payouts)
    hand = _all_in_pot(chips, hero, villain, posted, antes)
    return _break_even(hand, prizes, bounty_pool(chips, bounties, cash_share))


def _break_even(hand: _AllInPot, payouts: Floats, pool: BountyPool) -> float:
    """The risk and the reward are computed directly, because subtracting values loses digits."""
    pair = [hand.hero, hand.villain]
    transfers = ChipTransfers(
        pairs=np.array([pair]),
        lows=np.array([[hand.behind, hand.folded[hand.hero]]]),
        chips=np.array([[hand.to_call, hand.pot - hand.to_call]]),
    )
    # Only the pair's total matters here. Splitting it evenly stops a hero who is all in from being
    # taken for a player who has busted.
    half = float(hand.folded[pair].mean())
    values, errors = swings(hand.with_stacks(half, half), payouts, transfers)
    risk, reward = (values + pool.per_chip * transfers.chips)[0].tolist()
    reward += _knockout(hand, pool)
    known = min(risk, reward) >= 0 and risk + reward > MIN_ERROR_RATIO * errors.sum()
    return risk / (risk + reward) if known else math.nan


def _knockout(hand: _AllInPot, pool: BountyPool) -> float:
    if not hand.knockout:
        return 0.0
    return float(pool.knockout(np.array(hand.villain), np.array(hand.behind + hand.pot)))
