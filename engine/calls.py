"""A real call: the villain is all in, or covers the hero, with blinds and antes in the pot."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from engine.arrays import Floats, Numbers
from engine.bounties import bounty_pool
from engine.checks import (
    checked_fraction,
    checked_opponents,
    checked_payouts,
    checked_per_seat,
    checked_positive,
    checked_stacks,
)
from engine.icm import equities, to_cste
from engine.swings import TRUSTED, Moves, swings


class Edge(NamedTuple):
    """What calling gains over folding. Below zero, folding is right and this is the cost."""

    money: float
    cste: float
    big_blinds: float


@dataclass(frozen=True)
class Call:
    """The hero's choice, with everyone else out of the hand."""

    fold: float
    """The hero's value in money after folding, bounties included."""
    risk: float
    """What calling and losing costs, compared with folding."""
    reward: float
    """What calling and winning gains, compared with folding."""
    required_equity: float
    """The showdown equity, from 0 to 1, at which calling and folding are worth the same."""
    to_call: float
    pot: float
    """The chips that the hero collects by calling and winning, the call included."""
    chips_in_play: float
    prizes_left: float
    """The prizes and bounties still to be paid."""

    @property
    def win(self) -> float:
        return self.fold + self.reward

    @property
    def lose(self) -> float:
        return max(self.fold - self.risk, 0.0)

    @property
    def pot_odds(self) -> float:
        """The equity that the call would need if chips were money."""
        return self.to_call / self.pot

    def edge(self, equity: float, big_blind: float) -> Edge:
        """What calling with this showdown equity, from 0 to 1, gains over folding."""
        equity = checked_fraction(equity, "the showdown equity")
        big_blind = checked_positive(big_blind, "the big blind")
        money = equity * self.reward - (1 - equity) * self.risk
        chips = to_cste(money, self.chips_in_play, self.prizes_left)
        return Edge(money, chips, chips / big_blind)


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
    return call(
        stacks,
        payouts,
        hero,
        villain,
        posted,
        antes=antes,
        bounties=bounties,
        cash_share=cash_share,
    ).required_equity


def call(
    stacks: Numbers,
    payouts: Numbers,
    hero: int,
    villain: int,
    posted: Numbers,
    *,
    antes: Numbers | None = None,
    bounties: Numbers | None = None,
    cash_share: float | None = None,
) -> Call:
    """Everything about the choice that `required_equity` sums up; the arguments are the same."""
    chips, prizes = checked_stacks(stacks), checked_payouts(payouts)
    players = len(chips)
    hero, villain = checked_opponents(hero, villain, players)
    bets = checked_per_seat(posted, "posted", players)
    dead = np.zeros(players) if antes is None else checked_per_seat(antes, "antes", players)
    pool = bounty_pool(chips, bounties, cash_share)
    _check_hand(chips, bets, dead, hero, villain)

    live = np.maximum(chips - dead, 0)
    matched = min(live[hero], live[villain])
    bets = np.minimum(bets, live[villain])  # what the villain cannot match goes back
    bets[villain] = 0
    to_call = max(matched - bets[hero], 0.0)
    # A short hero wins no more of any bet than the hero's own stack.
    pot = dead.sum() + np.minimum(bets, matched).sum() + to_call + matched
    folded = np.maximum(live - bets, 0)
    folded[villain] += dead.sum() + bets.sum()

    # The pair hold the same chips between them whatever happens, so one field serves all three.
    field = folded.copy()
    field[[hero, villain]] = (folded[hero] + folded[villain]) / 2
    lows, steps = [[live[hero] - matched, folded[hero]]], [[to_call, pot - to_call]]
    moves = Moves(np.array([hero]), np.array([villain]), np.array(lows), np.array(steps))
    values, errors = swings(field, prizes, moves)
    risk, reward = values[0] + pool.per_chip * moves.chips[0]
    if live[villain] == matched:
        reward += pool.knockout(moves.villains, moves.lows[:, 0] + pot)[0]
    known = min(risk, reward) >= -errors.sum() and risk + reward > TRUSTED * errors.sum()

    in_field = field > 0  # those who busted before this hand do not share a place with the hero
    prize = equities(folded[in_field], prizes)[np.count_nonzero(in_field[:hero])]
    return Call(
        fold=float(prize + pool.per_chip * folded[hero]),
        risk=float(risk),
        reward=float(reward),
        required_equity=float(np.clip(risk / (risk + reward), 0, 1)) if known else math.nan,
        to_call=float(to_call),
        pot=float(pot),
        chips_in_play=pool.chips_in_play,
        prizes_left=float(prizes[:players].sum()) + pool.total,
    )


def _check_hand(stacks: Floats, bets: Floats, antes: Floats, hero: int, villain: int) -> None:
    for name, seat in (("hero", hero), ("villain", villain)):
        if stacks[seat] == 0:
            raise ValueError(f"the {name} has no chips")
    put_in = bets + antes
    # Amounts in big blinds, such as 0.1 + 0.2 of 0.3, may overshoot by a rounding.
    for seat in np.flatnonzero(put_in > stacks * (1 + 1e-12)):
        raise ValueError(
            f"a stack of {stacks[seat]:,.15g} cannot put in {put_in[seat]:,.15g} (seat {seat}): "
            "stacks include the blinds, bets and antes"
        )
    for seat in np.flatnonzero((put_in >= stacks) & (stacks > 0)):
        if seat not in (hero, villain):
            raise ValueError(
                f"a third player is all in for {stacks[seat]:,.15g} (seat {seat}): "
                "only a showdown between two players can be worked out"
            )
