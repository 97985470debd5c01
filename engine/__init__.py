"""The mathematics of tournament poker: exact ICM, the mental methods, showdowns and solvers.

The functions here are the public surface; every module beneath is internal. Each is imported when
it is first used, so that the trainer does not start by loading solvers.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from engine.cards.showdown import hand_equity as hand_equity
    from engine.exact.calls import required_equity as required_equity
    from engine.exact.icm import equities as equities
    from engine.exact.icm import place_probabilities as place_probabilities
    from engine.exact.pressure import bubble_factor as bubble_factor
    from engine.exact.pressure import bubble_factors as bubble_factors
    from engine.games.postflop.solver import solve_postflop as solve_postflop
    from engine.games.push_fold.solver import push_fold as push_fold
    from engine.mental.methods import estimate_bubble_factor as estimate_bubble_factor
    from engine.mental.ranges import estimate_range as estimate_range

_HOMES = {
    "bubble_factor": "exact.pressure",
    "bubble_factors": "exact.pressure",
    "equities": "exact.icm",
    "estimate_bubble_factor": "mental.methods",
    "estimate_range": "mental.ranges",
    "hand_equity": "cards.showdown",
    "place_probabilities": "exact.icm",
    "push_fold": "games.push_fold.solver",
    "required_equity": "exact.calls",
    "solve_postflop": "games.postflop.solver",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'engine' has no attribute {name!r}")
    return getattr(import_module(f"engine.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
