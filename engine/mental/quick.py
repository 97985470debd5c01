"""The quick method: A and b from the players left, the places paid and the average stack.

docs/methods.md gives the reason for each term. To change a constant is to make a new REVISION.
"""

import math

from engine.mental.formulas import Coefficients
from engine.mental.lobby import ONE_TABLE, Lobby, is_satellite
from engine.mental.tuned import tuned_bf

REVISION = 1

# Before the money.
FIELD_WEIGHT = 5
B_BEFORE_THE_MONEY = 2.5
# In the money.
AVERAGES_IN_THE_MONEY = 3
PLAYERS_PER_B = 10
MAX_B = 6
# With one table left, in the money or not.
B_AT_ONE_TABLE = 1


def quick_coefficients(players_left: int, paid: int, average_stack: float) -> Coefficients:
    """A and b for a lobby.

    >>> quick_coefficients(120, 100, 40_000), quick_coefficients(49, 100, 40_000)
    (Coefficients(a=40000.0, b=2.5), Coefficients(a=120000, b=4.9))
    >>> quick_coefficients(6, 100, 40_000)
    Coefficients(a=60000.0, b=1)
    """
    one_table = players_left <= ONE_TABLE
    if players_left <= 2 or paid <= 1:
        return Coefficients(math.inf, 0)
    if players_left > paid:
        a = FIELD_WEIGHT * average_stack * (players_left - paid) / paid
        return Coefficients(a, B_AT_ONE_TABLE if one_table else B_BEFORE_THE_MONEY)
    if one_table:
        return Coefficients(average_stack * players_left / (players_left - 2), B_AT_ONE_TABLE)
    return Coefficients(
        AVERAGES_IN_THE_MONEY * average_stack, min(players_left / PLAYERS_PER_B, MAX_B)
    )


def quick_bf(lobby: Lobby, hero: float, villain: float) -> float:
    """The quick method's BF. A satellite uses the tuned method, which needs no prizes there."""
    if is_satellite(lobby):
        return tuned_bf(lobby, hero, villain)
    coefficients = quick_coefficients(lobby.players_left, lobby.paid, lobby.average_stack)
    return coefficients.bubble_factor(hero, villain)
