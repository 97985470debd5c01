"""A postflop comparison under the keys that scripts depend on."""

from collections.abc import Sequence
from math import isnan
from typing import TYPE_CHECKING

from drills.lookup.line import Line
from drills.lookup.postflop import Comparison, NodeStrategy, PostflopSpot
from engine.cards.deck import HANDS, format_cards
from engine.games.postflop.solver import PostflopSolution
from trainer.forms.context import tournament_figures
from trainer.postflop.typed_line import typed_step
from trainer.postflop.view import not_converged

if TYPE_CHECKING:
    from engine.games.postflop.comparison import Loss

_PLAYERS = ("oop", "ip")


def postflop_figures(found: Comparison, line: Line) -> dict[str, object]:
    spot, player = found.spot, line.point.player
    icm, chips = found.plays(line)
    return tournament_figures(spot.query, [] if found.converged else [not_converged(found)]) | {
        "exploitability": found.exploitability,
        "converged": found.converged,
        "loss": _losses(found.losses, spot),
        "locked_loss": _losses(found.locked, spot) or None,
        "line": [typed_step(step, spot) for step in line.steps],
        "board": format_cards(line.board),
        "pot": line.pot / spot.scale,
        "player": None if player is None else _PLAYERS[player],
        "actions": [
            action._asdict() | {"chips": action.chips / spot.scale} for action in line.actions
        ],
        "icm": _strategy(found.icm, icm, spot),
        "chips": _strategy(found.chips, chips, spot),
    }


def _losses(losses: "Sequence[Loss]", spot: PostflopSpot) -> dict[str, object]:
    return {
        player: loss._asdict() | {"cste": loss.cste / spot.scale}
        for player, loss in zip(_PLAYERS, losses, strict=False)
    }


def _strategy(
    solution: PostflopSolution, play: NodeStrategy | None, spot: PostflopSpot
) -> dict[str, object]:
    by_hand = zip(HANDS, play.by_hand.T.tolist(), strict=True) if play else ()
    return {
        "values": dict(zip(_PLAYERS, (v / spot.scale for v in solution.values), strict=True)),
        "exploitability": solution.exploitability,
        "frequencies": play and play.frequencies.tolist(),
        "hands": play and {hand: shares for hand, shares in by_hand if not isnan(shares[0])},
    }
