"""Where the chips go when the villain shoves and the hero folds, wins or loses."""

from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats, Numbers
from engine.checks import checked_opponents, checked_per_seat
from engine.errors import ArgumentError


@dataclass(frozen=True)
class Showdown:
    """Everyone else has folded, so the hero and the villain share the same chips whatever comes."""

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

    @property
    def won(self) -> Floats:
        villain_keeps = self.folded[self.villain] - (self.pot - self.to_call)
        return self.with_stacks(self.behind + self.pot, 0 if self.knockout else villain_keeps)

    @property
    def lost(self) -> Floats:
        return self.with_stacks(self.behind, self.folded[self.villain] + self.to_call)

    def with_stacks(self, hero_stack: float, villain_stack: float) -> Floats:
        stacks = self.folded.copy()
        stacks[[self.hero, self.villain]] = hero_stack, max(villain_stack, 0)
        return stacks


def showdown(
    stacks: Floats, hero: int, villain: int, posted: Numbers, antes: Numbers | None
) -> Showdown:
    players = len(stacks)
    hero, villain = checked_opponents(hero, villain, players)
    bets = checked_per_seat(posted, "posted", players)
    dead = np.zeros(players) if antes is None else checked_per_seat(antes, "antes", players)
    _check_hand(stacks, bets + dead, hero, villain)

    live = np.maximum(stacks - dead, 0)
    matched = float(min(live[hero], live[villain]))
    bets = np.minimum(bets, live[villain])  # what the villain cannot match goes back
    bets[villain] = 0
    to_call = max(matched - float(bets[hero]), 0.0)
    folded = np.maximum(live - bets, 0)
    folded[villain] += dead.sum() + bets.sum()
    return Showdown(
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


def check_put_in(stacks: Floats, put_in: Floats) -> None:
    # Amounts in big blinds, such as 0.1 + 0.2 of 0.3, may overshoot by a rounding.
    overdrawn = put_in > stacks * (1 + 1e-12)
    if overdrawn.any():
        seat = int(overdrawn.argmax())
        raise ArgumentError(
            "a stack of {stack:,.15g} cannot put in {chips:,.15g}: "
            "stacks include the blinds, bets and antes",
            stack=float(stacks[seat]),
            chips=float(put_in[seat]),
        )
