"""How near is near enough. Each allows for keeping two digits at every step."""

import math
from collections.abc import Callable

from engine.mental.formulas import risk_premium

Tolerance = Callable[[float, float], bool]
"""Whether a guess is close to a target. Never true unless both are finite."""


def within(share: float, plus: float = 0.0) -> Tolerance:
    return lambda guess, target: abs(guess - target) <= plus + share * abs(target) < math.inf


d_close = within(0.15)
rp_close = within(0.06, plus=0.1)


def bf_close(guess: float, target: float) -> bool:
    return within(0.10, plus=0.005)(guess - 1, target - 1)


def rp_near_exact(guess: float, exact: float) -> bool:
    return abs(guess - exact) <= max(0.25, 0.10 * abs(exact))


def rp_in_reach(guess: float, method: float) -> bool:
    """As far as rounding at every step can carry an answer from flawless working."""
    return abs(guess - method) <= max(5.0, 0.4 * abs(method))


def bf_near_exact(guess: float, exact: float) -> bool:
    return rp_near_exact(risk_premium(guess), risk_premium(exact))
