"""How much memory a solve will take, worked out before any of it is taken."""

from engine.cards.equity import live_combos
from engine.errors import ArgumentError
from engine.games.postflop.betting import betting_tree
from engine.games.postflop.game import PostflopGame
from engine.games.postflop.runouts import FACTS, LANES, deal_boards

MEMORY_LIMIT = 4.0
"""In gigabytes, unless the caller sets another."""


def gigabytes_needed(game: PostflopGame, threads: int = 1) -> float:
    """Beyond what Python and numba take themselves, which is about 0.15."""
    streets = list(zip(betting_tree(game)[1], deal_boards(game), strict=True))
    total = 0.0
    for player, held in enumerate(game.ranges):
        hands = float(len(live_combos(held, game.board)))
        for street, boards in streets:
            strategies = 2 * 4 * street.action_count(player)  # a regret and an average, in float32
            working = 4 * street.row_counts[player] * min(threads, len(boards))
            total += (hands + LANES / 2) * (len(boards) * (strategies + 2 * FACTS) + working)
            hands *= 1 - 2 / (52 - len(boards[0].cards))
    return total / 1e9


def check_memory(game: PostflopGame, threads: int, limit: float) -> None:
    needed = gigabytes_needed(game, threads)
    if needed > limit:
        raise ArgumentError(
            "this solve needs about {needed:,.2f} GB of memory, and the limit is {limit:g} GB: "
            "use fewer sizes of bet and raise, narrow the ranges, or start from a later street",
            needed=needed,
            limit=limit,
        )
