"""The quick method: A and b from the players left, the places paid and the stacks.

docs/method.md and docs/methods.md explain it. To change a constant is to make a new revision.
"""

import math

from engine.mental.formulas import Coefficients, bf_from_d, risk_premium
from engine.mental.lobby import ONE_TABLE, Lobby, is_satellite
from engine.mental.tuned import tuned_bf

REVISION, REVISION_AT_ONE_TABLE = 1, 2

# Before the money.
FIELD_WEIGHT = 5
B_BEFORE_THE_MONEY = 2.5
# In the money.
AVERAGES_IN_THE_MONEY = 3
PLAYERS_PER_B = 10
MAX_B = 6
# With one table left.
SHORTEST_WEIGHT, SHORTEST_WEIGHT_THREE_HANDED = 2, 3
STACKS_PER_LEAST_D = 4
"""However far the hero is covered, the cover term leaves D at the hero's stack over this."""


def quick_coefficients(
    players_left: int, paid: int, average_stack: float, shortest: float | None = None
) -> Coefficients:
    """A and b for a lobby. `shortest` is the shortest stack outside the hand, if it is known.

    >>> quick_coefficients(120, 100, 40_000), quick_coefficients(49, 100, 40_000)
    (Coefficients(a=40000.0, b=2.5), Coefficients(a=120000, b=4.9))
    >>> quick_coefficients(6, 100, 40_000, shortest=10_000)
    Coefficients(a=60000, b=1)
    """
    one_table = players_left <= ONE_TABLE
    if players_left <= 2 or paid <= 1:
        return Coefficients(math.inf, 0)
    if one_table and shortest is not None:
        short = shortest_weight(players_left, paid) * min(shortest, average_stack)
        if players_left <= paid:
            return Coefficients(average_stack + short, 1)
        to_bust = players_left - paid - 0.5
        return Coefficients(FIELD_WEIGHT * average_stack * to_bust / paid + short, 0)
    if players_left > paid:
        a = FIELD_WEIGHT * average_stack * (players_left - paid) / paid
        return Coefficients(a, 1 if one_table else B_BEFORE_THE_MONEY)
    if one_table:
        return Coefficients(average_stack * players_left / (players_left - 2), 1)
    return Coefficients(
        AVERAGES_IN_THE_MONEY * average_stack, min(players_left / PLAYERS_PER_B, MAX_B)
    )


def shortest_weight(players_left: int, paid: int) -> int:
    """How many times A counts the shortest stack."""
    return SHORTEST_WEIGHT_THREE_HANDED if players_left == 3 <= paid else SHORTEST_WEIGHT


def quick_d(lobby: Lobby, hero: float, villain: float, shortest: float | None = None) -> float:
    """D anywhere but in a satellite."""
    level = quick_coefficients(lobby.players_left, lobby.paid, lobby.average_stack, shortest)
    d = level.d(hero, villain)
    if shortest is None or lobby.players_left > ONE_TABLE:
        return d
    return d - cover_term(d, hero, villain, lobby.average_stack)


def cover_term(d: float, hero: float, villain: float, average_stack: float) -> float:
    """What comes off D at one table, for the chips by which the villain covers the hero."""
    return max(min((villain - hero) / 2, average_stack, d - hero / STACKS_PER_LEAST_D), 0)


def quick_bf(lobby: Lobby, hero: float, villain: float, shortest: float | None = None) -> float:
    """The quick method's BF. A satellite uses the tuned method, which needs no prizes there."""
    if is_satellite(lobby):
        return tuned_bf(lobby, hero, villain)
    return bf_from_d(quick_d(lobby, hero, villain, shortest), hero, min(hero, villain))


def quick_r(lobby: Lobby, hero: float, shortest: float) -> float:
    """R: the RP against a stack that just covers the hero's. It is NaN if nothing is at stake."""
    if math.isnan(lobby.k):
        return math.nan
    return risk_premium(quick_bf(lobby, hero, hero, shortest))
