"""The options that give a command its payout ladder."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import wraps
from typing import Any

import click

from db.store import Store
from drills.errors import InputError
from drills.messages import Message, message
from drills.tournament.ladder import Ladder
from trainer.app.views.text import plain, warning
from trainer.forms.form import errors_in
from trainer.input.amounts import parse_quantity
from trainer.input.ladders.reader import Payouts, find_payouts, modelled_ladder
from trainer.language.words import say

_OPTIONS = (
    click.option("--payouts", metavar="P", help="A ladder's name, a list, a file, or - for stdin."),
    click.option("--pool", metavar="MONEY", help="The prize pool, for percentages or a model."),
    click.option("--structure", metavar="NAME", help="Which ladder, if the file has several."),
    click.option("--entrants", metavar="N", help="With --paid: model a ladder, for want of one."),
    click.option("--paid", metavar="N", help="The places paid, for a modelled ladder."),
    click.option("--first", metavar="MONEY", help="First prize, for a modelled ladder."),
    click.option("--min-cash", metavar="MONEY", help="The smallest prize, for a modelled ladder."),
)


@dataclass(frozen=True)
class LadderOptions:
    payouts: str | None
    pool: str | None
    structure: str | None
    entrants: str | None
    paid: str | None
    first: str | None
    min_cash: str | None

    @property
    def given(self) -> bool:
        return any(vars(self).values())

    def read(self, store: Store) -> Payouts:
        if self.payouts is not None:
            if self.entrants or self.paid or self.first or self.min_cash:
                raise InputError(message("Give --payouts, or --entrants and --paid; not both."))
            with errors_in("pool"):
                pool = None if self.pool is None else parse_quantity(self.pool)
            with errors_in("payouts"):
                return find_payouts(self.payouts, store, pool=pool, structure=self.structure)
        if not (self.entrants and self.paid):
            raise InputError(message("Give --payouts, or --entrants and --paid."))
        if self.structure is not None:
            raise InputError(message("--structure goes with --payouts."))
        amounts = (text or "" for text in (self.first, self.min_cash, self.pool))
        return Payouts(modelled_ladder(self.entrants, self.paid, *amounts))

    def ladder(self, store: Store) -> Ladder:
        """Read the ladder, and print any warnings about it."""
        ladder, warnings = self.read(store)
        warn(warnings)
        return ladder


def warn(warnings: Iterable[Message]) -> None:
    for text in warnings:
        click.echo(plain([warning(say(text))]), err=True)


def with_ladder_options(command: Callable[..., None]) -> Callable[..., None]:
    """Add the options, and pass them on as one argument, `prizes`."""

    @wraps(command)
    def run(*args: Any, **kwargs: Any) -> None:
        given = {name: kwargs.pop(name) for name in LadderOptions.__annotations__}
        command(*args, prizes=LadderOptions(**given), **kwargs)

    decorated: Callable[..., None] = run
    for option in reversed(_OPTIONS):
        decorated = option(decorated)
    return decorated


def one_standard_input(*arguments: str | None) -> None:
    if arguments.count("-") > 1:
        raise InputError(message("Only one option can read standard input (-)."))
