"""`icmdrill postflop`"""

from dataclasses import fields, replace
from functools import partial
from typing import Any

import click

from db.store import Store
from drills.lookup.line import Line
from drills.lookup.postflop import Comparison, PostflopSpot
from trainer.app.navigation import Start
from trainer.app.views.text import plain
from trainer.cli import table_options as table
from trainer.cli.common import echo_json, json_option, with_store
from trainer.cli.console import is_terminal
from trainer.cli.ladder_options import LadderOptions, one_standard_input, warn, with_ladder_options
from trainer.cli.launch import launch
from trainer.cli.progress import watching_solves
from trainer.cli.table_options import give_rules_notice
from trainer.forms.form import Form, blaming
from trainer.input.ladders.reader import find_payouts
from trainer.postflop.as_json import postflop_figures
from trainer.postflop.reader import PostflopForm, read_spot
from trainer.postflop.saved import saved_setting
from trainer.postflop.strategies import Option, strategy_rows, usual_option
from trainer.postflop.typed_line import read_action, read_line
from trainer.postflop.view import ending_rows, loss_rows, not_converged, sizes_row, spot_rows

_WIDTH = 80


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
@table.bounties_option
@table.bounty_type_option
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
    with blaming("line"):
        walked = read_line(line, spot)
    with blaming("action"):
        shown = (read_action(action, walked, spot),) if action else usual_option(walked)
    give_rules_notice(store)
    if is_terminal() and not as_json:
        from trainer.postflop.screen import PostflopScreen

        launch(store, Start(alone=partial(PostflopScreen, spot, walked, shown, lock)))
    with watching_solves() as watch, blaming("payouts"):
        found = Comparison.of(spot, watch)
        found = found.with_lock(watch) if lock else found
    if as_json:
        echo_json(postflop_figures(found, walked))
        warn([*spot.query.warnings, *([] if found.converged else [not_converged(found)])])
    else:
        click.echo(_text(found, walked, shown))


def _read_spot(
    store: Store, prizes: LadderOptions, tournament: str | None, typed: dict[str, Any]
) -> PostflopSpot:
    """An option that is given replaces the saved tournament's figure."""
    form = PostflopForm(**{field.name: typed.pop(field.name) for field in fields(PostflopForm)})
    with blaming("tournament"):
        saved = Form() if tournament is None else saved_setting(tournament, store)
        payouts = find_payouts(saved.payouts, store) if saved.payouts and not prizes.given else None
    setting = replace(saved, **{name: text for name, text in typed.items() if text})
    return read_spot(form, setting, payouts or prizes.read(store))


def _text(found: Comparison, line: Line, shown: Option) -> str:
    spot = found.spot
    rows = strategy_rows(spot, line, found.plays(line), shown) if shown else ending_rows(line)
    return plain([*spot_rows(spot, line), *rows, [], *loss_rows(found, _WIDTH), sizes_row(spot)])
