"""`icmdrill icm`"""

import click
from rich.cells import cell_len

from db.store import Store
from drills.figures import Units
from engine.exact.icm import chances_to_cash, cste, equities
from trainer.app.views.text import pad
from trainer.cli.common import echo_json, json_option, with_store
from trainer.cli.ladder_options import LadderOptions, one_standard_input, warn, with_ladder_options
from trainer.forms.form import errors_in
from trainer.input.files import read_source
from trainer.input.stacks.reader import ChipCounts, read_stacks
from trainer.language.numbers import in_full, percent, write
from trainer.language.words import tr


@click.command()
@click.option("--stacks", required=True, metavar="L", help="A list, a file, or - for stdin.")
@with_ladder_options
@json_option
@with_store
def icm(store: Store, stacks: str, prizes: LadderOptions, as_json: bool) -> None:
    """Calculate exact ICM equities. The stacks are the whole field.

    \b
    Examples:
      icmdrill icm --stacks 5000,3000,2000 --payouts 50,30,20
      icmdrill icm --stacks counts.csv --payouts wsop-main-2023 --json
    """
    one_standard_input(stacks, prizes.payouts)
    ladder = prizes.ladder(store)
    with errors_in("stacks"):
        counts = read_stacks(read_source(stacks))
        chips, payouts = counts.stacks, ladder.payouts
        worth = equities(chips, payouts).tolist()
    warn([*counts.notes, *counts.elsewhere.left_out])
    scaled, cashes = cste(chips, payouts).tolist(), chances_to_cash(chips, payouts).tolist()
    if as_json:
        echo_json({"stacks": chips, "equities": worth, "cste": scaled, "chances_to_cash": cashes})
        return
    click.echo(_table(counts, ladder.currency, worth, scaled, cashes))
    if ladder.modelled:
        click.echo(tr("The ladder is modelled, so these figures rest on that model."), err=True)


def _table(
    counts: ChipCounts, currency: str, worth: list[float], scaled: list[float], cashes: list[float]
) -> str:
    """The table is padded as plain text, because styled cells are too slow for a large field."""
    total, units = sum(counts.stacks), Units(currency, counts.in_big_blinds)
    unit, decimals = "bb" if counts.in_big_blinds else "", 0 if total >= 10_000 else 1
    names = [tr("player"), *(name or str(seat) for seat, name in enumerate(counts.names, 1))]
    figures = [
        [tr("stack"), *(in_full(stack) + unit for stack in counts.stacks)],
        [tr("chip share"), *(percent(100 * stack / total) for stack in counts.stacks)],
        [tr("prize equity"), *(write(units.money(value, in_full=True)) for value in worth)],
        [tr("as chips"), *(f"{value:,.{decimals}f}{unit}" for value in scaled)],
        [tr("chance to cash"), *(percent(100 * chance) for chance in cashes)],
    ]
    columns = [_padded(names, "<"), *(_padded(column, ">") for column in figures)]
    return "\n".join(map("  ".join, zip(*columns, strict=True)))


def _padded(column: list[str], side: str) -> list[str]:
    if all(map(str.isascii, column)):
        style = f"{side}{max(map(len, column))}"
        return [format(text, style) for text in column]
    width = max(map(cell_len, column))
    return [pad(text, width, side) for text in column]
