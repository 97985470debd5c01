"""`icmdrill postflop`"""

import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import fields, replace
from functools import partial
from math import isnan
from time import monotonic
from typing import TYPE_CHECKING, Any

import click

from db.store import Store
from drills.postflop import (
    Comparison,
    Line,
    NodeStrategy,
    PostflopSpot,
    ProgressCallback,
    SolveKind,
)
from engine.cards.deck import HANDS, format_cards
from engine.games.postflop.solver import PostflopSolution, SolveProgress
from trainer.app.navigation import Start
from trainer.app.views.text import plain
from trainer.cli import table_options as table
from trainer.cli.common import echo_json, json_option, with_store
from trainer.cli.console import ERASE_LINE, is_terminal
from trainer.cli.ladder_options import LadderOptions, one_standard_input, warn, with_ladder_options
from trainer.cli.launch import launch
from trainer.cli.table_options import give_rules_notice
from trainer.forms.form import errors_in
from trainer.forms.reader import read_form_ladder
from trainer.forms.summary import tournament_json
from trainer.language.words import tr
from trainer.postflop.reader import (
    PostflopForm,
    SavedLobby,
    read_action,
    read_line,
    read_spot,
    saved_lobby,
    typed_step,
)
from trainer.postflop.view import (
    Option,
    ending_rows,
    loss_rows,
    not_converged,
    progress_row,
    sizes_row,
    spot_rows,
    strategy_rows,
    usual_option,
)

if TYPE_CHECKING:
    from engine.games.postflop.comparison import Loss

_WIDTH = 80
_PAUSE_IN_A_TERMINAL, _PAUSE_IN_A_LOG = 0.2, 5
_PLAYER_KEYS = ("oop", "ip")


@click.command()
@click.option("--board", required=True, metavar="CARDS", help="A flop, turn or river: Ks9d5c.")
@click.option("--oop", required=True, metavar="HANDS", help="The range out of position.")
@click.option("--ip", required=True, metavar="HANDS", help="The range in position.")
@click.option("--pot", required=True, metavar="CHIPS", help="As this street begins.")
@click.option("--stacks", required=True, metavar="L", help="Behind: OOP, IP, then any others.")
@with_ladder_options
@click.option("--tournament", metavar="NAME", help="One from the lookup: last, or its ladder.")
@table.left_option
@table.average_option
@click.option("--blinds", metavar="SB/BB", help="To mix amounts in chips and in bb.")
@table.bounty_options
@click.option("--bets", metavar="SIZES", help="Such as 33%,75%,all-in. [default: by the street]")
@click.option("--raises", metavar="SIZES", help="Such as 3x,all-in or none. [default: likewise]")
@click.option("--line", default="", metavar="STEPS", help='Such as "check, bet 75%, call, Qh".')
@click.option("--action", metavar="STEP", help="What the grids show. [default: any bet or call]")
@click.option("--lock", is_flag=True, help="Also lock the first street for chips, and solve again.")
@click.option("--target", metavar="PERCENT", help="The exploitability to stop at, of the pot.")
@click.option("--memory", metavar="GB", help="The most that it may take. [default: 4]")
@json_option
@with_store
def postflop(
    store: Store,
    /,
    prizes: LadderOptions,
    tournament: str | None,
    line: str,
    action: str | None,
    lock: bool,
    as_json: bool,
    **typed: Any,
) -> None:
    """Solve a flop, turn or river under ICM, beside the strategy for chips.

    In a terminal, keys step down the hand. Piped, it prints the end of the line given.

    \b
    Examples:
      icmdrill postflop --board Ks7d2c8h3d --oop KK,65s,54s --ip QQ,JJ \\
          --pot 100 --stacks 200,500,300,100 --payouts 50,30,20
      icmdrill postflop --board Td9d6hQc --oop "top 20%" --ip "top 10%" \\
          --pot 18k --stacks 30k,64k --tournament last --line check | less
    """
    one_standard_input(prizes.payouts, typed["stacks"], typed["bounties"])
    spot = _read_spot(store, prizes, tournament, typed)
    with errors_in("line"):
        walked = read_line(line, spot)
    with errors_in("action"):
        shown = (read_action(action, walked, spot),) if action else usual_option(walked)
    give_rules_notice(store)
    if is_terminal() and not as_json:
        from trainer.postflop.screen import PostflopScreen

        launch(store, Start(alone=partial(PostflopScreen, spot, walked, shown, lock)))
    with _printing_progress() as watch, errors_in("payouts"):
        found = Comparison.of(spot, watch)
        found = found.with_lock(watch) if lock else found
    if as_json:
        echo_json(_json(found, walked))
        warn([*spot.query.warnings, *([] if found.converged else [not_converged(found)])])
    else:
        click.echo(_text(found, walked, shown))


def _read_spot(
    store: Store, prizes: LadderOptions, tournament: str | None, typed: dict[str, Any]
) -> PostflopSpot:
    """An option that is given replaces the saved tournament's figure."""
    form = PostflopForm(**{field.name: typed.pop(field.name) for field in fields(PostflopForm)})
    with errors_in("tournament"):
        saved = SavedLobby() if tournament is None else saved_lobby(tournament, store)
        is_saved = saved.form.has_ladder and not prizes.given
        payouts = read_form_ladder(saved.form, store) if is_saved else None
    texts = replace(saved.form, **{name: text for name, text in typed.items() if text})
    return read_spot(form, saved._replace(form=texts), payouts or prizes.read(store))


def _text(found: Comparison, line: Line, shown: Option) -> str:
    spot = found.spot
    rows = strategy_rows(spot, line, found.strategies(line), shown) if shown else ending_rows(line)
    return plain([*spot_rows(spot, line), *rows, [], *loss_rows(found, _WIDTH), sizes_row(spot)])


@contextmanager
def _printing_progress() -> Iterator[ProgressCallback]:
    in_place = sys.stderr.isatty()
    erase, pause = (ERASE_LINE, _PAUSE_IN_A_TERMINAL) if in_place else ("", _PAUSE_IN_A_LOG)
    due = monotonic() + pause

    def watch(kind: SolveKind, progress: SolveProgress) -> None:
        nonlocal due
        if monotonic() >= due:
            due = monotonic() + pause
            click.echo(erase + plain([progress_row(kind, progress)]), nl=not in_place, err=True)

    def cancel(number: int, _: object) -> None:
        # A KeyboardInterrupt that lands inside numba's compiler is printed, and then ignored.
        os.write(sys.stderr.fileno(), f"{erase}{tr('Cancelled.')}\n".encode())
        os._exit(128 + number)

    usual = signal.signal(signal.SIGINT, cancel)
    try:
        yield watch
    finally:
        signal.signal(signal.SIGINT, usual)
        click.echo(erase, nl=False, err=True)


def _json(found: Comparison, line: Line) -> dict[str, object]:
    spot, player = found.spot, line.node.player
    icm, chips = found.strategies(line)
    return tournament_json(spot.query, [] if found.converged else [not_converged(found)]) | {
        "exploitability": found.exploitability,
        "converged": found.converged,
        "loss": _losses_json(found.losses, spot),
        "locked_loss": _losses_json(found.locked, spot) or None,
        "line": [typed_step(step, spot) for step in line.steps],
        "board": format_cards(line.board),
        "pot": line.pot / spot.scale,
        "player": None if player is None else _PLAYER_KEYS[player],
        "actions": [
            action._asdict() | {"chips": action.chips / spot.scale} for action in line.actions
        ],
        "icm": _strategy_json(found.icm, icm, spot),
        "chips": _strategy_json(found.chips, chips, spot),
    }


def _losses_json(losses: "Sequence[Loss]", spot: PostflopSpot) -> dict[str, object]:
    return {
        player: loss._asdict() | {"cste": loss.cste / spot.scale}
        for player, loss in zip(_PLAYER_KEYS, losses, strict=False)
    }


def _strategy_json(
    solution: PostflopSolution, strategy: NodeStrategy | None, spot: PostflopSpot
) -> dict[str, object]:
    by_hand = zip(HANDS, strategy.by_hand.T.tolist(), strict=True) if strategy else ()
    return {
        "values": dict(zip(_PLAYER_KEYS, (v / spot.scale for v in solution.values), strict=True)),
        "exploitability": solution.exploitability,
        "frequencies": strategy and strategy.frequencies.tolist(),
        "hands": strategy and {hand: shares for hand, shares in by_hand if not isnan(shares[0])},
    }
