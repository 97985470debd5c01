"""A solved game."""

from dataclasses import dataclass, field

from engine.games.postflop.layout import Layout, Strategy


@dataclass(frozen=True, eq=False)
class PostflopSolution:
    values: tuple[float, float]
    """Out of position, then in position: in CSTE, or chips with no payouts. Folding now is 0."""
    exploitability: float
    """What a best response would gain, as a share of what the pot is worth; the players' mean."""
    converged: bool
    """Whether the exploitability reached the target."""
    iterations: int
    layout: Layout = field(repr=False)
    strategies: list[Strategy] = field(repr=False)
    """Each player's. `node.first_node` is the way to read them."""
