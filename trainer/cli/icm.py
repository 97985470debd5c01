"""`icmdrill icm`"""

import click

from db.store import Store
from drills.notation import Notation, in_full, percent
from engine.exact.icm import chances_to_cash, cste, equities
from trainer.cli.common import echo_json, json_option, with_store
from trainer.cli.ladder_options import LadderOptions, one_standard_input, with_ladder_options
from trainer.input.files import read_source
from trainer.input.stacks.reader import read_stacks
from trainer.lookup.form import blaming
from trainer.views.text import columns, plain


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
    with blaming("stacks"):
        counts = read_stacks(read_source(stacks))
        chips, payouts = counts.stacks, ladder.payouts
        worth = equities(chips, payouts).tolist()
    scaled, cashes = cste(chips, payouts).tolist(), chances_to_cash(chips, payouts).tolist()
    if as_json:
        echo_json({"stacks": chips, "equities": worth, "cste": scaled, "chances_to_cash": cashes})
        return
    money, total = Notation(ladder.currency).money, sum(chips)
    unit = "bb" if counts.in_big_blinds else ""
    rows = [
        [
            counts.names[seat] or str(seat + 1),
            in_full(stack) + unit,
            percent(100 * stack / total),
            money(worth[seat], whole=True),
            f"{scaled[seat]:,.{0 if total >= 10_000 else 1}f}{unit}",
            percent(100 * cashes[seat]),
        ]
        for seat, stack in enumerate(chips)
    ]
    header = ["player", "stack", "chip share", "equity", "CSTE", "chance to cash"]
    click.echo(plain(columns([header, *rows], "<>>>>>")))
    if ladder.modelled:
        click.echo("The ladder is modelled, so these figures rest on that model.", err=True)
