"""What each size of river bet loses against the best one, by the solver."""

from collections.abc import Mapping, Sequence

import numpy as np

from drills.tournament.situation import Situation
from engine.arrays import Floats
from engine.games.postflop.comparison import values_by_size
from engine.games.postflop.game import ALL_IN, PostflopGame, postflop_game

POT = 10_000
"""The solver bets whole chips, so every stack is scaled to a pot of this many."""

_SIZES = (0.0, 0.25, 0.4, 0.55, 0.75, 1.0, 1.3, 1.6, 2.0, 2.5, 3.0, 4.0)
"""In pots."""


def river_game(spot: Situation, ranges: Mapping[str, str]) -> PostflopGame:
    """The villain has checked to the hero, and may fold, call or raise all in."""
    table = spot.hand
    hero, villain = table.pair
    folded = [seat for seat in range(len(table.seats)) if seat not in (hero, villain)]
    behind = np.append(
        [table.behind(s) for s in (villain, hero, *folded)], spot.field()[len(table.seats) :]
    )
    return postflop_game(
        table.board,
        ranges["villain"],
        ranges["hero"],
        POT,
        behind * POT / table.pot(hero),
        spot.ladder.payouts,
        bets=[],
        raises=[ALL_IN],
    )


def losses_by_size(game: PostflopGame, also: Sequence[float]) -> tuple[Floats, Floats]:
    """Sizes from a check to a shove, and each one's loss in CSTE. Both are in pots."""
    shove = game.effective_stack / game.pot
    sizes = np.unique(np.minimum([*_SIZES, *also, shove], shove))
    values = values_by_size(game, sizes.tolist())
    return sizes, (values.max() - values) / game.pot
