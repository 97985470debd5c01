"""The mental methods: a bubble factor from what a lobby shows."""

import math
from enum import StrEnum
from typing import NamedTuple

from engine.arrays import Floats, Numbers
from engine.checks import checked_payouts, checked_players_left, checked_positive, checked_stacks
from engine.errors import ArgumentError
from engine.mental.fitted import fit_coefficients
from engine.mental.formulas import bf_from_d, hyperbola_equity, ratio
from engine.mental.lobby import Lobby
from engine.mental.quick import quick_bf
from engine.mental.tuned import tuned_bf

_ROUNDED_AVERAGE = 1.005
"""A lobby rounds its average, so two stacks may seem to hold a little more than all the chips."""


class MethodName(StrEnum):
    CLASSIC = "classic"
    FULL = "full"
    TUNED = "tuned"
    QUICK = "quick"
    FITTED = "fitted"


class Outcomes(NamedTuple):
    """The hero's prize equity before an all-in, and after each result of it."""

    now: float
    win: float
    lose: float

    @property
    def bubble_factor(self) -> float:
        return ratio(self.now - self.lose, self.win - self.now)


def estimate_bubble_factor(
    method: str,
    payouts: Numbers,
    players_left: int,
    average_stack: float,
    hero_stack: float,
    villain_stack: float,
    shortest_stack: float | None = None,
) -> float:
    """The BF of an all-in by one of the mental methods; NaN where it has none.

    `method` is "quick", "fitted", "classic", "full" or "tuned".
    `average_stack` is the lobby's, with the hero counted in it. `shortest_stack` is the shortest
    stack outside the hand; only "quick" uses it, and only with ten or fewer players left.

    >>> round(estimate_bubble_factor("classic", [100, 60, 40, 25, 10], 6, 1180 / 6, 200, 300), 3)
    2.314
    """
    if method not in tuple(MethodName):
        raise ArgumentError(
            "unknown method {method}: choose from {methods}",
            method=repr(method),
            methods=", ".join(MethodName),
        )
    prizes = checked_payouts(payouts)
    left = checked_players_left(players_left)
    lobby = Lobby.of(prizes, left, checked_positive(average_stack, "the average stack"))
    hero, villain = checked_stacks([hero_stack, villain_stack]).tolist()
    if shortest_stack is not None:
        shortest_stack = checked_positive(shortest_stack, "the shortest stack")
    if left < 2:
        raise ArgumentError("an all-in needs at least 2 players left, not 1")
    if hero + villain > lobby.chips * _ROUNDED_AVERAGE:
        raise ArgumentError(
            "the two stacks hold {chips:,.15g} chips, more than the {in_play:,.15g} in play",
            chips=hero + villain,
            in_play=lobby.chips,
        )
    if math.isnan(lobby.k) or min(hero, villain) == 0:
        return math.nan
    if method == MethodName.CLASSIC:
        return bf_from_d(classic_d(lobby, hero), hero, min(hero, villain))
    if method == MethodName.FULL:
        return full_outcomes(prizes, lobby, hero, villain).bubble_factor
    if method == MethodName.QUICK:
        return quick_bf(lobby, hero, villain, shortest_stack)
    if method == MethodName.FITTED:
        return fit_coefficients(prizes, left, lobby.average_stack).coefficients.bubble_factor(
            hero, villain
        )
    return tuned_bf(lobby, hero, villain)


def classic_d(lobby: Lobby, stack: float) -> float:
    return lobby.k * lobby.others_average(stack)


def prize_equity(lobby: Lobby, stack: float) -> float:
    """What the hyperbola says that `stack` is worth."""
    if lobby.players_left == 1 or lobby.average_prize == lobby.bust_prize:
        return lobby.first_prize
    return hyperbola_equity(lobby.first_prize, lobby.bust_prize, classic_d(lobby, stack), stack)


def after_knockout(payouts: Floats, lobby: Lobby) -> Lobby:
    left = lobby.players_left - 1
    return Lobby.of(payouts, left, lobby.chips / left)


def full_outcomes(payouts: Floats, lobby: Lobby, hero: float, villain: float) -> Outcomes:
    """The hyperbola drawn afresh for each result, with the pay jump that a knockout brings."""
    at_stake = min(hero, villain)
    after_win = after_knockout(payouts, lobby) if hero >= villain else lobby
    return Outcomes(
        now=prize_equity(lobby, hero),
        win=prize_equity(after_win, hero + at_stake),
        lose=prize_equity(lobby, hero - at_stake),
    )
