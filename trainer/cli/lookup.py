"""`icmdrill lookup`"""

from contextlib import suppress
from dataclasses import replace

import click

from db.errors import StoreError
from db.store import Store
from drills.errors import InputError
from drills.lookup.duel import duel
from drills.lookup.plan import level_plan
from drills.lookup.query import Position, Query
from drills.lookup.study import as_problem, own_method
from drills.messages import message
from drills.study import plans
from drills.study.saved_spot import SavedSpot
from drills.study.settings import Settings
from trainer.cli.common import echo_json, json_option, with_store
from trainer.cli.ladder_options import LadderOptions, one_standard_input, with_ladder_options
from trainer.cli.launch import launch, run_app
from trainer.input.files import read_source
from trainer.language.words import say, tr
from trainer.lookup.bounties import CASH_SHARES
from trainer.lookup.form import FieldError, Form, blaming
from trainer.lookup.lineup import Lineup
from trainer.lookup.reader import read_form
from trainer.lookup.views.as_json import json_figures
from trainer.lookup.views.context import context_rows
from trainer.lookup.views.duel import duel_rows
from trainer.lookup.views.matrix import has_matrix, matrix_rows
from trainer.lookup.views.more import more_rows
from trainer.lookup.views.plan import plan_rows
from trainer.tui.start import Start
from trainer.views.introductions import ROOM_RULES
from trainer.views.notices import SAVED
from trainer.views.text import Row, plain, wrap

_WIDTH = 78
_ONE_SCREEN, _NO_LIMIT = 21, 100
"""Lines for a plan."""


@click.command()
@with_ladder_options
@click.option("--left", metavar="N", help="Players left. [default: the table is the whole field]")
@click.option("--average", metavar="CHIPS", help="The lobby's average stack.")
@click.option("--me", metavar="CHIPS", help="Your stack, or your name at the table.")
@click.option(
    "--villain", metavar="CHIPS", help="The villain's stack or name. Without it, you get a plan."
)
@click.option("--stacks", metavar="L", help="The table: a list, a file, or - for stdin.")
@click.option("--hand", metavar="FILE", help="The table from a hand history, or - for stdin.")
@click.option("--which", metavar="HAND", help="A hand's position or id. [default: the last]")
@click.option("--blinds", metavar="SB/BB/ANTE", help="Adds the real call; allows stacks in bb.")
@click.option("--position", type=click.Choice([*map(str, Position)]), help="Yours. [default: bb]")
@click.option("--at-stake", metavar="CHIPS", help="Adds the BF of a pot smaller than all-in.")
@click.option("--bounties", metavar="L", help="Whole heads: one for all, or one for each stack.")
@click.option(
    "--bounty-type",
    type=click.Choice(list(CASH_SHARES), case_sensitive=False),
    help="With pko-cash, each figure is the cash half of a head.",
)
@click.option("--more", is_flag=True, help="Also print other methods and rules, or the whole plan.")
@click.option("--rp", "in_rp", is_flag=True, help="Print the matrix in RP, not BF.")
@click.option("--guess", is_flag=True, help="Guess first, then see the answer.")
@click.option("--save", metavar="NAME", help="Also keep the spot as a drill card.")
@json_option
@with_store
def lookup(
    store: Store,
    /,
    prizes: LadderOptions,
    hand: str | None,
    which: str | None,
    more: bool,
    in_rp: bool,
    guess: bool,
    save: str | None,
    as_json: bool,
    **typed: str | None,
) -> None:
    """Look up the pressure in a real spot. With no figures, it opens the lookup screen.

    \b
    Examples:
      icmdrill lookup
      icmdrill lookup --payouts online-236 --left 44 --average 54k --me 38k
      icmdrill lookup --payouts wsop-main-2023 --left 49 --average 12.2m \\
          --me 8.45m --villain 5.3m
      icmdrill lookup --payouts 50,30,20 --stacks 5000,3000,2000,1500
      icmdrill lookup --payouts sunday --hand history.txt --left 40 --guess
    """
    if not (prizes.given or hand or as_json or any(typed.values())):
        launch(store, Start(page="lookup"))
    one_standard_input(prizes.payouts, hand, typed["stacks"], typed["bounties"])
    if save is not None and not save.strip():
        raise FieldError("save", message("Give the card a name."))
    form = Form(**{name: text or "" for name, text in typed.items()}, table=None)
    query = read_form(_with_hand(form, hand, which), prizes.read(store))
    settings = _settings(store)
    if save:
        store.save_spot(SavedSpot.of(as_problem(query, "").spot, save))
        click.echo(say(SAVED), err=True)
    if guess:
        plan = plans.single(
            message("Guess first"), as_problem(query, settings.method), logged=False
        )
        run_app(store, Start(planner=lambda _: plan))
    if as_json:
        echo_json(json_figures(query))
        for warning in query.warnings:
            click.echo(say(warning), err=True)
    else:
        click.echo(plain(_rows(query, settings.method, more=more, in_rp=in_rp)))


def _with_hand(form: Form, hand: str | None, which: str | None) -> Form:
    if hand is None:
        if which:
            raise InputError(message("--which goes with --hand."))
        return form
    if form.stacks:
        raise InputError(message("Give --stacks or --hand, not both."))
    with blaming("hand"):
        table = Lineup.of_history(read_source(hand), which)
    if table.source:
        click.echo(plain([[tr("Read {site} hand {id}.", **table.source._asdict())]]), err=True)
    return replace(form, table=table)


def _settings(store: Store) -> Settings:
    """Gives the notice on the rules, if it is due.

    A lookup works whatever state the database is in; then the notice is simply repeated.
    """
    settings = Settings()
    with suppress(StoreError):
        settings = Settings.read(store.settings())
    if not settings.seen_rules:
        click.echo("\n".join(wrap(say(ROOM_RULES), _WIDTH)) + "\n", err=True)
        with suppress(StoreError):
            store.set_setting("seen_rules", True)
    return settings


def _rows(query: Query, method: str, *, more: bool, in_rp: bool) -> list[Row]:
    blocks = [context_rows(query)]
    if query.pair:
        found = duel(query)
        blocks += [duel_rows(found, own_method(query, method)), more_rows(found) if more else []]
    elif query.hero is not None:
        blocks.append(plan_rows(level_plan(query), _WIDTH, _NO_LIMIT if more else _ONE_SCREEN))
    if has_matrix(query):
        blocks.append(matrix_rows(query, in_rp=in_rp))
    return [row for block in blocks if block for row in ([], *block)][1:]
