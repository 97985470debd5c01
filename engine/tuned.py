"""The tuned method: the hyperbola's BF with a better D, and one added term near the money."""

import math

from engine.formulas import bf_from_d
from engine.lobby import Lobby

REVISION = 1


def tuned_d(lobby: Lobby, hero: float, villain: float) -> float:
    """D in chips; infinite where chips are worth their face value."""
    if lobby.players_left <= 2 or lobby.paid == 1:
        return math.inf
    if lobby.players_left > lobby.paid:
        averages = 5 * lobby.players_left / lobby.paid - 3
    else:
        averages = 2 * math.sqrt(lobby.k) if lobby.k > 0.25 else 1.0
    return averages * lobby.average_stack + 4 * max(hero - villain, 0)


def bubble_term(lobby: Lobby, hero: float, villain: float) -> float:
    """B, which is added to BF for the min cash that a loss gives up."""
    near = lobby.paid < lobby.players_left <= max(1.15 * lobby.paid, lobby.paid + 1)
    return 0.5 if near and hero <= villain and lobby.paid > 1 else 0.0


def tuned_bf(lobby: Lobby, hero: float, villain: float) -> float:
    d = tuned_d(lobby, hero, villain)
    return bf_from_d(d, hero, min(hero, villain)) + bubble_term(lobby, hero, villain)
