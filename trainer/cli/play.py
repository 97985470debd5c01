"""`icmdrill play`"""

import click

from db.store import Store
from drills.play.tournament import choose_table
from drills.tournament.formats import Format
from engine.mental.lobby import Stage
from trainer.app.navigation import Start, TableRequest
from trainer.cli.common import with_store
from trainer.cli.launch import launch


@click.command()
@click.option("--stage", type=click.Choice([*map(str, Stage)]), help="The stage to start at.")
@click.option(
    "--format", "format_", type=click.Choice([*map(str, Format)]), help="The format to play."
)
@click.option("--seed", type=int, help="Deal the same table again.")
@with_store
def play(store: Store, stage: str | None, format_: str | None, seed: int | None) -> None:
    """Play a short-stacked table, and have each decision scored.

    A table that you left unfinished goes on where it stopped.

    \b
    Examples:
      icmdrill play
      icmdrill play --stage bubble --format pko
    """
    request = TableRequest(
        Stage(stage) if stage else None, Format(format_) if format_ else None, seed
    )
    # A stage that the format lacks is refused before the screen opens.
    choose_table(list(Format), 0, request.stage, request.format)
    launch(store, Start(page="play", table=request))
