"""The options by which a command is told a ladder."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any

import click

from db.store import Store
from drills.tournament.ladder import Ladder
from trainer.input.amounts import parse_amount
from trainer.input.ladders.finding import find_ladder, modelled_ladder
from trainer.lookup.form import blaming

_OPTIONS = (
    click.option("--payouts", metavar="P", help="A ladder's name, a list, a file, or - for stdin."),
    click.option("--pool", metavar="MONEY", help="The prize pool, for payouts in percent."),
    click.option("--structure", metavar="NAME", help="Which ladder, if the file has several."),
    click.option("--entrants", metavar="N", help="With --paid: model a ladder, for want of one."),
    click.option("--paid", metavar="N", help="The places paid, for a modelled ladder."),
    click.option("--first", metavar="MONEY", help="First prize, for a modelled ladder."),
)


@dataclass(frozen=True)
class LadderOptions:
    payouts: str | None
    pool: str | None
    structure: str | None
    entrants: str | None
    paid: str | None
    first: str | None

    @property
    def given(self) -> bool:
        return any(vars(self).values())

    def ladder(self, store: Store) -> Ladder:
        if self.payouts is not None:
            if self.entrants or self.paid or self.first:
                raise click.UsageError("Give --payouts, or --entrants and --paid; not both.")
            with blaming("pool"):
                pool = parse_amount(self.pool) if self.pool else None
            with blaming("payouts"):
                return find_ladder(self.payouts, store, pool=pool, structure=self.structure)
        if not (self.entrants and self.paid):
            raise click.UsageError("Give --payouts, or --entrants and --paid.")
        if self.pool or self.structure:
            raise click.UsageError("--pool and --structure go with --payouts.")
        return modelled_ladder(self.entrants, self.paid, self.first or "")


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
        raise click.UsageError("Only one option can read standard input (-).")
