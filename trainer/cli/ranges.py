"""`icmdrill ranges`"""

import click

from db.store import Store
from drills.errors import FieldError
from drills.lookup.push_fold import TableRanges, range_text, shover_of
from drills.messages import message
from engine.games.push_fold.game import Decision
from engine.games.push_fold.solver import PushFold
from trainer.app.views.text import plain
from trainer.cli import table_options as table
from trainer.cli.common import echo_json, json_option, with_store
from trainer.cli.ladder_options import LadderOptions, one_standard_input, warn, with_ladder_options
from trainer.cli.table_options import give_rules_notice
from trainer.forms.form import errors_in
from trainer.forms.reader import read_form
from trainer.forms.summary import summary_rows, tournament_json
from trainer.lookup.push_fold_view import (
    DecisionForm,
    printed_rows,
    push_fold_warnings,
    read_decision,
    read_shove,
    read_table,
)

_WIDTH = 80


@click.command()
@with_ladder_options
@click.option("--stacks", metavar="L", help="The table in order of action, the big blind last.")
@click.option("--blinds", metavar="SB/BB/ANTE", help="Such as 100/200/25; 200+ has a BB ante.")
@table.hand_option
@table.which_option
@table.left_option
@table.average_option
@table.bounty_options
@click.option("--me", metavar="CHIPS", help="Your stack, or your name at the table.")
@click.option("--seat", default="", metavar="SEAT", help="Whose grid: a position or a name.")
@click.option("--facing", default="", metavar="SEATS", help="One or two seats that went all in.")
@click.option("--range", "shove", default="", metavar="HANDS", help="What the shover really holds.")
@json_option
@with_store
def ranges(
    store: Store,
    /,
    prizes: LadderOptions,
    hand: str | None,
    which: str | None,
    seat: str,
    facing: str,
    shove: str,
    as_json: bool,
    **typed: str | None,
) -> None:
    """Give every seat's push/fold range at a real table.

    Push/fold is a model for short stacks, of up to about 20 big blinds.

    \b
    Examples:
      icmdrill ranges --payouts 50,30,20 --stacks 2500,900,1400,1200 --blinds 100+
      icmdrill ranges --payouts online-236 --left 40 --average 54k --blinds 4k+ \\
          --stacks 38k,71k,22k,90k,41k,55k --seat BB --facing BTN --range "top 30%"
    """
    one_standard_input(prizes.payouts, hand, typed["stacks"], typed["bounties"])
    payouts = prizes.read(store)
    if not (hand or (typed["stacks"] or "").strip()):
        raise FieldError("stacks", message("Give the table's stacks, with the big blind last."))
    query = read_form(table.read_options(typed, hand, which), payouts)
    choice = DecisionForm(seat, facing, shove)
    decision, held = read_decision(choice, read_table(query)), read_shove(choice)
    with errors_in("stacks"):
        found = TableRanges.of(query, shover_of(decision), held)
    give_rules_notice(store)
    if as_json:
        echo_json(_json(found, decision))
        warn([*query.warnings, *push_fold_warnings(found)])
    else:
        click.echo(plain([*summary_rows(query), *printed_rows(found, decision, _WIDTH)]))


def _json(found: TableRanges, chosen: Decision) -> dict[str, object]:
    table, icm = found.table, found.icm
    by_hand = {"frequencies": icm.frequencies(*chosen), "gains": icm.gains(*chosen)}
    return tournament_json(found.query, push_fold_warnings(found)) | {
        "positions": [table.position(seat) for seat in table.order],
        "stacks": [seat.stack for seat in table.seats],
        "names": [seat.name for seat in table.seats],
        "big_blind": table.big_blind,
        "exploitability": icm.exploitability,
        "decisions": [_decision_json(found, decision) for decision in icm.decisions],
        "chosen": _decision_json(found, chosen) | by_hand,
    }


def _decision_json(found: TableRanges, decision: Decision) -> dict[str, object]:
    for_chips = {"for_chips": _range_json(found.chips, decision)}
    return decision._asdict() | _range_json(found.icm, decision) | for_chips


def _range_json(solved: PushFold, decision: Decision) -> dict[str, object]:
    return {"width": solved.width(*decision), "hands": range_text(solved.range(*decision))}
