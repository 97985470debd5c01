"""`icmdrill ladder`"""

from dataclasses import replace

import click

from db.store import Store
from drills.errors import InputError
from drills.messages import message
from drills.tournament.ladder import real_ladders
from drills.tournament.titles import ladder_title, source_title
from trainer.app.views.ladder import ladder_rows, ladder_summary
from trainer.app.views.text import columns, plain
from trainer.cli.common import db_option, with_store
from trainer.cli.console import is_terminal
from trainer.cli.ladder_options import LadderOptions, warn, with_ladder_options
from trainer.input.ladders.reader import all_ladders, checked_name, find_payouts
from trainer.input.text import quote
from trainer.language.words import say, tr

_PREVIEW_TIERS = 12


@click.group()
@db_option
def ladder() -> None:
    """Keep payout ladders, to use by name.

    \b
    Examples:
      icmdrill ladder add sunday payouts.csv
      icmdrill ladder add turbo --entrants 600 --paid 90 --first '$4k' --min-cash 60
      icmdrill ladder show wsop-main-2023
    """


@ladder.command()
@click.argument("name")
@click.argument("source", metavar="[P]", required=False)
@with_ladder_options
@click.option("--replace", "overwrite", is_flag=True, help="Replace a ladder of this name.")
@with_store
def add(
    store: Store, name: str, source: str | None, prizes: LadderOptions, overwrite: bool
) -> None:
    """Preview a ladder and save it.

    P is a list, a file, or - for standard input.

    \b
    Examples:
      icmdrill ladder add sunday payouts.csv
      icmdrill ladder add home-game 50,30,20 --pool 400 --replace
    """
    name = checked_name(name)
    if name in store.ladders() and not overwrite:
        raise InputError(
            message("There is a ladder named {name} already; add --replace.", name=quote(name))
        )
    if source is not None and prizes.payouts is not None:
        raise InputError(message("Give the payouts once: as P, or with --payouts."))
    found = (prizes if source is None else replace(prizes, payouts=source)).ladder(store)
    click.echo(plain(ladder_rows(found, _PREVIEW_TIERS)))
    if is_terminal():
        click.confirm(tr("Save it?"), default=True, abort=True, err=True)
    save = store.save_ladder if overwrite else store.add_ladder
    save(replace(found, name=name))
    click.echo(tr("Saved as {name}.", name=quote(name)), err=True)


@ladder.command("list")
@with_store
def list_(store: Store) -> None:
    """List your ladders, then the built-in ones.

    \b
    Examples:
      icmdrill ladder list
    """
    rows = ((name, ladder_summary(found)) for name, found in all_ladders(store).items())
    click.echo(plain(columns(rows, "<<")))


@ladder.command()
@click.argument("name")
@with_store
def show(store: Store, name: str) -> None:
    """Print a ladder's tiers. Given a list or a file, it shows how that is read.

    \b
    Examples:
      icmdrill ladder show wsop-main-2023
      icmdrill ladder show payouts.csv
    """
    found, warnings = find_payouts(name, store)
    warn(warnings)
    title, source = say(ladder_title(found)), say(source_title(found))
    title += f" ({source})" if source else ""
    click.echo(plain([[title], *ladder_rows(found)]))


@ladder.command()
@click.argument("name")
@with_store
def remove(store: Store, name: str) -> None:
    """Remove one of your ladders. Answers and saved spots keep their own copy of it.

    \b
    Examples:
      icmdrill ladder remove sunday
    """
    if name not in store.ladders():
        if name in real_ladders():
            raise InputError(message("{name} is built in, and can't be removed.", name=quote(name)))
        raise InputError(
            message(
                "{name} is not a saved ladder; `icmdrill ladder list` names them.", name=quote(name)
            )
        )
    store.remove_ladder(name)
    click.echo(tr("Removed {name}.", name=quote(name)), err=True)
