"""What the commands that study a table share: their options, and the notice on rooms' rules."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

import click

from db.errors import StoreError
from db.store import Store
from drills.errors import InputError
from drills.messages import message
from drills.study.settings import Settings
from trainer.app.views.notices import ROOM_RULES
from trainer.app.views.text import plain, wrap
from trainer.forms.bounties import BOUNTY_TYPES
from trainer.forms.form import Form, errors_in
from trainer.forms.values import read_history
from trainer.input.files import read_source
from trainer.language.words import say, tr

left_option = click.option(
    "--left", metavar="N", help="Players left. [default: the table is the whole field]"
)
average_option = click.option("--average", metavar="CHIPS", help="The lobby's average stack.")
hand_option = click.option(
    "--hand", metavar="FILE", help="The table from a hand history, or - for stdin."
)
which_option = click.option(
    "--which", metavar="HAND", help="A hand's position or id. [default: the last]"
)
_BOUNTY_OPTIONS = (
    click.option("--bounties", metavar="L", help="A typical head, or one for each stack."),
    click.option(
        "--bounty-type",
        type=click.Choice(list(BOUNTY_TYPES), case_sensitive=False),
        help="With pko-cash, each figure is the cash half of a head.",
    ),
    click.option("--buy-in", metavar="MONEY", help="Estimates the heads, if you give none."),
    click.option(
        "--envelopes-from",
        metavar="N",
        help="Players left when mystery bounties begin. [default: in the money]",
    ),
)

_WIDTH = 78


def bounty_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(_BOUNTY_OPTIONS):
        command = option(command)
    return command


def read_options(typed: dict[str, str | None], hand: str | None, which: str | None) -> Form:
    """The form that the options fill in. With --hand, its table comes from that history."""
    form = Form(**{name: text or "" for name, text in typed.items()}, table=None)
    if hand is None:
        if which:
            raise InputError(message("--which goes with --hand."))
        return form
    if form.stacks:
        raise InputError(message("Give --stacks or --hand, not both."))
    with errors_in("hand"):
        played, table = read_history(read_source(hand), which)
    click.echo(plain([[tr("Read {site} hand {id}.", site=played.site, id=played.id)]]), err=True)
    return replace(form, table=table)


def give_rules_notice(store: Store) -> Settings:
    """Print the notice on poker rooms' rules if the player has not seen it. Return the settings.

    A lookup must work even if the database does not. In that case the notice is printed every time.
    """
    settings = Settings()
    with suppress(StoreError):
        settings = Settings.read(store.settings())
    if not settings.seen_rules:
        click.echo("\n".join(wrap(say(ROOM_RULES), _WIDTH)) + "\n", err=True)
        with suppress(StoreError):
            store.set_setting("seen_rules", True)
    return settings
