"""The tuned method: the hyperbola's BF with a better D, and one added term in a satellite.

docs/methods.md gives the reason for each term. To change a constant is to make a new REVISION.
"""

import math
from enum import Enum, auto

from engine.mental.formulas import bf_from_d, ratio
from engine.mental.lobby import Lobby, is_satellite

REVISION = 1

# Before the money.
FIELD_WEIGHT = 5
KEPT_WEIGHT = 4
MAX_W = 5
# In the money.
MAX_K = 10
HERO_WEIGHT = 0.8
BIG_STACK = 3
MAX_DIVISOR = 10
# In a satellite.
SEAT_WEIGHT = 2

_ROUNDING = 1e-9


class Case(Enum):
    BEFORE_THE_MONEY = auto()
    IN_THE_MONEY = auto()
    SATELLITE = auto()
    NO_PRESSURE = auto()
    """At most one prize is left to play for, so chips are worth their face value."""


def case_of(lobby: Lobby) -> Case:
    # k reaches N − 1 just when every place but first pays the same; it is NaN when all do.
    winner_takes_all = (lobby.players_left - 1) * (1 - _ROUNDING)
    if lobby.players_left <= 2 or not 0 < lobby.k < winner_takes_all:
        return Case.NO_PRESSURE
    if is_satellite(lobby):
        return Case.SATELLITE
    return Case.BEFORE_THE_MONEY if lobby.players_left > lobby.paid else Case.IN_THE_MONEY


def tuned_d(lobby: Lobby, hero: float, villain: float) -> float:
    """D in chips: above zero, and infinite where there is no pressure."""
    left, average = lobby.players_left, lobby.average_stack
    match case_of(lobby):
        case Case.BEFORE_THE_MONEY:
            return (
                field_averages(left, lobby.paid) * average
                + stack_weight(lobby.average_prize, lobby.min_cash) * hero
                + KEPT_WEIGHT * max(hero - villain, 0)
            )
        case Case.IN_THE_MONEY:
            table = villain_term(average, villain, divisor(left))
            return min(lobby.k, MAX_K) * (HERO_WEIGHT * hero + table)
        case Case.SATELLITE:
            return seat_averages(left, lobby.top_places) * average
        case Case.NO_PRESSURE:
            return math.inf


def bubble_term(lobby: Lobby, hero: float, villain: float) -> float:
    """The term B, which is added to BF in a satellite and is 0 elsewhere."""
    if case_of(lobby) is not Case.SATELLITE:
        return 0.0
    share = ratio(min(hero, villain), tuned_d(lobby, hero, villain))
    return share * share


def tuned_bf(lobby: Lobby, hero: float, villain: float) -> float:
    d = tuned_d(lobby, hero, villain)
    return bf_from_d(d, hero, min(hero, villain)) + bubble_term(lobby, hero, villain)


def field_averages(players_left: int, paid: int) -> float:
    """The term c before the money: how far off the money is, in average stacks."""
    return FIELD_WEIGHT * (players_left - paid) / paid


def stack_weight(average_prize: float, min_cash: float) -> float:
    """The term w: how much there is to play for beyond a min cash."""
    # Without the cap, a token prize for the last place paid would wipe out the bubble.
    return min(max(average_prize / min_cash - 1, 0), MAX_W)


def divisor(players_left: int) -> float:
    """The term n, which divides the villain's term."""
    return min(players_left / 2 - 1, MAX_DIVISOR)


def villain_term(average_stack: float, villain: float, n: float) -> float:
    """The term V, which raises D against a small stack, and most of all at a short table."""
    return max(BIG_STACK * average_stack - villain, 0) / n


def seat_averages(players_left: int, seats: int) -> float:
    """The term c in a satellite: how far off the seats are, in average stacks."""
    return SEAT_WEIGHT * (players_left - seats + 1) / seats
